"""The few parts of FHIR R4 that are read. No name, address or identifier has a field here."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StrictFloat, ValidationError
from pydantic.alias_generators import to_camel

from ..data import InvalidValueError

LOINC, SNOMED, UCUM = "http://loinc.org", "http://snomed.info/sct", "http://unitsofmeasure.org"
MAX_RECORD_BYTES = 10 * 1024 * 1024

_TYPE_AND_ID = re.compile(r"(?:^|/)([A-Za-z]+/[^/]+?)(?:/_history/[^/]+)?$")


class Element(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=to_camel)

    modifier_extension: list[Any] = []  # it may reverse the meaning of the rest


class Coding(Element):
    system: str | None = None
    code: str | None = None


class Concept(Element):
    coding: list[Coding] = []

    def codes(self, system: str | None = None) -> set[str]:
        return {each.code for each in self.coding if each.code and system in (None, each.system)}


class Amount(Coding):
    value: StrictFloat | None = None
    comparator: str | None = None
    unit: str | None = None


class Period(Element):
    start: str | None = None
    end: str | None = None


class Timing(Element):
    event: list[str] = []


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
    focus: list[Any] = []  # it is then about somebody or something else, such as a fetus
    effective_date_time: str | None = None
    effective_instant: str | None = None
    effective_period: Period = Period()
    effective_timing: Timing = Timing()
    issued: str | None = None
    component: list[Result] = []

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
    birth_date: str | None = None
    deceased_boolean: bool = False
    deceased_date_time: str | None = None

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
    entry: list[Entry] = []
    link: list[Link] = []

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
        cause = "Input should be an object" if first["type"] == "model_type" else first["msg"]
        raise InvalidValueError(f"The record is not a FHIR R4 Bundle. At {place}: {cause}.") from None


def reference_key(reference: str) -> str:
    """Equal for a relative reference, an absolute one and one to a version."""
    found = _TYPE_AND_ID.search(reference)
    return found[1] if found else reference


def moment(written: str | None, *, month: str = "01", day: str = "01") -> datetime | None:
    """A date or time, with what a partial one lacks filled in. None if it is absent or unreadable."""
    written = written or ""
    try:
        time = datetime.fromisoformat(written + {4: f"-{month}-{day}", 7: f"-{day}"}.get(len(written), ""))
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)
