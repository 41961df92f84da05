"""The private rows as training sees them: in numbers, and weighted so that each person counts once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ...data import Schema, check_rows
from ...data.people import limit_rows, person_keys
from ..encoding import Encoding
from ..stored import Flags, Floats, Integers


@dataclass(frozen=True, eq=False)
class Table:
    """Everything here but the encoding is sensitive, the number of rows included.

    A person's weights add up to 1. So a person moves a weighted sum no further than one row moves a plain
    one, and every sensitivity that holds for a row holds for a person.
    """

    encoding: Encoding
    positions: Floats  # (rows, features): numbers as given, categories by index, NaN for a blank
    labels: Integers  # each row's class, by its index in the schema
    weights: Floats
    stands_for_person: Flags  # true of one row of each person

    @classmethod
    def of(cls, rows: pd.DataFrame, schema: Schema) -> "Table":
        kept = limit_rows(check_rows(rows, schema, need_outcome=True), schema).reset_index(drop=True)
        weights, chosen = np.ones(len(kept)), np.ones(len(kept), dtype=np.bool_)
        if schema.person:
            people = pd.factorize(person_keys(kept[schema.person.column]))[0]
            weights /= np.bincount(people)[people]
            one_each = schema.model_copy(update={"person": schema.person.model_copy(update={"max_rows": 1})})
            chosen = kept.index.isin(limit_rows(kept, one_each).index)
        encoding = Encoding(schema)
        labels = np.asarray(kept[schema.outcome.column].cat.codes, dtype=np.intp)
        return cls(encoding, encoding.positions(kept), labels, weights, chosen)

    @property
    def schema(self) -> Schema:
        return self.encoding.schema

    @cached_property
    def encoded(self) -> Floats:
        """(rows, width), NaN for a blank."""
        return self.encoding.encode(self.positions)

    def centred(self, mean: Floats) -> Floats:
        """A new array of encoded rows less `mean`, with blanks at 0."""
        centred = self.encoded - mean
        centred[np.isnan(centred)] = 0.0
        return centred

    def one_row_each(self) -> "Table":
        """For a method that cannot weigh rows."""
        if self.schema.person is None:
            return self
        chosen = self.stands_for_person
        weights = np.ones(chosen.sum())
        return Table(self.encoding, self.positions[chosen], self.labels[chosen], weights, chosen[chosen])

    def as_frame(self) -> pd.DataFrame:
        """All that a release depends on, so that a spare column or another spelling is not charged again."""
        frame = pd.DataFrame(self.positions, copy=False).assign(label=self.labels)
        return (
            frame.assign(weight=self.weights, chosen=self.stands_for_person) if self.schema.person else frame
        )
