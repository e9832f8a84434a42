"""The places where stacks train: this machine, a Ray cluster or SLURM."""
