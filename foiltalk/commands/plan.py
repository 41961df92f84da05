"""`foiltalk plan`: what each epsilon is likely to give, before any is spent."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..data import Schema
from ._options import DeltaOption, JsonOption, SchemaOption, check_output, warn

if TYPE_CHECKING:
    from ..studies.forecast import Forecast

USUAL_EPSILONS = (0.5, 1.0, 2.0, 4.0)


def register(app: typer.Typer) -> None:
    app.command()(plan)


def plan(
    schema: SchemaOption,
    rows: Annotated[int, typer.Option(metavar="N", help="About how many people the table has.")],
    event_rate: Annotated[float, typer.Option(metavar="R", help="The last class's share, as 0.05 for 5%.")],
    epsilon: Annotated[
        list[float] | None, typer.Option(metavar="E", help="Repeatable.", show_default="0.5, 1, 2 and 4")
    ] = None,
    delta: DeltaOption = 1e-5,
    model: Annotated[str | None, typer.Option(metavar="NAME", show_default="the schema's")] = None,
    auc: Annotated[float, typer.Option(metavar="A", help="The AUC to assume of the true model.")] = 0.8,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a made-up release, at the last epsilon.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Forecast what each epsilon gives, from made-up people. It reads no table, and spends nothing."""
    from ..studies import forecast
    from ._answers import print_table
    from ._progress import stages

    described = Schema.load(schema)
    if out is not None:
        check_output(out, inputs=[schema])
    with stages() as progress:
        forecasts = forecast.plan(
            described,
            rows=rows,
            event_rate=event_rate,
            epsilons=epsilon or USUAL_EPSILONS,
            delta=delta,
            model=model,
            auc=auc,
            progress=progress,
        )
    if out is not None:
        forecasts[-1].release.save(out)
    if beyond := [f"{it.epsilon:g}" for it in forecasts if it.epsilon > described.budget.epsilon]:
        warn(
            f"The schema's budget of {described.budget.epsilon:g} cannot pay for epsilon {', '.join(beyond)}."
        )
    if as_json:
        print(*(json.dumps(it.to_dict() | {"epsilon": _plain(it.epsilon)}) for it in forecasts), sep="\n")
        return
    print_table([_row(it) for it in forecasts])
    print(
        f"\nMeans over {forecast.POPULATIONS} made-up populations whose true model has an AUC of {auc:g}, "
        f"with {forecasts[0].release.model_name}.\nWidths are of a typical person's 90% intervals, in points "
        "of chance. No budget was spent."
    )
    if out is None:
        print("Add --out FILE for a made-up release to try the chat on.")
    else:
        print(f"Wrote {out}, of made-up people. Try it with: foiltalk serve --release {out}")


def _plain(epsilon: float) -> float | str:
    """JSON has no infinity."""
    return "inf" if epsilon == float("inf") else epsilon


def _row(forecast: "Forecast") -> dict[str, str]:
    def points(width: float | None) -> str:
        return "none" if width is None else f"{100 * width:.{int(width < 0.1)}f}"

    worst, best = forecast.clear_span
    return {
        "Epsilon": f"{forecast.epsilon:g}",
        "Clear answers (worst to best)": f"{forecast.clear:.0%} ({worst:.0%} to {best:.0%})",
        "Noise interval width": points(forecast.noise_width),
        "Total interval width": points(forecast.total_width),
        "AUC": "-" if forecast.auc is None else f"{forecast.auc:.2f}",
    }
