"""The section on the privacy guarantee: what it is, and what it is not."""

import math

from ...models import Release
from .parts import Facts, Paragraph, Points, Section

TITLE = "Privacy guarantee"
# Past it the odds may grow some 20,000 times, and a figure would only lend the bound a false air of use.
LARGEST_MEANINGFUL_EPSILON = 10

SEVERAL_ROWS = (
    "A person with several rows, or a family together: for k rows, epsilon is k times as large and delta "
    "grows faster. The count of people is then one of rows."
)
SEVERAL_IDENTIFIERS = (
    "A person under several identifiers, or a family together: for k of them, epsilon is k times as large "
    "and delta grows faster."
)
NOT_COVERED = (
    "Facts true of the whole population. The model can tell something about a person from their values, "
    "whether or not they are in the table.",
    "What people type into the chat, and the files given to `foiltalk explain`.",
    "Other releases and queries on the same people. Their losses add to this one, and the custodian's ledger "
    "has the total.",
    "The schema, which is published as written, and any choice of ranges, features or rows that was made by "
    "looking at the table.",
    "The table itself, the ledger, the custodian's messages, and the time and memory that training took.",
)


def guarantee_section(release: Release) -> Section:
    guarantee = release.guarantee
    if not guarantee.private:
        warning = (
            "None. Epsilon is infinite, so no noise was added, and this release and its card may reveal the "
            "people in the table. It is for comparisons on public data."
        )
        return Section(TITLE, [Paragraph(warning)], is_warning=True)
    facts = {
        "Definition": "(epsilon, delta)-differential privacy, for everything in the release together",
        "Epsilon": f"{guarantee.epsilon:.15g}",
        "Delta": f"{guarantee.delta:.15g}",
        "Unit of privacy": guarantee.unit,
        "Neighbouring relation": f"{guarantee.neighbours}, so the number of people is private too",
        "Budget split": ", ".join(f"{part} {share:.0%}" for part, share in guarantee.split.items()),
        "Source of noise": guarantee.noise_source,
        "Trust": "the custodian sees the rows; whoever has only the release does not",
    }
    after = (
        "Explanations, conversations and this card are computed from the release, and cost no more privacy."
    )
    return Section(
        TITLE,
        [
            Facts(facts),
            Paragraph(f"{_as_odds(guarantee.epsilon)} {after}"),
            *([Points(guarantee.notes)] if guarantee.notes else []),
            Paragraph("Not covered:"),
            Points((SEVERAL_IDENTIFIERS if release.schema.person else SEVERAL_ROWS, *NOT_COVERED)),
        ],
    )


def _as_odds(epsilon: float) -> str:
    if epsilon > LARGEST_MEANINGFUL_EPSILON:
        return "At this epsilon the bound on what an observer can learn is too loose to promise anything."
    growth = math.exp(epsilon)
    return (
        f"Delta aside, the release can multiply an observer's odds that a given person is in the table by at "
        f"most {math.ceil(growth * 100) / 100:,g}: a suspicion of 1 in 100 can rise to at most "
        f"{math.ceil(1000 * growth / (99 + growth)) / 10:g} in 100."
    )
