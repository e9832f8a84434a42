"""Tuning, leaderboards and reports."""
