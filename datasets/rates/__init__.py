"""Constraints on a classifier's overall rates, on the Adult census table."""
