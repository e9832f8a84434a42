"""A user's own CSV, Parquet, Excel or ARFF file as a fairness task."""

from saddlebench.benchmark.support import aliases

__getattr__ = aliases.forward(__name__)
