"""Pretrained models, and the features that they compute once."""
