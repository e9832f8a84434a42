"""From a command line to jobs, stacks and records."""
