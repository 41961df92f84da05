"""PATE (Papernot et al., 2018): a student tree from the noisy votes of teachers on disjoint rows.

The teachers vote on public points, simulated from the released moments. A vote is a teacher's log-odds
against the base rate: with a rare outcome, yes-or-no votes would all be no. Teachers have no noise, and the
student sees only the noisy totals.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ...privacy.gaussian import GaussianBudget
from ...privacy.noise import add_gaussian, limiting_weights
from ..classifier import Weights
from ..moments import Moments
from ..predictors.tree import Tree
from ..quadrature import square_root
from ..stored import Floats, Integers
from .bootstrap import Simulation, with_replicas
from .job import Job, Method
from .newton import fit_ridge, rebased
from .pate_student import public_points, stacked, student
from .regression import CURVATURE_KEPT, PRIOR_VARIANCE
from .table import Table

# More teachers drown the noise, and larger ones know more. This many for each unit of noise balances the two.
TEACHERS_PER_NOISE = 400
FEWEST_ROWS_EACH, MOST_ROWS_EACH = 5, 200
# A teacher's votes are limited to this many times their expected size.
VOTE_LIMIT = 0.7
TEACHER_STEPS = 4
SMALLEST_RIDGE = 1e-6  # a category that no public point has would leave the plane undetermined
SIMULATED_ROWS = 2048


@dataclass(frozen=True, eq=False)
class PatePlan:
    """The settings, all from released figures. Teachers weigh each class against the commonest one."""

    moments: Moments
    budget: GaussianBudget
    points: Floats  # centred

    @property
    def teachers(self) -> int:
        count = self.moments.count
        wanted = max(TEACHERS_PER_NOISE * self.budget.multiplier, count / MOST_ROWS_EACH)
        return max(1, round(min(wanted, count / FEWEST_ROWS_EACH)))

    @cached_property
    def whitening(self) -> Floats:
        return np.asarray(np.linalg.inv(square_root(self.moments.covariance)))

    @property
    def reference(self) -> int:
        return int(self.moments.class_counts.argmax())

    @property
    def ridge(self) -> float:
        return len(self.moments.mean) / PRIOR_VARIANCE

    @property
    def learned(self) -> Floats:
        """For each other class, the share of a true effect that one teacher finds, having so few rows."""
        counts = self.moments.class_counts / self.teachers
        others, common = np.delete(counts, self.reference), counts[self.reference]
        information = CURVATURE_KEPT * others * common / (others + common)
        return np.asarray(information / (information + self.ridge))

    @property
    def vote_bound(self) -> float:
        """The limit on the norm of all of one teacher's votes together."""
        return VOTE_LIMIT * math.sqrt(PRIOR_VARIANCE * self.learned.sum() * len(self.points))

    def votes(self, centred: Floats, labels: Integers, teacher_of_row: Integers, teachers: int) -> Floats:
        """The teachers' summed votes: (points, classes - 1). Sensitive, when the rows are."""
        seat = pd.Series(teacher_of_row).groupby(teacher_of_row).cumcount().to_numpy()
        design = np.zeros((teachers, seat.max(initial=0) + 1, centred.shape[1] + 1))
        design[teacher_of_row, seat] = self._design(centred)
        seated = np.full(design.shape[:2], -1)
        seated[teacher_of_row, seat] = labels
        counts, fits = self.moments.class_counts, []
        for label in np.delete(np.arange(len(counts)), self.reference):
            events, offset = (seated == label).astype(float), math.log(counts[label] / counts[self.reference])
            trials = events + (seated == self.reference)
            fits.append(
                fit_ridge(
                    design, events=events, trials=trials, ridge=self.ridge, offset=offset, steps=TEACHER_STEPS
                )
            )
        # Teachers are linear, so their votes' norms and sum follow from their coefficients.
        coefficients, points = np.stack(fits, axis=2), self._design(self.points)
        norms = np.sqrt(((points.T @ points @ coefficients) * coefficients).sum(axis=(1, 2)).clip(min=0))
        return np.asarray(
            points @ np.tensordot(limiting_weights(norms, self.vote_bound), coefficients, axes=1)
        )

    def student(self, noisy_votes: Floats) -> Tree:
        """Without noise the totals would lie on a plane, so the student is taught the likeliest plane."""
        # Undo the teachers' caution, and the limit, which cuts the erratic votes of small teachers most.
        kept = VOTE_LIMIT + (1 - VOTE_LIMIT) * self.learned
        points, scale = self._design(self.points), self.teachers * self.learned * kept
        gram, products = points.T @ points, points.T @ noisy_votes / scale
        ridges = self.ridge * (self.budget.scale(2 * self.vote_bound) / scale) ** 2 + SMALLEST_RIDGE
        planes = np.linalg.solve(gram + ridges[:, None, None] * np.eye(len(gram)), products.T[:, :, None])
        return student(self.moments, self.points, rebased(points @ planes[:, :, 0].T, self.reference))

    def _design(self, centred: Floats) -> Floats:
        return np.column_stack([np.ones(len(centred)), centred @ self.whitening])


def fit(job: Job[GaussianBudget]) -> Weights:
    moments, table = job.moments, job.table
    plan = PatePlan(moments, job.budget, public_points(moments, table.encoding))
    votes = plan.votes(table.centred(moments.mean), table.labels, assign(table, plan.teachers), plan.teachers)
    # One row reaches one teacher, whose limited votes it can at worst reverse.
    noisy = add_gaussian(
        votes, mechanism="teachers' votes", sensitivity=2 * plan.vote_bound, budget=plan.budget
    )
    job.progress("Training the model", 1.0)

    def imitate(simulation: Simulation, private: bool) -> Tree:
        return imitation(plan if private else PatePlan(moments, GaussianBudget(0.0), plan.points), simulation)

    return with_replicas(job, plan.student(noisy), imitate, most_rows=SIMULATED_ROWS)


def assign(table: Table, teachers: int) -> Integers:
    """Each row's teacher, from the row alone, so that adding a row moves no other.

    Dealing rows out in turn would move them all. Copies of a row are numbered, to spread them out.
    """
    rows = pd.DataFrame(np.column_stack([table.encoded, table.labels]) + 0.0)  # adding 0 turns -0 into 0
    digests = pd.util.hash_pandas_object(rows, index=False)
    numbered = pd.DataFrame({"row": digests, "copy": digests.groupby(digests).cumcount()})
    return (pd.util.hash_pandas_object(numbered, index=False).to_numpy() % teachers).astype(np.intp)


def imitation(plan: PatePlan, simulation: Simulation) -> Tree:
    """The same election for each simulated table, among as many teachers as its rows can supply."""
    teachers = max(1, round(plan.teachers / simulation.rows_each))
    noise_scale, generator = plan.budget.scale(2 * plan.vote_bound), simulation.generator
    students = []
    for drawn in simulation.drawn:
        teacher_of_row = generator.integers(teachers, size=len(drawn))
        votes = plan.votes(simulation.centred, drawn.argmax(axis=1), teacher_of_row, teachers)
        students.append(plan.student(generator.normal(votes * plan.teachers / teachers, noise_scale)))
    return stacked(students)


METHOD = Method(
    fit=fit,
    description="a decision tree, learned from the noisy votes of many small models on made-up people (PATE)",
    notes=("The votes are charged at their worst case: no discount is taken for teachers who agree.",),
)
