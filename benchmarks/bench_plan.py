"""How near `foiltalk plan`'s forecast comes to what real tables give."""

from collections.abc import Iterator

import numpy as np

from foiltalk.explain import Explainer
from foiltalk.privacy._seam import seeded
from foiltalk.studies.forecast import Forecast, plan

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, every_table

EPSILONS = (1, 4)
RELEASES, PEOPLE = 5, 100
MODEL = "additive"
NEAR = 0.2
DOCUMENTED_GAP = 0.3  # past it, the worst case in docs/custodian.md would be untrue


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    gaps = []
    for table in every_table(setting):
        if isinstance(table, Skipped):
            yield table
            continue
        for forecast, clear, width in _compared(table):
            label = f"{table.name}, epsilon {forecast.epsilon:g}"
            gaps.append(abs(forecast.clear - clear))
            yield Figure(f"{label}: clear share, forecast less the real {clear:.2f}", forecast.clear - clear)
            yield Figure(f"{label}: total interval's width, forecast over real", forecast.total_width / width)
    yield Figure(
        f"Forecasts of the clear share within {NEAR}, of {len(gaps)}", sum(it <= NEAR for it in gaps)
    )
    yield Figure("Their mean gap", float(np.mean(gaps)))
    yield Figure("Their largest gap, against what the docs warn of", max(gaps), at_most=DOCUMENTED_GAP)


def _compared(table: PublicTable) -> Iterator[tuple[Forecast, float, float]]:
    """Each forecast, with the real share of clear answers and the real width."""
    splits = list(table.splits(RELEASES))
    statistics = splits[0][0].release(model=MODEL).statistics  # without noise, so of the true head count
    with seeded(0):
        forecasts = plan(
            table.schema,
            rows=round(statistics.people),
            event_rate=statistics.cohort.class_counts[-1] / statistics.people,
            epsilons=EPSILONS,
            model=MODEL,
        )
    for forecast in forecasts:
        contrasts = []
        for seed, (training, test) in enumerate(splits):
            explainer = Explainer(training.release(forecast.epsilon, seed, model=MODEL))
            contrasts += explainer.contrast_many(test.features.head(PEOPLE))
        clear = float(np.mean([it.status == "clear" for it in contrasts]))
        width = float(np.median([it.probability.total.high - it.probability.total.low for it in contrasts]))
        yield forecast, clear, width
