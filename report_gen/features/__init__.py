"""Which columns and rows to use, and the fitted steps from a table to the matrix that is clustered."""
