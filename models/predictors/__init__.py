"""Plain weights that turn encoded rows into log-odds. A module here is found by its name, the `kind`."""

from .base import AnyPredictor, Predictor, log_odds_from, probabilities_from

__all__ = ["AnyPredictor", "Predictor", "log_odds_from", "probabilities_from"]
