"""Read a question about a group: who it is about, and which figure is wanted."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from ...data import Feature
from ...explain.groups.membership import EVERYBODY, OUTCOME, Group, GroupCondition
from .conditions import AGAINST, PEOPLE, age_term, find_conditions
from .scanning import Scan
from .vocabulary import Vocabulary

_REFERS_BACK = (
    r"\b(?:them|they|their(?! \d)|of those|(?:th[oe]se|that|this"
    r"|same) (?:people|patients|ones|women|men|group))\b"
)
COUNTING = r"\bhow many (?:had|have|were|are|with|aged|weigh\w*|of|in|got)\b|^\W*rate (?:if|for|in|among)\b"
_WITHOUT = re.compile(r"(?:\b(?:without|not|never)|n't)(?: (?:have|get|got|develop\w*|had))? $")
# If one of these is left once the conditions are taken out, an answer would pass over it in silence.
_UNANSWERABLE = re.compile(
    r"\b(?:obese|overweight|underweight|slim|thin|elderly|older"
    r"|younger|young|teen\w*|men|males?|smokers?|drinkers?"
    r"|missing|blank|unknown|correlat\w+|black|white|asian|hispanic|ethnic\w*|race|rural|urban|income)\b"
)
_MOST_SIDES = 4
_BANDS_OF_A_NUMBER = 3

Statistic = Literal["count", "mean", "spread", "distribution", "rates"]
_STATISTICS: dict[Statistic, str] = {
    "distribution": r"distribut\w+|histogram|breakdown|break down|split",
    "spread": r"spread|median|range|deviation|sd|std\w*|var(?:y|ies|iance"
    r"|iation)|quartiles?|iqr|highest|lowest|max\w*|min\w*",
    "mean": r"average|avg|mean|typical\w*|usual\w*|how old",
    "count": r"how many|count|number of (?:people|patients|women|men"
    r"|rows|records|cases)|how (?:big|large)|size",
    "rates": r"rates?|percent\w*|proportion|share|fraction|common|likely"
    r"|prevalen\w+|incidence|often|risk|outcomes?",
}


@dataclass(frozen=True)
class GroupQuestion:
    sides: tuple[Group, ...]  # by features alone; more than one if the question compares groups
    classes: tuple[str, ...]  # named in the question: a condition or the figure wanted, by the statistic
    statistic: Statistic | None
    feature: str | None  # the one whose average or spread is wanted
    refers_back: bool
    rest: str  # the message without the conditions
    unread: tuple[str, ...]  # words that could not be made into a condition

    @property
    def names_a_group(self) -> bool:
        return not self.sides[0].is_everybody


def with_outcome(group: Group, class_name: str) -> Group:
    return group & Group.where(GroupCondition(OUTCOME, "=", class_name))


def is_about_group(scan: Scan) -> bool:
    return scan.has(rf"{PEOPLE}|{COUNTING}|\b(?:for|among|of) them\b|\bthey all\b|\b(?:over|under)[ -]\d+s\b")


def _classes(scan: Scan, vocabulary: Vocabulary) -> tuple[str, ...]:
    names = vocabulary.schema.class_names
    found = []
    for mention in scan.classes:
        opposite = len(names) == 2 and _WITHOUT.search(scan.before(mention))
        found.append(names[1 - names.index(mention.name)] if opposite else mention.name)
    if len(names) == 2 and len(found) == 1 and scan.has(r"\bwith (?:and|or|vs\.?|versus) without\b"):
        return names
    if not found and vocabulary.schema.event and scan.has(r"\b(?:got|get|developed) it\b"):
        return (vocabulary.schema.event,)
    return tuple(dict.fromkeys(found))


def _split_by(feature: Feature) -> list[Group]:
    """Each category, or equal parts of the range."""
    if feature.categories:
        return [Group.where(GroupCondition(feature.name, "=", each)) for each in feature.categories]
    low, high = feature.bounds
    parts = range(1, _BANDS_OF_A_NUMBER)
    cuts = [round(low + (high - low) * part / _BANDS_OF_A_NUMBER, feature.shown_decimals) for part in parts]
    return [
        Group.where(
            *([GroupCondition(feature.name, ">=", start)] if start is not None else []),
            *([GroupCondition(feature.name, "<", end)] if end is not None else []),
        )
        for start, end in pairwise([None, *cuts, None])
    ]


def read_group(scan: Scan, vocabulary: Vocabulary, *, bounds_only: bool = False) -> GroupQuestion:
    sides: list[list[list[GroupCondition]]] = [[[]]]  # compared with one another; ORs of ANDs within each
    unread, rest, last_end = [], scan.text, 0
    for found in find_conditions(scan, vocabulary, bounds_only=bounds_only):
        gap = scan.text[last_end : found.start] if sides[-1][-1] else ""
        if found.condition is None:
            unread.append(scan.text[found.start : found.end].strip())
        elif re.search(AGAINST, gap):
            sides.append([[found.condition]])
        elif re.search(r"\bor\b", gap):
            sides[-1].append([found.condition])
        else:
            sides[-1][-1].append(found.condition)
        rest, last_end = rest[: found.start] + " " * (found.end - found.start) + rest[found.end :], found.end
    groups = [Group(tuple(map(tuple, side))) if side[0] else EVERYBODY for side in sides]

    subjects = []
    for name in scan.names:
        if name.term.role == "feature" and name.term.feature and rest[name.start : name.end].strip():
            if not bounds_only and re.search(r"\b(?:by|per|across|each) $", scan.before(name)):
                groups = [groups[0] & part for part in _split_by(name.term.feature)]
            else:
                subjects.append(name.term.name)
        elif not bounds_only and rest[name.start : name.end].strip():
            unread.append(name.spelling)
    age = age_term(vocabulary)
    wanted = (statistic for statistic, words in _STATISTICS.items() if re.search(rf"\b(?:{words})\b", rest))
    return GroupQuestion(
        sides=tuple(groups[:_MOST_SIDES]),
        classes=_classes(scan, vocabulary),
        statistic=next(wanted, "rates" if "%" in rest else None),
        feature=subjects[0] if subjects else age.name if age and scan.has(r"\bhow old\b") else None,
        refers_back=scan.has(_REFERS_BACK),
        rest=rest,
        unread=(*unread, *([] if bounds_only else _UNANSWERABLE.findall(rest))),
    )
