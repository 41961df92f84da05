"""What each epsilon is likely to give, from a schema, a row count and an event rate alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from ..data import Schema
from ..data.notebook import notebook_html
from ..explain import Explainer
from ..models import Release
from ..models.training.planning import USUAL_AUC, Rehearsal, rehearsals

POPULATIONS = 5
PEOPLE_ASKED = 100  # of each release


@dataclass(frozen=True)
class Forecast:
    """Means over the made-up populations."""

    epsilon: float
    clear: float  # the share of people whose contrast is `clear`
    clear_span: tuple[float, float]  # in the worst population and the best
    noise_width: float | None  # of a typical person's 90% intervals, as a chance
    total_width: float | None
    auc: float | None  # of the last class against the rest, on new people
    release: Release = field(repr=False)  # one of the made-up releases

    def to_dict(self) -> dict[str, Any]:
        return {name: part for name, part in vars(self).items() if name != "release"}

    def _repr_html_(self) -> str:
        return notebook_html("Forecast", self.to_dict())


def plan(
    schema: Schema,
    *,
    rows: int,
    event_rate: float,
    epsilons: Sequence[float],
    delta: float = 1e-5,
    model: str | None = None,
    auc: float = USUAL_AUC,
    progress: Callable[[str, float], None] | None = None,
) -> tuple[Forecast, ...]:
    """Train on made-up people and ask about others. It reads no table and charges nothing.

    `event_rate` is the share of the last class, and `auc` how well the true model would find it.
    """
    wanted = tuple(dict.fromkeys(epsilons))
    found: dict[float, list[tuple[float, ...]]] = {epsilon: [] for epsilon in wanted}
    releases: dict[float, Release] = {}
    for population in range(POPULATIONS):
        made = rehearsals(
            schema,
            rows=rows,
            event_rate=event_rate,
            epsilons=wanted,
            delta=delta,
            model=model,
            auc=auc,
            population=population,
        )
        for epsilon, rehearsal in zip(wanted, made, strict=True):
            found[epsilon].append(_measure(rehearsal))
            releases.setdefault(epsilon, rehearsal.release)
            if progress:
                progress(
                    "Training on made-up people", sum(map(len, found.values())) / POPULATIONS / len(wanted)
                )
    return tuple(_forecast(epsilon, found[epsilon], releases[epsilon]) for epsilon in wanted)


def _measure(rehearsal: Rehearsal) -> tuple[float, ...]:
    release, rows = rehearsal.release, rehearsal.new_rows
    schema, explainer = release.schema, Explainer(release)
    contrasts = explainer.contrast_many(rows[list(schema.feature_names)].head(PEOPLE_ASKED))
    spans = ([it.probability.noise for it in contrasts], [it.probability.total for it in contrasts])
    widths = [float(np.median([it.high - it.low if it else np.nan for it in each])) for each in spans]
    truth = rows[schema.outcome.column] == schema.class_names[-1]
    auc = roc_auc_score(truth, release.predict_proba(rows)[:, -1]) if truth.nunique() == 2 else np.nan
    return float(np.mean([it.status == "clear" for it in contrasts])), *widths, auc


def _forecast(epsilon: float, measured: list[tuple[float, ...]], release: Release) -> Forecast:
    clear, *others = np.array(measured).T
    noise, total, auc = (None if np.isnan(it).all() else float(np.nanmean(it)) for it in others)
    span = float(clear.min()), float(clear.max())
    return Forecast(epsilon, float(clear.mean()), span, noise, total, auc, release)
