"""The additive model beside its peers; its directions; rare outcomes; and how often its answers are clear."""

import warnings
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import combinations

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import roc_auc_score

from foiltalk.data import Schema
from foiltalk.explain import Explainer
from foiltalk.models.encoding import Encoding
from foiltalk.models.registry import MODELS
from foiltalk.models.training.bootstrap import without_replicas

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, clinical, every_table, load, pima

EPSILONS, DELTA = (1, 4), 1e-5
RARE_ROWS, RARE_TABLES, RARE_TEST_ROWS = 4000, 10, 20_000
CLEAR_SPLITS, CLEAR_RELEASES, PEOPLE = 3, 10, 40
ROUNDING = 1e-9


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    for table in every_table(setting):
        yield from [table] if isinstance(table, Skipped) else accuracy(table)
    for table, measure in ((clinical("rhc", setting), directions), (load("BRFSS", setting), rare_outcome)):
        yield from [table] if isinstance(table, Skipped) else measure(table)
    yield from clear_answers(pima())


def accuracy(table: PublicTable) -> Iterator[Figure | Skipped]:
    """Smaller tables get more splits and releases, since their figures vary more."""
    count, releases = (5, 4) if len(table.rows) < 2000 else (4, 1) if len(table.rows) < 20_000 else (1, 1)
    splits = list(table.splits(count))
    trees = np.mean([_auc(_boosted_trees(training, test), test) for training, test in splits])
    yield Figure(f"{table.name}: test AUC of boosted trees, not private", trees)
    for epsilon in EPSILONS:
        logistic, additive = (
            np.mean(
                [
                    _auc(training.release(epsilon, split, repeat, model=model).predict_proba(test.rows), test)
                    for split, (training, test) in enumerate(splits)
                    for repeat in range(releases)
                ]
            )
            for model in ("logistic", "additive")
        )
        label = f"{table.name}, epsilon {epsilon}:"
        yield Figure(f"{label} test AUC of additive", additive)
        yield Figure(f"{label} below logistic's {logistic:.3f} by", logistic - additive, at_most=0.01)
        if (table.name, epsilon) == ("NHANES", 1):
            yield Figure(f"{label} below boosted trees by", trees - additive, at_most=0.005)
        if table.schema.event is None or find_spec("interpret") is None:
            yield Skipped(f"{label} DP-EBM", "needs two classes, and interpret-core")
        else:
            aucs = [_auc(_dp_ebm(*parts, epsilon, split), parts[1]) for split, parts in enumerate(splits)]
            yield Figure(f"{label} test AUC of InterpretML's DP-EBM, with all of epsilon", np.mean(aucs))


def _auc(chances: np.ndarray, test: PublicTable) -> float:
    return float(np.mean([roc_auc_score(test.labels == index, it) for index, it in enumerate(chances.T)]))


def _boosted_trees(training: PublicTable, test: PublicTable) -> np.ndarray:
    encoding = Encoding(training.schema)
    trees = HistGradientBoostingClassifier(
        learning_rate=0.05,
        max_iter=500,
        max_depth=3,
        early_stopping=True,
        categorical_features=encoding.is_categorical,
        random_state=0,
    )
    trees.fit(encoding.positions(training.rows), training.labels)
    return trees.predict_proba(encoding.positions(test.rows))


def _dp_ebm(training: PublicTable, test: PublicTable, epsilon: float, seed: int) -> np.ndarray:
    """With its defaults and the schema's ranges. It takes no blanks, so it is given the medians for free."""
    from interpret.privacy import DPExplainableBoostingClassifier

    encoding, features = Encoding(training.schema), training.schema.features
    known, new = (encoding.positions(it.rows).clip(encoding.low, encoding.high) for it in (training, test))
    medians = np.nanquantile(known, 0.5, axis=0, method="nearest")
    booster = DPExplainableBoostingClassifier(
        epsilon=epsilon,
        delta=DELTA,
        feature_types=["nominal" if it.is_categorical else "continuous" for it in features],
        privacy_bounds={index: it.bounds for index, it in enumerate(features) if not it.is_categorical},
        n_jobs=1,
        random_state=seed,
    )
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Privacy violation")  # the seed
        booster.fit(np.where(np.isnan(known), medians, known), training.labels)
    return booster.predict_proba(np.where(np.isnan(new), medians, new))


def directions(table: PublicTable) -> Iterator[Figure]:
    """Each value that lies outside its healthy range is moved, alone, to the nearer end of that range."""
    training, test = next(table.splits(1))
    signs = [feature for feature in table.schema.features if feature.healthy]
    few = test.features.where(test.features.columns.isin([it.name for it in signs]) & test.features.notna())
    for model in ("logistic", "additive"):
        for known, people in (("every value", test.features), ("only such values", few)):
            raised = []
            for epsilon in EPSILONS:
                release = training.release(epsilon, model=model)
                before = release.predict_proba(people)[:, 1]
                for feature in signs:
                    values = people[feature.name]
                    moved = people.assign(**{feature.name: values.clip(*feature.healthy)})
                    is_outside = values.notna() & ~values.between(*feature.healthy)
                    raised += list((release.predict_proba(moved)[:, 1] > before + ROUNDING)[is_outside])
            label = f"{table.name}, {model}, {known} known: moves to a healthy range that raise risk"
            yield Figure(label, float(np.mean(raised)), at_most=0 if model == "additive" else None)


def rare_outcome(table: PublicTable) -> Iterator[Figure | Skipped]:
    described = table.schema.model_dump(exclude_defaults=True)
    described["features"] = [it for it in described["features"] if it["name"] != "Stroke"]
    described["outcome"] = {
        "column": "Stroke",
        "classes": [{"name": it, "values": [it]} for it in ("no", "yes")],
    }
    rows = table.features.sample(frac=1, random_state=0)
    test = PublicTable(table.name, Schema.model_validate(described), rows.tail(RARE_TEST_ROWS))
    for model in MODELS:
        if model == "opacus-mlp" and find_spec("opacus") is None:
            yield Skipped(model, "needs the extra `neural`")
            continue
        for epsilon in EPSILONS:
            ratios = []
            for index in range(RARE_TABLES):
                training = test.with_rows(rows[index * RARE_ROWS : (index + 1) * RARE_ROWS])
                with without_replicas():
                    release = training.release(epsilon, index, model=model)
                ratios.append(test.labels.mean() / release.predict_proba(test.rows)[:, 1].mean())
            label = f"Stroke on {RARE_ROWS:,} BRFSS rows, {model}, epsilon {epsilon}: observed over expected"
            yield Figure(label, float(np.mean(ratios)), at_least=0.9, at_most=1.1)


def clear_answers(table: PublicTable) -> Iterator[Figure]:
    for model, targets in (("logistic", (None, None)), ("additive", (0.70, 0.95))):
        is_clear, agree = [], []
        for split, (training, test) in enumerate(table.splits(CLEAR_SPLITS)):
            releases = [training.release(1, split, repeat, model=model) for repeat in range(CLEAR_RELEASES)]
            by_release = [Explainer(it).contrast_many(test.features.head(PEOPLE)) for it in releases]
            for answers in zip(*by_release, strict=True):
                is_clear += [answer.status == "clear" for answer in answers]
                leads = [(it.rule[0].feature, it.rule[0].op) for it in answers if it.status == "clear"]
                agree += [one == other for one, other in combinations(leads, 2)]
        label = f"{table.name}, {model}, epsilon 1:"
        yield Figure(f"{label} answers that are clear", float(np.mean(is_clear)), at_least=targets[0])
        yield Figure(
            f"{label} agreement on their leading condition", float(np.mean(agree)), at_least=targets[1]
        )
