"""Metrics map a trained run and a split to named numbers. `conf/metrics/` lists those to compute.

Each is a function `(result, split) -> dict[str, float]`, and gives nothing for a task that lacks
what it needs. `metric.py` says how one is written so that it serves a whole stack at once.
"""
