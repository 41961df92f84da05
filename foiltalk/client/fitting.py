"""`dataset.fit`: privately at the proxy if it has a trainer for the estimator, or else on synthetic rows."""

import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sklearn.base import BaseEstimator, clone
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import Pipeline
from sklearn.utils import get_tags

from ..data import InvalidValueError
from ..models import Release
from .errors import FitWarning, UnsupportedError
from .estimators import as_logistic_regression, as_naive_bayes, dummies, with_categories
from .frame import Frame, Series
from .lazy import Source
from .line import cost
from .results import Amounts
from .terms import Column

if TYPE_CHECKING:
    from .dataset import Dataset

TRAINERS = {
    LogisticRegression: ("logistic", as_logistic_regression),
    GaussianNB: ("diffprivlib-bayes", as_naive_bayes),
}
CALLER = 4  # the analyst's own line, for a warning


@dataclass(frozen=True)
class Fitted:
    """How an estimator was fitted."""

    synthetic: bool  # to synthetic rows on this side, not to the private rows
    cost: Amounts
    reused: bool = False
    release: Release | None = None  # of a private fit: also its intervals, performance and use of blanks


def fit(
    dataset: "Dataset",
    estimator: Any,
    features: Frame,
    target: Series,
    *,
    epsilon: float | None,
    delta: float,
) -> Any:
    if not (isinstance(estimator, BaseEstimator) and hasattr(estimator, "fit")):
        raise InvalidValueError("`fit` takes a scikit-learn estimator, such as LogisticRegression().")
    if not (isinstance(features, Frame) and isinstance(target, Series)):
        raise UnsupportedError.of("A fit to anything but `frame[[columns]]` and `frame[column]`")
    source = Source(dataset).within(features._source).within(target._source)
    columns, [outcome] = features._columns("A fit"), target._columns("A fit")
    if outcome.name in features:
        raise InvalidValueError(f"{outcome.name} is the target, so it cannot be a feature too.")
    if type(estimator) not in TRAINERS:
        return _on_synthetic_rows(source, estimator, columns, outcome)
    return _privately(source, estimator, columns, outcome, cost(epsilon, delta))


def _privately(
    source: Source, estimator: Any, columns: list[Column], outcome: Column, amounts: Amounts
) -> Any:
    model, as_estimator = TRAINERS[type(estimator)]
    usual = type(estimator)().get_params()
    if changed := [
        name for name, value in estimator.get_params().items() if repr(value) != repr(usual[name])
    ]:
        message = f"The private trainer has its own settings, so {', '.join(changed)} is not used."
        warnings.warn(message, FitWarning, stacklevel=CALLER)
    reply = source.dataset._ask(
        "fits",
        model=model,
        features=[column.name for column in columns],
        target=outcome.name,
        where=source.where and source.where.sql,
        **amounts,
    )
    release = Release.from_text(reply["release"])
    fitted = as_estimator(release)
    fitted.foiltalk_ = Fitted(synthetic=False, cost=reply["cost"], reused=reply["reused"], release=release)
    return fitted


def _on_synthetic_rows(source: Source, estimator: Any, columns: list[Column], outcome: Column) -> Any:
    rows = source.dataset.synthetic(source.select([column.sql for column in (*columns, outcome)]))
    rows = rows.dropna(subset=[outcome.name] if get_tags(estimator).input_tags.allow_nan else None)
    fitted, name = clone(estimator), type(estimator).__name__
    if not isinstance(estimator, Pipeline):  # which has its own way with categories
        fitted = with_categories(
            fitted, {str(it.name): dummies(it.categories) for it in columns if it.categories}
        )
    try:
        fitted.fit(rows.iloc[:, :-1], rows.iloc[:, -1].to_numpy())
    except (ValueError, TypeError) as error:
        raise InvalidValueError(f"{name} cannot be fitted to these synthetic rows: {error}") from error
    fitted.foiltalk_ = Fitted(synthetic=True, cost=cost(0, 0))
    warnings.warn(
        f"{name} has no private trainer, so it was fitted to {len(rows):,} synthetic rows, at no cost. They "
        "keep each class's histograms and correlations, and nothing finer.",
        FitWarning,
        stacklevel=CALLER,
    )
    return fitted
