"""A file per solver, and the pieces that they share."""
