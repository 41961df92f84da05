"""The network's descent on the private rows, by Opacus. Only this module imports torch.

Every step reads every row, so there is no sampling rate to take from the table's length, and the steps
compose exactly as Gaussian mechanisms. Opacus computes and clips each row's gradient; OpenDP draws the noise.
"""

import warnings

import numpy as np
import torch
from opacus import GradSampleModule
from opacus.optimizers import DPOptimizer

from ...privacy.noise import add_gaussian, row_bound
from ..stored import Floats, Integers
from .job import Progress
from .network_plan import AVERAGED_STEPS, STEPS, Layers, NetworkPlan

# Numbers in the per-row gradients held at once, which bounds the memory that a large table needs.
BLOCK_NUMBERS = 1_000_000


class ExactNoiseOptimizer(DPOptimizer):  # type: ignore[misc]
    """Opacus's optimizer without torch's noise, which is neither secret nor safe in floating point."""

    def __init__(self, network: torch.nn.Module, plan: NetworkPlan) -> None:
        self.budget = plan.budget
        super().__init__(
            torch.optim.SGD(network.parameters(), lr=plan.step_size),
            noise_multiplier=plan.budget.multiplier * STEPS**0.5,
            max_grad_norm=row_bound(plan.gradient_bound),
            expected_batch_size=None,
            loss_reduction="sum",
        )
        self.gradient_bound = plan.gradient_bound
        self.noisy_count = plan.moments.count
        self.starts = [weights.detach().clone() for weights in self.params]
        self.decay = plan.decay

    def add_noise(self) -> None:
        summed = torch.cat([weights.summed_grad.ravel() for weights in self.params]).numpy()
        noisy = add_gaussian(
            summed, mechanism="gradient", sensitivity=self.gradient_bound, budget=self.budget.share(1 / STEPS)
        )
        parts = torch.split(torch.from_numpy(noisy), [weights.numel() for weights in self.params])
        for weights, part in zip(self.params, parts, strict=True):
            weights.grad = part.view_as(weights)

    def scale_grad(self) -> None:
        for weights, start in zip(self.params, self.starts, strict=True):
            weights.grad = weights.grad / self.noisy_count + self.decay * (weights.detach() - start)


def descend(plan: NetworkPlan, design: Floats, labels: Integers, progress: Progress) -> Layers:
    """The private weights, as a stack of one."""
    network = _network(plan.start)
    optimizer = ExactNoiseOptimizer(network, plan)
    per_row = GradSampleModule(network, loss_reduction="sum")
    # One row of zeros gives an empty table a block to run on. It is the same in every table.
    design, labels = np.vstack([design, np.zeros(design.shape[1])]), np.append(labels, 0)
    counted = np.append(np.ones(len(design) - 1), 0.0)
    block_rows = max(1, BLOCK_NUMBERS // plan.start.hidden.size)
    average = Layers(*(np.zeros_like(weights) for weights in plan.start))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Full backward hook is firing")  # the rows need no gradient
        for step in range(STEPS):
            for first in range(0, len(design), block_rows):
                block = slice(first, first + block_rows)
                row_weights = plan.forward(_layers(network), design[block])[2][0] * counted[block]
                scores = torch.nn.functional.pad(per_row(torch.from_numpy(design[block])), (1, 0))
                losses = torch.nn.functional.cross_entropy(
                    scores, torch.from_numpy(labels[block]), reduction="none"
                )
                torch.autograd.backward(losses @ torch.from_numpy(row_weights))
                optimizer.signal_skip_step(first + block_rows < len(design))
                optimizer.step()
                optimizer.zero_grad()
            if step >= STEPS - AVERAGED_STEPS:
                for mean, weights in zip(average, _layers(network), strict=True):
                    mean += weights / AVERAGED_STEPS
            progress("Training the model", (step + 1) / STEPS)
    return average


def _network(start: Layers) -> torch.nn.Module:
    _, inputs, units = start.hidden.shape
    network = torch.nn.Sequential(
        torch.nn.Linear(inputs, units, bias=False, dtype=torch.float64),
        torch.nn.Tanh(),
        torch.nn.Linear(units, start.intercepts.size, dtype=torch.float64),
    )
    for weights, first in zip(_layers(network), start, strict=True):
        weights[:] = first
    return network


def _layers(network: torch.nn.Module) -> Layers:
    """Views of the network's own weights."""
    return Layers(*(weights.detach().numpy().T[None] for weights in network.parameters()))
