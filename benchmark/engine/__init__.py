"""The one training loop and the tensor programs that it runs."""
