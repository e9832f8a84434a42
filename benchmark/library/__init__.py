"""Constrained training of a user's own `nn.Module`, and stored models as modules."""

from saddlebench.benchmark.support import aliases

__getattr__ = aliases.forward(__name__)
