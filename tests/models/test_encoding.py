import math

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import pdist

from foiltalk.data import InvalidValueError
from foiltalk.models.encoding import Encoding


@pytest.fixture
def encoding(clinic):
    return Encoding(clinic.schema)


def test_ranges_map_to_two_either_side_and_clip(encoding):
    encoded = encoding.encode(np.array([[0.0, 4, 0, 10], [900, -3, 0, 5.5]]))
    assert encoded[:, [0, 1, 4]].tolist() == [[-2, 0, 2], [2, -2, -1]]


def test_categories_are_equally_far_apart(encoding):
    assert pdist(encoding.contrasts[2]) == pytest.approx([2, 2, 2])


def test_no_row_exceeds_the_norm_bound_and_some_row_meets_it(encoding):
    corners = np.array([[1e9, -1e9, ward, 1e9] for ward in range(3)])
    assert np.square(encoding.encode(corners)).sum(axis=1) == pytest.approx(
        encoding.squared_norm_bounds.sum()
    )


def test_rows_survive_the_round_trip(clinic, encoding):
    rows = clinic.rows(50).drop(columns="State")
    back = encoding.rows(encoding.decode(encoding.encode(encoding.positions(rows))))
    pd.testing.assert_frame_equal(back, rows, check_dtype=False)


def test_blanks_and_missing_codes_are_unknown_in_every_column_of_their_feature(encoding):
    rows = pd.DataFrame({"Load": [-1], "Visits": [2], "Ward": [None], "Rest": [math.nan]})
    assert np.isnan(encoding.encode(encoding.positions(rows)))[0].tolist() == [True, False, True, True, True]


@pytest.mark.parametrize(
    ("change", "named"),
    [({"Ward": "south"}, "'south'"), ({"Load": "high"}, "Load"), ({"Rest": math.inf}, "Rest")],
)
def test_a_bad_cell_is_named(clinic, encoding, change, named):
    with pytest.raises(InvalidValueError, match=named):
        encoding.positions(clinic.rows(3).assign(**change))


def test_an_absent_column_is_named(clinic, encoding):
    with pytest.raises(InvalidValueError, match="'Visits'"):
        encoding.positions(clinic.rows(3).drop(columns="Visits"))
