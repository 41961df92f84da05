"""One person's latest usable values and cautions, from the resources of a FHIR Bundle."""

import gzip
import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from ..actions.questions import Reading, Tell
from ..actions.terms import Terms
from ..data import Feature, InvalidValueError, Schema, Value
from . import fhir
from .coding import Coded, UnusableError, coded_inputs
from .named import derived
from .record import Record

# Of two results of one moment, the later status here counts. Any other is voided, or not yet a result.
USABLE_STATUSES = ("unknown", "preliminary", "final", "amended", "corrected")
AGREEMENT = 0.02  # a recorded BMI this close to that of the weight and height was worked out from them
LONG_AGO = datetime(1, 1, 2, tzinfo=UTC)


@dataclass(frozen=True)
class Chart:
    """The resources that are about the one patient."""

    patient: fhir.Patient
    observations: list[fhir.Observation]
    conditions: list[fhir.Condition]
    has_others: bool  # some were about somebody else


def read_record_file(path: Path, schema: Schema) -> Record:
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as file:
            content = file.read(fhir.MAX_RECORD_BYTES + 1)
        if len(content) > fhir.MAX_RECORD_BYTES:
            raise InvalidValueError(
                f"{path} is over the limit of {fhir.MAX_RECORD_BYTES:,} bytes for a record."
            )
        bundle = json.loads(content)
    except (OSError, EOFError, zlib.error, ValueError, RecursionError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InvalidValueError(f"{path} cannot be read as a FHIR Bundle in JSON: {cause}.") from error
    return read_bundle(bundle, schema)


def read_bundle(bundle: object, schema: Schema, *, today: date | None = None) -> Record:
    return read_chart(chart_of(fhir.parsed(fhir.Bundle, bundle).entries()), schema, today=today)


def chart_of(entries: Iterable[fhir.Entry]) -> Chart:
    patients, observations, conditions = [], [], []
    own: set[str] = set()
    for entry in entries:
        match entry.resource.get("resourceType"):
            case "Patient":
                patients.append(patient := fhir.parsed(fhir.Patient, entry.resource))
                own |= {
                    f"Patient/{patient.id}",
                    f"urn:uuid:{patient.id}",
                    fhir.reference_key(entry.full_url or ""),
                }
            case "Observation":
                observations.append(fhir.parsed(fhir.Observation, entry.resource))
            case "Condition":
                conditions.append(fhir.parsed(fhir.Condition, entry.resource))
    subjects = {_subject(each) for each in observations} | {_subject(each) for each in conditions}
    if any(each != patients[0] for each in patients) or (not patients and len(subjects - {""}) > 1):
        raise InvalidValueError("The record is about more than one person. Send one patient's resources.")
    if patients and patients[0].modifier_extension:
        raise InvalidValueError("The Patient has a modifierExtension, which may change what all of it means.")
    own = own | {""} if patients else subjects
    return Chart(
        patients[0] if patients else fhir.Patient(),
        [each for each in observations if _subject(each) in own],
        [each for each in conditions if _subject(each) in own],
        has_others=bool(subjects - own),
    )


def read_chart(chart: Chart, schema: Schema, *, today: date | None = None) -> Record:
    today = today or date.today()
    notes = ["Resources about another subject were left out."] if chart.has_others else []
    readings: dict[str, Reading] = {}
    for coded in coded_inputs(schema):
        name = coded.target.name
        if (value := _of_patient(coded, chart.patient, today)) is not None:
            readings[name] = Reading(quantity=name, value=value)
        elif reading := _latest(coded, chart.observations, today, notes):
            readings[name] = reading
    for feature in schema.features:
        _reconcile(feature, readings, kept=schema.feature_names)
    if chart.patient.is_dead:
        notes.append("The record is of somebody who has died, so it gives no age.")
    order = [name for each in schema.features for name in (each.name, *(it.name for it in each.derived_from))]
    values = tuple(readings[name] for name in dict.fromkeys(order) if name in readings)
    tell = Tell(values=values, rest_unknown=True, cautions=_cautions(chart, schema))
    return Record(schema, tell, tuple(notes))


def _subject(resource: fhir.Observation | fhir.Condition) -> str:
    return fhir.reference_key(resource.subject.reference or "")


def _of_patient(coded: Coded, patient: fhir.Patient, today: date) -> Value | None:
    if coded.kind == "sex" and patient.sex:
        return coded.category([patient.sex])
    if coded.kind != "age" or patient.birth_date is None or patient.is_dead:
        return None
    # With the middle of a year or month that is given alone, the age is at most one out.
    born = fhir.moment(patient.birth_date, month="07", day="15")
    try:
        return coded.stored(today.year - born.year - ((today.month, today.day) < (born.month, born.day)))
    except UnusableError:
        return None


def _latest(
    coded: Coded, observations: Sequence[fhir.Observation], today: date, notes: list[str]
) -> Reading | None:
    """An unusable result gives way to the one before it, and the latest such is noted."""
    found = [
        (observation, result)
        for observation in observations
        if observation.status in USABLE_STATUSES and not observation.focus
        for result in (observation, *observation.component)
        if not result.code.codes(fhir.LOINC).isdisjoint(coded.loinc)
    ]
    for position, (observation, result) in enumerate(
        sorted(found, key=lambda it: _recency(it[0]), reverse=True)
    ):
        time = fhir.moment(observation.effective) if observation.effective else None
        try:
            if observation.modifier_extension:
                raise UnusableError("has no plain value")
            if time and time.date() > today + timedelta(days=1):  # it may be tomorrow in another time zone
                raise UnusableError("is dated in the future")
            value = coded.value_of(result)
        except UnusableError as reason:
            if position == 0:
                notes.append(f"The latest {coded.measured.spoken_name} was left out: it {reason}.")
        else:
            return Reading(quantity=coded.target.name, value=value, dated=time.date() if time else None)
    return None


def _recency(observation: fhir.Observation) -> tuple[datetime, int, datetime]:
    measured, published = (
        fhir.moment(each) if each else LONG_AGO for each in (observation.effective, observation.issued)
    )
    return measured, USABLE_STATUSES.index(observation.status), published


def _reconcile(feature: Feature, readings: dict[str, Reading], *, kept: Sequence[str]) -> None:
    """Keep the later of a recorded value and a derived one, and no ingredients that contradict it."""
    value = derived(feature, {name: reading.value for name, reading in readings.items()})
    if value is None:
        return
    recorded, changing = readings.get(feature.name), readings[feature.derived_from[0].name]
    is_later = recorded is None or (changing.dated or date.min) > (recorded.dated or date.min)
    if is_later and feature.is_valid(value):
        readings[feature.name] = Reading(quantity=feature.name, value=value, dated=changing.dated)
    elif recorded is None or abs(float(recorded.value or 0) - value) > AGREEMENT * value:
        for ingredient in feature.derived_from:
            if ingredient.name not in kept:
                del readings[ingredient.name]


def _cautions(chart: Chart, schema: Schema) -> tuple[int, ...]:
    active = {code for each in chart.conditions if each.is_active for code in each.code.codes(fhir.SNOMED)}
    by_condition = {at for at, each in enumerate(schema.exclusions) if active.intersection(each.conditions)}
    by_sex = Terms(schema).cautions_for(chart.patient.sex) if chart.patient.sex else set()
    return tuple(sorted(by_condition | by_sex))
