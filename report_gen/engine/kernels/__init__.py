"""The Numba loops."""
