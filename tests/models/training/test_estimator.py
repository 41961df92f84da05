import math
import pickle
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from sklearn.base import clone
from sklearn.calibration import CalibrationDisplay
from sklearn.inspection import PartialDependenceDisplay
from sklearn.metrics import ConfusionMatrixDisplay, RocCurveDisplay, get_scorer, roc_auc_score
from sklearn.model_selection import cross_val_score
from sklearn.utils import check_array
from sklearn.utils.estimator_checks import check_estimator
from sklearn.utils.multiclass import type_of_target

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, FoiltalkError, Schema
from foiltalk.models.training import PrivateClassifier
from foiltalk.privacy import BudgetError, Ledger
from foiltalk.privacy._seam import seeded


class ForAnyArray(PrivateClassifier):
    """The checks bring arrays of every shape, so this writes a schema for each, as no real user may."""

    def fit(self, X, y):  # noqa: N803
        given, self.schema = self.schema, schema_for(X, y)
        try:
            return super().fit(X, y)
        finally:
            self.schema = given


def schema_for(rows, labels):
    """Bad input gets a schema of no use, since `fit` itself must refuse it."""
    ends, names = [[0, 1]], [0, 1]
    with suppress(TypeError, ValueError):
        array = check_array(rows, ensure_all_finite="allow-nan")
        ends = np.nanpercentile(array, [0, 100], axis=0).T
    with suppress(TypeError, ValueError):
        found = np.unique(np.asarray(labels)).tolist()
        if len(found) > 1 and type_of_target(found) != "continuous":
            names = found
    features = [{"name": f"x{at}", "range": [low - 0.1, high + 0.1]} for at, (low, high) in enumerate(ends)]
    outcome = {"column": "y", "classes": [{"name": it, "values": [it]} for it in names]}
    plain = {"dataset": "d", "budget": {"epsilon": 1, "delta": 0}}
    return Schema.model_validate(plain | {"features": features, "outcome": outcome})


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_scikit_learn_s_checks():
    results = check_estimator(ForAnyArray(None, math.inf, ledger=Ledger.unlimited()), on_skip=None)
    assert sum(result["status"] == "passed" for result in results) >= 45


@pytest.mark.parametrize("spelling", [{0: 0, 1: 1}, {0: "no diabetes", 1: "diabetes"}, {0: False, 1: True}])
def test_scorers_read_it_rightly_in_any_spelling_of_the_classes(spelling):
    table = pd.read_csv(DEMO_TABLE)
    rows, labels = table.drop(columns="Outcome"), table.Outcome.map(spelling)
    with seeded(0):
        fitted = PrivateClassifier(DEMO_SCHEMA, 4, ledger=Ledger.unlimited()).fit(rows, labels)
    auc = roc_auc_score(table.Outcome, fitted.release_.predict_proba(rows)[:, 1])
    assert get_scorer("roc_auc")(fitted, rows, labels) == pytest.approx(auc) and auc > 0.8
    assert fitted.score(rows, labels) > 0.72 and get_scorer("neg_log_loss")(fitted, rows, labels) > -0.55
    assert (pickle.loads(pickle.dumps(fitted)).predict(rows) == fitted.predict(rows)).all()


def test_displays_draw_it_and_predictions_follow_the_cutoff(make_clinic):
    clinic = make_clinic(cutoff=0.2)
    rows = clinic.rows(300)
    labels = rows.pop("State")
    fitted = PrivateClassifier(clinic.schema, math.inf, ledger=Ledger.unlimited()).fit(rows, labels)
    assert list(fitted.classes_) == ["ill", "well"]
    assert ((fitted.predict(rows) == "ill") == (fitted.predict_proba(rows)[:, 0] > 0.2)).all()
    for display in (RocCurveDisplay, CalibrationDisplay):
        assert display.from_estimator(fitted, rows, labels, pos_label="ill", ax=Figure().subplots()).line_
    matrix = ConfusionMatrixDisplay.from_estimator(fitted, rows, labels, ax=Figure().subplots())
    assert matrix.confusion_matrix.trace() == (fitted.predict(rows) == labels).sum()
    drawn = PartialDependenceDisplay.from_estimator(
        fitted, rows, ["Load"], grid_resolution=3, ax=Figure().subplots()
    )
    assert (np.diff(drawn.pd_results[0].average) < 0).all()  # the chance of "well"


def test_every_fit_of_a_clone_is_charged_and_a_mistake_is_not(clinic, tmp_path):
    ledger, rows = Ledger.open(tmp_path / "ledger.db"), clinic.rows(300)
    labels = rows.pop("State")
    estimator = PrivateClassifier(clinic.schema, 4, ledger=ledger)
    with pytest.raises(FoiltalkError, match=r"\['well', 'ill'\]"):
        estimator.fit(rows, labels.str.upper())
    cross_val_score(estimator, rows, labels, cv=2, error_score="raise")
    assert [charge.cost.epsilon for charge in ledger.account("made-up clinic").charges] == [4, 4]
    with pytest.raises(BudgetError):
        clone(estimator).fit(rows, labels)
