"""Results to pages and files. Nothing here computes a statistic."""
