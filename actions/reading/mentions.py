"""One pass over a message, which makes each phrase and each number with its unit a Mention."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from ..terms import Term
from ..units import PERCENT, factor_between
from .lexicon import STORY_UNITS, TIMINGS, Entry, Lexicon, Words
from .tokens import DATE, TIME, TITLES, Token, tokenize

_SMALLER_UNIT = {"ft": "inch", "stone": "lb", "m": "cm"}
_DENOMINATORS = (2, 3, 4, 8)
_ONE_OF = {"stone": 1.0, "kilo": 1.0, "decade": 10.0}  # as in "a stone"
_A_COUPLE = {"stone": "stone", "kilos": "kg", "pounds": "lb", "inches": "inch"}
_PARTS = {"third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_AFTER_A_STEP = ("off", "lower", "higher", "less", "more")
_TIMES = {"once": 1.0, "twice": 2.0}
_SENTENCE_ENDS = frozenset({".", "!", "?", ";", "\n", "\n\n"})
_SHORT_ANSWERS = ("yes", "no", "nope", "nah", "yep", "yeah", "never")
_NOTHING = Entry()


@dataclass(frozen=True, slots=True)
class Amount:
    number: float
    unit: str | None = None
    sign: int = 0  # as it was written; `number` does not hold it
    other_reading: float | None = None
    over: float | None = None  # the 85 of "130/85"
    up_to: float | None = None  # the 150 of "140-150"


@dataclass(slots=True, eq=False, repr=False)
class Mention:
    words: Words
    start: int
    end: int
    entry: Entry = field(default_factory=lambda: _NOTHING)
    amount: Amount | None = None
    at: int = 0
    sentence: int = 0
    part: int = 0  # a stretch between commas, brackets and conjunctions
    # What it stands under, from `context.py`.
    context: set[str] = field(default_factory=set)
    timing: str | None = None
    owner: "Mention | None" = None

    def __repr__(self) -> str:
        return f"<{self.text} {self.amount or ''}{sorted(self.context) or ''}>"

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def term(self) -> Term | None:
        return self.entry.term

    def has(self, *tags: str) -> bool:
        return not self.entry.tags.isdisjoint(tags)

    def under(self, *contexts: str) -> bool:
        return not self.context.isdisjoint(contexts)

    @property
    def is_telling_category(self) -> bool:
        """It names its feature by itself, as "hypertrophy" does and "normal" does not."""
        return len(self.entry.categories) == 1 and not self.entry.tags and len(self.text) > 2

    @property
    def is_thing(self) -> bool:
        entry = self.entry
        is_class = entry.class_name and not entry.tags
        return bool(entry.term or entry.band or entry.fixed or is_class or self.is_telling_category)

    @property
    def is_value(self) -> bool:
        return self.amount is not None and not self.under("aside")


class Mentions(list[Mention]):
    """In the order written, with ways to look around one."""

    def beside(self, mention: Mention, step: int, *, past: tuple[str, ...] = ()) -> Mention:
        """The next one in that direction within the sentence, passing over those with some tags."""
        for at in range(mention.at + step, mention.at + step * 9, step):
            if not 0 <= at < len(self) or self[at].sentence != mention.sentence:
                break
            if not self[at].has(*past) or self[at].is_thing:
                return self[at]
        return EDGE

    def onward(self, mention: Mention, step: int = 1, *, most: int = 30) -> Iterator[Mention]:
        """Those that follow it, or precede it, in its sentence. `most` keeps a long message quick."""
        for at in range(mention.at + step, mention.at + step * most, step):
            if not 0 <= at < len(self) or self[at].sentence != mention.sentence:
                return
            yield self[at]

    def in_part(self, mention: Mention, step: int = 1) -> list[Mention]:
        return [each for each in self.onward(mention, step, most=15) if each.part == mention.part]


EDGE = Mention((), -1, -1)  # what lies past either end of a sentence


def find_mentions(text: str, lexicon: Lexicon, mended: Mapping[str, str] | None = None) -> Mentions:
    cursor = _Cursor(text, lexicon, mended or {})
    mentions = Mentions()
    sentence = part = 0
    while cursor.at < len(cursor.tokens):
        mention = cursor.take(mentions[-1] if mentions else EDGE)
        part += mention.text in (",", "(", ")") or mention.has("and", "but")
        mention.at, mention.sentence, mention.part = len(mentions), sentence, part
        mentions.append(mention)
        # A full stop may also shorten a word, and a question mark may stand before an answer.
        goes_on = mention.text in (".", "?") and cursor.answer_follows()
        if mention.text in _SENTENCE_ENDS and not goes_on:
            sentence, part = sentence + 1, part + 1
    return mentions


class _Cursor:
    def __init__(self, text: str, lexicon: Lexicon, mended: Mapping[str, str]) -> None:
        self.text, self.lexicon, self.at = text, lexicon, 0
        known = {typed: word for typed, word in mended.items() if typed not in lexicon.words}
        self.tokens = tokenize(text, known)
        self.words = [token.text for token in self.tokens]

    def word(self, ahead: int = 0) -> str:
        return self.words[self.at + ahead] if 0 <= self.at + ahead < len(self.words) else ""

    def number(self, ahead: int = 0) -> float | None:
        return self.tokens[self.at + ahead].number if self.word(ahead) not in ("", DATE) else None

    def touches(self, ahead: int = 0) -> bool:
        """No space lies before this token."""
        at = self.at + ahead
        return 0 < at < len(self.tokens) and self.tokens[at - 1].end == self.tokens[at].start

    def answer_follows(self) -> bool:
        if self.word(-1) == "?":
            at = int(self.word() == "oh")
            return self.word(at) in _SHORT_ANSWERS and self.word(at + 1) in ("", ",", ".", "\n", ";")
        return self.word(-2) in ("versus", "approx", "dr", "mr", "mrs", "ms")

    def take(self, previous: Mention) -> Mention:
        first = self.at
        size, entry = self._phrase(previous)
        if previous.text in TITLES and len(self.word()) == 1 and self.word().isalpha():  # "Mrs K"
            size, entry = 1, _NOTHING
        amount = self._amount(previous) if size < 2 or self.word() in ("a", "half", "per") else None
        if amount:
            tags = frozenset({"past"} if amount.unit in ("years ago", "year ago", "yrs ago") else ())
            entry = Entry(tags=tags)
        else:
            self.at = first + max(size, 1)
        words = tuple(self.words[first : self.at])
        mention = Mention(words, self.tokens[first].start, self.tokens[self.at - 1].end, entry, amount)
        if words in ((DATE,), (TIME,)) and (year := self.tokens[first].number):
            mention.amount = Amount(year, DATE)
        if mention.amount and mention.amount.unit in (*STORY_UNITS, DATE):
            unit = mention.amount.unit
            if not any(term.unit(unit) for term in self.lexicon.terms if term.feature):
                mention.context.add("aside")
        return mention

    def _phrase(self, previous: Mention) -> tuple[int, Entry]:
        """The longest, except that a cue does not eat into a name."""
        for size, entry in self.lexicon.phrases_at(self.words, self.at):
            inside = (
                ahead + length >= size and bool(other.term or (length > 1 and other.class_name))
                for ahead in range(1, size)
                for length, other in self.lexicon.phrases_at(self.words, self.at + ahead)
                if not other.tags
            )
            if (
                entry.tags & {"or_more", "or_less"}
                and size > 1
                and (not (previous.amount or previous.term) or self.number(size))
            ):
                continue  # "older and younger", "under 30 and over 50"
            after_not = self.lexicon.phrases_at(self.words, self.at + size - 1)
            if size > 1 and any(length > 1 and "unknown" in it.tags for length, it in after_not):
                continue  # "is not documented"
            is_a_denial = (
                entry.term or entry.class_name or entry.categories or entry.tags & {"denied", "unknown"}
            )
            if self.word(size - 1) == "no" and size > 1 and self.word(size).isalpha() and not is_a_denial:
                continue  # "it says no angina"
            if (
                entry.term
                or entry.class_name
                or entry.categories
                or entry.fixed
                or entry.tags & {*TIMINGS, "idiom"}
                or not any(inside)
            ):
                return size, entry
        return 0, _NOTHING

    def _amount(self, previous: Mention) -> Amount | None:
        first, sign = self.at, self._sign(previous)
        amount = self._in_words(previous) or self._in_digits(previous)
        if amount is None:
            self.at = first
        return amount and replace(amount, sign=sign)

    def _sign(self, previous: Mention) -> int:
        word = self.word()
        is_attached = word in ("-", "+") and self.touches(1)
        stands_free = not self.touches() or previous.text in (":", "=", "(", ",")
        if self.number(1) is not None and ((is_attached and stands_free) or word in ("minus", "negative")):
            self.at += 1
            return 1 if word == "+" else -1
        return 0

    def _in_words(self, previous: Mention) -> Amount | None:
        following = [entry.term for _, entry in self.lexicon.phrases_at(self.words, self.at + 1)]
        if self.word() in _TIMES and any(it and it.is_count for it in (previous.term, *following)):
            self.at += 1
            return Amount(_TIMES[self.word(-1)])
        if [self.word(ahead) for ahead in range(3)] == ["a", "couple", "of"] and self.word(3) in _A_COUPLE:
            self.at += 4
            return Amount(2.0, _A_COUPLE[self.word(-1)])
        half = (self.word(), self.word(1)) == ("half", "a")
        noun = self.word(1 + half)
        if self.word() == "a" and noun in _PARTS and (self.word(-1) == "by" or self.word(2) in _AFTER_A_STEP):
            self.at += 2
            return Amount(100 / _PARTS[noun], PERCENT)
        if self.word(half) in ("a", "per") and noun in _ONE_OF:
            self.at += 2 + half
            number = _ONE_OF[noun] * (0.5 if half else 1 + self._fraction())
            return Amount(number, {"kilo": "kg", "decade": "years"}.get(noun, noun))
        return None

    def _in_digits(self, previous: Mention) -> Amount | None:
        if (number := self.number()) is None:
            return None
        token: Token = self.tokens[self.at]
        self.at += 1
        amount = Amount(number + self._fraction(), other_reading=token.other_reading)
        second = self.number(1) if self.word(1) != "one" else None
        if (
            any(size > 1 for size, _ in self.lexicon.phrases_at(self.words, self.at + 1))
            and not self.touches()
        ):
            second = None  # it begins a name, as in "30 / 2h glucose"
        is_pressure = self.word() in ("over", "on", "by") and second is not None and 30 <= second < number
        if second is not None and (self.word() in ("/", "\\") or (is_pressure and 70 <= number <= 300)):
            amount, self.at = replace(amount, over=second), self.at + 2
        elif (
            second is not None
            and self.word() == "-"
            and second > number
            and self.touches() == self.touches(1)
        ):
            amount, self.at = replace(amount, up_to=second), self.at + 2
        if self.word() in ("decade", "decades"):
            self.at += 1
            return Amount(number * 10, "years")
        if unit := self._unit(amount, previous):
            amount = self._with_smaller_unit(
                replace(amount, number=amount.number + self._fraction(), unit=unit)
            )
        if token.text == "one" and not unit:
            self.at += 2 * ((self.word(), self.word(1)) == ("and", "only"))
            following = [entry for _, entry in self.lexicon.phrases_at(self.words, self.at)]
            if any((it.term and it.term.is_count) or it.tags & {"or_more", "or_less"} for it in following):
                return amount
            is_a_count = previous.text == "only" and self.word() in ("had", "has", "was", "is", "showed")
            names_it = (
                is_a_count
                or previous.has("at_least", "at_most", "over")
                or (previous.term is not None and previous.term.is_count)
            )
            is_alone = all(word in ("just", "only", "one", ".") for word in self.words[:4])
            return amount if is_alone or names_it else None
        return amount

    def _fraction(self) -> float:
        if [self.word(ahead) for ahead in range(3)] == ["and", "a", "half"]:
            self.at += 3
            return 0.5
        above, below = self.number(), self.number(2)
        if self.word(1) == "/" and above and below in _DENOMINATORS and below and above < below:
            self.at += 3
            return above / below
        return 0.0

    def _unit(self, amount: Amount, previous: Mention) -> str | None:
        start = self.at + (self.word() == "-")
        phrases = list(self.lexicon.phrases_at(self.words, start))
        size, entry = next(((size, it) for size, it in phrases if it.unit), (0, _NOTHING))
        after = self.words[start + size] if start + size < len(self.words) else ""
        if self.word(1) == "/" and self.word().isalpha() and self.word(2).isalpha() and size < 3:
            halves = (*phrases, *self.lexicon.phrases_at(self.words, self.at + 2))
            is_a_unit = (
                len(self.word()) <= 6 and len(self.word(2)) <= 3 and not any(it.term for _, it in halves)
            )
            if is_a_unit:  # one that nobody claims is still not to be dropped
                self.at += 3
                return self.text[self.tokens[self.at - 3].start : self.tokens[self.at - 1].end]
        if entry.unit is None or (phrases[0][0] > size and phrases[0][1].term):
            return None
        spelling = " ".join(self.words[start : start + size])
        is_lone_letter = len(spelling) == 1 and spelling.isalpha()
        follows_its_name = previous.term is not None and previous.term.unit(entry.unit) is not None
        if is_lone_letter and not follows_its_name:
            is_sex = spelling in "mf" and amount.number.is_integer() and amount.number > 2
            if is_sex or spelling == "s" or (after[:1].isdigit() and spelling != "m"):
                return None
        if spelling == "in" and not (follows_its_name or after in ("", ",", ".", "and", "tall", "\n")):
            return None
        self.at = start + size
        return entry.unit

    def _with_smaller_unit(self, amount: Amount) -> Amount:
        """As in 5 ft 6, 12 stone 4 and 1m65."""
        smaller = _SMALLER_UNIT.get(amount.unit or "")
        if smaller is None or amount.unit is None:
            return amount
        factor, start = factor_between(amount.unit, smaller) or math.nan, self.at
        if amount.unit == "ft" and round(amount.number % 1, 1) not in (0, 0.5):  # "5.6 ft" may be 5 ft 6
            inches = int(amount.number) * factor + float(f"{amount.number:g}".partition(".")[2] or 0)
            return Amount(round(amount.number * factor, 1), smaller, other_reading=inches)
        self.at += self.word() == "and"
        rest = self.number()
        size, entry = next(
            ((size, it) for size, it in self.lexicon.phrases_at(self.words, self.at + 1) if it.unit),
            (0, _NOTHING),
        )
        if (
            rest is None
            or rest >= factor
            or entry.unit not in (None, smaller)
            or not amount.number.is_integer()
        ):
            self.at = start
            return amount
        self.at += 1 + size
        if amount.unit == "stone":
            return Amount(amount.number + rest / factor, "stone")
        return Amount(round(amount.number * factor + rest, 6), smaller)
