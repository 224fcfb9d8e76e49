"""Keeps Python's garbage collector out of the launch."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_collecting() -> Iterator[None]:
    """What start-up loads lasts for ever. Searching it for garbage would only delay words."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
