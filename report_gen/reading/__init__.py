"""Bytes to a table of typed columns, with every line accounted for."""
