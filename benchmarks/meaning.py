"""Whether a reply's `understood` is what a turn meant. `conversations/README.md` has the labels."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from foiltalk.actions.terms import Terms
from foiltalk.explain.groups import OUTCOME, PREDICTION

Json = Mapping[str, Any]
Conditions = frozenset[tuple[str, str, tuple[Any, ...]]]

# Left out of a label, these have to be absent. Any other key may then be filled from the conversation.
_ONLY_IF_SAID = ("cutoff", "without", "under", "features", "rank")
_IN_THE_USUAL_ANSWER = {"accuracy", "sensitivity", "specificity", "ppv", "npv", "auc"}
_CONDITION = re.compile(r"(\S+) (>=|<=|>|<|=|between|in) (.+)")


def agrees(first: object, second: object) -> bool:
    """A writer's arithmetic may round a conversion differently."""
    if isinstance(first, int | float) and isinstance(second, int | float):
        return math.isclose(first, second, rel_tol=0.006, abs_tol=0.011)
    return first == second


def _operand(text: str) -> float | str:
    try:
        return float(f"{round(float(text), 1 if abs(float(text)) > 100 else 2):.3g}")
    except ValueError:
        return text.strip("\"' ")


def _written(text: str) -> tuple[str, str, tuple[Any, ...]]:
    match = _CONDITION.fullmatch(text.strip())
    if match is None:
        return text, "", ()
    name, op, rest = match.groups()
    name = {"outcome": OUTCOME, "prediction": PREDICTION}.get(name, name)
    return name, op, tuple(map(_operand, rest.split() if op == "between" else [rest]))


def _labelled_group(conditions: Sequence[str]) -> frozenset[Conditions]:
    alternatives: list[list[Any]] = [[]]
    for text in conditions:
        alternatives = [[*each, _written(part)] for each in alternatives for part in text.split(" or ")]
    return frozenset(map(frozenset, alternatives))


def _understood_group(group: Json) -> frozenset[Conditions]:
    alternatives: list[list[Any]] = []
    for conditions in group["any_of"] or [[]]:
        runs: list[list[Any]] = [[]]
        for it in conditions:
            values = tuple(
                _operand(str(each))
                for each in (it["value"] if isinstance(it["value"], list) else [it["value"]])
            )
            options = (
                [(it["feature"], "=", (each,)) for each in values]
                if it["op"] == "in"
                else [(it["feature"], it["op"], values)]
            )
            runs = [[*run, option] for run in runs for option in options]
        alternatives += runs
    return frozenset(map(frozenset, alternatives))


def _without(groups: set[frozenset[Conditions]], column: str) -> set[frozenset[Conditions]]:
    return {frozenset(frozenset(it for it in each if it[0] != column) for each in group) for group in groups}


def _same_groups(meant: Json, understood: Json) -> bool:
    found = {_understood_group(each) for each in understood["groups"]}
    if understood.get("statistic") == "count":
        had = frozenset((OUTCOME, "=", (name,)) for name in understood["classes"])
        found = {frozenset(each | had for each in group) for group in found}
    labelled = meant.get("groups") or [[]]
    if isinstance(labelled, str):
        name = labelled.removeprefix("by ")
        name = OUTCOME if name in ("outcome", "class") else name
        return len(found) > 1 and all(any(it[0] == name for each in group for it in each) for group in found)
    wanted = {_labelled_group(each) for each in labelled}
    statistics = (meant.get("statistic"), understood.get("statistic"))
    # A count of those with a class gives their share too, and a rate gives the size of its group.
    for statistic, column in (("rates", OUTCOME), ("predictions", PREDICTION)):
        if statistics == (statistic, "count"):
            return found != wanted and _without(found, column) == wanted
    return found == wanted and statistics[0] in (None, statistics[1])


def _same_scenarios(meant: Sequence[Json], messages: Sequence[Json]) -> bool:
    found = [
        {it["feature"]: it["target"] for it in each["data"]["changes"]}
        for each in messages
        if each["kind"] == "what_if" and "after" in each["data"]
    ]

    def same(first: Json, second: Json) -> bool:
        return first.keys() == second.keys() and all(agrees(first[name], second[name]) for name in first)

    return len(found) == len(meant) and all(any(same(each, other) for other in found) for each in meant)


def _same_changes(meant: Sequence[str], message: Json) -> bool:
    found = {
        (it["feature"], it["how"], _operand(str(it["amount"]))) for it in message["data"].get("changes", ())
    }
    return found == {
        (name, how, _operand(amount)) for name, how, amount in (it.split(" ", 2) for it in meant)
    }


def is_meant(meant: Json, message: Json, messages: Sequence[Json], terms: Terms) -> bool:
    understood = message["understood"]
    if meant["ask"] == "clarify" or message["kind"] == "clarify":
        return meant["ask"] == "clarify" and message["kind"] == "clarify"
    if meant["ask"] != understood["ask"] or (message["kind"] == "ask_value" and meant["ask"] != "tell"):
        return False

    def features(names: object) -> set[str]:
        listed = names if isinstance(names, list) else [names] if names else []
        return {term.feature.name if (term := terms.get(it)) and term.feature else it for it in listed}

    for key in {*meant, *(it for it in _ONLY_IF_SAID if understood.get(it))} - {"ask", "groups", "statistic"}:
        wanted, found = meant.get(key), understood.get(key)
        if key == "to":
            fits = _same_scenarios(meant[key], messages)
        elif key == "changes":
            fits = _same_changes(meant[key], message)
        elif key == "foil":
            fits = wanted in (found, message["data"].get("foil"))
        elif key == "measures":
            fits = set(meant[key]) <= (set(found or ()) or _IN_THE_USUAL_ANSWER)
        elif key == "hold":
            fits = features(wanted) <= features(found)
        elif key in ("without", "only", "features", "feature", "quantity"):
            fits = features(wanted) == features(found)
        elif key == "topic":
            fits = wanted == ("unused" if found == "family" else found)
        else:
            fits = agrees(wanted, found)
        if not fits:
            return False
    return "groups" not in understood or _same_groups(meant, understood)
