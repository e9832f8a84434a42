"""The tests that every solver and task should pass, and a problem with a known solution."""

from saddlebench.benchmark.support import aliases

__getattr__ = aliases.forward(__name__)
