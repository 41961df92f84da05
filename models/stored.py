"""What the parts of a release are made of: frozen, finite, plain data."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Flags = NDArray[np.bool_]


def _finite_array(numbers: object) -> Floats:
    array = np.asarray(numbers)
    if array.dtype.kind not in "fiu" or not np.isfinite(array).all():
        raise ValueError("should be an array of finite numbers")
    array = array.astype(np.float64, order="C")
    array.setflags(write=False)
    return array


# A read-only NumPy array in memory, and nested lists in the file.
Array = Annotated[Floats, PlainValidator(_finite_array), PlainSerializer(lambda array: array.tolist())]


class Stored(BaseModel):
    """A part of the release file."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, ser_json_inf_nan="strings")


def require_shape(name: str, array: Floats, *shape: int) -> None:
    if array.shape != shape:
        raise ValueError(f"`{name}` should have the shape {shape}, not {array.shape}")
