"""Makes large imports quicker."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting(library: str) -> Iterator[None]:
    """Keep the garbage collector away from what the first import of a large library creates.

    Those objects last as long as the process. Scanning them takes a third of torch's import time.
    """
    if library in sys.modules or not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
