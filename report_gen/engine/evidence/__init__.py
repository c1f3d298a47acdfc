"""What speaks for or against a clustering: structure, separation and stability."""
