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


def _is_left_as_it_is(clause: Clause, name: Mention) -> bool:
    before, after = (clause.scan.mentions.in_part(name, step)[:3] for step in (-1, 1))
    return (
        name.under("denied")
        or any(it.has("apart") for it in before)
        or any(it.has("as_it_is") for it in after)
    )


def those_kept(clause: Clause, changes: Scenario) -> Scenario:
    """Of several changes, those that "just the BMI part" names, or that "leave the weight" does not."""
    left = [it for it in clause.mentions if clause.term_of(it) and _is_left_as_it_is(clause, it)]
    trial = clause.afresh()
    unchanged = trial.features(left)
    is_new = any(
        not (it.term and it.term.feature and it.term.feature.name in unchanged) for it in clause.measured
    )
    if (
        len(changes) + len(unchanged) < 2
        or is_new
        or not (clause.has("by_itself") or clause.says("just", "only"))
    ):
        return ()
    named = trial.features()
    kept = tuple(it for it in changes if it.quantity and clause.terms.feature_of(it.quantity).name in named)
    if len(kept) == len(named):
        clause.use(*trial.used, *(it.mention for it in clause.measured))
    return kept if len(kept) == len(named) else ()


def combined(*scenarios: Scenario) -> Scenario:
    """Of two changes to one quantity, the later holds."""
    return tuple({change.quantity: change for scenario in scenarios for change in scenario}.values())
