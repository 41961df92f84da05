"""One release, scored on the test rows and explained to a few test people by both Foil Trees."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...data import Value
from ...explain import Contrast, Explainer
from ...models.stored import Flags, Floats
from ...models.training import MODELS
from ..held_out import Split
from ..ordinary_tree import OrdinaryFoilTree
from . import rules

OURS, ORDINARY = "Foiltalk", "ordinary"


@dataclass(frozen=True)
class Run:
    model: str
    epsilon: float
    repeat: int = 0


@dataclass(frozen=True, eq=False)
class Answers:
    """What one release says."""

    scores: dict[str, float]
    subgroup_accuracy: dict[str, float]
    chances: list[dict[str, float]]  # for each person explained
    contrasts: dict[str, list[Contrast]]  # by explainer
    flips: dict[str, list[bool]]  # whether the model gives the foil at each foil example


@dataclass(frozen=True, eq=False)
class Trial:
    """A release's answers, reduced to what the report needs."""

    run: Run
    scores: dict[str, float]
    subgroup_accuracy: dict[str, float]
    measures: dict[str, dict[str, float]]  # by explainer
    leads: dict[str, list[rules.Lead]]  # by explainer
    clear_leads: list[rules.Lead]


@dataclass(frozen=True, eq=False, kw_only=True)
class Bench:
    """What all runs have in common."""

    split: Split
    groups: dict[str, Flags]
    people: list[dict[str, Value]]
    delta: float
    seed: int

    def answers(self, run: Run) -> Answers:
        # A run's noise depends on that run alone, whatever else the sweep holds.
        epsilon_bits = int(np.float64(run.epsilon).view(np.uint64))
        seed = [self.seed, MODELS.index(run.model), epsilon_bits, run.repeat]
        release = self.split.release(run.model, run.epsilon, delta=self.delta, seed=seed)
        classifier, classes = release.classifier, release.schema.class_names
        chances = release.predict_proba(self.split.test)
        predicted = classifier.decide(chances)
        right = predicted == self.split.labels

        explainer = Explainer(release)
        ordinary = OrdinaryFoilTree(release, seed=int(np.random.SeedSequence(seed).generate_state(1)[0]))
        contrasts = {
            OURS: [explainer.contrast(person) for person in self.people],
            ORDINARY: [ordinary.contrast(person) for person in self.people],
        }

        def chances_of(people: list[dict[str, Value]]) -> Floats:
            return release.predict_proba(pd.DataFrame(people, columns=list(release.schema.feature_names)))

        def flips(answers: list[Contrast]) -> list[bool]:
            moved = [
                person | answer.foil_example for person, answer in zip(self.people, answers, strict=True)
            ]
            decided = classifier.decide(chances_of(moved))
            return [classes[label] == answer.foil for label, answer in zip(decided, answers, strict=True)]

        return Answers(
            scores=self.split.scores(chances, predicted),
            subgroup_accuracy={name: float(right[members].mean()) for name, members in self.groups.items()},
            chances=[dict(zip(classes, row, strict=True)) for row in chances_of(self.people).tolist()],
            contrasts=contrasts,
            flips={name: flips(answers) for name, answers in contrasts.items()},
        )

    def trial(self, run: Run, noise_free: dict[str, Answers]) -> Trial:
        reference = noise_free[run.model]
        answers = reference if math.isinf(run.epsilon) else self.answers(run)

        def measured(explainer: str, person: int) -> dict[str, float]:
            answer, theirs = answers.contrasts[explainer][person], reference.contrasts[explainer][person]
            found = rules.measure(answer, theirs, self.split.schema, flips=answers.flips[explainer][person])
            if explainer == OURS:
                found |= rules.about_chance(answer, reference.chances[person])
                found["clear"] = answer.status == "clear"
            return found

        people = range(len(self.people))
        return Trial(
            run=run,
            scores=answers.scores,
            subgroup_accuracy=answers.subgroup_accuracy,
            measures={
                name: rules.averaged(measured(name, each) for each in people) for name in answers.contrasts
            },
            leads={name: [rules.lead(each) for each in found] for name, found in answers.contrasts.items()},
            clear_leads=[
                rules.lead(each) if each.status == "clear" else None for each in answers.contrasts[OURS]
            ],
        )
