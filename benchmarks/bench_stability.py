"""Do two releases of the same table explain a person alike, and do the intervals cover what they claim?"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

import numpy as np

from foiltalk.explain import Contrast, Explainer, Interval
from foiltalk.studies.ordinary_tree import OrdinaryFoilTree

from .figure import Figure, Setting
from .tables import PublicTable, pima

SPLITS, PEOPLE, RELEASES = 3, 40, 20
ORDINARY_RELEASES = 8  # its deep trees are slow, and its agreement is too low to need more precision
TRUE_MODEL_TABLES = 100
STRONGEST = "Glucose"
FEW_VALUES = ("Glucose", "BMI", "Age")

# Each figure's target at epsilon 1 and at epsilon 4.
AT_LEAST = {
    "answers that are clear": (0.50, 0.88),
    "agreement on the leading condition, when clear": (0.95, 0.95),
    "agreement over all rules": (0.70, 0.90),
    "agreement with glucose held": (0.42, 0.82),
    "top reason matches the noise-free release's": (0.66, 0.90),
    "90% noise covers the noise-free chance": (0.86, 0.86),
    "90% noise covers the noise-free threshold": (0.86, 0.86),
    "90% total covers a known true model": (0.90, 0.90),
}
AT_MOST = {
    "mean rule length": (1.25, 1.15),
    "median width of noise, chance": (0.25, 0.075),
    "median width of noise, glucose in mg/dL": (55, 14),
}

Samples = defaultdict[str, list[float]]


def run(setting: Setting, first_split: int = 0) -> Iterator[Figure]:
    table = pima()
    for column, epsilon in enumerate((1, 4)):
        samples: Samples = defaultdict(list)
        for split, (training, test) in enumerate(table.splits(SPLITS, first_split), start=first_split):
            _compare_releases(samples, training, test, epsilon, split)
        samples["90% total covers a known true model"] = _true_model_coverage(table, epsilon, first_split)
        for name in [*AT_LEAST, *AT_MOST, *(name for name in samples if name not in AT_LEAST | AT_MOST)]:
            value = np.median(samples[name]) if name.startswith("median") else np.mean(samples[name])
            low, high = (
                targets[name][column] if name in targets else None for targets in (AT_LEAST, AT_MOST)
            )
            yield Figure(f"epsilon {epsilon}: {name}", float(value), at_least=low, at_most=high)


def _compare_releases(
    samples: Samples, training: PublicTable, test: PublicTable, epsilon: float, split: int
) -> None:
    releases = [training.release(epsilon, split, repeat) for repeat in range(RELEASES)]
    explainers, noise_free = [Explainer(release) for release in releases], Explainer(training.release())
    ordinary = [OrdinaryFoilTree(release, seed) for seed, release in enumerate(releases[:ORDINARY_RELEASES])]
    for person in test.features.head(PEOPLE).to_dict("records"):
        truth = noise_free.contrast(person)
        answers = [explainer.contrast(person) for explainer in explainers]
        held = [explainer.contrast(person, hold=[STRONGEST]) for explainer in explainers]
        clear = [answer for answer in answers if answer.status == "clear"]
        samples["answers that are clear"] += [answer.status == "clear" for answer in answers]
        samples["agreement on the leading condition, when clear"] += _pairs(_leads(clear))
        _add_rules(samples, "", answers, held)
        samples["top reason matches the noise-free release's"] += [
            _top(each) == _top(truth) for each in answers
        ]
        _add_coverage(samples, answers, truth)
        few = {name: person[name] for name in FEW_VALUES}
        calm = noise_free.predict(few).probabilities[test.schema.event].value
        bands = [explainer.predict(few).probabilities[test.schema.event].noise for explainer in explainers]
        samples["90% noise covers the noise-free chance, with three values known"] += [
            low <= calm <= high for low, high in bands
        ]
        samples["answers with no rule, with glucose held"] += [not answer.rule for answer in held]
        samples["agreement with glucose held, when clear"] += _pairs(
            _leads(a for a in held if a.status == "clear")
        )

        # Glucose is high for the event and low otherwise, so this baseline agrees whenever the facts do.
        samples["always glucose: agreement over all rules"] += _pairs([answer.fact for answer in answers])
        samples["always glucose: top reason matches the noise-free release's"].append(
            _top(truth) == STRONGEST
        )

        theirs = [tree.contrast(person) for tree in ordinary]
        _add_rules(
            samples, "ordinary tree: ", theirs, [tree.contrast(person, hold=[STRONGEST]) for tree in ordinary]
        )
        samples["ordinary tree: foil examples that give the foil"] += [
            explainer.predict(person | answer.foil_example).fact == answer.foil
            for explainer, answer in zip(explainers, theirs, strict=False)
            if answer.rule
        ]


def _add_rules(samples: Samples, prefix: str, answers: list[Contrast], held: list[Contrast]) -> None:
    samples[f"{prefix}agreement over all rules"] += _pairs(_leads(answers))
    samples[f"{prefix}agreement with glucose held"] += _pairs(_leads(held))
    samples[f"{prefix}mean rule length"] += [len(answer.rule) for answer in answers if answer.rule]


def _add_coverage(samples: Samples, answers: list[Contrast], truth: Contrast) -> None:
    """Thresholds are comparable when both rules are about the same features."""
    thresholds = {condition.feature: condition.threshold for condition in truth.rule}
    for answer in answers:
        chance = truth.probability if answer.fact == truth.fact else truth.foil_probability
        low, high = answer.probability.noise
        samples["90% noise covers the noise-free chance"].append(low <= chance.value <= high)
        samples["median width of noise, chance"].append(high - low)
        if not answer.rule:
            continue
        lead = answer.rule[0]
        low, high = (
            end if end is not None else side * math.inf for end, side in zip(lead.noise, (-1, 1), strict=True)
        )
        if lead.feature == STRONGEST:
            samples["median width of noise, glucose in mg/dL"].append(high - low)
        if {condition.feature for condition in answer.rule} == set(thresholds):
            samples["90% noise covers the noise-free threshold"].append(
                low <= thresholds[lead.feature] <= high
            )


def _true_model_coverage(table: PublicTable, epsilon: float, seed: int) -> list[float]:
    """Resample the table and draw its outcomes from a known model, whose chances are then the truth."""
    generator = np.random.default_rng(seed)
    complete = table.with_rows(table.rows.fillna(table.features.median()))
    chances = complete.release().predict_proba(complete.rows)[:, 1]
    people, names = complete.features.to_dict("records"), np.array(table.schema.class_names)
    covered: list[float] = []
    for repeat in range(TRUE_MODEL_TABLES):
        drawn = generator.integers(len(people), size=len(next(table.splits(1))[0].rows))
        outcomes = names[(generator.random(len(drawn)) < chances[drawn]).astype(int)]
        rows = complete.rows.iloc[drawn].assign(**{table.schema.outcome.column: outcomes})
        explainer = Explainer(table.with_rows(rows).release(epsilon, seed, repeat))
        for index in generator.choice(len(people), PEOPLE, replace=False):
            total: Interval = explainer.predict(people[index]).probabilities[names[1]].total
            covered.append(total.low <= chances[index] <= total.high)
    return covered


def _leads(answers: Iterable[Contrast]) -> list[Hashable]:
    return [(answer.rule[0].feature, answer.rule[0].op) for answer in answers if answer.rule]


def _pairs(items: Sequence[Hashable]) -> list[float]:
    """For every pair of items, whether they are the same."""
    alike = sum(math.comb(count, 2) for count in Counter(items).values())
    return [1.0] * alike + [0.0] * (math.comb(len(items), 2) - alike)


def _top(answer: Contrast) -> str:
    return max(answer.evidence, key=answer.evidence.__getitem__)
