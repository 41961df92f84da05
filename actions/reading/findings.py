"""What is said of a feature without a number: a category, a yes or a no, or that it is not known."""

from collections.abc import Iterator
from itertools import takewhile

from ...data import Feature, Value
from ..terms import Term
from .lexicon import Lexicon
from .mentions import Mention, Mentions
from .statements import Finding, Measured, sex_in

_TREATMENTS = ("tablets", "pills", "medication", "medicine", "meds")


def findings_in(mentions: Mentions, lexicon: Lexicon, measured: list[Measured]) -> list[Finding]:
    taken = {each.name for each in measured}
    found: list[Finding] = []
    for mention in mentions:
        following = mentions.beside(mention, 1).term
        if treated := _treated_pressure(mentions, lexicon, mention):
            found.append(treated)
        if mention in taken or (following and following.name == "medicine"):  # "my blood pressure pill"
            continue
        for finding in _findings_at(mentions, lexicon, mention):
            taken |= set(finding.mentions)
            found.append(finding)
    return found


def _treated_pressure(mentions: Mentions, lexicon: Lexicon, mention: Mention) -> Finding | None:
    """Tablets for blood pressure suggest hypertension, but do not say it, so it is asked about."""
    is_an_illness = mention.term and mention.term.categories and mention.term.feature
    if mention.term is None or is_an_illness or not {"pressure", "bp"} & {*mention.words}:
        return None
    term = next((it for it in lexicon.terms if it.feature and "hypertension" in it.spellings), None)
    leading = mentions.in_part(mention, -1)[:3]
    words = {*mention.words, *(it.text for it in leading if any(each.text == "for" for each in leading))}
    is_treated = not words.isdisjoint(_TREATMENTS) and not mention.under(
        "denied", "maybe", "family", "supposed"
    )
    is_said = any(it.term is term for it in mentions)
    return Finding(term, (mention,), term.categories) if term and is_treated and not is_said else None


def _findings_at(mentions: Mentions, lexicon: Lexicon, mention: Mention) -> Iterator[Finding]:
    terms, term = lexicon.terms, mention.term
    sex = sex_in(mentions, mention)
    if mention.entry.fixed:
        yield Finding(mention.entry.fixed[0], (mention,), (mention.entry.fixed[1],))
    elif sex and terms.sex and (category := terms.sex_category(sex)):
        yield Finding(terms.sex, (mention,), (category,))
    elif mention.is_telling_category:
        ((feature, category),) = mention.entry.categories.items()
        yield Finding(terms[feature], (mention,), _options(terms[feature], category, mention))
    elif (
        term
        and term.role == "threshold"
        and term.feature
        and (level := _level(mentions, mention)) is not None
    ):
        yield Finding(terms[term.feature.name], (mention,), ((term.feature.categories or ())[level],))
    elif term and mention.under("unknown"):
        yield Finding(term, (mention,), ())
    elif term and term.categories:
        yield from _of_categories(mentions, term, mention)
    elif (
        term
        and term.can_be_none
        and mention.under("denied")
        and not any(
            it.has("has") and it.text != "had" and it.under("denied") and not term.is_count
            for it in mentions.in_part(mention, -1)
        )
    ):
        yield Finding(term, (mention,), (0.0,))
    elif term and term.feature and mention.under("denied", "maybe") and term.role != "confusable":
        yield Finding(term, (mention,), (), is_bare=True)


def _level(mentions: Mentions, name: Mention) -> bool | None:
    """Whether the number behind a yes-or-no feature is said to be high."""
    near = (*mentions.in_part(name)[:3], *mentions.in_part(name, -1)[:1])
    if name.under("unknown", "maybe") or not any(
        each.has("high", "healthy", "denied_after") for each in near
    ):
        return None
    return any(each.has("high") for each in near) and not name.under("denied")


def _options(term: Term, category: str, mention: Mention) -> tuple[Value, ...]:
    if mention.under("maybe"):
        return term.categories
    if mention.under("ended") and category == term.state("present"):
        return (term.state("ended") or term.state("absent") or category,)
    if mention.under("denied"):
        return tuple(each for each in term.categories if each != category)
    return () if mention.under("unknown") else (category,)


def _is_asserted(mentions: Mentions, name: Mention) -> bool:
    """To name a condition is not to have it, as "tested for diabetes" and "diabetes was miscoded" show."""
    before = mentions.beside(name, -1, past=("link", "carries_denial"))
    leading, after = mentions.in_part(name, -1), mentions.beside(name, 1)
    if before.text in ("for", "about") and any(it.has("looked_for") for it in leading[1:4]):
        return False
    is_a_subject = not leading and after.text in ("is", "was") and not mentions.beside(after, 1).entry.tags
    return not is_a_subject


def _of_categories(mentions: Mentions, term: Term, name: Mention) -> Iterator[Finding]:
    """The category beside the name; or else what a yes, a no or a "quit" makes of it."""
    absent, present, ended = (term.state(state) for state in ("absent", "present", "ended"))
    is_yes_or_no = len(term.categories) == 2 and absent and present
    if len(name.words) > 1 and not name.under("denied", "ended") and (own := term.category(name.words[0])):
        yield Finding(term, (name,), (own,), is_bare=not name.under("affirmed"))  # "current smoker"
        return
    near = [
        each
        for each in takewhile(lambda it: not it.has("versus"), mentions.in_part(name)[:6])
        if not each.has("link") or each.entry.categories
    ]
    for each in (*near, *mentions.in_part(name, -1)[:1]) if not is_yes_or_no else ():
        if each.term and each.term is not term and each.at > name.at:
            near = []
        is_near = each.at < name.at or each in near
        is_only_a_denial = each.has("denied") and not each.under("answer") and each.at > name.at
        if (category := each.entry.categories.get(term.name)) and is_near and not is_only_a_denial:
            stated = (category,) if each.has("denied", "ended") else _options(term, category, each)
            yield Finding(term, (name, each), stated)
            return
    feature = term.quantity
    assert isinstance(feature, Feature)
    level = mentions.beside(name, 1, past=("link",)), mentions.beside(name, -1)
    is_normal = any(each.has("healthy") for each in level) and not any("control" in it.text for it in level)
    if is_normal and not term.state("normal") and any(it.has("judgement") for it in level):
        yield Finding(
            term, (name,), term.categories, is_bare=True
        )  # an illness that is "fine" is still there
        return
    options: tuple[str | None, ...]
    around = (
        *mentions.in_part(name, -1)[:3],
        *takewhile(lambda it: not it.is_thing, mentions.onward(name, most=5)),
    )
    is_never = any(it.text in ("never", "ever", "life", "lifelong") for it in around)
    if name.under("maybe") and is_never and ended:  # "never touched a cigarette"
        options = (absent,)
    elif name.under("maybe"):
        options = term.categories
    elif name.under("ended"):
        is_for_life = "ever" in feature.spoken_name.lower().split() or "history" in feature.spoken_name
        options = (ended or (present if is_for_life else absent),)
    elif name.under("denied") or is_normal:
        options = (absent or (term.state("normal") if is_normal else None), None if is_never else ended)
        is_lacking = term.state("normal") or any(it.text == "have" for it in mentions.in_part(name, -1))
        if not any(options) and is_lacking:  # "no scan" says nothing of what it showed
            yield Finding(term, (name,), ())
            return
    elif name.text.endswith("ed") and ended and not name.under("past", "affirmed"):  # "smoked", and may still
        options = (ended, present)
    elif name.under("past") and ended:
        options = (ended,)
    elif any(
        it.has("denied") and not it.under("answer") and mentions.beside(it, 1).text in ("", ".", ",")
        for it in near
    ):
        options = (absent, None if is_never else ended)  # "that I have not"
    else:
        is_bare = not name.under("affirmed")
        is_open = not present or (is_bare and not _is_asserted(mentions, name))
        yield Finding(
            term, (name,), term.categories if is_open or not present else (present,), is_bare=is_bare
        )
        return
    yield Finding(term, (name,), tuple(filter(None, options)) or term.categories)
