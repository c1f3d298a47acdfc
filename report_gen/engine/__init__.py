"""Arrays in, frozen dataclasses out: no files, no prose, no plotting."""
