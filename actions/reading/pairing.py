"""Which number belongs to which quantity."""

import math
from dataclasses import replace
from itertools import pairwise, takewhile

from ..units import PERCENT
from .lexicon import COMPARISONS, TIMINGS, YEARS, Lexicon, timing_in
from .mentions import EDGE, Amount, Mention, Mentions
from .naming import can_be, is_likely_in_its_unit, named_by_itself
from .statements import Measured
from .tokens import words_of

# What it costs to leave a number without a name, against the costs in `_cost` of giving it one.
_UNNAMED, _NAMES_ITSELF, _NEVER = 3.0, 0.45, 99.0
_LEADS_TO_A_VALUE = ("link", "up", "down", "to", "by", "from", "denied", "correction", *TIMINGS, *COMPARISONS)
_BETWEEN_READINGS = (*_LEADS_TO_A_VALUE, "and", "or", "but", "versus", "past", "next", "filler", "me")
_LEADS_TO_A_NAME = (
    *("of", "for", "is", "was", "my", "his", "her", "their", "on", "the", "in", "off", "+", "-"),
    *("times", "previous", "more", "less", "or more", "or fewer", "or less", "points"),
)
_ALIKE, _RIVAL_REACH = 0.15, 8
_ADULT_AGES = range(16, 106)


def _with_rival_readings(mentions: Mentions, found: list[Measured]) -> list[Measured]:
    """A nameless number that is like the value before it, or set against it, may be another reading."""
    for at, (first, second) in enumerate(pairwise(found), 1):
        is_alike = math.isclose(first.amount.number, second.amount.number, rel_tol=_ALIKE)
        is_set_against = any(it.text == "only" for it in mentions.in_part(second.mention, -1)[:2])
        is_alike |= is_set_against and first.term is not None and can_be(first.term, second.amount)
        if second.term is None and second.amount.unit is None and is_alike and not second.under("supposed"):
            is_near = (
                is_set_against or second.mention.at - first.mention.at < _RIVAL_REACH
            ) and first.amount.over is None
            found[at] = replace(second, term=first.term) if is_near and second.amount.over is None else second
    return found


class Pairing:
    def __init__(self, mentions: Mentions, lexicon: Lexicon) -> None:
        self._mentions, self._lexicon, self._terms = mentions, lexicon, lexicon.terms
        self._own_term = {
            each: named_by_itself(mentions, lexicon, each) for each in mentions if each.is_value
        }
        horizon = words_of(lexicon.schema.outcome.horizon or "")[1:]
        for mention, term in list(self._own_term.items()):
            before = mentions.beside(mention, -1)
            is_of_a_code = (
                before.end == mention.start
                and len(before.text) == 1
                and before.text.isalpha()
                and not before.term
            )
            is_the_horizon = (
                mention.amount
                and mention.amount.unit == YEARS
                and mention.words[0] in horizon
                and (before.text in ("within", "next") or not mention.under("supposed"))
                and not (before.has("by") or mentions.beside(mention, 1).has("up", "down"))
            )
            is_how_long = (
                mention.amount
                and mention.amount.unit == YEARS
                and term is None
                and before.text != "in"
                and not mention.under("supposed")
                and (mentions.beside(mention, -1, past=("hedge",)).has("lasting") or before.is_thing)
                and before.term is not self._terms.age
            )
            is_how_old = mention.words[-1] == "old" and before.text in ("is", "was", "the")
            is_a_date = (
                mention.amount
                and mention.amount.over
                and mention.amount.number < 50
                and not before.term
                and mention.amount.over != 100
            )
            if (
                is_the_horizon or is_a_date or (term is None and (is_of_a_code or is_how_long or is_how_old))
            ):  # "G3P2", "for 10 years"
                mention.context.add("aside")
                del self._own_term[mention]

    def measured(self) -> list[Measured]:
        names = self._in_lists()
        taken = {*names, *names.values()}
        row = [each for each in self._mentions if (each.term or each.is_value) and each not in taken]
        names |= self._neighbours(row)
        found: list[Measured] = []
        for mention in self._own_term:
            assert mention.amount is not None
            name = names.get(mention)
            term = name.term if name else self._own_term[mention]
            one = Measured(mention, mention.amount, term, name)
            last = found[-1] if found else None
            if last and last.term and last.under("denied") and not name and can_be(last.term, one.amount):
                one = replace(
                    last,
                    mention=mention,
                    amount=replace(one.amount, unit=one.amount.unit or last.amount.unit),
                )
            elif term is None and (it := self._meant_by_it(mention)):
                one = replace(one, term=it.term, name=it)
            elif term is None and found and self._goes_on_from(found[-1], mention):
                unit = one.amount.unit or found[-1].amount.unit
                one = replace(found[-1], mention=mention, amount=replace(one.amount, unit=unit))
            found += self._split_pair(self._under_heading(one, set(names.values())))
        return _with_rival_readings(self._mentions, self._with_likely_names(found))

    def _in_lists(self) -> dict[Mention, Mention]:
        """As many numbers as names, after them: "age and BMI are 51 and 34", or a row under its header."""
        pairs: dict[Mention, Mention] = {}
        names: list[Mention] = []
        numbers: list[Mention] = []
        for each in (*self._mentions, EDGE):
            if each.is_value:
                numbers.append(each)
            elif each.term or not (each.has("link", "and", "me") or each.text in (",", "\n", "/", ";")):
                if len(names) == len(numbers) > 1:
                    pairs |= dict(zip(numbers, names, strict=True))
                if numbers or not each.term:
                    names, numbers = [], []
                if each.term:
                    names.append(each)
        fits = all(name.term and not name.term.categories and not name.context for name in pairs.values())
        return pairs if fits else {}

    def _neighbours(self, row: list[Mention]) -> dict[Mention, Mention]:
        """The cheapest way to pair each number with the name before it or after it."""
        best: list[tuple[float, bool]] = [(0.0, False)]
        for at, mention in enumerate(row):
            alone = (_NAMES_ITSELF if self._own_term[mention] else _UNNAMED) if mention.is_value else 0.0
            paired = best[at - 1][0] + self._cost(row[at - 1], mention) if at else _NEVER
            best.append(min((best[at][0] + alone, False), (paired, True)))
        pairs, at = {}, len(row)
        while at:
            if best[at][1]:
                name, number = sorted(row[at - 2 : at], key=lambda each: each.is_value)
                pairs[number] = name
            at -= 1 + best[at][1]
        return pairs

    def _cost(self, first: Mention, second: Mention) -> float:
        name, number = (first, second) if second.is_value else (second, first)
        term, amount = name.term, number.amount
        gap = self._mentions[first.at + 1 : second.at]
        if term is None or amount is None or not number.is_value or len(gap) > 10 or name.under("unknown"):
            return _NEVER
        if name is second:
            fits = first.sentence == second.sentence and all(
                it.text in _LEADS_TO_A_NAME or it.has("step") for it in gap
            )
            cost = 0.5 + 0.1 * len(gap) if fits else _NEVER
        elif first.sentence != second.sentence:  # a label with its value on the next line
            cost = 1.0 if all(each.text in (":", "\n", "?") for each in gap) else _NEVER
        else:
            stray = [each for each in gap if not each.has(*_LEADS_TO_A_VALUE) and not each.entry.unit]
            commas = [each for each in stray if each.text == ","]
            is_cut = any(each.has("and", "but") or each.is_thing for each in stray) or len(commas) > 1
            is_cut = is_cut or (bool(stray) and term.can_be_none and name.under("denied"))
            names_another = bool(stray) and stray[-1] is gap[-1] and not (stray[-1].entry.tags or commas)
            cost = _NEVER if is_cut or names_another else 0.15 * len(stray) + 1.2 * len(commas)
            cost += 0.9 * (term.role == "unused" and bool(gap) and not term.unit(amount.unit))
            if commas and (len(stray) > 2 or not can_be(term, amount)):
                return _NEVER
        own = self._own_term[number]
        if term.categories:
            is_code = amount.unit is None and term.category(f"{amount.number:g}")
            is_labelled = any(each.text in (":", "=") for each in gap)
            has_a_number = any(it.role == "threshold" for it in self._lexicon.family(term))
            may_be_meant = (is_labelled or has_a_number) and not (
                own or name is second or term.role == "unused"
            )
            return cost if is_code else cost + 1.6 if may_be_meant else _NEVER
        if amount.unit and amount.unit != PERCENT and not term.unit(amount.unit):
            return cost + 2.0
        return cost - 0.3 * (own is term) + (0.0 if can_be(term, amount) else 1.2)

    def _meant_by_it(self, number: Mention) -> Mention | None:
        """In "I had the sugar test, and it came out at 150", the last name is that of the number."""
        leading = takewhile(lambda it: it.has("link", "now"), self._mentions.onward(number, -1, most=6))
        if not any(each.text == "it" for each in leading):
            return None
        earlier = (it for it in self._mentions.onward(number, -1, most=25) if it.term)
        name = next((it for it in earlier if it.term and (it.term.feature or not it.term.categories)), None)
        fits = (
            name
            and name.term
            and not name.term.categories
            and number.amount
            and can_be(name.term, number.amount)
        )
        return name if fits and name and name.term is not self._terms.age else None

    def _goes_on_from(self, last: Measured, mention: Mention) -> bool:
        """A further reading of the same quantity, a correction of it, or the other end of a change."""
        gap = self._mentions[last.mention.at + 1 : mention.at]
        assert mention.amount is not None
        if (
            last.term is None
            or len(gap) > (_RIVAL_REACH if mention.owner and mention.owner.text == "mine" else 6)
            or last.term.categories
            or (last.amount.over is None) != (mention.amount.over is None)
        ):
            return False
        is_for_another = any(each.text in ("mine", "hers") or each.has("wished") for each in gap)
        if is_for_another and last.term is not self._terms.age and can_be(last.term, mention.amount):
            return mention.owner is not last.mention.owner or mention.under("wished")
        if not all(each.has(*_BETWEEN_READINGS) or each.text == "," or each.under("aside") for each in gap):
            return False
        corrects = any(
            each.has("correction", "denied", "now", "past") or each.text in ("then", "it") for each in gap
        )
        if any(each.text in ("mine", "hers", "his") for each in gap) or (
            not corrects
            and any(each.has("me", "she", "he") or each.text in ("be", "got", "lower") for each in gap)
        ):
            return False
        is_plain_list = all(each.text in (",", ".", "and") for each in gap) and not mention.under("supposed")
        fits = is_likely_in_its_unit(
            last.term, replace(mention.amount, unit=mention.amount.unit or last.amount.unit)
        )
        if is_plain_list and [each.text for each in gap] != ["and"]:
            return (
                fits
                and self._mentions.beside(mention, 1).has("and", "or")
                and last.term is not self._terms.age
            )
        return fits or (not is_plain_list and mention.amount.unit is None)

    def _under_heading(self, one: Measured, paired: set[Mention]) -> Measured:
        """ "Glucose" under "fasting" is the fasting one, and so is a glucose beside "on waking"."""
        term, lexicon, mentions = one.term, self._lexicon, self._mentions
        if term is None or term.feature is None or term.role == "ingredient":
            return one
        family = lexicon.family(term)
        if term.categories and not term.category(f"{one.amount.number:g}"):
            return replace(one, term=next((it for it in family if it.role == "threshold"), term))
        around = (*self._mentions.in_part(one.mention, -1), *self._mentions.in_part(one.mention))
        for other in around:
            if (
                other.term in family
                and other.term
                and other.term.role == "confusable"
                and other not in paired
            ):
                return replace(one, term=other.term)
        words = one.name.words if one.name else ()
        timing = one.mention.timing
        if (
            "resting" in lexicon.words_in[term]
            and term.role == "feature"
            and not timing_in(words)
            and any(it.text == "peak" for it in around[:6])
        ):
            return replace(one, term=None)
        if mentions.beside(one.mention, -1, past=("link",)).has(*TIMINGS):  # "OGTT: fasting 108, 2h 174"
            words = ()
        elif not timing and any(
            each.has("peak") for each in mentions[max(0, one.mention.at - 60) : one.mention.at + 20]
        ):
            timing = (
                None
                if "resting" in words
                or mentions.beside(one.mention, -1).text not in ("up to", "reached", "hit", "to")
                else "peak"
            )
        if timing and not timing_in(words) and (lexicon.timing[term] or term.role == "feature"):
            fitting = (
                it
                for it in family
                if lexicon.timing[it] == timing and not it.categories and set(words) <= lexicon.words_in[it]
            )
            return replace(one, term=next(fitting, term))
        for other_term in family:
            floor = getattr(other_term.quantity, "assumed_from", None)
            is_shared = set(words) <= {*lexicon.words_in[other_term], "bp", "blood", "pressure"}
            is_in_reach = floor and one.amount.number >= floor and can_be(other_term, one.amount)
            if is_in_reach and one.amount.over is None and is_shared:
                return replace(one, term=other_term)
        return one

    def _split_pair(self, one: Measured) -> list[Measured]:
        """The two numbers of 130/85 go to the quantities that take each place."""
        if one.amount.over is None or one.term is None:
            return [one]
        placed = [(getattr(it.quantity, "place_in_pair", None), it) for it in self._terms]
        if not any(place and it.feature is one.term.feature for place, it in placed):
            return [one]
        found = []
        for place, number in ((1, one.amount.number), (2, one.amount.over)):
            others = (it for it in self._lexicon.family(one.term) if it.role == "confusable")
            term = next(
                (it for its, it in placed if its == place and it.role == "feature"), next(others, None)
            )
            if term:
                found.append(replace(one, term=term, amount=Amount(number, one.amount.unit)))
        return found or [one]

    def _with_likely_names(self, found: list[Measured]) -> list[Measured]:
        """Among other values, a bare number may be the missing half of a height and weight, or the age."""
        named = {each.term for each in found if each.term}
        parts = [each.feature for each in named if each.role == "ingredient"]
        lacking = [
            term
            for term in self._terms
            if term.role == "ingredient" and term.feature in parts and term not in named
        ]
        bare = [each for each in found if each.term is None and each.amount.unit is None]
        if len(bare) > 2 or not (named or any(each.is_thing for each in self._mentions)):
            return found
        for each in bare:
            before, after = (self._mentions.beside(each.mention, step) for step in (-1, 1))
            stands_alone = after.text != "is" and all(
                it is EDGE or it.text in (",", ".", ":", "-", "\n", "so", "is") or it.is_thing
                for it in (before, after)
            )
            term = None
            has_a_name = before.text.isalpha() and not (before.entry.tags or before.is_thing)
            if (
                lacking
                and can_be(lacking[0], each.amount)
                and not (has_a_name or before.has("to") or each.amount.number in range(3, 100))
            ):
                term = lacking.pop()
            elif stands_alone and each.amount.number in _ADULT_AGES and self._terms.age not in named:
                is_early = not any(it.term for it in found[: found.index(each)]) or len(bare) == 1
                name = next((it.term for it in self._mentions.onward(each.mention, -1) if it.term), None)
                is_early = is_early and not (
                    name and name not in named and name.feature and not name.categories
                )
                term = (
                    self._terms.age
                    if is_early and not before.is_thing and not each.under("supposed")
                    else None
                )
            if term:
                named.add(term)
                found[found.index(each)] = replace(each, term=term)
        return found
