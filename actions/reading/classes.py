"""The conditions that pick people out by a class: the one that they had, or the one that they are given."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from ...explain.groups import OUTCOME, PREDICTION, GroupCondition
from .conditions import PICKS_PEOPLE, Condition, opposite
from .mentions import Mention
from .scan import Clause


def _leads_to_a_class(word: Mention) -> bool:
    is_a_verb = word.has("predicted", "observed", "has", "denied", "model", "link", "asks_if_first", "rates")
    return (is_a_verb or word.text in ("get", "develop", "developed", "ever", "for", "them")) and not (
        word.is_thing or word.text in ("with", "without", "of")
    )


def _flagged_by_the_model(clause: Clause) -> Iterator[Condition]:
    """As in "the women that it flags" and "the ones it does not flag"."""
    for verb in clause.tagged("predicted") if clause.schema.event else ():
        earlier = clause.scan.mentions.in_part(verb, -1)
        whom = next(
            (it for it in earlier if it.text not in ("it", "that", "the", "model", "does", "not")), verb
        )
        if verb.words[-1] == ("flag" if verb.under("denied") else "flags") and whom.has("people", "them"):
            name = clause.schema.class_names[not verb.under("denied")]
            yield Condition(verb, verb, GroupCondition(PREDICTION, "=", name))


def _other_column(clause: Clause, first: Condition) -> Condition | None:
    """The second half of "predicted to have it, who did not" and "had it but were predicted not to"."""
    rest = [it for it in clause.scan.mentions.onward(first.last) if it.text.isalpha() or it.has("denied")]
    is_denied = bool(rest) and rest[0].text in ("who", "but") and any(it.has("denied") for it in rest)
    column = PREDICTION if any(it.has("predicted") for it in rest) else OUTCOME
    others = opposite(clause, first.it)
    if not (is_denied and others) or column == first.it.feature or any(it.is_thing for it in rest):
        return None
    return Condition(rest[0], rest[-1], replace(others, feature=column))


def class_conditions(clause: Clause) -> list[Condition]:
    """Each class named: the one that people had or, after "predicted", the one that they are given."""
    event, named = clause.schema.event, clause.classes()
    for mention in clause.tagged("event", "no_event", "flagged", "unflagged") if event else ():
        is_plain_noun = mention.text == "cases" and not clause.has("no_event")
        if (
            not is_plain_noun
            and not mention.is_thing
            and not any(0 <= it.at - mention.at < 4 for _, it in named)
        ):
            named.append((clause.schema.class_names[mention.has("event", "flagged")], mention))
    found = [] if named else list(_flagged_by_the_model(clause))
    for name, mention in sorted(named, key=lambda each: each[1].at):
        leading = list(takewhile(_leads_to_a_class, clause.scan.mentions.in_part(mention, -1)))
        is_real = any(each.has("observed") for each in leading)
        is_predicted = any(each.has("predicted") for each in leading) or "risk" in mention.words
        is_predicted = (is_predicted and not is_real) or mention.has("flagged", "unflagged")
        if "risk" in name.split():
            is_predicted = any(each.has("predicted") for each in leading)
        condition: GroupCondition | None = GroupCondition(PREDICTION if is_predicted else OUTCOME, "=", name)
        if condition and mention.under("denied", "maybe"):
            condition = opposite(clause, condition)
        start = leading[-1] if leading else mention
        head = clause.beside(start, -1)
        is_a_noun = mention.has("no_event", "flagged", "unflagged") and clause.beside(mention, -1).text in (
            "in",
            "for",
            "the",
        )
        is_relative = (
            (is_a_noun and not clause.beside(mention, 1).has("share", "rates"))
            or head.text in (*PICKS_PEOPLE, "that", "among")
            or (
                head.has("people")
                and is_predicted
                and start.text not in ("did", "does", "were", "are", "would", "will")
            )
        )
        found += (
            [
                Condition(
                    start,
                    mention,
                    condition,
                    is_relative
                    or mention.has("people")
                    or clause.beside(mention, 1).text in ("ones", "patients", "people", "women", "men"),
                )
            ]
            if condition
            else []
        )
    if len(found) == 1 and (other := _other_column(clause, found[0])):
        found.append(other)
    for mention in clause.tagged("missed", "false_alarms") if event else ():
        had, given = clause.schema.class_names[:: -1 if mention.has("missed") else 1]
        clause.use(mention)
        found += [
            Condition(mention, mention, GroupCondition(*it))
            for it in ((OUTCOME, "=", had), (PREDICTION, "=", given))
        ]
    return found
