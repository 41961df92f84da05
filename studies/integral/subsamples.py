"""Subsamples of a population, each a row of packed bits: bit i says whether it holds row i."""

import numpy as np
from numpy.typing import NDArray

from ...data import InvalidValueError

MAX_SUBSAMPLES = 1_000_000
MAX_BITS = 10**9  # rows times subsamples: 125 MB once packed
BITS_AT_ONCE = 2_000_000

Packed = NDArray[np.uint8]


def draw_subsamples(row_count: int, wanted: int, *, seed: int) -> Packed:
    """Distinct subsamples, spread evenly over the sizes 2 to n - 1; every subset, if `wanted` allows it."""
    most = min(MAX_SUBSAMPLES, MAX_BITS // row_count)
    if not 1 <= wanted <= most:
        raise InvalidValueError(f"With {row_count:,} rows, subsamples must be 1 to {most:,}, not {wanted:,}.")
    if wanted >= 2**row_count - row_count - 2:
        return np.packbits(np.arange(1, 2**row_count)[:, None] >> np.arange(row_count) & 1, axis=1)
    generator = np.random.default_rng(seed)
    batch = BITS_AT_ONCE // row_count
    distinct: dict[bytes, None] = {}
    while len(distinct) < wanted:
        sizes = generator.integers(2, row_count, size=(min(batch, wanted), 1))
        members = generator.permuted(np.arange(row_count) < sizes, axis=1)
        distinct.update(dict.fromkeys(map(bytes, np.packbits(members, axis=1))))
    return np.frombuffer(b"".join(distinct), dtype=np.uint8).reshape(len(distinct), -1)[:wanted]


def unpack(subsamples: Packed, row_count: int) -> NDArray[np.bool_]:
    return np.unpackbits(subsamples, axis=-1, count=row_count).view(bool)
