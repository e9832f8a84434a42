"""Metrics map a trained run and a split to named numbers.

Each is a function `(result, split) -> dict[str, float]`, and gives nothing for a task that lacks
what it needs. `conf/metrics/` lists the ones to compute.
"""
