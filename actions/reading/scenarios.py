"""Which changes go together, and which stand side by side."""

from ..questions import Change
from .mentions import Mention
from .scan import Clause

Scenario = tuple[Change, ...]


def scenarios_of(clause: Clause, changes: list[tuple[Mention, Change]]) -> list[Scenario]:
    """Alternatives, and several values of one quantity, stand side by side; the rest go together."""
    scenarios: list[list[Change]] = [[]]
    last_at: int | None = None
    for mention, change in changes:
        gap = clause.scan.mentions[last_at : mention.at] if last_at is not None else []
        is_apart = any(
            each.has("or") or each.text in ("versus", "than", "compared to", "compared with") for each in gap
        )
        same = [each for each in scenarios[-1] if each.quantity == change.quantity]
        if is_apart and not same:
            scenarios.append([])
        elif same:
            scenarios.append(scenarios[-1][: scenarios[-1].index(same[0])])
        scenarios[-1].append(change)
        last_at = mention.at
    if len(scenarios) > 1 and clause.has("both"):
        scenarios.append(list(combined(*map(tuple, scenarios))))
    return list(dict.fromkeys(map(tuple, scenarios)))


def those_kept(clause: Clause, changes: Scenario) -> Scenario:
    """Of several changes, those that "just the BMI part" names."""
    if len(changes) < 2 or clause.measured or not clause.says("just", "only", "alone"):
        return ()
    trial = clause.afresh()
    named = trial.features(it for it in clause.mentions if not it.under("denied"))
    kept = tuple(it for it in changes if it.quantity and clause.terms.feature_of(it.quantity).name in named)
    if len(kept) == len(named):
        clause.features()
    return kept if len(kept) == len(named) else ()


def combined(*scenarios: Scenario) -> Scenario:
    """Of two changes to one quantity, the later holds."""
    return tuple({change.quantity: change for scenario in scenarios for change in scenario}.values())
