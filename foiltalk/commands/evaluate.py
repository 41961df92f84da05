"""`foiltalk evaluate`: a release on other rows."""

import math
from pathlib import Path
from typing import Annotated

import typer

from ..data import FoiltalkError
from ._options import (
    AnalystOption,
    DeltaOption,
    LedgerOption,
    TableArgument,
    check_output,
    load_release,
    open_ledger,
    warn,
)


def register(app: typer.Typer) -> None:
    app.command()(evaluate)


def evaluate(
    table: TableArgument,
    release: Annotated[Path, typer.Option(metavar="FILE", help="A file from `foiltalk train`.")],
    epsilon: Annotated[float | None, typer.Option(metavar="E", help="The privacy budget to spend.")] = None,
    public: Annotated[
        bool, typer.Option("--public", help="The rows are public: add no noise, and charge nothing.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page; or text or data, to .txt or .json.")
    ] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="FEATURE", help="Make subgroups by it. Repeatable.", show_default="age and sex"),
    ] = None,
    about: Annotated[str | None, typer.Option(metavar="TEXT", help="Who the rows are, for the page.")] = None,
    dataset: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The ledger's key, for other people.", show_default="the release's"
        ),
    ] = None,
    delta: DeltaOption = 1e-5,
    ledger: LedgerOption = None,
    analyst: AnalystOption = None,
) -> None:
    """Measure a release on other rows: discrimination, calibration, a decision curve and subgroups."""
    from ..data import read_table
    from ..data.export import replacing
    from ..models.training import evaluating
    from ..privacy import Ledger
    from ..wording.card import evaluation_html, evaluation_text
    from ._answers import cost_line
    from ._statement import same_rows_warning

    if public == (epsilon is not None):
        raise FoiltalkError(
            "Give either --epsilon, which is charged, or --public if anybody may see these rows."
        )
    if out is not None:
        check_output(out, inputs=[table, release, ledger or Ledger.default_path()])
    loaded = load_release(release)
    rows = read_table(table, loaded.schema, need_outcome=True, warn=warn)
    books = Ledger.unlimited() if public else open_ledger(ledger)
    evaluation = evaluating.evaluate(
        loaded,
        rows,
        epsilon=math.inf if epsilon is None else epsilon,
        delta=delta,
        ledger=books,
        by=by or None,
        dataset=dataset,
        analyst=analyst,
    ).model_copy(update={"about": about})
    if out is None:
        print(evaluation_text(evaluation))
    else:
        suffix = out.suffix.lower()
        page = evaluation_text if suffix == ".txt" else evaluation_html
        written = evaluation.model_dump_json() if suffix == ".json" else page(evaluation)
        with replacing(out) as draft:
            draft.write_text(written, encoding="utf-8")
        print(f"Wrote {out}.")
    if epsilon is None:
        print("Cost: nothing, since the rows are public. The figures have no noise, and no guarantee.")
        return
    print(cost_line(epsilon=epsilon, delta=delta, reused=not books.receipts))
    if (account := books.account(evaluation.dataset)) and (warning := same_rows_warning(account)):
        warn(warning)
