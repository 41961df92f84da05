"""The integral privacy report."""

from dataclasses import astuple

import numpy as np
import pandas as pd

from ..report import Report
from .comparison import dominant_rows, modifications, row_probabilities
from .rules import leaf_contrasts, outline
from .selection import CONFIDENT, Selection
from .space import FREQUENT, ModelSpace
from .tree import accuracies, node_count

NOT_DP = (
    "Integral privacy is not differential privacy: it has no epsilon, it does not compose, and a tree's "
    "thresholds lie between the values of real rows. The chat does not serve these trees."
)
ADVISED_SUBSAMPLES_A_ROW = 100  # the paper's starting point
MODELS_ANALYSED = 5
HEADINGS = {
    "accuracy": "training accuracy",
    "held_out_accuracy": "held-out accuracy",
    "mean_rows": "rows in a generator",
    "top_row_probability": "highest row probability",
}


def integral_report(space: ModelSpace, selection: Selection) -> Report:
    report = Report("Integral privacy", [_coverage(space), _verdict(space, selection), NOT_DP])
    if not space.trees:
        return report
    _add_selection(report, space, selection)
    _add_space(report, space)
    _add_comparison(report, space, selection)
    return report


def _coverage(space: ModelSpace) -> str:
    count = len(space.subsamples)
    drawn = f"All {count:,} subsets" if space.is_complete else f"{count:,} subsamples"
    finding = (
        f"{drawn} of {space.row_count:,} rows gave {len(space.trees):,} different trees: "
        f"{len(space.frequent):,} with {FREQUENT} or more generators, and {len(space.infrequent):,} with one."
    )
    advised = ADVISED_SUBSAMPLES_A_ROW * space.row_count
    if count < advised and not space.is_complete:
        finding += f" The method's authors advise at least {advised:,} subsamples for this many rows."
    return finding


def _verdict(space: ModelSpace, selection: Selection) -> str:
    wanted = selection.thresholds
    if selection.selected is not None:
        model = selection.candidates.iloc[0]
        held_out = model["held_out_accuracy"]
        return (
            f"Selected tree {selection.selected + 1}, of {len(selection.candidates):,} that qualify: "
            f"{model['generators']:,.0f} generators, {model['nodes']:.0f} nodes, training accuracy "
            f"{model['accuracy']:.2f}{'' if np.isnan(held_out) else f' ({held_out:.2f} held out)'}, "
            f"and no row in more than {model['top_row_probability']:.0%} of its generators."
        )
    if not space.trees:
        reason = "no subsample gave a tree with a split. Lower --pruning, --min-split or --min-leaf"
    elif selection.recurrent.empty:
        reason = (
            f"the most frequent has {space.models['generators'].max():,} generators, and "
            f"{wanted.recurrence:,} are needed. Raise --subsamples or --pruning, or lower --recurrence"
        )
    elif selection.accurate.empty:
        reason = (
            f"the best recurrent one has accuracy {selection.recurrent['accuracy'].max():.2f}, "
            f"and --accuracy asks for {selection.least_accuracy:.2f}"
        )
    else:
        reason = (
            f"each recurrent, accurate one has a row in at least "
            f"{selection.accurate['top_row_probability'].min():.0%} of its generators, "
            f"and --row-probability allows {wanted.row_probability:.0%}"
        )
    return f"No tree qualifies: {reason}."


def _add_selection(report: Report, space: ModelSpace, selection: Selection) -> None:
    wanted = selection.thresholds
    if selection.selected is not None:
        tree = space.trees[selection.selected]
        report.heading("The selected tree")
        report.listing(outline(tree, space.population))
        contrasts = pd.DataFrame(
            map(astuple, leaf_contrasts(tree, space.population)),
            columns=["when", "it says", "instead of", "because", "the other class needs"],
        )
        report.table(contrasts, name="rules", caption="Its contrastive rules, leaf by leaf.")
    report.heading("Selection")
    steps = {
        "different trees": space.models,
        f"with at least {wanted.recurrence:,} generators": selection.recurrent,
        f"and training accuracy of at least {selection.least_accuracy:.2f}": selection.accurate,
        f"and no row in more than {wanted.row_probability:.0%} of the generators": selection.candidates,
    }
    funnel = pd.DataFrame({"test": list(steps), "trees left": [len(left) for left in steps.values()]})
    report.table(funnel, name="selection", caption="A generator is a subsample that gives the tree.")
    if len(selection.recurrent):
        recurrent = selection.recurrent.assign(
            qualifies=selection.recurrent.index.isin(selection.candidates.index)
        )
        recurrent.insert(0, "tree", recurrent.index + 1)
        report.table(recurrent.rename(columns=HEADINGS), name="recurrent", caption="The recurrent trees.")


def _add_space(report: Report, space: ModelSpace) -> None:
    models, population = space.models, space.population
    report.heading("The model space")
    unsplit = len(space.subsamples) - int(models["generators"].sum())
    report.text(f"{unsplit:,} subsamples were too small or too uniform to split, and count for no tree.")
    with report.plot("How often each tree came out. Both axes are logarithmic.") as axes:
        axes.loglog(models.index + 1, models["generators"], ".-", markersize=3)
        axes.set(xlabel="tree, the most frequent first", ylabel="generators")
    benchmark = {
        "nodes": node_count(space.benchmark),
        "accuracy": accuracies([space.benchmark], population.training)[0],
        "held_out_accuracy": accuracies([space.benchmark], population.held_out)[0],
        "mean_rows": space.row_count,
    }
    kinds = {f"{FREQUENT} or more generators": space.frequent, "one generator": space.infrequent}
    means = [
        {"kind": kind, "trees": len(group), **{key: group[key].mean() for key in benchmark}}
        for kind, group in kinds.items()
    ]
    means.append({"kind": "grown on every training row", "trees": 1, **benchmark})
    report.table(pd.DataFrame(means).rename(columns=HEADINGS), name="kinds", caption="Means over each kind.")
    measure = "held_out_accuracy" if len(population.held_out.labels) else "accuracy"
    points = models[["generators", measure]].drop_duplicates()
    with report.plot("Accuracy against recurrence. The line is the tree of all training rows.") as axes:
        axes.semilogx(points["generators"], points[measure], ".", alpha=0.5)
        axes.axhline(benchmark[measure], color="black", linewidth=1)
        axes.set(xlabel="generators", ylabel=HEADINGS[measure])


def _add_comparison(report: Report, space: ModelSpace, selection: Selection) -> None:
    def row_numbers(positions: tuple[int, ...]) -> str:
        return ", ".join(map(str, space.population.training.numbers[list(positions)])) or "none"

    report.heading("What comparing models gives away")
    report.text(
        "Suppose that someone holds these rows, knows the method, and sees a tree. A row in every one "
        "of its generators was in its training set"
        + (". " if space.is_complete else ", as far as these subsamples show. ")
        + "Rows are numbered from 1, as in the table, without its header."
    )
    leading = selection.selected or 0
    rarest = list(range(len(space.trees))[-2:])
    analysed = sorted({leading, *range(min(MODELS_ANALYSED, len(space.trees))), rarest[-1]})
    probabilities = [row_probabilities(space.generators(model)) for model in analysed]
    membership = pd.DataFrame(
        {
            "tree": [model + 1 for model in analysed],
            "generators": space.models["generators"].to_numpy()[analysed],
            f"rows with probability {CONFIDENT} or more": [
                int((p >= CONFIDENT).sum()) for p in probabilities
            ],
            "rows in every generator": [row_numbers(dominant_rows(space.generators(m))) for m in analysed],
        }
    )
    report.table(membership, name="membership", caption="Intersection analysis, down to the rarest tree.")
    with report.plot("Probability analysis: the share of a tree's generators that hold each row.") as axes:
        axes.boxplot(probabilities, tick_labels=[f"tree {model + 1}" for model in analysed])
        axes.set(ylabel="row probability", ylim=(-0.03, 1.03))
    if len(space.trees) < 2:
        return
    changes = []
    for before, after in dict.fromkeys([(leading, int(leading == 0)), (rarest[0], rarest[1])]):
        found = modifications(space.generators(before), space.generators(after))
        changes.append(
            {
                "change of tree": f"{before + 1} to {after + 1}",
                "pairs compared": f"{found.pairs_compared:,} of {found.pairs:,}",
                "different modifications": found.distinct,
                "minimal ones": found.minimal,
                "fewest rows changed": found.fewest_changes,
                "certainly added": row_numbers(found.certainly_added),
                "certainly removed": row_numbers(found.certainly_removed),
            }
        )
    report.table(
        pd.DataFrame(changes),
        name="modifications",
        caption="The set of modifications: how the rows could have changed when one tree replaced another.",
    )
