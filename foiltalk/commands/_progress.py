"""Progress on the error stream: a bar on a terminal, and a line a stage in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn


@contextmanager
def stages() -> Iterator[Callable[[str, float], None]]:
    """Give a function to call with a stage's name and the share of it that is done."""
    console = Console(stderr=True)
    if not console.is_interactive:
        seen: set[str] = set()

        def log(stage: str, done: float) -> None:
            if stage not in seen:
                seen.add(stage)
                print(f"{stage}...", file=sys.stderr, flush=True)

        yield log
        return
    columns = (
        SpinnerColumn(),
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TimeElapsedColumn(),
    )
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task("", total=1.0)
        # A finished task would stop the spinner and the clock for the stages after it.
        yield lambda stage, done: bar.update(task, description=stage, completed=min(done, 0.999))
