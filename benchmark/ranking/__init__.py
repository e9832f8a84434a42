"""From records to leaderboards: statistics, ranks and the audit."""
