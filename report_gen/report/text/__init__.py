"""Words, numbers and formulas as they are printed."""
