"""The one file that passes from the custodian to the chat: plain, versioned JSON. Loading it runs no code."""

import hashlib
import json
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd
from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from ..data import FoiltalkError, Schema
from ..data.export import replacing
from ..data.notebook import notebook_html
from .classifier import Classifier, Weights
from .moments import Moments
from .predictors.additive import Additive
from .statistics import Statistics
from .stored import Floats, Stored, require_shape

FORMAT = "foiltalk-release"
FORMAT_VERSION = 1
# Above what the largest model needs at the limits on width and classes.
MAX_BYTES = 32 * 2**20

# Risk never falls, or never rises, with the value; or it never falls with distance from the healthy range.
Direction = Literal["rises", "falls", "healthy"]


class ReleaseError(FoiltalkError):
    """A release file cannot be read."""


class Guarantee(Stored):
    """(epsilon, delta)-differential privacy for everything in the release together."""

    epsilon: Annotated[float, Field(gt=0, allow_inf_nan=True)]
    delta: Annotated[float, Field(gt=0, lt=1)]
    split: dict[str, float]  # each part's fraction of the budget
    noise_source: str
    notes: tuple[str, ...]
    rows_per_person: Annotated[int, Field(ge=1)] | None = None  # the most, if the schema names a `person`

    @property
    def unit(self) -> str:
        if self.rows_per_person is None:
            return "one row, which is one person"
        return f"one person with all their rows, of which at most {self.rows_per_person} are used"

    @property
    def neighbours(self) -> str:
        difference = "one row" if self.rows_per_person is None else "all the rows of one person"
        return f"tables that differ by adding or removing {difference}"

    @property
    def private(self) -> bool:
        return bool(np.isfinite(self.epsilon))


@dataclass(frozen=True, eq=False, repr=False)
class Release:
    """The schema, a private model, what is known of its noise, and private statistics."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    id: str
    created: date
    model_name: str
    model_description: str
    schema: Schema
    guarantee: Guarantee
    moments: Moments
    weights: Weights
    statistics: Statistics
    directions: dict[str, Direction] = field(default_factory=dict)  # those that training imposed, by feature

    def __post_init__(self) -> None:
        width, classes = self.classifier.encoding.width, len(self.schema.class_names)
        require_shape("mean", self.moments.mean, width)
        require_shape("class_counts", self.moments.class_counts, classes)
        for role, predictor in self.weights:
            if predictor is not None:
                trial = predictor.log_odds(self.moments.mean[None])
                require_shape(role, trial, 1 if role == "model" else max(len(trial), 2), 1, classes - 1)
                if not np.isfinite(trial).all():
                    raise ValueError(f"`{role}` gives log-odds that are not finite")
        self.statistics.check_against(self.schema)
        if not set(self.directions) <= set(self.schema.feature_names):
            raise ValueError("`directions` names a feature that the schema does not have")

    def __repr__(self) -> str:
        return (
            f"<Release {self.id}: {self.model_name} on {self.schema.dataset}, ε = {self.guarantee.epsilon:g}>"
        )

    def _repr_html_(self) -> str:
        facts = {
            "model": self.model_name,
            "classes": self.schema.class_names,
            "features": self.schema.feature_names,
            "people, about": round(self.statistics.people),
            "epsilon": self.guarantee.epsilon,
            "delta": self.guarantee.delta,
        }
        return notebook_html(f"Release {self.id}: {self.schema.dataset}", facts)

    @cached_property
    def classifier(self) -> Classifier:
        return Classifier(self.schema, self.moments, self.weights)

    @property
    def curved(self) -> tuple[str, ...]:
        """The numbers to which an additive model gives more than one straight line."""
        model = self.weights.model
        columns = model.curved_columns.tolist() if isinstance(model, Additive) else []
        return tuple(
            self.schema.feature_names[self.classifier.encoding.feature_of_column[it]] for it in columns
        )

    def predict_proba(self, rows: pd.DataFrame) -> Floats:
        """One column for each class, in the schema's order. Blank values are averaged out."""
        return self.classifier.predict_proba(rows)

    def to_text(self) -> str:
        body = json.loads(_ADAPTER.dump_json(self))
        body["schema"] = self.schema.model_dump(mode="json", exclude_defaults=True)
        # Left out when unused, so that such a release stays as it was first written.
        for part, key in ((body, "directions"), (body["guarantee"], "rows_per_person")):
            if not part[key]:
                del part[key]
        envelope = {"format": FORMAT, "version": FORMAT_VERSION, "checksum": checksum(body), "release": body}
        return json.dumps(envelope, separators=(",", ":"), allow_nan=False) + "\n"

    @classmethod
    def from_text(cls, text: str | bytes) -> "Release":
        body = _body_of(text)
        try:
            return _ADAPTER.validate_python(body)
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(str(key) for key in first["loc"])
            raise _damaged(f"{place}: {first['msg']}" if place else first["msg"]) from error
        except (FoiltalkError, IndexError) as error:
            raise _damaged(str(error)) from error

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole file or nothing. An earlier file is replaced only once this one is on disk."""
        with replacing(path) as draft:
            draft.write_text(self.to_text(), encoding="utf-8")

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Release":
        try:
            with Path(path).open("rb") as file:
                return cls.from_text(file.read(MAX_BYTES + 1))
        except OSError as error:
            raise ReleaseError(f"Cannot read {path}: {error.strerror}.") from error
        except ReleaseError as error:
            raise ReleaseError(f"{path}: {error}") from error


_ADAPTER = TypeAdapter(Release)


def checksum(plain_data: object) -> str:
    """Of released figures only, never of rows. It catches damage; it is not a signature."""
    return hashlib.sha256(json.dumps(plain_data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _body_of(text: str | bytes) -> Any:
    if len(text) > MAX_BYTES:
        raise ReleaseError(f"This is too large to be a release: the limit is {MAX_BYTES // 2**20} MB.")
    try:
        envelope = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ReleaseError(
            "This is not a Foiltalk release, or it is damaged: it is not valid JSON."
        ) from error
    if not isinstance(envelope, dict) or envelope.get("format") != FORMAT:
        raise ReleaseError("This is not a Foiltalk release. Make one with `foiltalk train`.")
    version = envelope.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("it has no format version")
    if version > FORMAT_VERSION:
        raise ReleaseError(
            f"This release has a newer format (version {version}) than this Foiltalk reads "
            f"(up to {FORMAT_VERSION}). Upgrade Foiltalk."
        )
    if envelope.get("checksum") != checksum(envelope.get("release")):
        raise _damaged("its contents do not match its checksum")
    return envelope.get("release")


def _damaged(cause: str) -> ReleaseError:
    return ReleaseError(f"This release is damaged ({' '.join(cause.split())[:200]}). Get a fresh copy.")
