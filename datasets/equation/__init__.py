"""Differential equations, solved by a network on collocation points."""

from saddlebench.benchmark.support import aliases

__getattr__ = aliases.forward(__name__)
