"""What the studies that compare models share: a held-out part of the table, and scores on it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from sklearn.metrics import recall_score, roc_auc_score
from sklearn.model_selection import StratifiedGroupKFold, train_test_split

from ..data import InvalidValueError, Schema, check_rows
from ..data.people import person_keys
from ..models import Release
from ..models.stored import Floats, Integers
from ..models.training import trial_release

TEST_SHARE = 0.2
# With fewer, a fifth of the table might hold none of a class.
FEWEST_OF_A_CLASS = 10


@dataclass(frozen=True, eq=False)
class Split:
    """Four fifths of a table to train on, in random order, and a fifth to test on."""

    schema: Schema
    training: pd.DataFrame
    test: pd.DataFrame

    @classmethod
    def of(cls, rows: pd.DataFrame, schema: Schema, *, seed: int) -> Self:
        rows = check_rows(rows, schema, need_outcome=True)
        outcomes = rows[schema.outcome.column]
        counts = outcomes.value_counts()
        if counts.min() < FEWEST_OF_A_CLASS:
            raise InvalidValueError(
                f"Only {counts.min()} rows are {counts.idxmin()!r}. This study tests on a fifth of the "
                f"table, so it needs at least {FEWEST_OF_A_CLASS} rows of each class."
            )
        if schema.person is None:
            return cls(
                schema, *train_test_split(rows, test_size=TEST_SHARE, random_state=seed, stratify=outcomes)
            )
        # Nobody may have rows on both sides.
        folds = StratifiedGroupKFold(round(1 / TEST_SHARE), shuffle=True, random_state=seed)
        parts = next(folds.split(rows, outcomes, person_keys(rows[schema.person.column])))
        return cls(schema, *(rows.iloc[part].sample(frac=1, random_state=seed) for part in parts))

    @property
    def labels(self) -> Integers:
        """Each test row's class, by its index in the schema."""
        return np.asarray(self.test[self.schema.outcome.column].cat.codes, dtype=np.intp)

    def release(
        self,
        model: str,
        epsilon: float,
        *,
        delta: float,
        seed: list[int],
        rows: int | None = None,
        bootstrap: bool = True,
    ) -> Release:
        """Trained on the first `rows` rows. Its noise is seeded and nothing is charged: it is not private."""
        return trial_release(
            self.training.iloc[:rows],
            self.schema,
            model=model,
            epsilon=epsilon,
            delta=delta,
            seed=seed,
            bootstrap=bootstrap,
        )

    def auc(self, chances: Floats) -> float:
        """With more than two classes, the mean of each class against the rest."""
        return float(np.mean([roc_auc_score(self.labels == k, chances[:, k]) for k in self._scored_classes]))

    def scores(self, chances: Floats, predicted: Integers) -> dict[str, float]:
        labels, classes = self.labels, self._scored_classes
        return {
            "accuracy": float(np.mean(predicted == labels)),
            "sensitivity": float(recall_score(labels, predicted, labels=classes, average="macro")),
            "specificity": float(np.mean([np.mean(predicted[labels != k] != k) for k in classes])),
            "auc": self.auc(chances),
        }

    @property
    def _scored_classes(self) -> list[int]:
        return [1] if self.schema.event is not None else list(range(len(self.schema.class_names)))
