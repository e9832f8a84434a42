"""From jobs to stacks to records: run ids, checkpoints and retries."""
