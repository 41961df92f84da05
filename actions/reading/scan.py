"""A message, scanned once; and a stretch of it, from which a candidate meaning takes what it uses."""

from collections.abc import Iterable, Mapping
from copy import copy
from itertools import takewhile
from typing import Self, get_args

from ..dialogue import Dialogue
from ..questions import Measure, Question
from ..terms import Term
from ..units import PERCENT
from .context import add_context
from .findings import findings_in
from .lexicon import COMPARISONS, Lexicon
from .mentions import EDGE, Mention, find_mentions
from .naming import name_by_heading, name_daily_counts, name_pronouns, named_by_itself, share_units
from .pairing import Pairing
from .quotes import Said, is_quoted
from .statements import Finding, Measured, Statement

MEASURES = tuple(each for each in get_args(Measure) if each != "weak_spots")
# What a meaning loses, in log-odds, for leaving a mention unused.
_WEIGHTS = {"amount": 2.5, "measure": 1.5, "name": 1.3, "unit": 0.7, "class": 0.2}
_SMALL = 10  # up to this, numbers are too often alike
_IN_BACKGROUND = 0.3
_MOST_QUOTED = 12  # a message with more numbers is a note


class Scan:
    def __init__(
        self,
        text: str,
        lexicon: Lexicon,
        mended: Mapping[str, str] | None = None,
        topic: Term | None = None,
        said: Said | None = None,
    ) -> None:
        """`topic` is what a pronoun may stand for."""
        self.text, self.lexicon, self.terms = text, lexicon, lexicon.terms
        self.mentions = find_mentions(text, lexicon, mended)
        name_pronouns(self.mentions, topic)
        name_daily_counts(self.mentions, self.terms.smoking)
        add_context(self.mentions)
        name_by_heading(self.mentions, lexicon)
        share_units(self.mentions)
        self.measured = Pairing(self.mentions, lexicon).measured()
        for one in self.measured if said and len(self.measured) <= _MOST_QUOTED else ():
            is_theirs = not one.name and named_by_itself(self.mentions, lexicon, one.mention)
            if said and not is_theirs and is_quoted(self.mentions, one, said):
                one.mention.context |= {"aside", "quoted"}
        self.measured = [each for each in self.measured if not each.under("quoted")]
        self.findings = findings_in(self.mentions, lexicon, self.measured)
        self.statements: list[Statement] = [*self.measured, *self.findings]

    def typed(self, mention: Mention) -> str:
        printable = "".join(each for each in self.text[mention.start : mention.end] if each.isprintable())
        return printable[:40].strip() or "?"


class Clause:
    def __init__(self, scan: Scan, spans: Iterable[tuple[int, int]], dialogue: Dialogue) -> None:
        self.scan, self.terms, self.schema, self.dialogue = scan, scan.terms, scan.terms.schema, dialogue
        self.spans = list(spans)
        self.mentions = [
            it for it in scan.mentions if any(start <= it.start < end for start, end in self.spans)
        ]
        own = set(self.mentions)
        self.measured: list[Measured] = [each for each in scan.measured if each.mention in own]
        self.findings: list[Finding] = [each for each in scan.findings if each.mention in own]
        self.statements: list[Statement] = [*self.measured, *self.findings]
        self.tags = frozenset(tag for each in self.mentions for tag in each.entry.tags)
        self.beside = scan.mentions.beside
        self.background: set[Mention] = set()  # these may be passed over more easily
        self.is_request = self._is_request()
        self.is_of_a_newcomer = False  # the classifier heard one announced
        self.used: set[Mention] = set()
        self.lead_in: list[Question] = []  # what has to be done first, such as bringing a person in

    def afresh(self) -> Self:
        clause = copy(self)
        clause.used, clause.lead_in = set(), []
        return clause

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def says(self, *words: str) -> bool:
        return any(each.text in words for each in self.mentions)

    def tagged(self, *tags: str) -> list[Mention]:
        return [each for each in self.mentions if each.has(*tags) and not each.term]

    def use(self, *mentions: Mention) -> None:
        self.used.update(mentions)

    def _is_request(self) -> bool:
        opening = next(
            (each for each in self.mentions if not each.has("filler") or each.has("asks", "asks_if_first")),
            EDGE,
        )
        has_a_subject = self.beside(opening, -1).text in ("it", "that", "this", "one", "who")
        asks = (
            opening.has("asks")
            or (opening.has("asks_if_first") and not has_a_subject)
            or opening.words[:1] == ("how",)
        )
        return asks or any(each.text == "?" for each in self.mentions[-2:])

    @property
    def plain_words(self) -> list[Mention]:
        """Those that mean nothing to the reader."""
        return [
            each
            for each in self.mentions
            if each.text.isalpha() and not (each.entry.tags or each.is_thing or each.amount)
            and not (each.entry.unit or each.entry.relation or each.entry.categories)
        ]  # fmt: skip

    def is_a_limit(self, number: Mention) -> bool:
        """As in "over 50"."""
        return self.beside(number, -1).has(*COMPARISONS)

    def is_echoed(self, number: Mention) -> bool:
        """In "how do I bring that 28 down?", the number is one that was said before."""
        is_bare = any(it.mention is number and not (it.term or it.amount.unit) for it in self.measured)
        return is_bare and self.is_request and self.beside(number, -1).text in ("that", "this")

    def weight(self, mention: Mention) -> float:
        is_set_aside = mention.amount or self.beside(mention, -1).text in ("instead of", "rather than")
        if mention.under("family", "aside", "past") or (is_set_aside and mention.under("denied")):
            return 0.0
        if self.is_echoed(mention):
            return 0.0
        term, entry = mention.term, mention.entry
        is_name = (
            (term and (term.feature or len(mention.text) > 3)) or entry.band or mention.is_telling_category
        )
        kinds = {
            "amount": mention.amount,
            "name": is_name,
            "measure": mention.has(*MEASURES) and len(mention.text) > 7,
            "unit": entry.unit
            and not entry.tags
            and any(it.unit(entry.unit) for it in self.terms if it.feature),
            "class": entry.class_name,
        }
        weight = next((_WEIGHTS[kind] for kind, is_one in kinds.items() if is_one), 0.0)
        return weight * (_IN_BACKGROUND if mention in self.background else 1)

    @property
    def unused(self) -> list[Mention]:
        return [each for each in self.mentions if each not in self.used and self.weight(each)]

    # The parts that many kinds of Question take.

    def term_of(self, mention: Mention) -> Term | None:
        """In a question, a category or a band stands for its feature, and "heart rate" for the peak one."""
        entry, term = mention.entry, mention.term
        if term and term.feature and term.role in ("confusable", "threshold"):
            own = self.terms[term.feature.name]
            return (
                own
                if term.role == "threshold" or {*mention.words} <= self.scan.lexicon.words_in[own]
                else term
            )
        if mention.amount:
            return self._quoted(mention)
        if term is None and mention.is_telling_category:
            return self.terms[next(iter(entry.categories))]
        if term is None and self.terms.sex and mention.has("female", "male") and not mention.has("people"):
            is_somebody = any(
                it.text in ("my", "the", "this", "that") for it in self.scan.mentions.in_part(mention, -1)[:2]
            )
            is_a_peer = any(it.text == "for" for it in self.scan.mentions.in_part(mention, -1)[:2])
            is_somebody = is_somebody or is_a_peer or mention in self.background
            return self.terms.sex if self.terms.sex.feature and not is_somebody else None
        if term is None and mention.has("heavy"):
            return next(
                (each for each in self.terms if each.quantity.quantity == "weight" or each.name == "weight"),
                None,
            )
        verb = self.beside(mention, -1)
        is_of_a_thing = mention.text == "old" and verb.text in ("is", "was", "an", "the")
        is_of_a_thing = is_of_a_thing and not self.beside(verb, -1).has("me", "she", "he")
        is_of_a_thing |= mention.text == "old" and self.beside(mention, 1).is_thing  # "my old smoking habit"
        if term is None and self.terms.age and mention.text in ("old", "older", "younger", "how old"):
            return None if is_of_a_thing else self.terms.age
        if (
            term is None
            and mention.has("two_hour")
            and self.beside(mention, 1).text in ("value", "one", "number", "result")
        ):
            return next(
                (
                    it
                    for it, timing in self.scan.lexicon.timing.items()
                    if timing == "two_hour" and it.role == "feature"
                ),
                None,
            )
        return term or (entry.band[0] if entry.band else entry.fixed[0] if entry.fixed else None)

    def _quoted(self, number: Mention) -> Term | None:
        """In "why does the 163 count so much?", a value that is held stands for its feature."""
        one = next((it for it in self.measured if it.mention is number), None)
        if (
            one is None
            or one.term
            or one.amount.unit
            or self.beside(number, -1).has("to", "by", *COMPARISONS)
        ):
            return None
        held = [name for name, it in self.dialogue.person.values.items() if it == one.amount.number > _SMALL]
        return self.terms[held[0]] if len(held) == 1 else None

    def quantities(self, mentions: Iterable[Mention] | None = None) -> list[str]:
        """The features and ingredients that are named and still unused, each once."""
        named, has_its_own = [], any(it.term and it not in self.background for it in self.mentions)
        for mention in self.mentions if mentions is None else mentions:
            term = self.term_of(mention)
            is_dismissed = has_its_own and mention in self.background and mention.under("denied", "maybe")
            if (
                mention not in self.used
                and not is_dismissed
                and term
                and term.role in ("feature", "ingredient")
            ):
                self.use(mention)
                named.append(term.name)
        return list(dict.fromkeys(named))

    def features(self, mentions: Iterable[Mention] | None = None) -> list[str]:
        return list(dict.fromkeys(self.terms.feature_of(name).name for name in self.quantities(mentions)))

    def foreign(self) -> str | None:
        """A quantity that is named, but that the model does not use."""
        for mention in self.mentions:
            if (
                (term := self.term_of(mention))
                and term.role in ("unused", "confusable")
                and (self.weight(mention) or (mention.under("past") and len(mention.text) > 3))
            ):
                self.use(mention)
                return term.name
        return None

    def held(self) -> list[str]:
        """The features after "apart from" or before "aside", through a list."""
        held: list[Mention] = []
        for cue in self.tagged("apart"):
            passed = 0
            for each in self.scan.mentions.onward(cue):
                passed += not (self.term_of(each) or each.has("and", "or", "filler") or each.text == ",")
                if passed > (0 if held else 3) or each.has("asks") or (each.text == "," and not held):
                    break
                held += [each] if self.term_of(each) and not self.beside(each, 1).has("asks_if_first") else []
        for cue in self.tagged("apart_after"):
            earlier = self.scan.mentions.onward(cue, -1)
            held += takewhile(
                lambda it: self.term_of(it) or it.has("and", "apart_after", "me", "she", "he"), earlier
            )
        held += (it for it in self.mentions if it.term and not it.term.categories and it.under("denied"))
        return self.features(held)

    def classes(self) -> list[tuple[str, Mention]]:
        named = [
            (each.entry.class_name, each) for each in self.mentions if each.entry.class_name and not each.term
        ]
        self.use(*(mention for _, mention in named))
        return [(name, mention) for name, mention in named if name]

    def unit(self) -> str | None:
        """One that stands alone, as in "in pounds"."""
        for mention in self.mentions:
            if (
                mention.entry.unit
                and self.weight(mention)
                and not (mention.is_thing or mention.text in "\"'")
            ):
                self.use(mention)
                return mention.entry.unit
        return None

    def chances(self) -> list[tuple[float, Mention]]:
        """Numbers that can only be a chance, or that have nothing else to be."""
        found = []
        for one in self.measured:
            mention, amount = one.mention, one.amount
            after = self.beside(mention, 1)
            hundred = self.beside(after, 1)
            in_100 = after.has("per") and hundred.amount is not None and hundred.amount.number == 100
            near = (*self.scan.mentions.in_part(mention, -1)[:5], after)
            is_called_one = any(each.has("chance", "cutoff") for each in near)
            is_a_share = amount.unit == PERCENT or in_100 or after.text == "in 100" or amount.over == 100
            owns_it = one.term is not None and (
                one.term.unit(amount.unit) or not (is_a_share or after.has("cutoff"))
            )
            if (
                mention in self.used
                or owns_it
                or (not is_a_share and amount.number in (it.amount for it in self.dialogue.context.supposing))
                or self.beside(mention, -1).text in ("instead of", "rather than", "not")
                or any(each.text == "prevalence" for each in (*near[:2], after))
                or amount.unit not in (None, PERCENT)
                or not 0 < amount.number < 100
            ):
                continue
            if (
                is_a_share
                or is_called_one
                or amount.number < 1
                or (not self.plain_words and len(self.measured) == 1 and near[0].text not in ("the", "all"))
            ):
                self.use(mention, *([hundred] if in_100 else []))
                found.append((amount.number / (100 if is_a_share or amount.number >= 1 else 1), mention))
        return found

    def chance(self) -> float | None:
        """The last one, since an earlier one is where the person starts from."""
        found = self.chances()
        return round(found[-1][0], 6) if found else None
