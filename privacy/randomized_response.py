"""The true rate behind a yes/no column whose answers were randomized as they were collected (Warner, 1965).

Randomizing hides each person's answer, but not that they are in the table. So the tally is a query like any
other, with noise and a charge of its own.
"""

import json
import math
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

from ..data import InvalidValueError, Schema, check_rows
from ..data.people import limit_rows, rows_per_person
from .aggregates import SMALLEST_EPSILON, Noise, check_cost, split_totals
from .intervals import gaussian_tail, noisy_share
from .ledger import Ledger
from .queries.columns import Column
from .queries.results import QueryError

STORED_VERSION = 1


@dataclass(frozen=True)
class DebiasedRate:
    column: str
    answer: str  # the answer whose rate this is
    value: float
    interval: tuple[float, float]  # 90%, for the true rate among the people in the table
    recorded_rate: float  # noisy, and still biased toward a half
    truth_probability: float
    reused: bool

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"interval": list(self.interval)}


def debiased_rate(
    column: str,
    rows: pd.DataFrame,
    schema: Schema,
    *,
    local_epsilon: float,
    epsilon: float,
    ledger: Ledger,
    analyst: str | None = None,
) -> DebiasedRate:
    """Each answer was kept with odds of exp(`local_epsilon`) to 1, and otherwise reversed.

    The rate is of yes, or of the second category. Only `epsilon` is charged.
    """
    found = Column.named(column, schema)
    if not (len(found.categories) == 2 or (found.feature.integer and found.feature.bounds == (0, 1))):
        raise QueryError(
            f"{found.name} is not a yes/no column: it needs two categories, or the integers 0 and 1."
        )
    if not SMALLEST_EPSILON <= local_epsilon < math.inf:
        raise InvalidValueError(f"The local epsilon must be a finite number above 0, not {local_epsilon}.")
    check_cost(epsilon)
    rows = limit_rows(check_rows(rows, schema, need_outcome=found.is_outcome), schema)
    yes, noise = 0 if found.yes == 0 else 1, Noise(epsilon, rows_per_person=rows_per_person(schema))

    def compute() -> str:
        values = found.values(rows).clip(0, 1)
        said_yes = (values[~np.isnan(values)] == yes).astype(np.float64)
        return json.dumps(split_totals([said_yes], noise, mechanism="randomized response tally")[0].tolist())

    request = {"kind": "randomized response", "format": STORED_VERSION, "column": found.name}
    spent = ledger.spend(
        schema=schema, rows=rows, request=request, epsilon=epsilon, analyst=analyst, compute=compute
    )
    said_yes, said_no = json.loads(spent.result)
    flipped = float(expit(-local_epsilon))
    # Whatever the true answers are, the flips alone give the number of yeses this standard deviation.
    flip_deviation = math.sqrt(max(said_yes + said_no, 0.0) * flipped * (1 - flipped))
    noise_deviation = math.sqrt(2) * noise.scale

    def tail(size: float, share: float) -> float:
        return gaussian_tail(size, flip_deviation, (1 - share) * noise_deviation, share * noise_deviation)

    shares = noisy_share(said_yes, said_no, tail if flip_deviation or noise_deviation else None)
    value, low, high = (min(max((share - flipped) / (1 - 2 * flipped), 0.0), 1.0) for share in shares)
    answer = found.categories[yes] if found.categories else "1"
    return DebiasedRate(found.name, answer, value, (low, high), shares[0], 1 - flipped, spent.reused)
