"""A result that has not been paid for yet, and what all the client's stand-ins for pandas objects share."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any, NoReturn

import pandas as pd

from .errors import UnsupportedError
from .results import Estimate, Number
from .terms import Mask, Term, quoted

if TYPE_CHECKING:
    from .dataset import Dataset

ARITHMETIC = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**"}
OTHER_OPERATIONS = {
    "neg": "A change of sign",
    "abs": "`abs`",
    "round": "`round`",
    "xor": "`^`",
    "float": "`float` without `compute`",
    "int": "`int` without `compute`",
    "len": "`len` (use `frame[column].size`, `foiltalk.client.cut` or `foiltalk.client.crosstab`)",
    "iter": "Going through rows",
    "array": "Handing rows to a library (use `foiltalk.client.cut`, `crosstab` or `dataset.fit`)",
    "bool": "`and`, `or`, `not` or `if` (join conditions with `&`, `|` and `~`)",
    "getitem": "Indexing this",
    "setitem": "Assigning to a column",
    "call": "Calling this",
    **dict.fromkeys(("eq", "ne", "lt", "le", "gt", "ge"), "This comparison or join of conditions"),
    **dict.fromkeys(("and", "or", "invert"), "This comparison or join of conditions"),
}


class StandIn:
    """Refuses by name each method, argument and operator of pandas that it lacks."""

    __array_priority__ = 100  # NumPy's numbers then leave a comparison to this side
    __hash__ = object.__hash__

    def __init_subclass__(cls) -> None:
        for name, member in list(vars(cls).items()):
            if inspect.isfunction(member) and not name.startswith("_"):
                setattr(cls, name, refusing_other_arguments(member))

    def __getattr__(self, name: str) -> Any:
        raise UnsupportedError.of(f"`{name}`")


def refusing_other_arguments(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def checked(*arguments: Any, **keywords: Any) -> Any:
        try:
            inspect.signature(function).bind(*arguments, **keywords)
        except TypeError as error:
            raise UnsupportedError.of(f"This call of `{function.__name__}` ({error})") from None
        return function(*arguments, **keywords)

    return checked


def _refusal(what: str) -> Callable[..., NoReturn]:
    def refuse(*_arguments: object, **_keywords: object) -> NoReturn:
        raise UnsupportedError.of(what)

    return refuse


for _name, _sign in ARITHMETIC.items():
    for _side in ("", "r"):
        setattr(StandIn, f"__{_side}{_name}__", _refusal(f"Arithmetic (`{_sign}`)"))
for _name, _what in OTHER_OPERATIONS.items():
    setattr(StandIn, f"__{_name}__", _refusal(_what))


@dataclass(frozen=True, eq=False)
class Source:
    """Some of a data set's rows, in groups."""

    dataset: "Dataset"
    where: Mask | None = None
    keys: tuple[Term, ...] = ()

    def within(self, other: "Source", mask: Mask | None = None) -> "Source":
        """The rows that are also the other's, as when pandas aligns two indexes, and that meet the mask."""
        if other.dataset.name != self.dataset.name:
            raise UnsupportedError.of("Using two data sets together")
        where = self.where
        for more in (None if self.has_rows_of(other) else other.where, mask):
            where = where.joined("AND", more) if where and more else where or more
        return Source(self.dataset, where, self.keys)

    def has_rows_of(self, other: "Source") -> bool:
        return self.select([]) == other.select([])

    def select(self, items: Sequence[str]) -> str:
        sql = f"SELECT {', '.join(items)} FROM {quoted(self.dataset.name)}"
        return f"{sql} WHERE {self.where.sql}" if self.where else sql


class Lazy(StandIn):
    """Nothing is sent until `estimate` or `compute`. `sql` is what would be.

    `shape` makes the result from a table with a row for each group and a column for each aggregate. It is
    applied alike to values, the ends of their intervals and expected errors; `finish` only to values.
    """

    def __init__(
        self,
        source: Source,
        aggregates: Sequence[str],
        shape: Callable[[pd.DataFrame], Any],
        finish: Callable[[Any], Any] = lambda result: result,
    ) -> None:
        self._source, self._aggregates, self._shape, self._finish = source, aggregates, shape, finish
        self._distinct = list(dict.fromkeys(aggregates))
        keys = [f"{key.operand} AS key{place}" for place, key in enumerate(source.keys, 1)]
        if len({key.operand for key in source.keys}) < len(keys):
            raise UnsupportedError.of("Grouping twice by one thing")
        grouped = f" GROUP BY {', '.join(str(place + 1) for place in range(len(keys)))}" if keys else ""
        self.sql = source.select([*keys, *self._distinct]) + grouped

    def __repr__(self) -> str:
        return f"<Not computed: {self.sql}. Call estimate(epsilon=...) or compute(epsilon=...).>"

    def compute(self, epsilon: float, delta: float = 0.0) -> Any:
        """Pay, and get what pandas would give. Its `attrs` hold `interval`, `cost`, `reused` and `notes`."""
        result = self._source.dataset.sql(self.sql, epsilon=epsilon, delta=delta)
        groups = [answer.group for answer in result.answers]
        figures = [(answer.value, *(answer.interval or ())) for answer in result.answers]
        value, low, high = (self._shaped(groups, column) for column in zip(*figures, strict=True))
        notes = list(dict.fromkeys(note for answer in result.answers for note in answer.notes))
        if any(answer.one_sided for answer in result.answers):
            notes.append("A private min or max aims well inside the extreme. Its interval is one-sided.")
        attrs = {"interval": _paired(low, high), "cost": result.cost, "reused": result.reused, "notes": notes}
        if not isinstance(value, pd.Series | pd.DataFrame):
            return Number.of(value, attrs)
        value = self._finish(value)
        value.attrs = attrs
        return value

    def estimate(self, epsilon: float, delta: float = 0.0) -> Estimate:
        """The cost, and the error to expect. It is free."""
        found = self._source.dataset.estimate(self.sql, epsilon=epsilon, delta=delta)
        if found.error is None:
            return found
        groups = found.error.iloc[:, :-2].to_dict("index").values()
        return Estimate(found.cost, found.left, self._shaped(list(groups), list(found.error["error"])))

    def _shaped(self, groups: Sequence[dict[str, str]], figures: Sequence[Any]) -> Any:
        width, keys = len(self._distinct), self._source.keys
        rows = [figures[first : first + width] for first in range(0, len(figures), width)]
        table = pd.DataFrame(rows, columns=self._distinct, dtype=float)[list(self._aggregates)]
        levels = [
            key.index(list(dict.fromkeys(group[f"key{place}"] for group in groups))).rename(key.name)
            for place, key in enumerate(keys, 1)
        ]
        if levels:
            table.index = levels[0] if len(levels) == 1 else pd.MultiIndex.from_product(levels)
        return self._shape(table)


def _paired(low: Any, high: Any) -> Any:
    """Plain data, keyed as the result is, so that pandas can copy, compare and save it."""
    if not isinstance(low, pd.Series | pd.DataFrame):
        return float(low), float(high)
    pairs = zip(low.items(), high.items(), strict=True)
    return {
        ", ".join(map(str, label if isinstance(label, tuple) else [label])): _paired(least, most)
        for (label, least), (_, most) in pairs
        if isinstance(least, pd.Series) or not pd.isna(least)
    }
