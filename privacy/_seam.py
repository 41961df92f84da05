"""Control of the noise, for tests, audits and benchmarks on public data.

Nothing made under `seeded`, `scaled`, `unbounded` or `replayed` is private. The contexts nest, and hold
for the current thread only.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from .noise import Draw, Floats, _library_noise_factor, _library_seeds, _rows_are_limited, _source

Setting = TypeVar("Setting")


@dataclass(frozen=True, eq=False)
class Record:
    draw: Draw
    output: Floats  # for the exponential mechanism, the index chosen


@contextmanager
def _setting(variable: ContextVar[Setting], value: Setting) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def drawing_from(source: Callable[[Draw], Floats]) -> AbstractContextManager[None]:
    return _setting(_source, source)


@contextmanager
def seeded(seed: int | Sequence[int]) -> Iterator[None]:
    """The same distributions from NumPy: repeatable, and far faster than exact sampling."""
    generator = np.random.default_rng(seed)

    def exponential(_centre: float, scale: float, shape: tuple[int, ...]) -> Floats:
        return generator.exponential(scale, shape)

    samplers: dict[str, Callable[..., Floats]] = {
        "gaussian": generator.normal,
        "laplace": generator.laplace,
        "choice": exponential,
    }

    def sample(draw: Draw) -> Floats:
        noisy = draw.exact + samplers[draw.distribution](0.0, draw.scale, draw.exact.shape)
        return np.asarray(noisy.argmax() if draw.distribution == "choice" else noisy, dtype=np.float64)

    def library_seed() -> int | None:
        return int(generator.integers(2**31))

    with drawing_from(sample), _setting(_library_seeds, library_seed):
        yield


@contextmanager
def scaled(factor: float) -> Iterator[None]:
    """Draw `factor` times the noise that is called for: a planted fault that an audit must catch."""
    source = _source.get()
    with (
        drawing_from(lambda draw: source(replace(draw, scale=draw.scale * factor))),
        _setting(_library_noise_factor, _library_noise_factor.get() * factor),
    ):
        yield


def unbounded() -> AbstractContextManager[None]:
    """Stop limiting each row's contribution: another planted fault."""
    return _setting(_rows_are_limited, False)


@contextmanager
def recorded() -> Iterator[list[Record]]:
    """Collect every draw with its output."""
    source = _source.get()
    records: list[Record] = []

    def record(draw: Draw) -> Floats:
        output = source(draw)
        records.append(Record(draw, output.copy()))
        return output

    with drawing_from(record):
        yield records


@contextmanager
def replayed(earlier: Sequence[Record]) -> Iterator[list[Record]]:
    """Answer each draw with the earlier output, whatever its input now is, and collect the new draws."""
    remaining = iter(earlier)

    def replay(draw: Draw) -> Floats:
        record = next(remaining, None)
        if record is None or record.draw.mechanism != draw.mechanism:
            raise AssertionError(f"The earlier run did not use {draw.mechanism!r} at this point.")
        return record.output.copy()

    with drawing_from(replay), recorded() as records:
        yield records
