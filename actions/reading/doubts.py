"""Whether a finding is said plainly enough to be stored. English has too many ways to deny one to list them.

So the words around it have to be known to be harmless. Any other word or sign gets a question.
"""

from itertools import takewhile
from unicodedata import category

from .lexicon import HARMLESS
from .mentions import EDGE, Mention
from .scan import Clause
from .statements import Finding

_NEGATIVE = ("denied", "denied_after", "negative", "cross")
_NOT_PLAIN = ("denied", "unknown", "maybe", "ended")
_FIRST_FACE = 0x1F300  # the pictures from here on are no marks on a form


def _is_of_another(mention: Mention) -> bool:
    return mention.is_thing or mention.is_value


def _is_strange(word: Mention, plain_words: list[Mention]) -> bool:
    is_a_sign = category(word.text[0]) == "So" and ord(word.text[0]) < _FIRST_FACE and not word.entry.tags
    is_a_loose_mark = word.has("tick", "cross") and not word.under("answer")
    is_unread = word in plain_words and word.text not in HARMLESS and len(word.text) > 1
    return is_a_sign or is_a_loose_mark or is_unread or word.has("doubting")


def is_in_doubt(clause: Clause, finding: Finding) -> bool:
    name, mentions, pending = finding.mention, clause.scan.mentions, clause.dialogue.pending
    if len(finding.options) != 1 or not (finding.term.categories and finding.term.feature):
        return False
    is_held = finding.options == (clause.dialogue.person.values.get(finding.term.name),)
    if finding.term is clause.terms.sex or (is_held and len(clause.scan.statements) == 1):
        return False
    before, after = (
        list(takewhile(lambda it: not _is_of_another(it), (it for it in run if it not in finding.mentions)))
        for run in (mentions.in_part(name, -1), mentions.onward(name))
    )
    # What leads up to the next statement is that one's.
    following = mentions.beside(max((*after, *finding.mentions), key=lambda it: it.at), 1)
    if following is not EDGE:
        is_taken = following.is_value or following.under(*_NOT_PLAIN)
        after = [it for it in after if it.part != following.part or (it.part == name.part and not is_taken)]
    was_asked = pending is not None and pending.quantity == finding.term.name
    near = (it for it in (*before, *after) if it.part == name.part)
    plain_words = [it for it in clause.plain_words if clause.beside(it, -1).text != "on"]  # but for a drug
    if not was_asked and any(_is_strange(it, plain_words) for it in near):
        return True
    loose = [it for it in after if not (it.under("answer") or clause.beside(it, 1).has("rest"))]
    if any(it.under(*_NOT_PLAIN) for it in finding.mentions):
        is_taken_back = any(it.has("but") for it in loose) and any(
            it.text in ("is", "do") for it in loose[-2:]
        )
        return is_taken_back or any(it.has("affirmed") for it in loose)
    denied = ((it, clause.beside(it, 1)) for it in loose)  # "reversible, not fixed"; "and can not stop"
    loose = [it for it, other in denied if not (other.entry.categories or other.has("ended", "peak"))]
    is_its_own_denial = finding.options == (finding.term.state("absent"),)
    return not is_its_own_denial and any(
        it.has(*_NEGATIVE) and not it.under("answer") for it in (*before, *loose)
    )
