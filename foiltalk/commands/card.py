"""`foiltalk card`: a release's model card."""

from pathlib import Path
from typing import Annotated

import typer

from ..data import FoiltalkError
from ._options import ReleaseOption, check_output, load_release


def register(app: typer.Typer) -> None:
    app.command()(card)


def card(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="The same as --release.")] = None,
    release: ReleaseOption = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "--html", metavar="FILE", help="Write HTML with plots; or text, to a .txt file."
        ),
    ] = None,
    evaluation: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Include a page from `foiltalk evaluate`. Repeatable."),
    ] = None,
) -> None:
    """Print a release's model card, or write it as a page. It spends no privacy budget."""
    from ..data.export import replacing
    from ..wording.card import card_html, card_text, load_evaluation

    if file and release:
        raise FoiltalkError("Name the release once: either as FILE or with --release.")
    path = file or release
    evaluations = [load_evaluation(each) for each in evaluation or ()]
    if out is None:
        print(card_text(load_release(path), evaluations), end="")
        return
    check_output(out, inputs=[path, *(evaluation or ())])
    written = (card_text if out.suffix.lower() == ".txt" else card_html)(load_release(path), evaluations)
    with replacing(out) as draft:
        draft.write_text(written, encoding="utf-8")
    print(f"Wrote {out}.")
