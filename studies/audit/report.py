"""The audit report."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.special import expit

from ..report import Report
from .epsilon import Audit, Finding
from .membership import CHANNELS, PEOPLE_A_SIDE, Attack

METHOD = (
    "Each model was trained many times on a table, and as many on the same table with one more person, "
    "whose row is below. A test then guessed, from the release alone, which table it came from. The test was "
    "learned from other trainings than those that score it. The better it guesses, the higher epsilon "
    "must be.",
    "The first bound is for the whole release, and assumes nothing about its noise. The second is tighter, "
    "and assumes Gaussian noise: where a model adds another kind, it covers only the moments and the "
    "cohort statistics, against the Gaussian share of epsilon. Each holds with 95% confidence.",
    "A bound above its claim shows a leak. A bound under it proves nothing, so faults are planted to show "
    "what the audit can notice.",
)


def audit_report(audits: Sequence[Audit], attacks: Sequence[Attack], worst_row: pd.DataFrame) -> Report:
    report = Report("Privacy audit", [_verdict(audit) for audit in audits])
    report.heading("Lower bounds on epsilon")
    for paragraph in METHOD:
        report.text(paragraph)
    _add_bounds(report, audits)
    report.table(worst_row, name="row", caption="The added row.")
    for model in dict.fromkeys(audit.training.model for audit in audits):
        _add_curves(report, model, [audit for audit in audits if audit.training.model == model])
    if attacks:
        _add_membership(report, attacks, audits[0].training.epsilon, audits[0].training.delta)
    return report


def _verdict(audit: Audit) -> str:
    if not audit.is_planted:
        verdict = (
            "THE CLAIM IS EXCEEDED. Publish nothing from this model" if audit.exceeded else "no leak found"
        )
    else:
        verdict = "caught" if audit.exceeded else "not caught with this many runs"
    whole, gaussian = audit.whole, audit.gaussian
    return (
        f"{audit.training.model}, {audit.case}: {verdict}. Lower bound on epsilon: "
        f"{whole.lower_bound:.2f} (claimed {whole.claimed:g}); on its Gaussian noise: "
        f"{gaussian.lower_bound:.2f} (claimed {gaussian.claimed:g})."
    )


def _views(audit: Audit) -> dict[str, Finding]:
    return {"whole release": audit.whole, "Gaussian noise": audit.gaussian}


def _add_bounds(report: Report, audits: Sequence[Audit]) -> None:
    bounds = pd.DataFrame(
        {
            "model": audit.training.model,
            "training": audit.case,
            "bound for": view,
            "claimed": finding.claimed,
            "lower bound": round(finding.lower_bound, 3),
            "exceeded": finding.exceeded,
            "runs on each table": finding.outcome.runs,
            "hits": finding.outcome.hits,
            "false alarms": finding.outcome.false_alarms,
        }
        for audit in audits
        for view, finding in _views(audit).items()
    )
    with report.plot("Right of the line, the claim is exceeded.", height=1.4 + 0.35 * len(audits)) as axes:
        for (view, found), marker in zip(bounds.groupby("bound for", sort=False), "oD", strict=True):
            axes.plot(found["lower bound"] / found["claimed"], range(len(audits)), marker, label=view)
        axes.axvline(1, color="black", linewidth=1)
        axes.set_yticks(range(len(audits)), [f"{it.training.model}, {it.case}" for it in audits])
        axes.set(xlabel="lower bound / claimed epsilon", ylim=(len(audits) - 0.5, -0.5))
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
    report.table(bounds, name="bounds", caption="A hit or a false alarm is a guess that the row was in.")
    for audit in audits:
        if audit.exceeded and not audit.is_planted:
            leading = (audit.whole if audit.whole.exceeded else audit.gaussian).leading_reading
            report.text(f"In {audit.training.model}, the number that gives most away is {leading}.")


def _add_curves(report: Report, model: str, audits: Sequence[Audit]) -> None:
    epsilon, delta = audits[0].training.epsilon, audits[0].training.delta
    corner = (1 - delta) * expit(-epsilon)
    with report.plot(
        f"{model}: the test at every threshold. Above the shaded area is beyond the claim."
    ) as axes:
        axes.fill([0, 0, corner, 1 - delta, 1], [0, delta, 1 - corner, 1, 1], color="0.9")
        for audit in audits:
            with_row, without_row = audit.whole.scores_with_row, audit.whole.scores_without_row
            order = np.argsort(-np.concatenate([without_row, with_row]), kind="stable")
            is_hit = order >= len(without_row)
            rates = (np.append(0, side.cumsum()) / len(with_row) for side in (~is_hit, is_hit))
            axes.plot(*rates, label=audit.case)
        axes.set(xlabel="false alarm rate", ylabel="hit rate")
        axes.legend(loc="lower right")


def _add_membership(report: Report, attacks: Sequence[Attack], epsilon: float, delta: float) -> None:
    models = list(dict.fromkeys(attack.model for attack in attacks))
    for model in models:
        figures = [
            f"{it.auc:.2f} ({it.low:.2f} to {it.high:.2f}) from {it.channel}s"
            for it in attacks
            if it.model == model
        ]
        report.findings.append(f"Membership inference, {model}: AUC {', '.join(figures)}.")
    report.heading("Membership inference through the chat")
    report.text(
        f"Each model was trained on a random half of the rows, and asked about up to {PEOPLE_A_SIDE} people "
        "from each half. The attacker knows a person's whole row. From a prediction it takes the chance of "
        "the true class; from an explanation, only the class and the distance to the rule's thresholds. "
        f"An AUC of 0.5 is guessing, and the claim allows at most {min(expit(epsilon) + delta, 1):.2f}."
    )
    table = pd.DataFrame(attacks)
    with report.plot("AUC, with its 95% interval over the splits.", height=1.4 + 0.5 * len(models)) as axes:
        for channel, offset, marker in zip(CHANNELS, (-0.12, 0.12), "oD", strict=True):
            found = table[table["channel"] == channel]
            margins = [found["auc"] - found["low"], found["high"] - found["auc"]]
            axes.errorbar(
                found["auc"], np.arange(len(models)) + offset, xerr=margins, fmt=marker, label=channel
            )
        axes.axvline(0.5, color="black", linewidth=1)
        axes.set_yticks(range(len(models)), models)
        axes.set(xlabel="the attacker's AUC", ylim=(len(models) - 0.5, -0.5))
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
    report.table(
        table.round(3).rename(columns={"auc": "AUC"}), name="membership", caption="The same figures."
    )
