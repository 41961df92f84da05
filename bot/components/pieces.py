"""Cuts a message wherever a new clause might begin. The actions say which pieces belong together."""

import re
from itertools import pairwise

MOST_CUTS = 15  # bounds the work on a long paste, whose opening is then one piece

_JOINS = r"(?:(?:and|[+&]|but|also|then|so|plus|now|please|pls|ok|okay)\s+)"
_REQUEST = (
    r"(?:why|how|what|whats|wat|wht"
    r"|(?:can|could|would|will|should|do|does|did|is|are|am)\s+(?:i|you|u|it|that|this|the|my|there|she|he)"
    r"|tell|show|explain|give\s+me|predict|summari[sz]e|compare|define|delete|forget|list|check|calculate|run)\b"
)
_ANSWER = r"(?:oh\s)?(?:yes|no|nope|yep|yeah|never)(?:[.!]|$)"  # it stays with its question
_TAG = (
    r"(?:is|are|am|do|does|did|will|can|should|would)\s+(?:i|it|she|he)\s*\?"  # as in "so it helps, does it?"
)
_CUT = re.compile(
    rf"""[!;\n][?!;\n]*\s*
    | \?[?!;\n]*\s*(?!\s|{_ANSWER})
    | (?<!\by\.o)(?<!\bvs)(?<!\be\.g)(?<!\bdr)(?<!\bmr)(?<!\bmrs)(?<!\.)\.+\s+
    | (?:,|\s[-–—])\s*(?!{_TAG})(?={_JOINS}{{0,3}}(?:{_REQUEST}|which\b(?!\ is\ (?:why|how|what))|where\b))
    | \s(?!ok\s+and\b)(?={_JOINS}{{1,3}}(?:{_REQUEST}|which\b|where\b))
    | (?<=\d)(?:\s?(?:years\ old|years|yo|kg|lbs|cm|mg/dl|mmol/l|mmol))?\s(?={_REQUEST})
      (?!(?:is|are)\ (?:my|the)\ [^?,.]+$)
    | (?:\b(?:anyway|anyhow|basically|question|wondering)|,\ so)[,:]?\s+""",
    re.VERBOSE | re.IGNORECASE,
)
# These join two requests as often as two halves of one.
_JOINT = re.compile(
    r"""(?<=\w)(?:
        ,?\s+(?:and|n|[&+/]|plus|also|then|as\ well\ as|along\ with|followed\ by|\(?2\))
        (?:\s+(?:then|also|separately))?
        | ,(?!\s+(?:\d+|same|it|its|that|i|she|he|they|the|my|her|his|this|which|as|because
            |apart|aside|besides|except|other|without|with|for|in|at|if|not|but|using)\b)
    )\s+(?!not\b)(?=\w)""",
    re.VERBOSE | re.IGNORECASE,
)

_AWAITS_AN_AND = re.compile(r"\bbetween\b(?!.*\band\b).*$", re.IGNORECASE)

Span = tuple[int, int]


def joints_in(text: str, span: Span) -> list[Span]:
    joints = (joint.span() for joint in _JOINT.finditer(text, *span))
    return [each for each in joints if not _AWAITS_AN_AND.search(text, span[0], each[0])]


def spans_of(text: str) -> list[Span]:
    cuts = [cut.end() for cut in _CUT.finditer(text) if cut.end() < len(text)]
    return list(pairwise([0, *cuts[-MOST_CUTS:], len(text)]))
