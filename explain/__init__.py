"""Foil Trees, intervals and what-ifs: pure functions of a release and one person's values."""

from .explainer import Explainer
from .results import (
    Advice,
    Coefficient,
    Condition,
    Contrast,
    Estimate,
    FoilTree,
    Gap,
    GapPart,
    Importance,
    Interval,
    Prediction,
    RiskCurve,
    Room,
    Shape,
    WhatIf,
)

__all__ = [
    "Advice",
    "Coefficient",
    "Condition",
    "Contrast",
    "Estimate",
    "Explainer",
    "FoilTree",
    "Gap",
    "GapPart",
    "Importance",
    "Interval",
    "Prediction",
    "RiskCurve",
    "Room",
    "Shape",
    "WhatIf",
]
