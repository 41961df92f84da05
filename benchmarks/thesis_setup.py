"""The thesis's three classifiers as it set them up: zeros for blanks, and bounds read off the rows.

Its scale and bounds leak, and its whole epsilon goes to the model, so the comparison favours it.
"""

import warnings

import numpy as np
from diffprivlib import BudgetAccountant
from diffprivlib.models import GaussianNB, LogisticRegression
from sklearn.preprocessing import MinMaxScaler

from .tables import PublicTable

# From its section 7.1.1: the noise multiplier that it found for each epsilon, and the network's settings.
NOISE_MULTIPLIERS = {1: 2.1, 4: 0.9}
UNITS, BATCH_ROWS, LEARNING_RATE, EPOCHS = 200, 10, 0.05, 20
GRADIENT_BOUND = 1.0  # the thesis does not state it


def event_chances(
    model: str, training: PublicTable, test: PublicTable, epsilon: int, seed: int
) -> np.ndarray:
    scaler = MinMaxScaler().fit(training.features.fillna(0))
    rows, test_rows = (scaler.transform(table.features.fillna(0)) for table in (training, test))
    if model == "opacus-mlp":
        return _network_chances(rows, training.labels, test_rows, NOISE_MULTIPLIERS[epsilon], seed)
    settings = {"epsilon": epsilon, "random_state": seed, "accountant": BudgetAccountant()}
    if model == "diffprivlib-bayes":
        classifier = GaussianNB(bounds=(0, 1), **settings)
    else:
        classifier = LogisticRegression(data_norm=np.linalg.norm(rows, axis=1).max(), **settings)
    return classifier.fit(rows, training.labels).predict_proba(test_rows)[:, 1]


def _network_chances(
    rows: np.ndarray, labels: np.ndarray, test_rows: np.ndarray, noise_multiplier: float, seed: int
) -> np.ndarray:
    import torch
    from opacus import PrivacyEngine
    from torch import nn
    from torch.utils.data import DataLoader, TensorDataset

    torch.manual_seed(seed)
    network = nn.Sequential(nn.Linear(rows.shape[1], UNITS), nn.ReLU(), nn.Linear(UNITS, 2))
    dataset = TensorDataset(torch.tensor(rows, dtype=torch.float32), torch.tensor(labels))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Opacus says that its secure mode is off
        network, optimizer, batches = PrivacyEngine().make_private(
            module=network,
            optimizer=torch.optim.SGD(network.parameters(), lr=LEARNING_RATE),
            data_loader=DataLoader(dataset, batch_size=BATCH_ROWS),
            noise_multiplier=noise_multiplier,
            max_grad_norm=GRADIENT_BOUND,
        )
        for _ in range(EPOCHS):
            for inputs, targets in batches:
                optimizer.zero_grad()
                nn.functional.cross_entropy(network(inputs), targets).backward()
                optimizer.step()
    return network(torch.tensor(test_rows, dtype=torch.float32)).softmax(dim=1)[:, 1].detach().numpy()
