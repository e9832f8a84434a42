"""Settings of the process that training depends on for its speed or its repeatability."""

import ctypes
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import torch

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
#: How cuDNN's convolutions are set, which is recorded with each run on a GPU. With TF32, float32
#: would keep only ten bits, and a GPU's results would not follow a CPU's.
CUDNN = {"allow_tf32": False, "deterministic": True, "benchmark": False}


@contextmanager
def flushed_denormals() -> Iterator[None]:
    """Adam's moments decay into denormal numbers behind dead units, which CPUs handle slowly."""
    already = sys.float_info.min / 2 == 0
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(already)


@contextmanager
def tuned_host() -> Iterator[None]:
    """For saddlebench's own processes only: the allocator's settings cannot be put back."""
    if platform.libc_ver()[0] == "glibc":
        # Otherwise each step returns its temporaries to the kernel, and the next faults them in.
        # The thresholds cover a ResNet-18's weights as one vector of 45 MB, and a step's worth.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_THRESHOLD, 128 << 20)
        mallopt(_TRIM_THRESHOLD, 1 << 30)
    before = {name: getattr(torch.backends.cudnn, name) for name in CUDNN}
    try:
        for name, value in CUDNN.items():
            setattr(torch.backends.cudnn, name, value)
        with flushed_denormals():
            yield
    finally:
        for name, value in before.items():
            setattr(torch.backends.cudnn, name, value)
