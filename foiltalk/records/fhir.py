"""The few parts of FHIR R4 that are read. No name, address or identifier has a field here."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictFloat, ValidationError
from pydantic.alias_generators import to_camel

from ..actions.questions import Sex
from ..data import InvalidValueError

LOINC, SNOMED, UCUM = "http://loinc.org", "http://snomed.info/sct", "http://unitsofmeasure.org"
MAX_RECORD_BYTES = 10 * 1024 * 1024
MAX_ITEMS = 20_000  # in any list, and so of a Bundle's entries

_TYPE_AND_ID = re.compile(r"(?:^|/)([A-Za-z]+/[^/]+?)(?:/_history/[^/]+)?$")
_Item = TypeVar("_Item")
Many = Annotated[tuple[_Item, ...], Field(max_length=MAX_ITEMS, fail_fast=True)]


def moment(written: str, *, month: str = "01", day: str = "01") -> datetime:
    """A date or time, with what a partial one lacks filled in, and no leap second."""
    whole = written.replace(":60", ":59") + {4: f"-{month}-{day}", 7: f"-{day}"}.get(len(written), "")
    time = datetime.fromisoformat(whole)
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _check_time(written: str) -> str:
    try:
        moment(written)
    except ValueError:
        raise ValueError(
            "Input should be a date such as 2020-05-12, or a time as ISO 8601 writes it"
        ) from None
    return written


Time = Annotated[str, AfterValidator(_check_time)]


class Element(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=to_camel)

    modifier_extension: Many[Any] = ()  # it may reverse the meaning of the rest


class Coding(Element):
    system: str | None = None
    code: str | None = None


class Concept(Element):
    coding: Many[Coding] = ()

    def codes(self, system: str | None = None) -> set[str]:
        return {each.code for each in self.coding if each.code and system in (None, each.system)}


class Amount(Coding):
    value: StrictFloat | None = None
    comparator: str | None = None
    unit: str | None = None


class Period(Element):
    start: Time | None = None
    end: Time | None = None


class Timing(Element):
    event: Many[Time] = ()


class Reference(Element):
    reference: str | None = Field(default=None, max_length=2000)


class Result(Element):
    """An Observation's own value, or one of its components."""

    code: Concept = Concept()
    value_quantity: Amount | None = None
    value_integer: StrictFloat | None = None
    value_codeable_concept: Concept | None = None
    data_absent_reason: Concept | None = None


class Observation(Result):
    status: str = "unknown"
    subject: Reference = Reference()
    focus: Many[Any] = ()  # it is then about somebody or something else, such as a fetus
    effective_date_time: Time | None = None
    effective_instant: Time | None = None
    effective_period: Period = Period()
    effective_timing: Timing = Timing()
    issued: Time | None = None
    component: Many[Result] = ()

    @property
    def effective(self) -> str | None:
        period, events = self.effective_period, self.effective_timing.event
        given = self.effective_date_time or self.effective_instant or period.end or period.start
        return given or max(events, default=None)


class Condition(Element):
    code: Concept = Concept()
    subject: Reference = Reference()
    clinical_status: Concept = Concept()
    verification_status: Concept = Concept()
    abatement_date_time: Any = None
    abatement_age: Any = None
    abatement_period: Any = None
    abatement_range: Any = None
    abatement_string: Any = None

    @property
    def is_active(self) -> bool:
        is_denied = self.verification_status.codes() & {"refuted", "entered-in-error", "differential"}
        if is_denied or self.modifier_extension:
            return False
        if statuses := self.clinical_status.codes():
            return bool(statuses & {"active", "recurrence", "relapse"})
        return not any(name.startswith("abatement") for name in self.model_fields_set)


class Patient(Element):
    id: str | None = None
    gender: str | None = None
    birth_date: Time | None = None
    deceased_boolean: bool = False
    deceased_date_time: str | None = None

    @property
    def sex(self) -> Sex | None:
        return next((sex for sex in get_args(Sex) if sex == self.gender), None)

    @property
    def is_dead(self) -> bool:
        return self.deceased_boolean or self.deceased_date_time is not None


class Entry(Element):
    full_url: str | None = Field(default=None, max_length=2000)
    resource: dict[str, Any] = {}


class Link(Element):
    relation: str | None = None


class Bundle(Element):
    resource_type: Literal["Bundle"]
    entry: Many[Entry] = ()
    link: Many[Link] = ()

    def entries(self) -> Iterator[Entry]:
        """With those of the Bundles inside, as the answer to a batch of searches has them."""
        for entry in self.entry:
            is_bundle = entry.resource.get("resourceType") == "Bundle"
            yield from parsed(Bundle, entry.resource).entry if is_bundle else (entry,)


_Element = TypeVar("_Element", bound=Element)


def parsed(kind: type[_Element], given: object) -> _Element:
    """A refusal names the field, and repeats nothing that it holds."""
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, (kind.__name__, *first["loc"])))
        if first["type"] == "too_long":
            raise InvalidValueError(
                f"The record's {place} is over the limit of {MAX_ITEMS:,} items."
            ) from None
        plainer = {"model_type": "Input should be an object", "tuple_type": "Input should be a list"}
        cause = plainer.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise InvalidValueError(f"The record is not a FHIR R4 Bundle. At {place}: {cause}.") from None


def reference_key(reference: str) -> str:
    """Equal for a relative reference, an absolute one and one to a version."""
    found = _TYPE_AND_ID.search(reference)
    return found[1] if found else reference
