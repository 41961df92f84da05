"""A neural network with one hidden layer, trained by Opacus. Only training needs the extra `neural`."""

from ...privacy.gaussian import GaussianBudget
from ..classifier import Weights
from ..predictors.network import Network
from .bootstrap import Simulation, with_replicas
from .job import Job, Method
from .network_plan import NetworkPlan, imitation


def fit(job: Job[GaussianBudget]) -> Weights:
    from .network_descent import descend

    plan = NetworkPlan(job.moments, job.budget)
    layers = descend(plan, plan.design(job.table.centred(job.moments.mean)), job.table.labels, job.progress)

    def imitate(simulation: Simulation, private: bool) -> Network:
        if private:
            return imitation(plan, simulation)
        # A run with no noise knows its table's covariance exactly, so it always whitens.
        covariance = simulation.centred.T @ simulation.centred / len(simulation.centred)
        exact = job.moments.model_copy(update={"covariance": covariance, "covariance_noise": 0.0})
        return imitation(NetworkPlan(exact, GaussianBudget(0.0)), simulation)

    return with_replicas(job, plan.predictor(layers), imitate)


METHOD = Method(
    fit=fit,
    description="a neural network with one hidden layer, trained by Opacus with Gaussian noise",
    notes=(
        "Opacus clips each row's gradient. Every step reads all rows, so the guarantee rests on neither "
        "sampling nor torch's random numbers.",
    ),
    libraries=("torch", "opacus"),
    extra="neural",
)
