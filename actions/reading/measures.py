"""Questions about the model's record: which measures, in whom, and at what cutoff."""

from typing import cast

from ..questions import MOST_SIDES, Measure, Performance
from ..units import PERCENT
from .conditions import conditions_in
from .groups import groups_of, split_by
from .references import base_of, is_elliptical, last_of_groups, points_back, spoken_of
from .scan import MEASURES, Clause

_ROUND_COUNTS = (100, 1000, 10_000, 100_000, 1_000_000)
_WITH_NO_CUTOFF = {"auc", "calibration"}


def _per(clause: Clause) -> int | None:
    """As in "false alarms per 1,000"."""
    counts = [
        it
        for it in clause.measured
        if it.amount.number in _ROUND_COUNTS and not (it.name or it.amount.unit)
        if not clause.is_a_limit(it.mention)
    ]
    clause.use(*(each.mention for each in counts))
    return int(counts[0].amount.number) if counts else None


def _prevalence(clause: Clause) -> float | None:
    for one in clause.measured if clause.schema.event and clause.has("ppv", "npv") else ():
        named = (clause.beside(one.mention, step, past=("link",)) for step in (-1, 1))
        if (
            one.amount.unit == PERCENT
            and 0 < one.amount.number < 100
            and any(it.text == "prevalence" for it in named)
        ):
            clause.use(one.mention)
            return one.amount.number / 100
    return None


def _measures(clause: Clause) -> tuple[Measure, ...]:
    named, event = clause.tagged(*MEASURES), clause.schema.event
    clause.use(*named)
    shares = [it for it in clause.measured if it.amount.unit == PERCENT]
    if not named and len(shares) == 2 and shares[0].amount == shares[1].amount:  # "is 30% really 30%?"
        clause.use(*(it.mention for it in shares))
        return ("calibration",)
    if not named and event and clause.says("when") and clause.says("says", "predicts"):
        return tuple("ppv" if name == event else "npv" for name, _ in clause.classes()[:1])
    return tuple(dict.fromkeys(cast(Measure, next(filter(each.has, MEASURES))) for each in named))


def performance_in(clause: Clause, last: Performance | None) -> Performance:
    earlier = last_of_groups(clause)
    if last is None and isinstance(earlier, Performance) and is_elliptical(clause):
        last = earlier
    prevalence = _prevalence(clause)
    per, measures, base = _per(clause), _measures(clause), base_of(clause)
    conditions, cutoff = conditions_in(clause, spoken_of(clause)), clause.chance()
    classes = tuple(dict.fromkeys(name for name, _ in clause.classes()))
    if cutoff is None and (last or clause.says("there", "that", "same")):
        cutoff = getattr(clause.dialogue.context.last, "cutoff", None)
    is_whole = conditions and measures and not is_elliptical(clause, marked=True)
    if not conditions and not points_back(clause) and clause.says("both") and (both := clause.features()):
        groups = tuple(split_by(clause.schema.feature(both[0])))
    else:
        groups = groups_of(
            clause, conditions, base if (last or is_elliptical(clause)) and not is_whole else None
        )
    return Performance(
        measures=measures or (last.measures if last else ()),
        groups=groups[:MOST_SIDES],
        classes=() if clause.schema.event else classes,
        cutoff=None if measures and {*measures} <= _WITH_NO_CUTOFF else cutoff,
        per=per or (last.per if last and not measures else None),
        prevalence=prevalence,
    )
