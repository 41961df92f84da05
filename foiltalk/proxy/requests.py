"""What may be sent to the proxy. All of it is plain data."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from ..data.schema import MAX_FEATURES

Text = Annotated[str, Field(min_length=1)]
Amount = Annotated[float, Field(strict=True, allow_inf_nan=False)]


class Body(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Select(Body):
    dataset: Text
    sql: Text


class Query(Select):
    epsilon: Amount
    delta: Amount = 0.0


class Fit(Body):
    dataset: Text
    model: Literal["logistic", "diffprivlib-bayes"]
    features: Annotated[list[Text], Field(min_length=1, max_length=MAX_FEATURES)]
    target: Text
    where: Text | None = None  # a condition, in SQL
    epsilon: Amount
    delta: Amount = 1e-5


class Named(Body):
    name: Text


class Allowance(Named):
    dataset: Text
    epsilon: Amount
    delta: Amount | None = None
    reason: Annotated[str, Field(max_length=200)] = "allowance"
