"""A whole contrast, with intervals and stability, against DiCE and LIME in the same run."""

import contextlib
import io
import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import cycle, islice

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from foiltalk.explain import Explainer

from .figure import Figure, Setting, Skipped
from .tables import PublicTable, pima

PEOPLE = 40
FEW, MANY = 1_000, 10_000


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    training, test = next(pima().splits(1))
    explainer = Explainer(training.release(4))
    people = test.features.to_dict("records")
    if find_spec("dice_ml") and find_spec("lime"):
        # Only Foiltalk takes blanks, so the others get medians in their place.
        rivals = _rivals(training, test)
        times = _milliseconds(
            {"Foiltalk": lambda index: explainer.contrast(people[index]).to_dict(), **rivals}
        )
        for name, milliseconds in times.items():
            yield Figure(f"{name}: mean milliseconds for one explanation", milliseconds)
        faster = min(times[name] for name in rivals)
        yield Figure("Times faster than the faster of DiCE and LIME", faster / times["Foiltalk"], at_least=5)
    else:
        yield Skipped("DiCE and LIME", "need the dependency group `bench`")

    def seconds_for(count: int) -> float:
        started = time.process_time()
        for person in islice(cycle(people), count):
            explainer.contrast(person)
        return time.process_time() - started

    before, many, after = seconds_for(FEW), seconds_for(MANY), seconds_for(FEW)
    yield Figure(
        f"Time for {MANY:,} people over the time for {FEW:,}", 2 * many / (before + after), at_most=11
    )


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
                started = time.process_time()
                explain(index)
                times[name].append(1000 * (time.process_time() - started))
    return {name: float(np.mean(taken)) for name, taken in times.items()}
