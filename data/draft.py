"""Draft a schema from a table's header. Nothing below the header may reach the draft."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path

from .catalogue import entry_named
from .columns import is_id_heading, is_person_heading
from .conversion import in_unit
from .errors import TableError
from .feature import Feature
from .files import read_grid
from .grid import Grid, is_number
from .schema import MAX_FEATURES
from .spelling import listed, name_key, refuse_shared_words, shown

OUTCOME_HEADINGS = ("outcome", "class", "target", "label", "diagnosis", "result")
SAMPLE_ROWS = 200
FILLED_SHARE = 0.75  # a row of group names above the header has more gaps than this allows
UNIT_IN_BRACKETS = re.compile(r"(?P<name>.*\w)\s*[(\[](?P<unit>[^()\[\]\s]{1,15})[)\]]")
UNIT_AS_LAST_WORD = re.compile(r"(?P<name>.+)[ _](?P<unit>[^ _]{1,15})")

TOP = """\
# Drafted from the header alone. All of this file is published with a release, so fill it in from what
# is public (a code book, clinical references), never from the rows: their extremes and labels would leak.
dataset: {dataset}  # the ledger's key: use one name for the same people
budget: {{epsilon: 4, delta: 1.0e-4}}  # the most that all releases and queries together may spend
model: additive  # curves where the budget allows, and risk that does not fall away from a healthy range
population:  # who is in the table, as in: adults seen at the heart clinic
intended_use:  # for the model card: who should use it, and for which decision
eligibility:  # who was let in, and who was left out
collected:  # as in: 2019 to 2023
{person}

outcome:
  column: {outcome}{guess}
  # With two classes, the event is predicted when its chance is above the cutoff. Set it to the chance at
  # which you would act: for a rare event, 0.5 flags nobody. `foiltalk reword` can change it later, for free.
  cutoff: 0.5
  classes:  # with two, the second is the event
    - name:
      values: []  # as the table writes it, as in [0, no]
    - name:
      values: []

# Give each feature `range: [low, high]`, where about 98 in 100 people would fall, or else
# `categories: [a, b]`. Delete what is not known at the time of a prediction, and whatever identifies.
# A `quantity` brings names, units, limits and alerts. Each is a guess from the heading, so confirm it. If
# you change its `unit`, change its `range` too, or delete the range to have the usual one converted.
features:
"""


def draft_schema(path: str | PathLike[str], *, outcome: str | None = None) -> str:
    grid = read_grid(Path(path), _looks_like_header, top_only=True)
    _refuse_person_as_header(str(path), grid)
    headings = [" ".join(heading.split()) for heading in grid.header]
    wanted = name_key(outcome or "")
    usable = [it for it in headings if not is_id_heading(it) or (wanted and name_key(it) == wanted)]
    if len(usable) < 2:
        raise TableError(f"{path}: a schema needs a column for the outcome, and at least one for a feature.")
    try:
        refuse_shared_words(((heading, [heading]) for heading in usable), name_key, under="the header")
    except ValueError as error:
        raise TableError(f"{path}: {error}. Rename one of the columns.") from error

    if outcome is None:
        chosen = next((it for it in usable if name_key(it) in OUTCOME_HEADINGS), usable[-1])
    elif not (chosen := next((it for it in usable if name_key(it) == wanted), "")):
        raise TableError(f"{path} has no column {shown(outcome)}. Its columns are {listed(usable)}.")
    text = TOP.format(
        dataset=_quoted(Path(path).name.partition(".")[0] or "my table"),
        outcome=_quoted(chosen),
        guess="  # a guess: check it" if outcome is None else "",
        person=_person(headings, usable),
    )
    if len(usable) - 1 > MAX_FEATURES:
        text += (
            f"  # These are {len(usable) - 1}, and the limit is {MAX_FEATURES}: keep the ones that matter.\n"
        )
    text += "".join(_feature(heading, usable) for heading in usable if heading != chosen)
    if left_out := [_quoted(it) for it in headings if it and it not in usable]:
        text += f"# Left out as identifiers: {', '.join(left_out)}\n"
    return text


def _looks_like_header(row: Sequence[str]) -> int:
    """With no schema to go by, the header is the first widest row that is mostly words and has no number."""
    filled = [cell.strip() for cell in row if cell.strip()]
    if len(filled) < 2 or any(map(is_number, filled)):
        return 0
    positions = [position for position, cell in enumerate(row) if cell.strip()]
    is_dense = len(filled) >= FILLED_SHARE * (positions[-1] - positions[0] + 1)
    return positions[-1] + 1 if is_dense else 0


def _refuse_person_as_header(source: str, grid: Grid) -> None:
    """A table of words alone may have no header. Then its first row's words come again below."""
    sample = grid.cells.head(SAMPLE_ROWS).astype(str)
    repeats = sample.eq(grid.header) & (sample != "")
    if repeats[repeats.sum(axis="columns") < sum(map(bool, grid.header))].any().sum() >= 2:
        raise TableError(
            f"{source}: the first row looks like a person. Add a header row that names the columns."
        )


def _person(headings: list[str], usable: list[str]) -> str:
    column = next((_quoted(it) for it in headings if is_person_heading(it) and it not in usable), "COLUMN")
    return (
        "# If a person can have several rows, the guarantee needs the next line: remove its #.\n"
        f"# person: {{column: {column}, max_rows: 5}}"
    )


def _feature(heading: str, headings: list[str]) -> str:
    name, unit = heading, None
    split = UNIT_IN_BRACKETS.fullmatch(heading)
    if split and sum(name_key(other).startswith(name_key(split["name"])) for other in headings) == 1:
        name, unit = split["name"], split["unit"]
    lines = [f"- name: {_quoted(name)}"]
    if proposal := _proposal(heading):
        lines += _proposed(*proposal)
    else:
        lines += [f"  unit: {_quoted(unit)}", "  range:"] if unit else ["  range:"]
    return "".join(f"  {line}\n" for line in lines)


def _proposal(heading: str) -> tuple[Feature, bool] | None:
    """The catalogue's entry for a heading, and whether the heading states its unit."""
    if entry := entry_named(heading):
        return entry, False
    split = UNIT_IN_BRACKETS.fullmatch(heading) or UNIT_AS_LAST_WORD.fullmatch(heading)
    if split and (entry := entry_named(split["name"])):
        with suppress(ValueError):
            return in_unit(entry, split["unit"]), True
    return None


def _proposed(entry: Feature, states_unit: bool) -> list[str]:
    lines = [f"  quantity: {entry.name}"]
    if entry.categories:
        codes = ", ".join(f"{name}: []" for name in entry.categories)
        return [
            *lines,
            f"  categories: [{', '.join(entry.categories)}]",
            f"  category_aliases: {{{codes}}}  # the table's own codes, if it has any",
        ]
    if entry.unit:
        others = "" if states_unit else " or ".join(it.unit for it in entry.other_units)
        lines.append(f"  unit: {_quoted(entry.unit)}" + (f"  # or {others}" if others else ""))
    return [*lines, "  range: [{:.15g}, {:.15g}]".format(*entry.bounds)]


def _quoted(text: str) -> str:
    """As one YAML word, whatever it holds. JSON's strings are YAML's too."""
    printable = "".join(letter for letter in text if letter.isprintable())
    is_plain = re.fullmatch(r"[A-Za-z][\w /]*", printable) and printable.lower() != "null"
    return printable if is_plain else json.dumps(printable, ensure_ascii=False)
