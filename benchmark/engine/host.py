"""Two settings of the host that small, repeated steps depend on for their speed."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

import torch

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


@contextmanager
def tuned_host() -> Iterator[None]:
    if platform.libc_ver()[0] == "glibc":
        # Else each step hands its temporaries back to the kernel, and the next faults them in.
        # The thresholds cover a ResNet-18's weights as one vector of 45 MB, and a step's worth.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_THRESHOLD, 128 << 20)
        mallopt(_TRIM_THRESHOLD, 1 << 30)
    # Adam's moments decay into denormal numbers behind dead units, which CPUs handle slowly.
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
