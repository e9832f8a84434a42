"""The engine: contracts, the training loop, metrics, tracking and the command line."""
