"""What each mention stands under: denied or unknown, past or supposed, whose it is, and which heading.

A cue has a direction and a reach, as in the ConText algorithm (Harkema et al., 2009). Values, what-ifs,
groups, cautions and alarms all read the result.
"""

from datetime import date

from .lexicon import TIMINGS, YEARS, Entry
from .mentions import EDGE, Mention, Mentions
from .speakers import add_owners

_POLARITIES = ("unknown", "ended", "denied", "maybe")
_ANSWERS = {"unknown": "unknown", "denied_after": "denied", "affirmed": "affirmed", "ended": "ended"}
_CARRIES = ("link", "has", "carries_denial", "me", "she", "he", "history", "high")
_OF_SPEECH = ("say", "saying", "said", "claim", "claimed", "wrote", "typed", "mentioned")
_MOST_LABELS = 12  # "patient 2" is a label, and "patient 30" an age
_YEARS = range(1900, 2100)
_NOT_A_VALUE_AFTER = (
    "type",
    "#",
    "stage",
    "those",
    "these",
    "of those",
    "of these",
    "same",
    "the same",
)


def add_context(mentions: Mentions) -> None:
    for mention in mentions:
        if mention.amount or mention.has("reference") or mention.text in ("(", "["):
            _set_aside(mentions, mention)
    _read_marks(mentions)
    for cue in mentions:
        if cue.has(*_ANSWERS) and not cue.is_thing and _answer_back(mentions, cue):
            continue
        if polarity := next(filter(cue.has, _POLARITIES), None):
            _spread(mentions, cue, polarity)
        elif cue.is_thing and cue.words[0] == "no" and cue.entry.class_name:  # "no stroke or diabetes"
            _spread(mentions, cue, "denied", begun=True)
    for cue in mentions:
        if cue.has("past", "history"):
            _date(mentions, cue, "past" if cue.has("past") else "history")
        _suppose(mentions, cue)
        if cue.has("ended"):
            _end_what_went_before(mentions, cue)
    _add_headings(mentions)
    add_owners(mentions)


def _set_aside(mentions: Mentions, mention: Mention) -> None:
    """Numbers that are nobody's value: a lab's reference range, a duration, a year, the 2 of B2."""
    before, after = mentions.beside(mention, -1), mentions.beside(mention, 1)
    if mention.amount is None:
        limit = mentions.beside(mention, 1, past=("link", "reference", "healthy", "over", "under", "at_most"))
        is_a_limit = limit.amount and (limit.amount.up_to or mentions.beside(limit, -1).has("over", "under"))
        is_a_guideline = mention.has("reference") and mention.words[-1] in ("under", "below", "is")
        follows_a_value = any(each.is_value for each in mentions.onward(mention, -1, most=5))
        if (is_a_guideline and limit.amount) or (is_a_limit and follows_a_value):
            limit.context.add("aside")
        return
    amount = mention.amount
    is_glued = before.end == mention.start and before.text.isalpha() and len(before.text) > 1
    is_dated = before.text in ("in", "since", "from", "(") or not (
        (before.is_thing and not (before.term and before.term.categories))
        or before.has("link")
        or after.amount
    )
    is_year = amount.number in _YEARS and not amount.unit and is_dated
    flagged_range = amount.up_to and any(each.is_value for each in mentions.onward(mention, -1, most=3))
    is_a_label = before.has("place") or (
        before.text in ("patient", "case") and amount.number <= _MOST_LABELS and not amount.unit
    )
    counts_others = after.entry.relation or (after.has("people", "side", "them") and amount.number < 10)
    is_odds = before.text == "in" and mentions.beside(before, -1).text in ("one", "1") and not amount.unit
    is_odds |= after.text in ("thirds", "quarters", "fifths")
    counts_inputs = mentions.beside(mention, 1, past=("link", "filler")).text in ("inputs", "values", "tests")
    is_a_decade = (
        after.text == "s" and before.text == "the" and mentions.beside(before, -1).text in ("in", "since")
    )
    is_weeks_and_days = (
        after.text == "+" and (days := mentions.beside(after, 1)).amount and days.under("aside")
    )
    if (
        (is_glued and not before.is_thing and not before.entry.tags)
        or (before.text in _NOT_A_VALUE_AFTER and not after.has("or_more", "or_less"))
        or is_a_label
        or is_a_decade
        or (is_odds and amount.number < _MOST_LABELS * 2)
        or (counts_inputs and after.text == "of")
        or is_weeks_and_days
    ):
        mention.context.add("aside")
    elif is_year or (flagged_range and before.text not in (",", "and", "or", "versus")):
        mention.context.add("aside")
        if is_year and amount.number < date.today().year and before.text != "since":
            mention.entry.tags |= {"past"}
    elif counts_others or (
        before.text == "the" and amount.number == 2 and not (amount.unit or after.is_thing)
    ):
        mention.context.add("aside")


def _read_marks(mentions: Mentions) -> None:
    """Ticks and crosses stand all before their names or all after them, as the first of a sentence does."""
    steps: dict[int, int] = {}
    for mark in mentions:
        before, after = mentions.beside(mark, -1), mentions.beside(mark, 1)
        is_a_minus = mark.text == "-" and before.end == mark.start and before.term and before.term.categories
        if is_a_minus and (after.text in ("", ",", ".", ";", "\n") or after.term or after.has("ended")):
            mark.entry = Entry(tags=frozenset({"cross"}))
        if not mark.has("tick", "cross"):
            continue
        before = mentions.beside(mark, -1, past=("link",))
        leads = mark.text in "☐☑ø∅" or not before.is_thing or before.entry.class_name
        step = 1 if mark.text in "ø∅" else steps.setdefault(mark.sentence, 1 if leads else -1)
        name = after if step > 0 else before
        name = mentions.beside(name, step) if name.has("high") else name
        if name.is_thing or (name.entry.categories and name.has("healthy")):
            name.context.add("affirmed" if mark.has("tick") else "denied")
            mark.context.add("answer")


def has_own_value(mentions: Mentions, thing: Mention) -> bool:
    value = mentions.beside(thing, 1, past=("link",))
    if value.amount:
        return value.is_value and not (thing.term and thing.term.categories and value.amount.unit)
    is_its_category = thing.term is not None and thing.term.name in value.entry.categories
    is_an_answer = value.has("affirmed", "denied_after") and (
        not mentions.beside(value, 1).is_thing or mentions.beside(thing, 1).text in (":", "=")
    )
    return (is_its_category and not value.has("denied")) or is_an_answer


def _answer_back(mentions: Mentions, cue: Mention) -> bool:
    """In "smoker: no" and "insulin not measured", the cue speaks of what stands before it."""
    thing = mentions.beside(cue, -1, past=("link", "both", "everything", "me", "peak", "resting"))
    thing = mentions.beside(thing, -1) if thing.text == "?" else thing
    if not thing.is_thing or thing.under("denied", "unknown"):
        return False
    following = mentions.beside(cue, 1, past=("carries_denial", "me"))
    if cue.has(*_POLARITIES) and (following.is_thing or following.entry.categories) and following.text != ",":
        is_labelled = mentions.beside(thing, 1).text in (":", "=")
        if thing.term and thing.term.name in following.entry.categories:
            return False
        is_between_answers = any(each.under(*_ANSWERS.values()) for each in mentions.in_part(thing, -1))
        if not (is_labelled or has_own_value(mentions, following) or is_between_answers):
            return False
    elif cue.has("denied") and following.amount:  # "glucose is not 150"
        return False
    context = next(context for tag, context in _ANSWERS.items() if cue.has(tag))
    after = mentions.beside(cue, 1)
    if cue.words[-1] == "not" and after.text.endswith("ed") and not (after.is_thing or after.has("high")):
        context = "maybe"  # "AF is not mentioned" denies something else
    thing.context.add(context)
    cue.context.add("answer")
    joined = False
    for earlier in mentions.onward(thing, -1):
        joined = joined or earlier.has("and", "or") or earlier.text == "/"
        lists = earlier.has("and", "or", "me", "she", "he") or earlier.text in ("/", "the")
        is_numeric = earlier.term is not None and not earlier.term.categories
        if earlier.is_thing and not earlier.context and (joined or (is_numeric and context == "unknown")):
            before = mentions.beside(earlier, -1)
            if before.amount or before.has("has"):
                break
            is_sure = is_numeric or mentions.beside(cue, -1).text in ("are", "were", "both", "all")
            earlier.context.add(context if is_sure or context == "affirmed" else "maybe")
        elif not lists and earlier.text != ",":
            break
    return True


def _spread(mentions: Mentions, cue: Mention, polarity: str, *, begun: bool = False) -> None:
    """Forward over a list. What may as well begin a new statement is left in doubt, to be asked about."""
    covers_lists = cue.has("denies_a_list", "unknown")
    held: list[Mention] = []  # past a comma or an "and", until an "or" shows that they are of the list
    in_doubt = closed = False
    things, clouded, reports = int(begun), False, False
    for mention in mentions.onward(cue):
        starts_anew = mention.has("subject") or (begun and mention.has("affirmed", *_POLARITIES))
        starts_anew = starts_anew or (
            mention.has("has") and bool(things or in_doubt or closed) and not reports
        )
        # "I was never told I have it" and "I do not know whether I have it" go on into what they report.
        before = mentions.beside(mention, -1)
        opens_a_report = starts_anew or mention.has("me", "she", "he") or mention.text == "the"
        reports = reports or (
            opens_a_report
            and not things
            and (before.has("reports") or (before is cue and cue.has("unknown")))
        )
        clouded = clouded or (reports and before.text in _OF_SPEECH)  # "I never said that I had it"
        if (
            mention.has("but")
            or (starts_anew and (things or in_doubt or not reports))
            or (cue.text == "non" and begun)
        ):
            break
        if mention.is_value:
            if (reports and polarity == "denied") or (not begun and cue.words[-1] in ("not", "than", "of")):
                mention.context.add(polarity)
            break
        if (
            mention.is_thing
            and has_own_value(mentions, mention)
            and (begun or cue.text == "no")
            and not reports
        ):
            break
        if mention.text == "," or mention.has("and"):
            if not begun or closed or cue.has("ended") or cue.text == "non":
                break
            in_doubt, closed = not covers_lists, mention.has("and")
        elif mention.has("or") or mention.text == "/":
            for each in held:
                each.context.add(polarity)
            held, in_doubt, closed, clouded = [], False, True, clouded and reports
        elif in_doubt:
            held.append(mention)
        else:
            mention.context.add("maybe" if clouded and polarity != "unknown" else polarity)
            if mention.is_thing or not mention.has(*_CARRIES):
                # In "I can not bear the pain" and "no tablets for asthma", something else is denied.
                takes_it = (
                    cue.words[-1] in ("not", "never") or cue.has("ended") or (mention.text == "for" and begun)
                )
                clouded = clouded or (takes_it and not mention.is_thing)
                begun, things = True, things + mention.is_thing
    for each in held:
        is_bare = len([it for it in held if it.part == each.part and it.text != "."]) == 1
        if things and each.term and is_bare and not each.entry.categories:
            each.context.add("maybe")


def _end_what_went_before(mentions: Mentions, cue: Mention) -> None:
    """In "I smoked for years but gave up", the cue has nothing after it to end."""
    is_listed = (
        mentions.beside(cue, 1).has("and", "or")
        and mentions.beside(cue, 1, past=("and", "or")).entry.categories
    )
    if not (is_listed or any(each.is_thing for each in mentions.in_part(cue))):
        earlier = (each for each in reversed(mentions[max(0, cue.at - 15) : cue.at]) if each.is_thing)
        habit = next(earlier, EDGE)
        is_undone = cue.under("denied", "maybe") or (cue.under("supposed") and not habit.under("supposed"))
        if habit.term and habit.term.state("ended") and not is_undone:
            habit.context.add("ended")


def _date(mentions: Mentions, cue: Mention, context: str) -> None:
    before, after = mentions.in_part(cue, -1), mentions.in_part(cue)
    if cue.words[-1] == "was" and not any(it.amount or it.has("time_of_life") for it in after[:2]):
        return  # "when she was gardening" may be today
    if not any(each.is_value for each in after) and cue.text not in ("history of", "hx of"):
        for each in before:
            each.context.add(context)
    opens_sentence = mentions.beside(cue, -1) is EDGE and not any(
        each.term and each.term.categories for each in after
    )
    for each in mentions.onward(cue):
        if (
            each.has("now", "but")
            or each.text in ("so", "i am")
            or (each.text == "to" and cue.words[-1] == "from")
            or (each.part != cue.part and not opens_sentence)
        ):
            break
        each.context.add(context)
        if each.term and each.term.categories and context == "past":  # "prior stroke BP 150"
            break


def _suppose(mentions: Mentions, cue: Mention) -> None:
    following = mentions.beside(cue, 1)
    opens = cue.has("supposed_if_first") and all(
        it.has("filler") or it.text == "," for it in mentions.onward(cue, -1, most=4)
    )
    opens = opens and (
        cue.text not in ("had", "were") or following.has("me", "she", "he", "them") or following.text == "the"
    )
    is_unreal = any(it.text == "would" for it in mentions.onward(cue, -1)) and following.has("subject")
    opens = opens or (cue.text == "had" and is_unreal)
    looks_ahead = cue.text == "in" and following.amount is not None and following.amount.unit == YEARS
    looks_ahead = looks_ahead and not any(it.has("chance") or it.is_thing for it in mentions.in_part(cue, -1))
    at_a_value = (
        cue.at == 0 and cue.text == "at" and (following.term is not None and not following.term.categories)
    )
    if cue.has("supposed") or opens or looks_ahead or at_a_value:
        reach = list(mentions.onward(cue, most=80))
        own = mentions.in_part(cue)
        is_a_turn_of_phrase = (
            not any(it.is_thing or it.amount or it.has("up", "down") for it in own) and len(own) > 1
        )
        if (
            cue.text == "if"
            and is_a_turn_of_phrase
            and not any(it.text == "?" or it.has("asks") for it in reach)
        ):
            reach = own  # "if you please"
    elif cue.has("wished") and following.text not in ("better", "rather"):
        is_a_noun = cue.text in ("goal", "target", "aim", "would") or cue.words[0] == "next"
        reach = mentions.in_part(cue)
        if is_a_noun and not any(each.is_value for each in reach):  # "28 is my goal"
            reach += mentions.in_part(cue, -1)
        for each in reach:
            each.context.add("wished")
    else:
        return
    is_inverted = following.has("subject") or any(each.text in ("been", "had", "not") for each in reach)
    if cue.text == "had" and not is_inverted:
        return
    for each in (cue, *reach):
        each.context.add("supposed")


def _add_headings(mentions: Mentions) -> None:
    """A heading holds to the end of its sentence or, with a line to itself, until an empty line."""
    timing, family, lasts = None, False, False
    for mention in mentions:
        heads = next(iter(mention.entry.tags & TIMINGS), None)
        if heads or mention.has("family"):
            following = mentions.in_part(mention)
            lasts = [each.text for each in following[-2:]] == [":", "\n"] or [
                it.text for it in following
            ] == ["\n"]
            earlier = mentions.in_part(mention, -1)
            has_a_value = any(each.is_value for each in earlier)
            if heads and not (
                has_a_value and any(each.is_value for each in following)
            ):  # "glucose 101 fasting"
                for each in earlier:
                    each.timing = heads
                if has_a_value:
                    continue
            timing, family = heads, not heads and not has_own_value(mentions, mention)
            if family:
                for each in earlier:
                    each.context.add("family")
                family = not any(each.is_thing for each in earlier)
        elif mention.text == ":" and mentions.beside(mention, -1).has("history"):
            timing, family, lasts = None, False, False
        mention.timing = mention.timing or timing
        if family and not mention.has("family"):
            mention.context.add("family")
        if mention.text == "\n\n" or (mention.text in (".", "\n") and not lasts):
            timing, family, lasts = None, False, False
