"""A real `foiltalk serve`, for the benchmarks that measure through it."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Served:
    url: str
    process_id: int


@contextmanager
def serving(scratch: Path, *arguments: str | Path) -> Iterator[Served]:
    """On a free port, with no rate limit and a store of its own. Without `--release`, it serves the demo."""
    fixed = ["--port", "0", "--rate-limit", "0", "--database-url", f"sqlite:///{scratch}/conversations.db"]
    command = [sys.executable, "-P", "-m", "foiltalk", "serve", *fixed, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            addresses = (word for line in process.stdout or () for word in line.split() if "://" in word)
            if (url := next(addresses, None)) is None:
                raise RuntimeError("foiltalk serve did not start; its own message is above.")
            yield Served(url, process.pid)
        finally:
            process.terminate()
