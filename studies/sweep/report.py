"""The sweep's report: each measure against epsilon, a line for each model."""

import math
from collections.abc import Iterator

import pandas as pd
from matplotlib.axes import Axes

from ...models.training import MODELS
from ..report import Report
from .experiment import Results
from .trial import ORDINARY, OURS

SPREAD = (0.05, 0.95)
SCORES = {"auc": "AUC", "accuracy": "Accuracy", "sensitivity": "Sensitivity", "specificity": "Specificity"}
# Each measure's axis label and caption.
RULE_PLOTS = {
    "stability": (
        "Agreement",
        "How often two releases give a person the same class, leading feature and direction.",
    ),
    "clear": ("Share that are clear", "Answers that are neither too close to call nor unstable."),
    "flips": ("Share that flip", "How often moving just past the rule's thresholds really gives the foil."),
    "rule_length": ("Conditions", "The mean length of a rule."),
    "fidelity": (
        "Fidelity",
        "How often the tree and the model agree, on points around the person.",
    ),
    "precision": (
        "Precision",
        "Of the nearby points past the rule's thresholds, the share that are the foil.",
    ),
    "recall": ("Recall", "Of the foil's nearby points, the share that are past the rule's thresholds."),
    "surface": ("Surface", "The share of the features' ranges that lies past the rule's thresholds."),
}
INTERVAL_PLOTS = {
    "chance_coverage": ("Coverage", "How often the 90% noise interval holds the noise-free chance."),
    "chance_width": ("Width", "The mean width of that interval."),
}


def sweep_report(results: Results) -> Report:
    sweep, split = results.sweep, results.bench.split
    report = Report(
        f"Privacy against accuracy and stability: {split.schema.dataset}", list(_findings(results))
    )
    report.text(
        f"The table was declared public. {len(split.training):,} rows train and {len(split.test):,} test. "
        f"Each model is released {sweep.repeats} times at each epsilon, with delta {sweep.delta:g} and seed "
        f"{sweep.seed}. Epsilon pays for the whole release, cohort statistics included. Each release "
        f"explains the same {len(results.bench.people)} test people. An epsilon of inf means no noise."
    )

    report.heading("Classifiers")
    if split.schema.event is None:
        report.text("Sensitivity, specificity and AUC are means of each class against the rest.")
    for score, label in SCORES.items():
        with report.plot(f"{label}: the mean, in a band that holds nine in ten releases.") as axes:
            draw_score(axes, results.runs, score)
    report.table(results.classifiers, name="classifiers", caption="Means over the releases.")

    report.heading("Explanations")
    report.text(
        "Solid lines are Foiltalk's explainer. Dashed lines are the ordinary Foil Tree, on the same releases."
    )
    for measure, (label, caption) in (RULE_PLOTS | INTERVAL_PLOTS).items():
        if results.explanations[measure].notna().any():
            with report.plot(caption) as axes:
                draw_measure(axes, results.explanations, measure, label)
    report.table(
        results.explanations,
        name="explanations",
        caption="Means over releases and people. A shift is the distance from the noise-free figure: "
        "in log-odds for evidence, and as a share of the feature's range for a threshold.",
    )

    report.heading("Subgroups")
    if results.subgroups.empty:
        report.text("No subgroup has enough test rows to measure.")
    else:
        worst = results.subgroups.sort_values("lost_to_noise", ascending=False, kind="stable")
        with report.plot("Accuracy lost to noise by the subgroup that loses most.") as axes:
            hardest_hit = worst.drop_duplicates(["model", "epsilon"]).assign(explainer=OURS)
            draw_measure(axes, hardest_hit, "lost_to_noise", "Accuracy lost")
        report.table(worst, name="subgroups", caption="Accuracy by subgroup, the largest losses first.")

    report.heading("Every release")
    report.table(results.runs, name="runs", caption="A row for each release and explainer.")
    return report


def draw_score(axes: Axes, runs: pd.DataFrame, score: str) -> None:
    places = _epsilon_axis(axes, runs, SCORES[score])
    for model, rows in runs[runs["explainer"] == OURS].groupby("model", sort=False):
        by_place = rows[score].groupby(rows["epsilon"].map(places))
        means = by_place.mean()
        axes.plot(means.index, means, "o-", color=_colour(model), label=model)
        low, high = map(by_place.quantile, SPREAD)
        axes.fill_between(means.index, low, high, color=_colour(model), alpha=0.12, linewidth=0)
    axes.legend()


def draw_measure(axes: Axes, table: pd.DataFrame, measure: str, label: str) -> None:
    places = _epsilon_axis(axes, table, label)
    for (model, explainer), rows in table.sort_values("epsilon", kind="stable").groupby(
        ["model", "explainer"], sort=False
    ):
        style, name = ("o-", model) if explainer == OURS else ("x--", None)
        axes.plot(rows["epsilon"].map(places), rows[measure], style, color=_colour(model), label=name)
    if table.loc[table["explainer"] == ORDINARY, measure].notna().any():
        axes.plot([], [], "x--", color="grey", label="ordinary Foil Tree")
    if measure == "chance_coverage":
        axes.axhline(0.9, color="grey", linestyle=":", label="promised")
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))


def _epsilon_axis(axes: Axes, table: pd.DataFrame, label: str) -> dict[float, int]:
    """Space the epsilons evenly, so that the run with no noise has a place too."""
    epsilons = sorted(set(table["epsilon"]))
    axes.set_xticks(
        range(len(epsilons)), [f"{each:g}" if math.isfinite(each) else "no noise" for each in epsilons]
    )
    axes.set(xlabel="Epsilon", ylabel=label)
    return {epsilon: place for place, epsilon in enumerate(epsilons)}


def _colour(model: object) -> str:
    return f"C{MODELS.index(str(model))}"


def _findings(results: Results) -> Iterator[str]:
    """A sentence for each model, at the epsilon nearest to 1."""
    epsilon = min(results.sweep.epsilons, key=lambda each: abs(math.log(each)))
    auc = results.classifiers.set_index(["model", "epsilon"])["auc"].to_dict()
    rules = results.explanations.set_index(["model", "epsilon", "explainer"]).to_dict("index")
    for model in dict.fromkeys(results.sweep.models):
        ours, ordinary = rules[model, epsilon, OURS], rules[model, epsilon, ORDINARY]
        sentence = (
            f"{model} at epsilon {epsilon:g}: AUC {auc[model, epsilon]:.3f} "
            f"({auc[model, math.inf]:.3f} with no noise), {ours['clear']:.0%} of answers clear, "
            f"90% interval covers {ours['chance_coverage']:.0%}"
        )
        if not math.isnan(ours["stability"] + ordinary["stability"]):
            sentence += (
                f", two releases agree {ours['stability']:.0%} (ordinary tree {ordinary['stability']:.0%})"
            )
        yield sentence + "."
