"""The network, the settings of its private descent, and the same descent in NumPy for the replicas."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...privacy.gaussian import GaussianBudget
from ...privacy.noise import limiting_weights
from ..moments import Moments
from ..predictors.network import Network
from ..quadrature import square_root
from ..stored import Floats
from .bootstrap import STORED_DECIMALS, Simulation
from .regression import CURVATURE_KEPT, PRIOR_VARIANCE

# Whitening by a covariance that is noisier than this, in spectral norm, does more harm than good.
WHITENING_NOISE = 0.25

STEPS = 40
AVERAGED_STEPS = 30  # the last ones; averaging them cancels much of the noise
UNIT_PAIRS = 8
# The spread of a hidden unit's input at the start: small enough to begin nearly linear, which noise favours.
START_SLOPE, START_INTERCEPT = 0.3, 0.3
# Each row's gradient is bounded by this share of a typical row's largest.
GRADIENT_BOUND = 0.5
STEP_SIZE = 0.35


class Layers(NamedTuple):
    """Stacks of weights. The hidden layer's first row is its intercepts."""

    hidden: Floats  # (members, 1 + width, units)
    output: Floats  # (members, units, classes - 1)
    intercepts: Floats  # (members, classes - 1)


@dataclass(frozen=True, eq=False)
class NetworkPlan:
    """Everything here comes from released figures."""

    moments: Moments
    budget: GaussianBudget

    @cached_property
    def whitening(self) -> Floats:
        width = len(self.moments.mean)
        if self.moments.covariance_noise * math.sqrt(width) < WHITENING_NOISE:
            return np.asarray(np.linalg.inv(square_root(self.moments.covariance)))
        return np.eye(width)

    @cached_property
    def start(self) -> Layers:
        """Fixed, public weights. Units come in pairs that cancel, so the network starts at the base rate."""
        logs, width = np.log(self.moments.class_counts), len(self.moments.mean)
        outputs = len(logs) - 1
        pairs, generator = max(UNIT_PAIRS, outputs), np.random.default_rng(0)
        hidden = generator.standard_normal((1, 1 + width, pairs))
        hidden[:, 0] *= START_INTERCEPT
        hidden[:, 1:] *= START_SLOPE / math.sqrt(width)
        output = np.linalg.qr(generator.standard_normal((1, pairs, outputs)))[0] / math.sqrt(2)
        return Layers(np.tile(hidden, 2), np.hstack([output, -output]), (logs[1:] - logs[0])[None])

    @property
    def gradient_bound(self) -> float:
        units = self.start.hidden.shape[2]
        return GRADIENT_BOUND * math.sqrt(len(self.moments.mean) + 2 + units * START_SLOPE**2)

    @property
    def curvature(self) -> float:
        """The loss's largest curvature in the log-odds, at the base rate."""
        shares = self.moments.class_shares[1:]
        return float(np.linalg.eigvalsh(np.diag(shares) - np.outer(shares, shares))[-1])

    @property
    def decay(self) -> float:
        """The pull toward the start. Privacy noise acts like a smaller table, so it calls for more."""
        noise = self.budget.scale(self.gradient_bound) / self.moments.count
        error = 1 / self.moments.count + noise**2 / (CURVATURE_KEPT * self.curvature)
        return error * len(self.moments.mean) / PRIOR_VARIANCE

    @property
    def step_size(self) -> float:
        return STEP_SIZE / (self.curvature + self.decay)

    def design(self, centred: Floats) -> Floats:
        return np.column_stack([np.ones(len(centred)), centred @ self.whitening])

    def forward(self, layers: Layers, design: Floats) -> tuple[Floats, Floats, Floats]:
        """Hidden activations, the later classes' chances, and a weight for each row.

        The weight brings a row's gradient within the bound whatever its label. Clipping alone would shrink
        the rare class's rows most, and so understate its risk.
        """
        active = np.tanh(design @ layers.hidden)
        log_odds = active @ layers.output + layers.intercepts[:, None]
        odds = np.exp(log_odds.clip(max=50.0))
        chances = odds / (1 + odds.sum(axis=2, keepdims=True))
        squares = active * active
        # Exact for two classes. With more it is an average, and Opacus clips whatever is left over.
        reach = np.square(layers.output).sum(axis=2, keepdims=True) / layers.output.shape[2]
        through_hidden = (np.square(1 - squares) @ reach)[:, :, 0] * np.square(design).sum(axis=1)
        squared_residuals = np.square(chances).sum(axis=2) + np.maximum(1 - 2 * chances.min(axis=2), 0)
        norms = np.sqrt((1 + squares.sum(axis=2) + through_hidden) * squared_residuals)
        return active, chances, limiting_weights(norms, self.gradient_bound)

    def predictor(self, layers: Layers) -> Network:
        slopes = self.whitening @ layers.hidden[:, 1:]
        return Network(
            hidden_slopes=slopes.round(STORED_DECIMALS),
            hidden_intercepts=(layers.hidden[:, 0] - self.moments.mean @ slopes).round(STORED_DECIMALS),
            slopes=layers.output.round(STORED_DECIMALS),
            intercepts=layers.intercepts.round(STORED_DECIMALS),
        )


def imitation(plan: NetworkPlan, simulation: Simulation) -> Network:
    """The descent that Opacus runs, for every simulated table at once."""
    design, outcomes = plan.design(simulation.centred), simulation.outcomes[:, :, 1:]
    layers = Layers(*(np.repeat(start, len(outcomes), axis=0) for start in plan.start))
    average = Layers(*(np.zeros_like(weights) for weights in layers))
    noise_scale = plan.budget.scale(plan.gradient_bound) * math.sqrt(STEPS)
    decay, step_size = plan.decay, plan.step_size
    for step in range(STEPS):
        active, chances, row_weights = plan.forward(layers, design)
        residuals = (chances - outcomes) * (row_weights * simulation.rows_each)[:, :, None]
        gradients = (
            design.T @ ((residuals @ layers.output.transpose(0, 2, 1)) * (1 - active * active)),
            active.transpose(0, 2, 1) @ residuals,
            residuals.sum(axis=1),
        )
        for weights, start, gradient, mean in zip(layers, plan.start, gradients, average, strict=True):
            noisy = gradient + simulation.generator.normal(0.0, noise_scale, gradient.shape)
            weights -= step_size * (noisy / plan.moments.count + decay * (weights - start))
            if step >= STEPS - AVERAGED_STEPS:
                mean += weights / AVERAGED_STEPS
    return plan.predictor(average)
