"""Why the fact instead of the foil: a Foil Tree proposes rules, and the model itself confirms them.

The search works on many people at once, since most of its time would otherwise go to starting NumPy calls.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..data import InvalidValueError
from ..models.classifier import Classifier
from ..models.quadrature import normal_points
from ..models.stored import Floats
from .candidates import candidate_tiers
from .case import Contest, Goal
from .conditions import Rule, rules_at
from .evidence import Weighing
from .intervals import log_odds_of, replicated
from .measures import measure
from .moves import Leeway
from .prediction import Standing
from .ranking import best_rules, stability
from .results import Alternative, Contrast, ContrastStatus, FoilTree, Measures, TreeNode
from .shown_tree import shown_tree
from .tree import POINTS, Tree, trees_for

# A rule is `unstable` when fewer of the noise replicas than this lead with the same condition.
STABLE = 0.8
# People searched together, times the model's inputs and outputs. More would outgrow a processor's cache.
BATCH = 256


class Sides(NamedTuple):
    fact: int
    foil: int
    runner_up: int
    predicted: int
    alone: bool = False  # no other class competes


class Finding(NamedTuple):
    rules: Sequence[Rule] = ()  # the best first
    stability: float | None = None
    measures: Measures | None = None


class FoilSearch:
    """For people who have the same sides, and the same values unknown."""

    def __init__(self, classifier: Classifier, people: Floats, sides: Sides, hold: Iterable[str]) -> None:
        self.contest = Contest(classifier, among=(sides.fact, sides.foil) if sides.alone else None)
        self.sides, self.goal = sides, Goal(sides.foil)
        self._known = ~np.isnan(people[0])
        free, self._held = self.contest.free(self._known, hold)
        self.can_move = sides.foil != sides.fact and bool(free.any())
        self.leeway = Leeway.of(self.contest, people, free)
        other = sides.runner_up if sides.foil == sides.fact else sides.foil
        self._weighing = Weighing(self.contest, people, sides.fact, other)
        model = log_odds_of(classifier, self._weighing.rows)
        self._noise = noise = replicated(classifier, self._weighing.rows, "noise")
        own = (
            model[:, :, 0],
            None if noise is None else noise[:, :, 0],
            replicated(classifier, people, "total"),
        )
        self._standings = Standing.of_each(self.contest, sides.fact, own)
        self._evidence = self._weighing.evidence(model)[0]

    @cached_property
    def trees(self) -> list[Tree]:
        return trees_for(self.contest, self.goal, self.leeway, normal_points(POINTS, len(self._known)))

    def contrasts(self, *, private: bool) -> list[Contrast]:
        findings = dict(self._findings()) if self.can_move else {}
        return [
            self.answer(person, findings.get(person, Finding()), private=private)
            for person in range(len(self._standings))
        ]

    def foil_tree(self) -> FoilTree:
        """The first person's."""
        contrast = self.contrasts(private=False)[0]
        if self.can_move:
            return shown_tree(self.trees[0], contrast, self.contest.schema)
        root = TreeNode(points=1, foil_share=float(contrast.fact == contrast.foil), role="fact")
        return FoilTree(contrast.fact, contrast.foil, root)

    def answer(self, person: int, finding: Finding, *, private: bool) -> Contrast:
        contest, sides, standing = self.contest, self.sides, self._standings[person]
        best, *next_best = finding.rules or [Rule((), {})]
        named = zip(
            contest.encoding.index_of, self._evidence[person].tolist(), self._known.tolist(), strict=True
        )
        return Contrast(
            fact=contest.class_name(sides.fact),
            foil=contest.class_name(sides.foil),
            status="same_class" if sides.fact == sides.foil else _status(standing, finding),
            probability=standing.chances[sides.fact],
            rule=best.conditions,
            foil_example=best.example,
            stability=finding.stability,
            evidence={name: push for name, push, known in named if known},
            foil_probability=standing.chances[sides.foil],
            borderline=standing.borderline,
            held=self._held,
            alternatives=tuple(Alternative(*rule) for rule in next_best),
            measures=finding.measures,
            private=private,
            predicted=None if sides.predicted == sides.fact else contest.class_name(sides.predicted),
        )

    def _findings(self) -> Iterator[tuple[int, Finding]]:
        """Each person's rules come from the first tier of candidates in which the model confirms any."""
        contest, goal, leeway = self.contest, self.goal, self.leeway
        waiting = list(range(len(leeway.people)))
        for paths in candidate_tiers(contest, goal, leeway, self.trees, self._evidence, waiting):
            if (ranking := best_rules(contest, goal, paths, self._evidence, leeway.plausibility)) is None:
                continue
            rules: defaultdict[int, list[Rule]] = defaultdict(list)
            found = rules_at(contest, goal, ranking.turns, ranking.is_best, leeway.plausibility)
            for owner, rule in zip(ranking.turns.paths.owners.tolist(), found, strict=True):
                rules[owner].append(rule)
            shares = [None] * len(leeway.people)
            if self._noise is not None:
                leading = [contest.encoding.index_of[own[0].conditions[0].feature] for own in rules.values()]
                keep_fact = contest.lead(self._noise[:, :, 0], Goal(self.sides.fact)) > 0
                evidence = self._weighing.evidence(self._noise)
                shares = stability(contest, goal, ranking, leading, evidence, keep_fact).tolist()
            for owner, own in rules.items():
                yield (
                    owner,
                    Finding(own, shares[owner], measure(contest, goal, self.trees[owner], own[0].conditions)),
                )
            waiting[:] = [person for person in waiting if person not in rules]
            if not waiting:
                return


def searches(
    classifier: Classifier, people: Floats, foil: str | None, hold: Iterable[str], fact: str | None = None
) -> Iterator[tuple[list[int], FoilSearch]]:
    """Searches that between them cover everybody, each with the rows that it is for."""
    contest = Contest(classifier)
    held = contest.free(np.ones(people.shape[1], dtype=bool), hold)[1]
    fact_index, foil_index = (None if name is None else contest.class_index(name) for name in (fact, foil))
    size = max(1, BATCH // (classifier.encoding.width * (len(contest.classes) - 1)))
    by_unknowns: defaultdict[bytes, list[int]] = defaultdict(list)
    for row, blanks in enumerate(np.isnan(people)):
        by_unknowns[blanks.tobytes()].append(row)
    for rows in by_unknowns.values():
        by_sides: defaultdict[Sides, list[int]] = defaultdict(list)
        for row, places in zip(rows, contest.places(people[rows]), strict=True):
            by_sides[_sides(places, fact_index, foil_index)].append(row)
        for sides, alike in by_sides.items():
            for first in range(0, len(alike), size):
                batch = alike[first : first + size]
                yield batch, FoilSearch(classifier, people[batch], sides, held)


def _sides(places: list[int], fact: int | None, foil: int | None) -> Sides:
    """If the fact asked about is not predicted, it and the foil compete alone."""
    predicted, runner_up, *_ = places
    if fact is None or fact == predicted:
        return Sides(predicted, runner_up if foil is None else foil, runner_up, predicted)
    if fact == foil:
        raise InvalidValueError("A contrast needs two classes, but the fact and the foil are the same.")
    ahead, behind = sorted([fact, predicted if foil is None else foil], key=places.index)
    return Sides(ahead, behind, behind, predicted, alone=True)


def _status(standing: Standing, finding: Finding) -> ContrastStatus:
    if not finding.rules:
        return "no_rule"
    if standing.too_close:
        return "too_close"
    is_unsure = any(condition.certain is False for condition in finding.rules[0].conditions)
    return (
        "unstable" if is_unsure or (finding.stability is not None and finding.stability < STABLE) else "clear"
    )
