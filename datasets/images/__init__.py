"""Image classification with constraints on each class's loss."""
