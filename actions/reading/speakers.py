"""Whom each mention is said of: the user, a relative, a named patient or a pronoun."""

from itertools import takewhile

from .lexicon import TIMINGS
from .mentions import EDGE, Mention, Mentions
from .tokens import TITLES

BRINGS_IN = ("for", "about", "of", "now", "check", "do", "is", "try", "what about", "how about")


def _is_about_their_illness(mentions: Mentions, relative: Mention) -> bool:
    """ "My dad had a stroke" is family history, and "my dad is 72" brings in a person."""
    told = mentions.in_part(relative)
    if relative.under("family") or any(
        each.has("died") for each in (*_until_own(mentions, relative), mentions.beside(relative, -1))
    ):
        return True
    if (
        mentions.beside(relative, 1).has("and")
        and mentions.beside(mentions.beside(relative, 1), 1, past=("me",)).entry.relation
    ):
        told = mentions.in_part(mentions.beside(relative, 1))
    first = next((each for each in told if each.is_thing or each.is_value or each.has("chance")), EDGE)
    is_illness = bool(first.entry.class_name or (first.term and first.term.categories))
    is_illness = is_illness and not any(each.text == "having" or each.is_telling_category for each in told)
    is_illness |= first.is_telling_category and mentions.beside(relative, 1).text == "had"
    has_it = mentions.beside(relative, 1).text in ("had it", "got it", "have it", "developed it")
    if has_it or (
        first.entry.class_name
        and first.at == relative.at + 2
        and told[0].text == "'s"
        and not mentions.beside(first, 1).has("chance")
    ):
        return True  # "my mum had it" and "my sister's stroke", in a question too
    asks = any(each.has("asks", "supposed") or each.text == "?" for each in mentions.onward(relative, -1))
    return (
        bool(is_illness)
        and not asks
        and not relative.under("supposed")
        and "?" not in (it.text for it in told)
    )


def _claim_what_went_before(mentions: Mentions, relative: Mention) -> None:
    """As in "the 90 kg is my husband's"."""
    verb = mentions.beside(relative, -1, past=("me", "she", "he"))
    verb = mentions.beside(verb, -1) if verb.text == "for" else verb
    if verb.text in ("is", "are", "was", "were") and not any(
        it.is_value or it.is_thing for it in mentions.in_part(relative)
    ):
        for each in takewhile(lambda it: it.owner is None and it.text != ",", mentions.onward(verb, -1)):
            each.owner = relative


def add_owners(mentions: Mentions) -> None:
    owner: Mention | None = None
    relatives: list[Mention] = []
    holds = False  # the owner was given a value or brought in, and so outlasts the sentence
    for mention in mentions:
        before, after = mentions.beside(mention, -1, past=("me",)), mentions.beside(mention, 1)
        if is_a_surname(mentions, mention):
            owner, holds = mention, True
        elif mention.has("bystander") and (after.text in ("'s", "of") or (after.term and not mention.term)):
            for each in mentions.in_part(mention):
                each.context.add("family")
        elif (
            mention.entry.relation
            and owner
            and owner.has("me")
            and mentions.beside(mention, -1).has("she", "he")
            and after.text in (",", ".", "")
        ):
            pass  # in "I am 44, his mother, ...", the relation is the user's own
        elif mention.entry.relation and not mentions.beside(mention, -1).amount:
            relatives.append(mention)
            _claim_what_went_before(mentions, mention)
            if _is_about_their_illness(mentions, mention):
                for each in (mention, *_until_own(mentions, mention)):
                    each.context.add("family")
            else:
                owner, holds = (
                    mention,
                    before.text in BRINGS_IN,
                )
        elif (
            mention.has("she", "he")
            and not mention.under("family")
            and _takes_the_floor(mentions, mention, owner)
        ):
            sex = "female" if mention.has("she") else "male"
            fitting = (
                it
                for it in reversed(relatives[-5:])
                if it.entry.relation and it.entry.relation[1] in (sex, None)
            )
            named = owner if owner and is_a_surname(mentions, owner) else mention
            owner, holds = next(fitting, named), True
        elif mention.has("me") and not mentions.beside(mention, 1).entry.relation:
            # "I think", "tell me" and "my doctor" leave the values with whoever was brought in.
            if speaks_of_self(mentions, mention):
                owner, holds = mention, True
            elif not holds:
                owner = None
        mention.owner = owner
        holds = holds or (owner is not None and mention.is_value)
        if mentions.beside(mention, 1) is EDGE and not holds:
            owner = None


def is_a_surname(mentions: Mentions, mention: Mention) -> bool:
    title = mentions.beside(mention, -1)
    title = mentions.beside(title, -1) if title.text == "." else title
    return title.text in TITLES and mention.text.isalpha() and not (mention.entry.tags or mention.is_thing)


def _takes_the_floor(mentions: Mentions, pronoun: Mention, owner: Mention | None) -> bool:
    """The values that follow are not theirs after "younger than him" or "she lent me her meter"."""
    if pronoun.text in ("her", "his", "him"):
        following = mentions.beside(pronoun, 1, past=("real", "link", "earlier", *TIMINGS))
        is_an_object = mentions.beside(pronoun, -1).text in ("with", "than", "like", "as", "to", "from", "me")
        has_a_rival = owner is not None or any(it.has("me") for it in mentions.onward(pronoun, -1))
        return following.is_thing or following.is_value or not (is_an_object or has_a_rival)
    only_reports = mentions.beside(pronoun, 1).text in ("says", "said", "thinks", "reckons")
    return not (_is_staff(mentions, pronoun) or (only_reports and owner is None))


def _is_staff(mentions: Mentions, pronoun: Mention) -> bool:
    """In "the doctor thought so, but he has changed his mind", nobody's values are meant."""
    earlier = (
        each
        for each in mentions.onward(pronoun, -1)
        if each.has("staff", "patient", "she", "he") or each.entry.relation
    )
    nearest, verb = next(earlier, EDGE), mentions.beside(pronoun, 1, past=("link",))
    is_their_doing = pronoun.text in ("he", "she") and not (verb.is_thing or verb.is_value or verb.has("has"))
    return nearest.has("staff") and is_their_doing


def _until_own(mentions: Mentions, relative: Mention) -> list[Mention]:
    """The rest of the relative's story: its own part, and any that only goes on with "and"."""
    story = []
    for each in mentions.onward(relative):
        is_mine = each.has("me") and not mentions.beside(each, 1).entry.relation
        if is_mine or each.text == "," or each.has("but") or (each.is_value and each.part != relative.part):
            break
        story.append(each)
    return story


def speaks_of_self(mentions: Mentions, word: Mention) -> bool:
    following = mentions.beside(word, 1, past=("real", "link", "has", "denied", "is_aged", *TIMINGS, "ended"))
    if word.text in ("my", "my own"):
        return (
            following.is_thing or following.has("chance") or following.text in ("values", "numbers", "turn")
        )
    if word.text == "me":
        before = mentions.beside(word, -1)
        is_all = all(each.has("filler") or each.text in ("back", ",") for each in mentions.onward(word, -1))
        return before.text in ("than", "versus", "and", "do", "check") or (
            is_all and before.text not in ("give", "tell")
        )
    if word.text in ("mine", "myself", "am i") or word.under("supposed"):
        return True
    return following.is_value or following.is_thing or following.has("female", "male")
