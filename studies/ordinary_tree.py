"""The Foil Tree as first published (van der Waa et al., 2018), kept as the baseline for comparisons.

It samples the neighbourhood at random, grows a deep tree, and reports the way to the nearest foil leaf
with the tree's own thresholds. Nothing is checked against the model.
"""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from ..data import Value
from ..explain.case import Case, Values, value_at
from ..explain.contrast import Finding, searches
from ..explain.measures import measure
from ..explain.results import Condition, Contrast
from ..explain.splits import Node
from ..explain.tree import Way, branches_missed, trees_for
from ..models import Release
from ..models.stored import Flags, Floats

POINTS = 1000


class OrdinaryFoilTree:
    def __init__(self, release: Release, seed: int = 0) -> None:
        self._release = release
        self._generator = np.random.default_rng(seed)

    def contrast(self, values: Values, foil: str | None = None, hold: Iterable[str] = ()) -> Contrast:
        """`foil_example` lies just past the thresholds, and the model may not give it the foil."""
        case = Case.of(self._release.classifier, values)
        [(_, search)] = searches(case.classifier, case.position[None], foil, hold)
        answer = search.answer(0, Finding(), private=self._release.guarantee.private)
        if not search.can_move:
            return answer
        draws = self._generator.standard_normal((POINTS, len(case.position)))
        [tree] = trees_for(case, search.goal, search.leeway, draws, _grow_fully)
        ways = [way for _, way in tree.foil_leaves if branches_missed(way, tree.person)]
        if not ways:
            return answer
        way = min(ways, key=lambda way: _edges_to(way, case))
        failed = dict.fromkeys(step.feature for step in branches_missed(way, tree.person))
        rule, targets = zip(*(_condition(case, index, way) for index in failed), strict=True)
        return replace(
            answer,
            status="clear",
            rule=rule,
            foil_example={condition.feature: target for condition, target in zip(rule, targets, strict=True)},
            measures=measure(case, search.goal, tree, rule),
        )


def _grow_fully(tables: Floats, labels: Flags) -> list[Node]:
    table, is_foil = tables[0].T, labels[0]
    fitted = DecisionTreeClassifier(class_weight="balanced", random_state=0).fit(table, is_foil)
    reaches, nodes = fitted.decision_path(table).T, fitted.tree_
    foils = reaches @ is_foil.astype(int)

    def build(node: int) -> Node:
        sides = (nodes.children_left[node], nodes.children_right[node])
        children = tuple(build(child) for child in sides if child >= 0)
        others = int(nodes.n_node_samples[node] - foils[node])
        return Node(
            others, int(foils[node]), int(nodes.feature[node]), float(nodes.threshold[node]), children
        )

    return [build(0)]


def _edges_to(way: Way, case: Case) -> int:
    """The distance in the tree from the person's leaf, less that leaf's depth, which every way shares."""
    shared = next(depth for depth, step in enumerate(way) if not step.admits(case.position[step.feature]))
    return len(way) - 2 * shared


def _condition(case: Case, index: int, way: Way) -> tuple[Condition, Value]:
    """The person's side of a leaf's bounds on one feature, and a value on the other side."""
    feature, steps = case.schema.features[index], [step for step in way if step.feature == index]
    if feature.categories:
        fits = {
            name: all((level == step.level) == step.outcome for step in steps)
            for level, name in enumerate(feature.categories)
        }
        own_side = tuple(name for name in fits if not fits[name])
        return Condition(feature.name, case.value(index), "in", own_side), max(fits, key=fits.__getitem__)
    last = [step for step in steps if not step.admits(case.position[index])][-1]
    ticks = case.encoding.ticks_per_unit[index]
    past = (math.floor(last.threshold * ticks) + last.outcome) / ticks
    threshold = past if feature.integer else last.threshold
    condition = Condition(feature.name, case.value(index), "<" if last.outcome else ">", float(threshold))
    return condition, value_at(feature, past)
