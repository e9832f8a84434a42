"""Tasks: data, model and constraints."""
