"""From records to rankings: statistics, leaderboards, their audit, tuning and the report."""
