"""When two spellings are the same column name, or the same label."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from string import ascii_lowercase

# What people and programs write in a cell that has no value. A schema's own labels come first.
BLANK_WORDS = frozenset(
    {"", "?", ".", "-", "--", "–", "—", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "\\n", "none"}
    | {"missing", "unknown", "#null!", "#div/0!", "#value!", "#ref!", "#name?", "#num!"}  # SPSS and Excel
    | {f".{letter}" for letter in ascii_lowercase}  # Stata and SAS
)
SHOWN_LENGTH = 40

_TYPESET = str.maketrans("−–‑‐’", "----'")  # what a word processor puts for a hyphen or an apostrophe
_PLAINLY_TYPED = str.maketrans("μ", "u", "?^")
_NAME_PUNCTUATION = re.compile(r"[\s_\-.,:#*/'\"()\[\]]+")
# Signs stay, and so does a hyphen next to a digit: A+ is not A-, and 1-2 is not 12.
_LABEL_SPACING = re.compile(r"[\s_]+|(?<=[^\W\d])-(?=[^\W\d])")
_PLAIN_NUMBER = re.compile(r"[+-]?\d{1,20}(\.\d{1,20}|,0{1,2})?(e[+-]?\d{1,2})?", re.ASCII)


def _plain(text: str) -> str:
    """Without case or invisible marks, and with one form for each character."""
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_TYPESET)
    return "".join(letter for letter in folded if unicodedata.category(letter) != "Cf").strip()


def name_key(name: object) -> str:
    """Equal for column names that differ only in case, spacing, punctuation or Latin accents."""
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", _plain(str(name))))
    return _NAME_PUNCTUATION.sub("", unaccented)


def heading_key(name: object) -> str:
    """Looser than `name_key`: also equal for µ and u, m² and m^2, and a question and its subject."""
    return name_key(name).translate(_PLAINLY_TYPED)


def label_key(label: object) -> str:
    """Equal for labels that differ only in case or spacing, and for 1, 1.0 and 01."""
    text = _plain(str(label)).removeprefix("'")  # a spreadsheet's mark for "this is text"
    text = text.removesuffix(".") or text
    if _PLAIN_NUMBER.fullmatch(text):
        return format(Decimal(text.replace(",", ".")).normalize() + 0, "f")
    return _LABEL_SPACING.sub("", text)


def shown(cell: object) -> str:
    """A cell or name as a message quotes it: short, and with control characters made visible."""
    text = str(cell)
    return repr(text if len(text) <= SHOWN_LENGTH else text[:SHOWN_LENGTH] + "…")


def listed(names: Sequence[str], *, most: int = 12) -> str:
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(shown(name) for name in names[:most]) + rest


def refuse_shared_words(
    owners: Iterable[tuple[str, Iterable[object]]], key: Callable[[object], str], *, under: str
) -> None:
    """Raise a ValueError, as validators do, if one word could stand for two of the owners."""
    taken: dict[str, tuple[int, str]] = {}
    for position, (owner, words) in enumerate(owners):
        for word in words:
            first_position, first_owner = taken.setdefault(key(word), (position, owner))
            if first_position == position:
                continue
            if first_owner == owner:
                raise ValueError(f"{shown(owner)} is given twice in {under}")
            raise ValueError(
                f"in {under}, {shown(word)} stands for both {shown(first_owner)} and {shown(owner)} (case "
                "and spacing do not count). Keep it for one of them"
            )
