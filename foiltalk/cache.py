"""Things that are slow to make, and so are made once and kept in the user's cache."""

import hashlib
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from .data import FoiltalkError

SHOWN_OUTPUT_LINES = 12


class LaunchError(FoiltalkError):
    """Something that the chat needs could not be installed, trained or started."""


def cache_folder() -> Path:
    folder = user_cache_path("foiltalk")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LaunchError(f"Cannot use the cache folder {folder}: {error.strerror}.") from error
    return folder


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def made_once(name: str, make: Callable[[Path], None], *, doing: str) -> Path:
    """The cached file `name`. Of several processes one makes it, and no process sees it half written."""
    target = cache_folder() / name
    if not target.exists():
        with progress(doing), FileLock(f"{target}.lock"), TemporaryDirectory(dir=target.parent) as scratch:
            if not target.exists():
                make(Path(scratch, name))
                Path(scratch, name).replace(target)
    return target


@contextmanager
def progress(doing: str) -> Iterator[None]:
    console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    started = time.monotonic()
    if console.is_terminal:
        with Progress(
            SpinnerColumn(), TextColumn(doing), TimeElapsedColumn(), console=console, transient=True
        ) as spinner:
            spinner.add_task(doing)
            yield
    else:
        console.print(f"{doing} ...")
        yield
    console.print(f"{doing}: done in {time.monotonic() - started:.0f} s.")


def run_quietly(
    command: Sequence[str | Path],
    *,
    failure: str,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
) -> None:
    """Run a step whose output matters only if it fails."""
    finished = subprocess.run(
        command,
        cwd=cwd,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if finished.returncode:
        raise LaunchError("\n".join([failure, *finished.stdout.splitlines()[-SHOWN_OUTPUT_LINES:]]))
