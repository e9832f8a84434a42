"""The figures that `saddlebench reproduce` draws."""
