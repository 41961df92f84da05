"""`foiltalk explain`: why this instead of that, for each person in a file."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from enum import StrEnum
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Annotated

import typer

from ..data import InvalidValueError, Schema
from ..data.spelling import listed, name_key, shown
from ..records import is_record_file
from ._options import JsonOption, ReleaseOption, TableArgument, load_release, warn

if TYPE_CHECKING:
    import pandas as pd

    from ..models import Release

PEOPLE_WORTH_A_BAR = 50
# A file is explained in parts of about a second each.
VALUES_IN_A_PART, SMALLEST_PART = 4000, 20
# Another process takes a few seconds to start.
SECONDS_WORTH_ALL_CORES = 6.0


class Audience(StrEnum):
    PATIENT = "patient"
    CLINICIAN = "clinician"


def register(app: typer.Typer) -> None:
    app.command()(explain)


def explain(
    table: TableArgument,
    release: ReleaseOption = None,
    foil: Annotated[
        str | None,
        typer.Option(metavar="CLASS", help="The class to contrast with.", show_default="the runner-up"),
    ] = None,
    hold: Annotated[
        list[str] | None,
        typer.Option(metavar="FEATURE", help="A feature that the rule may not use. Repeatable."),
    ] = None,
    audience: Annotated[Audience, typer.Option(help="Whom the text is worded for.")] = Audience.PATIENT,
    as_json: JsonOption = False,
) -> None:
    """Explain the prediction for each person in a table, or a FHIR Bundle. It spends no privacy budget."""
    from ..data.table import read_people
    from ..records.named import class_called
    from ._progress import stages

    loaded = load_release(release)
    foil = None if foil is None else class_called(foil, loaded.schema)
    held = tuple(_feature_called(name, loaded.schema) for name in hold or ())
    if is_record_file(table):
        from ..records.printing import explain_record

        print(explain_record(table, loaded, foil=foil, hold=held, audience=audience.value, as_json=as_json))
        return
    people = read_people(table, loaded.schema, warn=warn)
    word = partial(_answers, loaded, foil=foil, hold=held, audience=None if as_json else audience)
    size = max(SMALLEST_PART, VALUES_IN_A_PART // len(loaded.schema.features))
    parts = [(first, people.iloc[first : first + size]) for first in range(0, len(people), size)]
    # On a terminal, the answers themselves show the progress.
    is_long = len(people) >= PEOPLE_WORTH_A_BAR and not sys.stdout.isatty()
    with stages() if is_long else nullcontext(lambda stage, done: None) as progress:
        progress(f"Explaining {len(people):,} people", 0.0)
        for number, answers in enumerate(_in_order(word, parts), start=1):
            print(answers)
            # A log gets a line for each new name of a stage.
            if tenths := 10 * number // len(parts):
                progress(f"Explained {tenths}0% of {len(people):,} people", number / len(parts))


def _in_order(
    work: "Callable[[int, pd.DataFrame], str]", parts: "list[tuple[int, pd.DataFrame]]"
) -> Iterator[str]:
    """The first part shows whether the rest are worth starting a process on every core for."""
    from joblib import Parallel, delayed

    started = time.process_time()
    answers = work(*parts[0])
    is_long = (time.process_time() - started) * (len(parts) - 1) > SECONDS_WORTH_ALL_CORES
    yield answers
    yield from Parallel(-1 if is_long else 1, return_as="generator")(
        delayed(work)(*part) for part in parts[1:]
    )


def _answers(
    release: "Release",
    first: int,
    people: "pd.DataFrame",
    *,
    foil: str | None,
    hold: tuple[str, ...],
    audience: Audience | None,
) -> str:
    """Without an audience, a line of JSON for each person."""
    from ..explain import Explainer

    contrasts = Explainer(release).contrast_many(people, foil, hold)
    if audience is None:
        return "\n".join(json.dumps(contrast.to_dict(), allow_nan=False) for contrast in contrasts)

    from ..wording import word_contrast

    answers = []
    for number, (row, *cells), contrast in zip(count(first + 1), people.itertuples(name=None), contrasts):
        values = dict(zip(people.columns, cells, strict=True))
        known = {name: values[name] for name in contrast.evidence}
        answers.append(
            f"Person {number} (row {row})\n{word_contrast(release, known, contrast, audience.value)}\n"
        )
    return "\n".join(answers)


def _feature_called(word: str, schema: Schema) -> str:
    for feature in schema.features:
        if name_key(word) in map(name_key, (feature.name, *feature.aliases)):
            return feature.name
    raise InvalidValueError(
        f"--hold {shown(word)} is not a feature. The features are {listed(schema.feature_names, most=100)}."
    )
