"""Binary classification of census and court records under group-fairness constraints."""

from saddlebench.benchmark.support import aliases

__getattr__ = aliases.forward(__name__)
