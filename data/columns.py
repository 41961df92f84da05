"""Which column of a header is which feature, and which is the outcome."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .errors import TableError
from .feature import Feature, OtherUnit
from .schema import Schema
from .spelling import heading_key, name_key, shown

_PERSON_HEADING = re.compile(
    r"mrn|id|pid|eid|seqn|u?subjid|nhs(no|number)|record(id|no|number)|studyid"
    r"|(pat|pt|patient|person|subj|subject|participant|respondent)(id|no|nr|nbr|num|number)"
    r"|patient|person|subject|participant"
)
_ROW_HEADING = re.compile(r"|unnamed\d+|index|no|row(names?|id)?|name|redcap.+")


def is_person_heading(heading: str) -> bool:
    return bool(_PERSON_HEADING.fullmatch(name_key(heading)))


def is_id_heading(heading: str) -> bool:
    """Whether it heads row numbers or identifiers, and so cannot be a misspelt feature."""
    return is_person_heading(heading) or bool(_ROW_HEADING.fullmatch(name_key(heading)))


@dataclass(frozen=True)
class Meaning:
    target: str  # a feature's name, or the column of the outcome or the person
    unit: OtherUnit | None = None
    # A label, or an alias that also names a class: it counts only when nothing else names the target.
    weak: bool = False


class ColumnNames:
    """Every heading that a schema knows."""

    def __init__(self, schema: Schema) -> None:
        self._schema, self._features = schema, set(schema.feature_names)
        self._class_words = {
            name_key(word) for each in schema.outcome.classes for word in (each.name, *each.synonyms)
        }
        outcome = schema.outcome
        known = [(name, Meaning(outcome.column)) for name in (outcome.column, *outcome.aliases)]
        known += [(feature.name, Meaning(feature.name)) for feature in schema.features]
        if schema.person:
            known.append((schema.person.column, Meaning(schema.person.column)))
        others = [pair for feature in schema.features for pair in self._headings(feature)]
        self._meanings: dict[str, Meaning] = {}
        for heading, meaning in known + sorted(others, key=lambda pair: pair[1].weak):
            self._meanings.setdefault(name_key(heading), meaning)
        self._meanings.pop("", None)
        self._loose_meanings = {heading_key(key): it for key, it in reversed(self._meanings.items())}
        self._loose_meanings.pop("", None)

    def _headings(self, feature: Feature) -> Iterator[tuple[str, Meaning]]:
        units: list[tuple[str, OtherUnit | None]] = [
            (unit, None) for unit in ("", feature.unit or "", *feature.unit_aliases)
        ]
        units += [(word, other) for other in feature.other_units for word in (other.unit, *other.aliases)]
        names = [(name, self.names_a_class(name)) for name in feature.aliases]
        names += [(label, True) for label in (feature.label, feature.short_label) if label]
        for name, weak in [(feature.name, False), *names]:
            for word, unit in units:
                yield name + word, Meaning(feature.name, unit, weak)

    def names_a_class(self, heading: str) -> bool:
        return name_key(heading) in self._class_words

    def _meaning(self, heading: str) -> Meaning | None:
        key = name_key(heading)
        return self._meanings.get(key) or self._loose_meanings.get(heading_key(key))

    def score(self, row: Sequence[str]) -> int:
        return len({meaning.target for meaning in map(self._meaning, row) if meaning})

    def features_in(self, row: Sequence[str]) -> dict[str, tuple[int, OtherUnit | None]]:
        """Where each feature would be, and in what unit, if this row were the header."""
        meanings = enumerate(map(self._meaning, row))
        return {it.target: (at, it.unit) for at, it in meanings if it and it.target in self._features}

    def match(self, source: str, header: Sequence[str]) -> dict[int, Meaning]:
        """The meaning of each position that has one."""
        found = {
            position: meaning
            for position, heading in enumerate(header)
            if (meaning := self._meanings.get(name_key(heading)))
        }
        firmly_named = {meaning.target for meaning in found.values() if not meaning.weak}
        found = {at: it for at, it in found.items() if not (it.weak and it.target in firmly_named)}

        outcome, event = self._schema.outcome.column, self._schema.event
        if event is not None and outcome not in firmly_named:
            for position, heading in enumerate(header):
                if position not in found and name_key(heading) == name_key(event):
                    found[position] = Meaning(outcome)

        named = {meaning.target for meaning in found.values()}
        for position, heading in enumerate(header):
            if position not in found and (meaning := self._meaning(heading)) and meaning.target not in named:
                found[position] = meaning

        first_position: dict[str, int] = {}
        for position, meaning in found.items():
            if (first := first_position.setdefault(meaning.target, position)) != position:
                raise TableError(
                    f"{source}: columns {first + 1} and {position + 1}, {shown(header[first])} and "
                    f"{shown(header[position])}, both stand for {meaning.target!r}. Rename or remove one."
                )
        return found
