"""Which category or class a word stands for."""

from collections.abc import Mapping

from .spelling import label_key

Spellings = Mapping[str, tuple[str, ...]]  # each label, with the ways of writing it

_PLAIN_ANSWERS = (("no", "yes"), ("false", "true"))
# Alone, N may be "normal" and F "female", so these count only in pairs.
_CODED_ANSWERS = (("n", "y"), ("f", "t"), ("unchecked", "checked"), ("0", "1"))


def label_positions(spellings: Spellings) -> dict[str, int]:
    """The position for each `label_key` that stands for a label.

    The schema's own words come first. Where they say no and yes, so do the other usual ways of saying it.
    """
    given = {label_key(word): at for at, words in enumerate(spellings.values()) for word in words}
    is_binary = len(spellings) == 2
    coded = [pair for pair in _CODED_ANSWERS if set(pair) <= set(given)]
    unused = [pair for pair in _CODED_ANSWERS if set(pair).isdisjoint(given)]
    if not is_binary or any(word.isdecimal() for word in given):  # 1 may then be another label's code
        unused = [pair for pair in unused if pair != ("0", "1")]

    implied: dict[str, int] = {}
    for side in (0, 1):
        own = next((pair[side] for pair in (*_PLAIN_ANSWERS, *coded) if pair[side] in given), None)
        if own is None:
            continue
        # Among codes 0, 1 and 2, TRUE is 1, but "yes" might be either of two.
        equals = [("false", "true")] if own.isdecimal() and not is_binary else [*_PLAIN_ANSWERS, *unused]
        implied |= {pair[side]: given[own] for pair in equals}
    return implied | given
