"""What a question takes from the remarks around it: a topic that it lacks, and nothing else."""

from .parts import Part, joined
from .references import points_back
from .scan import Clause

_PRONOUNS = ("it", "that", "this", "one", "them", "those", "these", "either", "else", "both", "same")
_OF_SPEECH = {"say", "said", "talking", "mean", "meant", "ask", "asking", "asked", "mention", "mentioned"}


def rules_a_topic_out(remark: Clause) -> bool:
    """As in "I did not say anything about creatinine" and "nothing to do with weight"."""
    words = [word for it in remark.mentions for word in it.words]
    denial = next((at for at, word in enumerate(words) if word in ("not", "never", "nothing")), len(words))
    following = words[denial + 1 : denial + 4]
    is_of_their_words = "you" not in words[:denial] and not _OF_SPEECH.isdisjoint(following[:1])
    return is_of_their_words or following == ["to", "do", "with"]


def _has_its_own(head: Clause) -> bool:
    """It names a value, or asks for the name of one."""
    is_named = any(it.term and it.term.feature for it in head.mentions)
    has_a_hole = head.says(*_PRONOUNS) or head.has("versus", "up", "down", "also", "or")
    return (is_named or head.says("which")) and not has_a_hole and not head.measured


def _is_of_use(part: Part, head: Part) -> bool:
    clause = part.clause
    if part is head or part.asks:
        return True
    if rules_a_topic_out(clause) and not clause.has("correction"):
        return False
    shapes_it = clause.has("them", "people", "everybody", "ended", "apart", "or", "versus") or points_back(
        clause
    )
    if shapes_it or any(it.entry.relation or it.amount for it in clause.mentions if not it.under("quoted")):
        return True
    return any(it.is_thing or it.amount for it in clause.mentions) and not _has_its_own(head.clause)


def with_its_topic(parts: list[Part], head: Part | None) -> Clause:
    """What goes with the question is background, in which a name or a number may be passed over."""
    if head is None:
        return joined(parts)
    useful = [each for each in parts if _is_of_use(each, head)]
    clause = joined(useful)
    clause.background = {it for each in useful if each is not head for it in each.clause.mentions}
    clause.is_request = head.clause.is_request
    return clause
