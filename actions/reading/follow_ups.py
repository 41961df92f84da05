"""Whether a clause only revises the last Question, as "and at 30?" does."""

from ..questions import (
    AboutGroup,
    Assess,
    Effect,
    HowToChange,
    Importance,
    Performance,
    Predict,
    Question,
    Standing,
    Suppose,
    Why,
)
from .hints import states_values
from .mentions import Mention
from .people import known_person
from .scan import MEASURES, Clause

# The cues that a follow-up may hold: in any, and after some kinds of Question.
_IN_ANY = (
    "likewise",
    "by",
    "but",
    "filler",
    "link",
    "and",
    "or",
    "also",
    "instead",
    "me",
    "she",
    "he",
    "patient",
    "first",
    "second",
    "third",
)
_OF_CHANGES = ("reverse", "both", "half", "double", "up", "down", "to", "by", "healthy", "over", "under")
_OF_GROUPS = (
    *(
        "over",
        "under",
        "at_least",
        "at_most",
        "or_more",
        "or_less",
        "between",
        "versus",
        "people",
        "them",
        "everybody",
    ),
    *(
        "narrowing",
        "split",
        "outcome",
        "older",
        "younger",
        "female",
        "male",
        "high",
        "low",
        "healthy",
        "has",
        "denied",
    ),
)
_AFTER: dict[type[Question], tuple[str, ...]] = {
    Suppose: _OF_CHANGES,
    Predict: ("cutoff", "apart"),
    Why: ("apart", "apart_after", "denied", "versus"),
    HowToChange: ("apart", "apart_after", "under", "narrowing", "chance"),
    Importance: ("over", "under", "versus", "fourth", "least", "next", "everybody"),
    AboutGroup: (
        *_OF_GROUPS,
        *_OF_CHANGES,
        "mean",
        "spread",
        "distribution",
        "count",
        "share",
        "rates",
        "predicted",
        "observed",
        "real",
        "regardless",
        "either",
        "side",
        "side_by_side",
        "both",
        "chance",
        "event",
        "no_event",
    ),
    Performance: (*_OF_GROUPS, *MEASURES, "cutoff", "per"),
    Standing: _OF_GROUPS,
    Assess: ("versus", "rest", "people"),
    Effect: ("per", "split"),
}
_MARKS = ("and", "or", "what about", "how about", "at", "for", "in", "with", "plus", "now")


def is_a_follow_up(clause: Clause, last: Question, *, but_for: int = 0) -> bool:
    """Nothing but the parts that differ from the last Question, `but_for` so many plain words."""
    cues = (*_IN_ANY, *_AFTER.get(type(last), ()))

    def is_a_part(mention: Mention) -> bool:
        entry, text = mention.entry, mention.text
        is_named = mention.is_thing or mention.amount or entry.unit or entry.relation or entry.categories
        is_spare = (
            not any(map(str.isalpha, text))
            or text in ("s", "points", "units", "olds")
            or text.endswith("ties")
        )
        return bool(is_named or is_spare or mention.has(*cues) or known_person(clause.afresh(), mention))

    others = [each for each in clause.mentions if not is_a_part(each)]
    opening = next(
        (it for it in clause.mentions if it.text not in ("ok", "okay", ",", "so", "but")), clause.mentions[0]
    )
    is_a_sentence = (
        opening.has("asks_if_first")
        or opening.text == "what"
        or clause.scan.typed(opening) == "OR"  # the odds ratio
        or clause.says("back", "again")
        or clause.mentions[-2:][0].text == "ok"
    )
    is_a_sentence = is_a_sentence or (
        not isinstance(last, Suppose | AboutGroup) and any(it.under("supposed") for it in clause.mentions)
    )
    if (
        is_a_sentence
        or len(others) > but_for
        or not {*others} <= {*clause.plain_words}
        or any(it.under("family") for it in clause.mentions)
        or (bool(clause.measured) and all(it.under("denied") for it in clause.measured))
    ):
        return False
    if all(
        each.has("filler", "link") and not (each.is_thing or each.has("me", "she", "he"))
        for each in clause.mentions
    ):
        return False
    is_marked = (
        opening.text in _MARKS
        or opening.words[0] == "same"
        or clause.is_request
        or clause.has("instead", "also")
    )
    if not states_values(clause, {}):
        return is_marked or not (clause.dialogue.form and clause.measured)
    if not isinstance(last, Suppose):
        return is_marked and not clause.says("is", "i am", "was", "'s", "has", "have")
    person = clause.dialogue.person
    is_stated = clause.says("is", "i am", "'s", "has", "have") or clause.has("real") or clause.says(":")
    replaces = any(
        each.term
        and each.term.role != "confusable"
        and each.term.feature
        and each.term.feature.name in person.values
        for each in clause.statements
    )
    takes_back = clause.has("correction") and not any(
        each.term and each.term.name == last.scenarios[-1][-1].quantity for each in clause.measured
    )
    return not (is_stated or takes_back) and (is_marked or replaces)
