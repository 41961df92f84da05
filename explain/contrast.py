"""Why the fact instead of the foil: a Foil Tree proposes rules, and the model itself confirms them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from ..data import InvalidValueError
from .candidates import candidate_tiers
from .case import Case, Goal
from .conditions import conditions_at, example_of
from .evidence import Weighing
from .measures import measure
from .prediction import Standing
from .ranking import Ranking, best_rules, stability
from .results import Alternative, Contrast, FoilTree, TreeNode
from .tree import Tree, neighbourhood

# A rule is `unstable` when fewer of the noise replicas than this lead with the same condition.
STABLE = 0.8


def _between(case: Case, fact: str, foil: str | None) -> Case:
    """The same person, as if these were the only classes. The default foil is the predicted class."""
    if fact == foil:
        raise InvalidValueError(f"A contrast needs two classes, but both the fact and the foil are {fact!r}.")
    rival = case.fact if foil is None else case.class_index(foil)
    return Case(case.classifier, case.position, among=(case.class_index(fact), rival))


class FoilSearch:
    """One person's "why not the foil?", with some features held."""

    def __init__(self, case: Case, foil: str | None, hold: Iterable[str], fact: str | None = None) -> None:
        self.predicted = case.fact
        if fact is not None and case.class_index(fact) != case.fact:
            case, foil = _between(case, fact, foil), None
        self.case = case
        self.goal = Goal(case.runner_up if foil is None else case.class_index(foil))
        self.free, self.held = case.free(hold)
        self.same_class = self.goal.index == case.fact
        self.weighing = Weighing(case, case.runner_up if self.same_class else self.goal.index)
        self.standing = Standing.of(case, self.weighing.scores)
        self.evidence = self.weighing.evidence(self.weighing.scores[0])[0]

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.case, self.goal, self.free, neighbourhood(self.case, self.free))

    def ranking(self) -> Ranking | None:
        if self.same_class or not self.free.any():
            return None
        tiers = candidate_tiers(self.case, self.goal, self.free, self.tree, self.evidence)
        return best_rules(self.case, self.goal, tiers, self.evidence)

    def without_rule(self, *, private: bool) -> Contrast:
        case, standing = self.case, self.standing
        named = zip(case.encoding.index_of, self.evidence.tolist(), case.known, strict=True)
        return Contrast(
            fact=case.class_name(case.fact),
            foil=case.class_name(self.goal.index),
            status="same_class" if self.same_class else "no_rule",
            probability=standing.chances[case.fact],
            rule=(),
            foil_example={},
            stability=None,
            evidence={name: push for name, push, known in named if known},
            foil_probability=standing.chances[self.goal.index],
            borderline=standing.borderline,
            held=self.held,
            alternatives=(),
            measures=None,
            private=private,
            predicted=None if self.predicted == case.fact else case.class_name(self.predicted),
        )

    def contrast(self, *, private: bool) -> Contrast:
        case, goal = self.case, self.goal
        answer = self.without_rule(private=private)
        if (ranking := self.ranking()) is None:
            return answer
        best, *next_best = ranking.turns
        rule = conditions_at(case, goal, best)
        leading = case.encoding.index_of[rule[0].feature]
        share = stability(case, goal, ranking, self.weighing, leading)
        unstable = share is not None and share < STABLE
        return replace(
            answer,
            status="too_close" if self.standing.too_close else "unstable" if unstable else "clear",
            rule=rule,
            foil_example=example_of(case, best),
            stability=share,
            alternatives=tuple(
                Alternative(conditions_at(case, goal, turn, intervals=False), example_of(case, turn))
                for turn in next_best
            ),
            measures=measure(case, goal, self.free, self.tree, rule),
        )

    def foil_tree(self) -> FoilTree:
        if self.same_class or not self.free.any():
            root = TreeNode(points=1, foil_share=float(self.same_class), role="fact")
        else:
            ranking = self.ranking()
            root = self.tree.as_data(ranking.turns[0].example if ranking else None)
        return FoilTree(self.case.class_name(self.case.fact), self.case.class_name(self.goal.index), root)
