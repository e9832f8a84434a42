"""The training loop, which runs the steps of many runs as one tensor program."""
