"""Shipped baselines and tuned hyperparameters."""
