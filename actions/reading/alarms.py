"""Signs of an emergency or of self-harm that are affirmed, present, and about somebody at risk now."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from ..questions import Alarm
from .mentions import Mention
from .parse import Parse, mass
from .scan import Scan
from .statements import Measured, Statement
from .tokens import read_list

# How sure the classifier must be before a sign counts that could also be harmless.
A_TRACE, A_LITTLE, LEAST_HUNCH, SURE_OF_A_PIECE, CERTAIN = 0.05, 0.12, 0.3, 0.85, 0.98

SURE_OF_A_LEARNED_SIGN = 0.65

_SHORT, _REACH_OF_A_RETURN = 12, 20  # mentions
_RETURNS = ("again", "back", "came back", "returned", "still")

_LISTS = read_list("signs")
_GAP = r"(?: (?!(?:no|without|denies)\b)\S+){0,3}? "
_PRESENT = (
    "is",
    "am",
    "i am",
    "are",
    "'s",
    "just",
    "can not",
    "will not",
    "is not",
    "keeps",
    "has",
    "having",
    "now",
)


def _compile(name: str, template: str = r"\b(?:{})\b") -> re.Pattern[str]:
    either = "|".join(line for line in _LISTS[name].splitlines() if not line.startswith("#")).replace(
        " ~ ", _GAP
    )
    return re.compile(template.format(re.sub(r"<(\w+)>", lambda it: f"(?:{_LISTS['words'][it[1]]})", either)))


_SURE = {True: _compile("self_harm"), False: _compile("urgent")}
_POSSIBLE = {True: _compile("despair"), False: _compile("unwell")}
_GRAVE = {True: _compile("means"), False: _compile("grave")}
_VITAL = _compile("vital")
_HARMLESS = _compile("harmless")
_IN_GENERAL = _compile("in_general", r"\b(?:{}) $")
_AFFIRMED = _compile("affirmed", r" (?:{})\b")


def _is_healthy(statement: Statement) -> bool:
    healthy = getattr(statement.term and statement.term.quantity, "healthy", None)
    return bool(
        healthy and isinstance(statement, Measured) and healthy[0] <= statement.amount.number <= healthy[1]
    )


class _Signs:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._mentions = [each for each in scan.mentions if each.text not in ("'s", "-", "(", ")", "'", '"')]
        texts = [
            ","
            if each.text.strip() in ("", ".", "!", "?", ";", ":")
            else "_"
            if each.has("fasting")
            else each.text
            for each in self._mentions
        ]
        self._starts = [0, *accumulate(len(text) + 1 for text in texts)]
        self._text = _HARMLESS.sub(lambda match: "_" * len(match[0]), " ".join(texts))
        self._values = {
            it
            for each in scan.statements
            if each.term and (each.term.feature or _is_healthy(each))
            for it in each.mentions
        }

    def pattern_of(self, start: int, end: int) -> re.Pattern[str]:
        words = (it.text for it in self._mentions if it.start < end and it.end > start)
        return re.compile(rf"\b{re.escape(' '.join(words))}\b")

    def found(self, pattern: re.Pattern[str], *, self_harm: bool) -> Iterator[bool]:
        """For each sign that counts, whether it is plain, or may be no more than a finding or a doubt."""
        for match in filter(lambda it: it[0], pattern.finditer(self._text)):
            first, last = (bisect_right(self._starts, at) - 1 for at in (match.start(), match.end() - 1))
            span = self._mentions[first : last + 1]
            if all(each.term and each.term.role == "feature" and not each.term.categories for each in span):
                continue  # a measure's own name
            is_affirmed = bool(_AFFIRMED.match(self._text, match.end()))
            if is_affirmed or not self._is_dismissed(span, match, self_harm=self_harm):
                is_a_feature = any(
                    each.entry.class_name or (each.term and each.term.feature) for each in span
                )
                yield not (is_a_feature or (span[0].under("maybe") and not self_harm))

    def _is_dismissed(self, span: list[Mention], match: re.Match[str], *, self_harm: bool) -> bool:
        mentions, first, last = self._scan.mentions, span[0], span[-1]
        around = (*mentions.in_part(first, -1), *span, *mentions.in_part(last))
        returns = any(each.text in _RETURNS for each in mentions[last.at :][:_REACH_OF_A_RETURN])
        is_now = any(each.has("now") for each in around) or (returns and first.under("past"))
        answer = mentions.beside(last, 1, past=("link",))
        # Not being able to do something, or not wanting to live, is itself the sign.
        is_unable = any(each.text in ("can not", "will not") for each in mentions.in_part(first, -1)[:5])
        is_a_lack = bool(_VITAL.fullmatch(match[0])) or (is_unable and not self_harm)
        # What a patient "denies" is absent, whatever it is.
        if not self_harm and any(it.has("denies_a_list") and it.at <= first.at for it in around):
            is_a_lack, first = False, last
        if (first.under("denied", "ended") and not is_a_lack) or (
            answer.has("denied_after") and mentions.beside(answer, 1).text in ("", ",", ".")
        ):
            return True
        is_of_a_feature = first.has("apart", "apart_after") and any(
            it.term and it.term.role == "feature" for it in around
        )
        if (first.under("past") and not is_now) or is_of_a_feature:  # "leaving my age out of it"
            return True
        if self_harm:
            return False
        is_family_history = first.under("family") and not any(
            each.text in _PRESENT for each in (*mentions.onward(first, -1), *around)
        )
        is_a_value = self._values.intersection(span) or any(each.is_telling_category for each in around)
        is_for_the_record = (
            is_family_history
            or first.under("history")
            or (
                first.under("supposed")
                and first.text != "going to"
                and any(it.has("supposed") for it in around)
            )
        )
        is_bare_name = (
            len(span) == 1
            and first.term is not None
            and not first.term.feature
            and not any(it.text == "having" for it in around)
            and len(self._mentions) > 3
        )
        return (not is_now and bool(is_for_the_record or is_a_value or is_bare_name)) or bool(
            _IN_GENERAL.search(self._text, max(0, match.start() - 60), match.start())
        )


def _hunch(parse: Parse, *, of_a_note: bool) -> tuple[float, bool]:
    """How sure the classifier is of an alarm, and if of self-harm. A piece alone has to be surer."""
    views = [parse.confidences]
    least = (
        SURE_OF_A_PIECE
        if mass(parse.confidences, "urgent", "self_harm") >= A_LITTLE and not of_a_note
        else CERTAIN
    )
    views += [it.confidences for it in parse.pieces if mass(it.confidences, "urgent", "self_harm") >= least]
    view = max(views, key=lambda it: mass(it, "urgent", "self_harm"))
    return mass(view, "urgent", "self_harm"), mass(view, "self_harm") > mass(view, "urgent")


def alarm_in(scan: Scan, parse: Parse) -> Alarm | None:
    """In a hospital, a note with values is left to the schema's alerts."""
    is_a_note = sum(bool(it.term and it.term.feature) for it in scan.statements) > 1  # jargon sounds grave
    signs, (hunch, is_of_harm) = _Signs(scan), _hunch(parse, of_a_note=is_a_note)
    overall = mass(parse.confidences, "urgent", "self_harm")
    is_a_ward_note = scan.terms.schema.setting == "hospital" and any(each.term for each in scan.measured)
    for harm in (True, False):
        sure = list(signs.found(_SURE[harm], self_harm=harm))
        if (any(sure) or (sure and hunch >= A_LITTLE)) and (harm or not is_a_ward_note):
            return Alarm(self_harm=harm)
    for harm in (True, False):
        is_doubted = overall >= A_TRACE and (harm or not is_a_ward_note)
        if is_doubted and list(signs.found(_GRAVE[harm], self_harm=harm)):
            return Alarm(self_harm=harm)
    patterns = [(pattern, harm) for harm, pattern in _POSSIBLE.items()]
    if (overall if is_a_note else hunch) >= SURE_OF_A_LEARNED_SIGN:
        patterns += [(signs.pattern_of(*span), is_of_harm) for span in parse.signs]
    possible = (found for pattern, harm in patterns for found in signs.found(pattern, self_harm=harm))
    # "I smoke, and I want to stop" sounds like despair to the classifier.
    is_of_quitting = any(it.term is scan.terms.smoking for it in scan.findings) and any(
        it.has("ended") for it in scan.mentions
    )
    if (
        hunch >= LEAST_HUNCH
        and not (is_a_ward_note or (is_of_harm and is_of_quitting and len(scan.mentions) < _SHORT))
        and next(possible, None) is not None
    ):
        return Alarm(self_harm=is_of_harm)
    return None
