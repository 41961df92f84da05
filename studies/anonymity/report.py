"""The k-anonymity report: of the custodian's tables, or of two made-up ones."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import numpy as np
import pandas as pd

from ...data import InvalidValueError
from ..report import Report
from ..runner import IN_PROCESS, Runner
from .composition import in_common, overlaps, possible_values
from .groups import Anonymity
from .made_up import IDENTIFYING, PATIENTS_A_HOSPITAL, SHARED_PATIENTS, exposure, made_up_hospitals

TITLE = "k-anonymity"
SHOWN_K = 5  # a usual choice for health tables
COMPARED_KS = (2, 3, SHOWN_K, 10, 20)
NO_COMPOSITION = (
    "k-anonymity describes one table, and promises nothing once there are two. Two differentially private "
    "releases keep a guarantee: at worst their epsilons add, which is what the ledger counts."
)


def anonymity_report(tables: Sequence[Anonymity], person: Mapping[str, str]) -> Report:
    """For one table or two. `person` is what an outsider knows of somebody in them, and may be empty."""
    report = Report(TITLE)
    _add_tables(report, tables, person)
    return report


def made_up_report(*, seed: int = 0, runner: Runner = IN_PROCESS) -> Report:
    exposures = runner.map(partial(exposure, seed=seed), COMPARED_KS, label="Anonymising")
    shown = exposures[COMPARED_KS.index(SHOWN_K)]
    report = Report(
        f"{TITLE}, on made-up tables",
        [
            f"Two made-up hospitals of {PATIENTS_A_HOSPITAL} patients share {SHARED_PATIENTS}, and each "
            f"publishes a {SHOWN_K}-anonymous table. Either table alone gives away the condition of "
            f"{shown.by_either_alone:.0%} of the shared patients; the two together, {shown.by_both:.0%}."
        ],
    )
    shares = pd.DataFrame(
        [(found.k, 100 * found.by_either_alone, 100 * found.by_both) for found in exposures],
        columns=["k", "either table alone, %", "both tables, %"],
    )
    with report.plot("Shared patients whose condition follows from their postcode and age.") as axes:
        for label in shares.columns[1:]:
            axes.plot(shares["k"], shares[label], "o-", label=label.removesuffix(", %"))
        axes.set(xlabel="k", ylabel="condition given away, %", xticks=COMPARED_KS)
        axes.legend()
    report.table(shares, name="exposure", caption="The same figures.")
    hospitals = made_up_hospitals(SHOWN_K, seed=seed)
    tables = (hospitals.first, hospitals.second)
    people = [dict(zip(IDENTIFYING, row, strict=False)) for row in hospitals.shared.astype(str).to_numpy()]
    most_exposed = min(people, key=lambda one: len(in_common(*(possible_values(t, one) for t in tables))))
    _add_tables(report, tables, most_exposed)
    return report


def _add_tables(report: Report, tables: Sequence[Anonymity], person: Mapping[str, str]) -> None:
    names = ["The table"] if len(tables) == 1 else ["The first table", "The second table"]
    report.findings += [_summary(name, table) for name, table in zip(names, tables, strict=True)]
    if len(tables) == 2:
        _add_overlaps(report, *tables)
    if person:
        report.findings.append(_about_person(tables, person))
    report.findings.append(NO_COMPOSITION)
    for number, (name, table) in enumerate(zip(names, tables, strict=True), start=1):
        report.heading(name)
        _add_groups(report, table, f"groups-{number}")


def _summary(name: str, table: Anonymity) -> str:
    summary = (
        f"{name} has k = {table.k} for {', '.join(table.identifying)}: {table.row_count:,} rows in "
        f"{len(table.groups):,} groups, with {table.unique_rows:,} alone in theirs."
    )
    if table.diversity is None:
        return summary
    return (
        f"{summary} It has l = {table.diversity} for {table.sensitive}, "
        f"and gives away the value of {table.exposed_rows:,} rows."
    )


def _about_person(tables: Sequence[Anonymity], person: Mapping[str, str]) -> str:
    if tables[0].sensitive is None:
        raise InvalidValueError("Looking up a person needs the sensitive column: name it with --sensitive.")
    who = " and ".join(f"{name} {value}" for name, value in person.items())
    offered = [possible_values(table, person) for table in tables]
    if not all(offered):
        return f"Nobody with {who} is in {'the table' if len(tables) == 1 else 'both tables'}."
    if len(tables) == 1:
        return f"For someone with {who}, the table leaves: {_listed(offered[0])}."
    return (
        f"For someone in both with {who}, the first table leaves: {_listed(offered[0])}. "
        f"The second leaves: {_listed(offered[1])}. Together they leave: {_listed(in_common(*offered))}."
    )


def _add_overlaps(report: Report, first: Anonymity, second: Anonymity) -> None:
    found = overlaps(first, second)
    disclosures = sum(overlap.is_new_disclosure for overlap in found)
    report.findings.append(
        f"One person could be in {len(found):,} pairs of their groups. In {disclosures:,} of these, "
        f"a single {first.sensitive} is left where each table alone offered several."
    )
    if not found:
        return
    report.heading("The two tables together")
    report.text("A person in both tables has a value that is in both of their groups.")
    pairs = pd.DataFrame(
        {
            "group in the first": ", ".join(overlap.first.cells),
            "values in the first": len(overlap.first.sensitive),
            "group in the second": ", ".join(overlap.second.cells),
            "values in the second": len(overlap.second.sensitive),
            "left": _listed(overlap.left),
        }
        for overlap in found
    )
    report.table(pairs, name="overlaps", caption="Groups that overlap, those that leave the least first.")


def _add_groups(report: Report, table: Anonymity, csv_name: str) -> None:
    sizes, counts = np.unique([group.size for group in table.groups], return_counts=True)
    with report.plot("Rows, by the size of their group. The smallest size is k.", height=2.6) as axes:
        axes.stem(sizes, sizes * counts, basefmt=" ")
        axes.set(xlabel="rows in the group", ylabel="rows", xlim=(0, sizes.max() + 1), ylim=(0, None))
        axes.locator_params(integer=True)
    groups = pd.DataFrame(
        [(*group.cells, group.size) for group in table.groups], columns=[*table.identifying, "rows in group"]
    )
    if table.sensitive is not None:
        groups["different values"] = [len(group.sensitive) for group in table.groups]
        groups[table.sensitive] = [_listed(group.sensitive) for group in table.groups]
    report.table(groups, name=csv_name, caption="Its groups, the smallest first.")


def _listed(values: Iterable[str]) -> str:
    return ", ".join(value or "(blank)" for value in sorted(values)) or "nothing"
