"""Which of the schema's exclusions a message says are true of the person, those about sex aside."""

from .mentions import Mention
from .scan import Clause
from .tokens import words_of


def cautions_in(clause: Clause, own: list[Mention]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The positions of those that are affirmed, and of those that are taken back."""
    terms, raised, lifted = clause.terms, [], []
    by_sex = terms.cautions_for("female") | terms.cautions_for("male")
    words = [(word, mention) for mention in own if not mention.under("family") for word in mention.words]
    for at, exclusion in enumerate(clause.schema.exclusions):
        if at in by_sex:
            continue
        found = [mention for phrase in exclusion.phrases for mention in _where(words, words_of(phrase))]
        if any(_names_the_event(clause, words_of(phrase)) for phrase in exclusion.phrases):
            found += [each for each in own if _has_the_event(clause, each)]
        if any(_where(words, words_of(phrase)) for phrase in exclusion.unless):
            lifted.append(at)
        elif any(not each.under("denied", "maybe", "supposed", "unknown") for each in found):
            raised.append(at)
        elif any(each.under("denied") for each in found) and at in clause.dialogue.person.cautions:
            lifted.append(at)
    return tuple(raised), tuple(lifted)


def _where(words: list[tuple[str, Mention]], phrase: tuple[str, ...]) -> list[Mention]:
    starts = (at for at, (word, _) in enumerate(words) if phrase and word == phrase[0])
    return [
        words[at][1] for at in starts if tuple(word for word, _ in words[at : at + len(phrase)]) == phrase
    ]


def _names_the_event(clause: Clause, phrase: tuple[str, ...]) -> bool:
    entries = (entry for at in range(len(phrase)) for _, entry in clause.scan.lexicon.phrases_at(phrase, at))
    return any(entry.class_name and entry.class_name == clause.schema.event for entry in entries)


def _has_the_event(clause: Clause, mention: Mention) -> bool:
    """As in "with known T2DM". Being "at risk" is not having it, and neither is asking."""
    is_the_illness = mention.entry.class_name == clause.schema.event and "risk" not in mention.words
    if not is_the_illness or mention.entry.tags or mention.under("family") or clause.is_request:
        return False
    before = clause.scan.mentions.in_part(mention, -1)[:4]
    is_wondered = any(each.has("filler") and "if" in each.words for each in before)
    return bool(before) and before[0].has("has", "history", "denied") and not is_wondered
