"""The cores and GPUs of this machine, and how many workers a sweep gets on them."""

import torch

from saddlebench.benchmark.config.job import Options


def cpu_count() -> int:
    """The cores that this process may use, within the limits of its container or its SLURM job."""
    import joblib  # It is slow to import, and a single run does without it.

    return joblib.cpu_count()


def gpu_count(options: Options) -> int:
    # PyTorch also counts GPUs that it cannot use, such as those with too old a driver.
    usable = options.device != "cpu" and torch.cuda.is_available()
    return torch.cuda.device_count() if usable else 0


def worker_count(options: Options) -> int:
    return options.workers or gpu_count(options) or cpu_count()
