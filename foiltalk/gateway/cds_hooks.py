"""A CDS Hooks 2.0 service for `patient-view`. It works from prefetch alone, and never calls out."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Any, Literal

from fastapi import APIRouter, HTTPException, Request
from pydantic import BaseModel, Field

from ..data import Schema
from ..records.prefetch import MissingDataError, Prefetch
from ..wording.figures import listed
from .explanations import Explanations
from .guards import Guard, guarded_by
from .refusals import problems

PATH, SERVICE_ID, HOOK = "/cds-services", "foiltalk", "patient-view"
SERVICE_PATH = f"{PATH}/{SERVICE_ID}"


class Context(BaseModel):
    patient_id: str = Field(alias="patientId")


class Call(BaseModel):
    """`fhirServer` and `fhirAuthorization` have no field, so nothing can use or log them."""

    hook: Literal["patient-view"]
    hook_instance: str = Field(alias="hookInstance")
    context: Context
    prefetch: dict[str, Any] | None = None


def cds_routes(
    explanations: Explanations, schema: Schema, guards: Sequence[Guard], public_url: str | None
) -> APIRouter:
    router = APIRouter(route_class=guarded_by(*guards), generate_unique_id_function=lambda route: route.name)
    prefetch = Prefetch(schema)
    outcome = schema.event or listed(schema.class_names, "or")
    service = {
        "id": SERVICE_ID,
        "hook": HOOK,
        "title": f"Foiltalk ({schema.dataset})",
        "description": f"A private model's chance of {outcome}, and why.",
        "prefetch": prefetch.templates,
        "usageRequirements": "Prefetch is required: the service never calls a FHIR server.",
    }

    @router.get(PATH, responses=problems(401, 429))
    async def list_cds_services() -> dict[str, Any]:
        return {"services": [service]}

    @router.post(SERVICE_PATH, responses=problems(400, 401, 412, 413, 422, 429))
    def call_cds_service(call: Call, request: Request) -> dict[str, Any]:
        try:
            record = prefetch.read(call.prefetch or {}, call.context.patient_id)
        except MissingDataError as error:
            raise HTTPException(HTTPStatus.PRECONDITION_FAILED, str(error)) from error
        chat_url = public_url or str(request.base_url).removesuffix("/")
        return {"cards": [explanations.card(record, chat_url=chat_url)] if record else []}

    return router
