"""Files to a table, and a table to the matrix to cluster, with a record of what was left out."""
