"""Results to charts, formulas, HTML, PDF, JSON and CSV. Computes no statistic."""
