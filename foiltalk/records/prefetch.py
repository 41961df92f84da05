"""What a CDS Hooks client is asked to fetch beforehand, and the record that its answers make."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..data import FoiltalkError, Schema
from . import fhir
from .bundle import chart_of, read_chart
from .coding import Coded, coded_inputs
from .record import Record

PATIENT, CONDITIONS = "patient", "conditions"
LATEST_RESULTS = 10  # of each quantity, since the very latest may be voided or only a bound
# A search by code finds these in the panels of which they are components.
PRESSURES, PRESSURE_PANELS = {"8480-6", "8462-4"}, ("85354-9", "55284-4")


class MissingDataError(FoiltalkError):
    """The client did not fetch what an answer needs."""


class Prefetch:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._measured = {f"loinc-{each.loinc[0]}": each for each in coded_inputs(schema) if each.loinc}
        self.templates = {PATIENT: "Patient/{{context.patientId}}"}
        if codes := dict.fromkeys(code for each in schema.exclusions for code in each.conditions):
            self.templates[CONDITIONS] = "Condition?patient={{context.patientId}}&code=" + ",".join(codes)
        self.templates |= {key: _latest_results(coded) for key, coded in self._measured.items()}

    def read(self, answers: Mapping[str, Any], patient_id: str) -> Record | None:
        """None for somebody who has died. A null answer was fetched, and means that there is no data."""
        unfetched = [key for key in self.templates if key not in answers or _has_failed(answers[key])]
        # Without the conditions, a card would lack its cautions and look complete.
        if answers.get(PATIENT) is None or PATIENT in unfetched or CONDITIONS in unfetched:
            raise _missing(unfetched or [PATIENT])
        fetched = {
            key: answers[key] for key in self.templates if key not in unfetched and answers[key] is not None
        }
        chart = chart_of(entry for answer in fetched.values() for entry in _entries(answer))
        if chart.patient.id != patient_id.removeprefix("Patient/"):
            raise MissingDataError("The prefetched patient is not the one in context.patientId.")
        if chart.patient.is_dead:
            return None
        record = read_chart(chart, self._schema)
        if unfetched and not record.has_enough_values:
            raise _missing(unfetched)
        notes = [
            f"The record system did not send {self._measured[key].measured.spoken_name}." for key in unfetched
        ]
        if CONDITIONS in fetched and _has_more_pages(fetched[CONDITIONS]):
            notes.append("Only the first page of conditions was sent, so a caution may be missing.")
        return replace(record, notes=(*record.notes, *notes))


def _latest_results(coded: Coded) -> str:
    codes = ",".join((*coded.loinc, *(PRESSURE_PANELS if PRESSURES.intersection(coded.loinc) else ())))
    return "Observation?patient={{context.patientId}}" + f"&code={codes}&_sort=-date&_count={LATEST_RESULTS}"


def _missing(keys: list[str]) -> MissingDataError:
    return MissingDataError(
        f"This service fetches nothing itself, and needs the prefetch of: {', '.join(keys)}."
    )


def _is_a(kind: str, answer: object) -> bool:
    return isinstance(answer, dict) and answer.get("resourceType") == kind


def _has_failed(answer: object) -> bool:
    return _is_a("OperationOutcome", answer)


def _has_more_pages(answer: object) -> bool:
    return _is_a("Bundle", answer) and any(
        it.relation == "next" for it in fhir.parsed(fhir.Bundle, answer).link
    )


def _entries(answer: object) -> list[fhir.Entry]:
    if _is_a("Bundle", answer):
        return list(fhir.parsed(fhir.Bundle, answer).entries())
    return [fhir.parsed(fhir.Entry, {"resource": answer})]
