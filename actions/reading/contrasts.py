"""Read the two sides of "why this instead of that?", and the features to leave out of the answer."""

import re
from dataclasses import dataclass

from .pairing import BREAK
from .scanning import ClassName, Scan

_AGAINST = re.compile(
    r"(?:instead of|rather than|as opposed to|versus|vs\.?|over"
    r"|than|\bnot|n't|\bnt|\bdont|\bisnt|\bdidnt|\bcant)"
    r"(?: (?:i|it|she|he|you|they|we|the|a|an|as|be|being|been|get"
    r"|got|have|having|say|said|in|at|model|my|result"
    r"|predict\w*|class\w*|consider\w*|label\w*|call\w*|pick|choose|give|me|her|him|just|simply))* ?$"
)
_APART_FROM = re.compile(
    r"\b(?:apart from|aside from|besides?|other than|except(?: for)?"
    r"|excluding|exclude|ignor\w+|without|leav\w+ (?:out|aside)"
    r"|not counting|beyond|forget(?: about)?|hold\w*|keep\w*|can'?t change"
    r"|cannot change|(?:set|putt?)\w* aside|never ?mind)\b"
)
_LEFT_ASIDE = re.compile(r"\W*(?:aside|apart|held|fixed|excluded|out of it)\b")


@dataclass(frozen=True)
class Sides:
    """`assumed` is the class that the question takes for the result; `foil` is set against it."""

    assumed: str | None = None
    foil: str | None = None


def _is_foil(scan: Scan, mention: ClassName) -> bool:
    return _AGAINST.search(scan.before(mention)) is not None


def read_sides(scan: Scan) -> Sides:
    mentions = scan.classes
    foil = next((mention.name for mention in reversed(mentions) if _is_foil(scan, mention)), None)
    others = [mention.name for mention in mentions if mention.name != foil]
    if foil is None and len(set(others)) > 1:
        foil = others[-1]
    return Sides(assumed=others[0] if others else None, foil=foil)


def read_held(scan: Scan) -> list[str]:
    """The features after "apart from", up to the first words that are not part of the list."""
    held: list[str] = []
    list_goes_on_from = None
    for name in scan.names:
        clause = BREAK.split(scan.before(name))[-1]
        gap = scan.text[list_goes_on_from : name.start] if list_goes_on_from else "?"
        listed = re.fullmatch(r"(?:[ ,&]|and|or|my|the|her|his)*", gap)
        if name.term.feature and (
            listed or _APART_FROM.search(clause) or _LEFT_ASIDE.match(scan.after(name))
        ):
            held.append(name.term.feature.name)
            list_goes_on_from = name.end
    return list(dict.fromkeys(held))
