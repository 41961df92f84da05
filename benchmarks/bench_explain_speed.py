"""A whole contrast, with intervals and stability, against DiCE and LIME in the same run."""

import contextlib
import io
import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from itertools import cycle, islice

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from foiltalk.explain import Explainer

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, load, pima

PEOPLE, ROUNDS = 40, 3
FEW, MANY = 1_000, 10_000


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    table = pima()
    training, test = next(table.splits(1))
    explainer = Explainer(training.release(4))
    everybody = table.features.to_dict("records")
    yield from _against_rivals(explainer, training, test, everybody)

    def seconds_for(count: int) -> float:
        return _seconds(lambda: explainer.contrast_many(islice(cycle(everybody), count)))

    before, many, after = seconds_for(FEW), seconds_for(MANY), seconds_for(FEW)
    yield Figure(
        f"Time for {MANY:,} people over the time for {FEW:,}", 2 * many / (before + after), at_most=11
    )
    for each in (table, load("NHANES", setting)):
        yield each if isinstance(each, Skipped) else _additive_over_logistic(each)


def _against_rivals(
    explainer: Explainer, training: PublicTable, test: PublicTable, everybody: list[dict]
) -> Iterator[Figure | Skipped]:
    alike = [
        many == explainer.contrast(it)
        for many, it in zip(explainer.contrast_many(everybody), everybody, strict=True)
    ]
    yield Figure("Share of answers in bulk that equal one at a time, to the last digit", np.mean(alike))
    if not (find_spec("dice_ml") and find_spec("lime")):
        yield Skipped("DiCE and LIME", "need the dependency group `bench`")
        return
    people = test.features.to_dict("records")
    # Only Foiltalk takes blanks, so the others get medians in their place.
    rivals = _rivals(training, test)
    times = _milliseconds({"Foiltalk": lambda index: explainer.contrast(people[index]).to_dict(), **rivals})
    for name, milliseconds in times.items():
        yield Figure(f"{name}: mean milliseconds for one explanation", milliseconds)
    faster = min(times[name] for name in rivals)
    yield Figure("Times faster than the faster of DiCE and LIME", faster / times["Foiltalk"], at_least=5)
    bulk, lime = np.mean(
        [
            (
                1000
                * _seconds(lambda: [it.to_dict() for it in explainer.contrast_many(everybody)])
                / len(everybody),
                _milliseconds({"LIME": rivals["LIME"]})["LIME"],
            )
            for _ in range(ROUNDS)
        ],
        axis=0,
    )
    yield Figure(f"contrast_many: milliseconds for each of {len(everybody)} people", bulk)
    yield Figure("contrast_many: times faster than LIME", lime / bulk, at_least=10)


def _additive_over_logistic(table: PublicTable) -> Figure:
    people = table.features.to_dict("records")

    def asking(model: str) -> Callable[[int], object]:
        explainer = Explainer(table.release(4, model=model))
        return lambda index: explainer.contrast(people[index])

    methods = {model: asking(model) for model in ("additive", "logistic")}
    additive, logistic = np.mean([list(_milliseconds(methods).values()) for _ in range(ROUNDS)], axis=0)
    return Figure(
        f"{table.name}: a contrast with additive, over one with logistic", additive / logistic, at_most=2
    )


def _seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def _rivals(training: PublicTable, test: PublicTable) -> dict[str, Callable[[int], object]]:
    """Each with its default settings, on a scikit-learn logistic regression."""
    import dice_ml
    from lime.lime_tabular import LimeTabularExplainer

    medians = training.features.median()
    known, people = training.features.fillna(medians), test.features.fillna(medians)
    on_frames = make_pipeline(StandardScaler(), LogisticRegression()).fit(known, training.labels)
    on_arrays = make_pipeline(StandardScaler(), LogisticRegression()).fit(known.to_numpy(), training.labels)
    data = dice_ml.Data(
        dataframe=known.assign(label=training.labels), continuous_features=list(known), outcome_name="label"
    )
    dice = dice_ml.Dice(data, dice_ml.Model(model=on_frames, backend="sklearn"), method="random")
    lime = LimeTabularExplainer(known.to_numpy(), feature_names=list(known), random_state=0)

    def with_dice(index: int) -> object:
        with contextlib.redirect_stderr(io.StringIO()):  # its progress bar
            return dice.generate_counterfactuals(people.iloc[[index]], total_CFs=1, random_seed=0)

    return {
        "DiCE": with_dice,
        "LIME": lambda index: lime.explain_instance(people.to_numpy()[index], on_arrays.predict_proba),
    }


def _milliseconds(methods: dict[str, Callable[[int], object]]) -> dict[str, float]:
    """Processor time. The methods take turns, ten people at a time, so a busy machine slows them alike."""
    times: dict[str, list[float]] = {name: [] for name in methods}
    for explain in methods.values():
        explain(PEOPLE)  # warms imports and caches, on somebody else
    for batch in np.arange(PEOPLE).reshape(-1, 10):
        for name, explain in methods.items():
            for index in batch:
                times[name].append(1000 * _seconds(partial(explain, index)))
    return {name: float(np.mean(taken)) for name, taken in times.items()}
