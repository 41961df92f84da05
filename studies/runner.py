"""Runs a study's independent pieces: in this process, on several cores, or on a Dask cluster."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

import joblib
from rich.console import Console
from rich.markup import escape
from rich.progress import track

from ..data import FoiltalkError, InvalidValueError

Piece = TypeVar("Piece")
Result = TypeVar("Result")

MAX_JOBS = 1024
CONNECT_SECONDS = 10


class ClusterError(FoiltalkError):
    """A Dask cluster was asked for and cannot be used."""


@dataclass(frozen=True, kw_only=True)
class Runner:
    """Where the work runs. Pieces, with any rows in them, are sent to the workers as they are."""

    jobs: int = 1  # -1 is every core
    dask: str | None = None  # a scheduler's address; it overrides `jobs`
    progress: bool = False

    def __post_init__(self) -> None:
        if self.jobs != -1 and not 1 <= self.jobs <= MAX_JOBS:
            raise InvalidValueError(f"Jobs must be 1 to {MAX_JOBS}, or -1 for every core, not {self.jobs}.")

    def map(self, work: Callable[[Piece], Result], pieces: Sequence[Piece], *, label: str) -> list[Result]:
        """The result of `work` on each piece, in the pieces' order."""
        return list(self.stream(work, pieces, label=label))

    def stream(
        self, work: Callable[[Piece], Result], pieces: Sequence[Piece], *, label: str
    ) -> Iterator[Result]:
        """Like `map`, for results that are too many to hold at once."""
        with self._backend():
            parallel = joblib.Parallel(n_jobs=-1 if self.dask else self.jobs, return_as="generator")
            yield from track(
                parallel(joblib.delayed(work)(piece) for piece in pieces),
                description=escape(label),
                total=len(pieces),
                console=Console(stderr=True),
                disable=not self.progress,
            )

    @contextmanager
    def _backend(self) -> Iterator[None]:
        if self.dask is None:
            with warnings.catch_warnings():
                # joblib renews a worker that has grown by 300 MB, as importing torch does. No work is lost.
                warnings.filterwarnings("ignore", "A worker stopped while some jobs")
                yield
            return
        try:
            from distributed import Client
        except ImportError as error:
            raise ClusterError("A Dask cluster needs the `dask` extra: pip install '.[dask]'.") from error
        try:
            client = Client(self.dask, timeout=CONNECT_SECONDS)
        except (OSError, ValueError) as error:
            raise ClusterError(f"No Dask scheduler answers at {self.dask!r}: {error}") from error
        with client:
            if not client.nthreads():
                raise ClusterError(f"The Dask cluster at {self.dask} has no workers. Start one, and retry.")
            with joblib.parallel_config(backend="dask"):
                yield


IN_PROCESS = Runner()
