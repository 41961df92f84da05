"""What would fail after a charge, tried before it. No check here sees a row."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from ..data import FoiltalkError
from .noise import try_samplers

CONTAINER_MEMORY_LIMIT = Path("/sys/fs/cgroup/memory.max")


class NotReadyError(FoiltalkError):
    """This machine could not finish the work. Nothing was charged."""


def require_samplers() -> None:
    try:
        try_samplers()
    except Exception as error:  # a wrong version or a broken build can fail in any way
        cause = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(".")
        raise NotReadyError(
            f"OpenDP cannot draw noise here ({cause}). Nothing was charged. Reinstall Foiltalk with the "
            "versions that it declares."
        ) from error


def require_memory(size: int) -> None:
    with suppress(MemoryError):
        if not size or size <= _free_memory():
            np.empty(size, dtype=np.uint8)  # touches no page, but meets a limit such as `ulimit -v`
            return
    raise NotReadyError(
        f"This needs about {size / 1e6:,.0f} MB more memory, which is not free. Nothing was charged. Free "
        "some, or use fewer features or a larger machine."
    )


def _free_memory() -> int:
    free: int = psutil.virtual_memory().available + psutil.swap_memory().free
    with suppress(OSError, ValueError):  # no container, or one without a limit
        free = min(free, int(CONTAINER_MEMORY_LIMIT.read_text()) - psutil.Process().memory_info().rss)
    return free
