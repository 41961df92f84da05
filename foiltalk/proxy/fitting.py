"""From a request for a fit to the smaller schema that a trainer takes, by the public schema alone."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd

from ..data import Schema
from ..data.schema import MAX_CLASSES, Outcome, OutcomeClass
from ..privacy import QueryError
from ..privacy.queries.columns import Column
from ..privacy.queries.conditions import Condition
from ..privacy.queries.plan import plan_condition
from .requests import Fit


@dataclass(frozen=True, eq=False)
class FitPlan:
    schema: Schema
    target: Column
    where: Condition | None

    @classmethod
    def of(cls, request: Fit, whole: Schema) -> Self:
        target, columns = (
            Column.named(request.target, whole),
            [Column.named(it, whole) for it in request.features],
        )
        names = [it.name for it in (target, *columns)]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise QueryError(f"{repeated[0]} is given twice among the features and the target.")
        if not 2 <= len(target.categories) <= MAX_CLASSES:
            raise QueryError(
                f"{target.name} cannot be the target, which needs 2 to {MAX_CLASSES} categories."
            )
        classes = tuple(OutcomeClass(name=it, values=(it,)) for it in target.categories)
        parts = {
            "outcome": whole.outcome if target.is_outcome else Outcome(column=target.name, classes=classes),
            "features": tuple(it.feature for it in columns),
        }
        # What else a schema says is of the whole model, and may name features that this one lacks.
        schema = Schema(dataset=whole.dataset, budget=whole.budget, person=whole.person, **parts)
        return cls(schema, target, plan_condition(request.where, whole) if request.where else None)

    @property
    def details(self) -> dict[str, Any]:
        """For the ledger, which must tell this fit from every other."""
        words = f"{self.target.name} from {', '.join(self.schema.feature_names)}"
        return {"predicts": words} | ({"where": f"WHERE {self.where.text}"} if self.where else {})

    def rows_of(self, rows: pd.DataFrame) -> pd.DataFrame:
        """Those that meet the condition and have a target. Sensitive."""
        kept = ~np.isnan(self.target.values(rows)) & (self.where.holds(rows) if self.where else True)
        person = [self.schema.person.column] if self.schema.person else []
        return rows.loc[kept, [*self.schema.feature_names, self.target.name, *person]]
