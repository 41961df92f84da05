"""The things that a message can name, and every spelling that the schema gives for them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ...data import Feature, Schema
from ...data.feature import OtherUnit, Quantity
from .text import fold
from .units import EVERYDAY_UNITS, PERCENT, STORY_UNITS, units_of

# Common measurements. Naming them keeps "cholesterol 200 mg/dL" from being stored as something else.
UNUSED_MEASUREMENTS = re.split(
    r",\s+",
    """cholesterol, chol, ldl, hdl, triglycerides, trigs, tg, pulse, heart rate, hr, temperature, temp, waist,
    hip, creatinine, egfr, urea, bun, sodium, potassium, tsh, haemoglobin, hemoglobin, hb, alt, ast, crp,
    c-peptide, spo2, oxygen, calcium, uric acid, vitamin d, body fat, steps, metformin, mrn, id, room, bed,
    phone, map, lactate, ph, bicarb, rr""",
)
# Everyday words that lie one slip away from a likely name, and are no slips.
NOT_TYPOS = re.split(
    r"\s+",
    """eight right might light night tight lasting pleasure measure agree inject insult birth chill unite
    until based basic heights weights wealthy health pressed present position sugary smile think thing
    where there these while drunk drank sweat meals""",
)
YES_AND_NO = {"yes": ("yeah", "yep", "y", "true"), "no": ("nope", "n", "false", "never")}
SHORTEST_TYPO, SHORTEST_DOUBLE_TYPO = 5, 9  # shorter words have too many neighbours in plain English

Role = Literal["feature", "confusable", "ingredient", "unused"]


@dataclass(frozen=True, eq=False)
class Term:
    """A quantity that can be named. `feature` is the one that it is, feeds or is taken for."""

    role: Role
    quantity: Quantity
    feature: Feature | None
    units: dict[str, OtherUnit] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.quantity.name


def spaced(name: str) -> str:
    return fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))


def key_of(spelling: str) -> str:
    return re.sub(r"[\s-]+", "", spelling)


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for any of the spellings, longest first, with spaces and hyphens optional."""
    ordered = sorted({spelling for spelling in spellings if key_of(spelling)}, key=lambda s: (-len(s), s))
    patterns = (r"[ -]?".join(map(re.escape, re.split(r"[\s-]+", spelling))) for spelling in ordered)
    return "|".join(patterns) or "(?!)"


def _names(quantity: Quantity) -> list[str]:
    short = quantity.short_label if isinstance(quantity, Feature) else None
    given = (quantity.name, quantity.label, short, *quantity.aliases)
    return [spaced(quantity.name), *(fold(name) for name in given if name)]


def _terms(schema: Schema) -> list[Term]:
    found: list[tuple[Role, Quantity, Feature]] = [("feature", each, each) for each in schema.features]
    for feature in schema.features:
        found += [("confusable", other, feature) for other in feature.confusables]
        found += [("ingredient", other, feature) for other in feature.derived_from]
    return [Term(role, quantity, feature, units_of(quantity)) for role, quantity, feature in found]


class Vocabulary:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.terms = _terms(schema)
        self.named: dict[str, Term] = {}
        self.classes: dict[str, str] = {}
        self.categories: dict[str, dict[str, str]] = {}  # spelling -> feature -> category
        spellings: list[str] = []

        unused = [Term("unused", Quantity(name=name), None) for name in UNUSED_MEASUREMENTS]
        for term in (*self.terms, *unused):
            for name in _names(term.quantity):
                self.named.setdefault(key_of(name), term)
                spellings.append(name)
        for outcome_class in schema.outcome.classes:
            for name in filter(None, (outcome_class.name, outcome_class.label, *outcome_class.synonyms)):
                self.classes.setdefault(key_of(fold(name)), outcome_class.name)
                spellings.append(fold(name))
        for feature in schema.features:
            for category in feature.categories or ():
                aliases = (*feature.category_aliases.get(category, ()), *YES_AND_NO.get(fold(category), ()))
                singular = [fold(name) for name in (category, *aliases)]
                for name in (*singular, *(re.sub(r"man$", "men", name) for name in singular)):
                    self.categories.setdefault(key_of(name), {})[feature.name] = category
                    spellings.append(name)

        worded = [spelling for spelling in spellings if re.search(r"[^\W\d]", spelling)]
        self.name_pattern = rf"(?<![^\W\d])(?<!\w')(?!(?<=[\d.])\d)(?:{any_of(worded)})(?![^\W\d]|'[^s\W])"
        everyday = (spelling for name, aliases in EVERYDAY_UNITS.items() for spelling in (name, *aliases))
        claimed = [unit for term in self.terms for unit in term.units]
        self.units = {key_of(unit): unit for unit in (*STORY_UNITS, *PERCENT, *everyday, *claimed)}
        self.unit_pattern = rf"(?:{any_of(self.units.values())})(?![^\W\d])"
        self._unit_words = {word for unit in self.units.values() for word in re.findall(r"[^\W\d]+", unit)}
        self._words = sorted({word for name in worded for word in re.findall(r"[^\W\d]{4,}", name)})

    def term_of(self, feature: Feature) -> Term:
        return next(term for term in self.terms if term.quantity is feature)

    def mend_typos(self, text: str) -> str:
        text = re.sub(r"\b[a-z]{3,4}(?=(?: is)?[ :=]+\d)", lambda match: self._unscrambled(match[0]), text)
        return re.sub(rf"[^\W\d]{{{SHORTEST_TYPO},}}", lambda match: self._nearest(match[0]), text)

    def _unscrambled(self, word: str) -> str:
        """A short name before a number, with two letters swapped or one doubled."""
        alike = (
            name
            for name, term in self.named.items()
            if term.role == "feature" and len(name) > 2 and name[0] == word[0] and set(name) == set(word)
        )
        return word if word in self.named else next((n for n in alike if OSA.distance(n, word) == 1), word)

    def _nearest(self, word: str) -> str:
        if word in NOT_TYPOS or word in self.named or word in self._unit_words or word in self.classes:
            return word
        slips = 2 if len(word) >= SHORTEST_DOUBLE_TYPO else 1
        # A slip rarely changes the first letter, while a different word often does.
        alike = [known for known in self._words if known[0] == word[0]]
        nearest = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
        return nearest[0] if nearest else word
