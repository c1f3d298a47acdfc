"""Where work runs: on threads, on Dask, or in the drawing process."""
