"""A release's model as an ordinary scikit-learn estimator, in the schema's units.

Within the public ranges the two give the same chances. As in scikit-learn, the classes are sorted.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import FunctionTransformer

from ..data import InvalidValueError
from ..data.spelling import listed
from ..models import Release
from ..models.predictors.linear import Linear
from ..models.predictors.quadratic import Quadratic
from ..models.stored import Floats

Codes = Mapping[str, pd.DataFrame]  # for each categorical feature, the numbers that stand for each category
WIDEST_PRECISIONS = (1e-9, 1e9)  # in encoded units, where a precision is about 1


def dummies(categories: Sequence[str]) -> pd.DataFrame:
    """Each category against the first."""
    return pd.DataFrame(np.eye(len(categories))[:, 1:], index=list(categories), columns=list(categories[1:]))


def with_categories(estimator: Any, codes: Codes, order: Sequence[str] | None = None) -> Any:
    if not codes:
        return estimator
    coder = FunctionTransformer(_coded, kw_args={"codes": codes, "order": order})
    return Pipeline([("categories", coder), ("model", estimator)])


def _coded(rows: pd.DataFrame, codes: Codes, order: Sequence[str] | None) -> pd.DataFrame:
    parts: list[Any] = []
    for name in order or rows.columns:
        if name not in codes:
            parts.append(rows[name])
            continue
        if not rows[name].dropna().isin(codes[name].index).all():
            raise InvalidValueError(f"The values of {name} must be among {listed(list(codes[name].index))}.")
        parts.append(
            codes[name].reindex(rows[name].astype(object)).set_axis(rows.index).add_prefix(f"{name}=")
        )
    return pd.DataFrame(pd.concat(parts, axis="columns"))


def as_logistic_regression(release: Release) -> Any:
    model, encoding = release.weights.model, release.classifier.encoding
    assert isinstance(model, Linear)
    origin, units = _origin_and_units(release)
    slopes = model.slopes[0] / units[:, None]
    intercepts = model.intercepts[0] - origin @ slopes
    for index, contrasts in encoding.contrasts.items():
        effects = contrasts @ slopes[encoding.columns[index]]
        slopes[encoding.columns[index]], intercepts = effects[1:] - effects[0], intercepts + effects[0]
    by_class = _of_every_class(np.vstack([intercepts, slopes]))[_sorting(release)]
    by_class = by_class[1:] - by_class[0] if len(by_class) == 2 else by_class - by_class.mean(axis=0)
    estimator = LogisticRegression()
    estimator.intercept_, estimator.coef_ = by_class[:, 0], by_class[:, 1:]
    codes = {it.name: dummies(it.categories) for it in release.schema.features if it.categories}
    return _completed(estimator, release, codes)


def as_naive_bayes(release: Release) -> Any:
    model, moments, features = release.weights.model, release.moments, release.schema.features
    assert isinstance(model, Quadratic)
    curvatures, slopes = _of_every_class(model.curvatures[0]), _of_every_class(model.slopes[0])
    by_column = [
        _gaussians(curvatures[:, at], slopes[:, at], moments.class_shares, mean, moments.covariance[at, at])
        for at, mean in enumerate(moments.mean)
    ]
    means, variances = np.array(by_column).transpose(1, 2, 0)
    constants = 0.5 * (np.log(variances) + means**2 / variances).sum(axis=1)
    (origin, units), order = _origin_and_units(release), _sorting(release)
    estimator = GaussianNB()
    estimator.theta_, estimator.var_ = (origin + means * units)[order], (variances * units**2)[order]
    estimator.class_prior_ = softmax(np.append(0, model.intercepts[0]) + constants)[order]
    estimator.class_count_, estimator.epsilon_ = moments.class_counts[order], 0.0
    codes = {
        features[index].name: pd.DataFrame(contrasts, index=features[index].categories).add_prefix(
            "contrast "
        )
        for index, contrasts in release.classifier.encoding.contrasts.items()
    }
    return _completed(estimator, release, codes)


def _gaussians(curvatures: Floats, slopes: Floats, shares: Floats, mean: float, variance: float) -> Floats:
    """Each class's mean and variance in one column.

    A release holds only the differences between the classes. The pooled mean and variance settle the rest.
    """

    def given(least_precision: float) -> Floats:
        variances = 1 / (least_precision + 2 * (curvatures.max() - curvatures))
        common_slope = (mean - shares @ (slopes * variances)) / (shares @ variances)
        return np.array([(common_slope + slopes) * variances, variances])

    def excess(log_precision: float) -> float:
        means, variances = given(np.exp(log_precision))
        return float(shares @ (variances + (means - mean) ** 2) - variance)

    return given(np.exp(brentq(excess, *np.log(WIDEST_PRECISIONS))))


def _of_every_class(against_first: Floats) -> Floats:
    """From (columns, classes - 1) to (classes, columns)."""
    return np.vstack([np.zeros(len(against_first)), against_first.T])


def _origin_and_units(release: Release) -> tuple[Floats, Floats]:
    """For each encoded column, what 0 and one step are in the schema's units."""
    encoding = release.classifier.encoding
    origin = np.where(encoding.is_categorical, 0.0, (encoding.low + encoding.high) / 2)
    units = np.where(encoding.is_categorical, 1.0, encoding.unit)
    return origin[encoding.feature_of_column], units[encoding.feature_of_column]


def _sorting(release: Release) -> list[int]:
    names = release.schema.class_names
    return sorted(range(len(names)), key=names.__getitem__)


def _completed(estimator: Any, release: Release, codes: Codes) -> Any:
    names = release.schema.feature_names
    inputs = _coded(pd.DataFrame(columns=list(names)), codes, names).columns
    estimator.classes_ = np.array(sorted(release.schema.class_names), dtype=object)
    estimator.feature_names_in_, estimator.n_features_in_ = inputs.to_numpy(dtype=object), len(inputs)
    return with_categories(estimator, codes, names)
