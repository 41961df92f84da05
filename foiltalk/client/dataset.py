"""A connection to a proxy, and the data sets for which it has an allowance."""

import sys
from collections.abc import Callable
from typing import Any, Self

import pandas as pd

from ..data import Schema
from ..data.spelling import listed, name_key, shown
from ..data.terminal import printable
from .errors import RefusedError
from .frame import Frame, Series
from .lazy import Source
from .line import Line, cost
from .results import Amounts, Estimate, SqlResult
from .terms import Column, quoted

SYNTHETIC_INDEX = "synthetic row"


def _report(stage: str) -> None:
    print(f"{printable(stage)}...", file=sys.stderr, flush=True)


def connect(url: str, token: str, *, progress: Callable[[str], None] = _report) -> "Connection":
    """`progress` is told each stage of work that takes more than a moment."""
    return Connection(Line(url, token, progress))


class Connection:
    def __init__(self, line: Line) -> None:
        self._line = line

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._line.close()

    def datasets(self) -> list["Dataset"]:
        return [Dataset(self._line, entry) for entry in self._line.ask("datasets")]

    def dataset(self, name: str) -> "Dataset":
        return Dataset(self._line, _entry(self._line, name))

    def history(self) -> pd.DataFrame:
        """Your own charges."""
        columns = ["dataset", "at", "epsilon", "delta", "request", "finished"]
        return pd.DataFrame(self._line.ask("history"), columns=columns)


def _entry(line: Line, name: str) -> dict[str, Any]:
    entries: list[dict[str, Any]] = line.ask("datasets")
    for entry in entries:
        if name_key(entry["name"]) == name_key(name):
            return entry
    others = f"You have one for {listed([it['name'] for it in entries])}" if entries else "Ask the custodian"
    raise RefusedError(f"You have no allowance for a data set {shown(name)}. {others}.", 403)


class Dataset:
    def __init__(self, line: Line, entry: dict[str, Any]) -> None:
        self._line = line
        self.name: str = entry["name"]
        self.version: int = entry["version"]
        self.release_id: str | None = entry["release"]  # where its synthetic rows come from, if it has any
        self.schema = schema = Schema.model_validate(entry["schema"])
        self._columns = [
            Column(it.name, quoted(it.name), it.categories or (), it.bounds) for it in schema.features
        ]
        outcome = schema.outcome.column
        self._columns.append(
            Column(outcome, quoted(outcome), schema.class_names, (0, len(schema.class_names) - 1))
        )

    def __repr__(self) -> str:
        return f"<Data set {self.name!r}, version {self.version}>"

    @property
    def left(self) -> Amounts:
        """Of your allowance, now."""
        return dict(_entry(self._line, self.name)["left"])

    def as_pandas(self) -> Frame:
        """A lazy frame. It holds no rows."""
        return Frame(Source(self), self._columns, is_series=False)

    def sql(self, sql: str, epsilon: float, delta: float = 0.0) -> SqlResult:
        return SqlResult.model_validate(self._ask("queries", sql=sql, **cost(epsilon, delta)))

    def estimate(self, sql: str, epsilon: float, delta: float = 0.0) -> Estimate:
        """What `sql` would cost, and a table of the errors to expect. It is free."""
        reply = self._ask("estimates", sql=sql, **cost(epsilon, delta))
        if (errors := reply["errors"]) is not None:
            rows = [[*it["group"].values(), it["statistic"], it["value"]] for it in errors]
            errors = pd.DataFrame(
                rows, columns=[*(errors[0]["group"] if errors else ()), "statistic", "error"]
            )
        return Estimate(reply["cost"], reply["left"], errors)

    def synthetic(self, sql: str | None = None) -> pd.DataFrame:
        """The synthetic rows, or any query's exact answer on them. It is free."""
        reply = self._ask("synthetic", sql=f"SELECT * FROM {quoted(self.name)}" if sql is None else sql)
        rows = pd.DataFrame(reply["rows"], columns=reply["columns"]).rename_axis(SYNTHETIC_INDEX)
        for column in (it for it in self._columns if it.name in rows):
            values = rows[column.name].dropna()
            if column.categories and values.isin(column.categories).all():
                rows[column.name] = pd.Categorical(rows[column.name], column.categories)
            elif values.empty:
                rows[column.name] = float("nan")
        rows.attrs = {"synthetic": True, "release": reply["release"]}
        return rows

    def fit(
        self,
        estimator: Any,
        X: Frame,  # noqa: N803
        y: Series,
        epsilon: float | None = None,
        delta: float = 1e-5,
    ) -> Any:
        """A fitted copy of a scikit-learn estimator, whose `foiltalk_` says how it was fitted.

        LogisticRegression and GaussianNB are trained privately, for `epsilon`. Any other is fitted here to
        synthetic rows, for nothing, with a warning.
        """
        from .fitting import fit  # scikit-learn takes a second to load

        return fit(self, estimator, X, y, epsilon=epsilon, delta=delta)

    def _ask(self, route: str, **body: Any) -> Any:
        return self._line.ask(route, {"dataset": self.name, **body})
