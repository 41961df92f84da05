"""`foiltalk explain`: why this instead of that, for each person in a file."""

import json
import sys
from contextlib import nullcontext
from enum import StrEnum
from typing import Annotated

import typer

from ..data import InvalidValueError, Schema
from ..data.spelling import label_key, listed, name_key, shown
from ..records import is_record_file
from ._options import JsonOption, ReleaseOption, TableArgument, load_release, warn

PEOPLE_WORTH_A_BAR = 50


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
    import pandas as pd

    from ..data.table import read_people
    from ..explain import Explainer
    from ._progress import stages

    loaded = load_release(release)
    foil = None if foil is None else _class_called(foil, loaded.schema)
    held = tuple(_feature_called(name, loaded.schema) for name in hold or ())
    if is_record_file(table):
        from ..records.printing import explain_record

        print(explain_record(table, loaded, foil=foil, hold=held, audience=audience.value, as_json=as_json))
        return
    people = read_people(table, loaded.schema, warn=warn)
    explainer = Explainer(loaded)
    # On a terminal, the answers themselves show the progress.
    is_long = len(people) >= PEOPLE_WORTH_A_BAR and sys.stderr.isatty() and not sys.stdout.isatty()
    with stages() if is_long else nullcontext() as progress:
        for done, (row, *cells) in enumerate(people.itertuples(name=None)):
            values = {name: it for name, it in zip(people.columns, cells, strict=True) if not pd.isna(it)}
            contrast = explainer.contrast(values, foil=foil, hold=held)
            if as_json:
                print(json.dumps(contrast.to_dict(), allow_nan=False))
            else:
                from ..wording import word_contrast

                answer = word_contrast(loaded, values, contrast, audience.value)
                print(f"Person {done + 1} (row {row})\n{answer}\n")
            if progress:
                progress("Explaining", done / len(people))


def _class_called(word: str, schema: Schema) -> str:
    for each in schema.outcome.classes:
        if label_key(word) in map(label_key, (each.name, *each.synonyms, *each.values)):
            return each.name
    raise InvalidValueError(
        f"--foil {shown(word)} is not a class. The classes are {listed(schema.class_names)}."
    )


def _feature_called(word: str, schema: Schema) -> str:
    for feature in schema.features:
        if name_key(word) in map(name_key, (feature.name, *feature.aliases)):
            return feature.name
    raise InvalidValueError(
        f"--hold {shown(word)} is not a feature. The features are {listed(schema.feature_names, most=100)}."
    )
