"""Hyperparameter search under the ranked protocol."""
