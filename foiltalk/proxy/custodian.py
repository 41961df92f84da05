"""The custodian's page. Its token travels in a header and never in a cookie, so no other site can use it."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..data import InvalidValueError
from ..data.spelling import name_key, shown
from ..privacy import Charge, Cost, Ledger
from ..privacy.access import Access
from ..privacy.cost import plain_number
from .catalogue import Catalogue
from .door import Door
from .requests import Allowance, Named

FOLDER = Path(__file__).with_name("page")
LATEST_CHARGES = 100
UNSAID = ("format", "asked_by", "table_version")  # of a request's keys


def custodian_routes(catalogue: Catalogue, ledger: Ledger, door: Door) -> APIRouter:
    routes, access = APIRouter(include_in_schema=False), Access(ledger)
    templates = Environment(loader=FileSystemLoader(FOLDER), autoescape=True, undefined=StrictUndefined)
    templates.filters.update(number=plain_number, in_words=_in_words)
    template = templates.get_template("custodian.html.j2")

    @routes.get("/")
    def home() -> Response:
        return RedirectResponse("custodian")

    @routes.get("/custodian.js")
    def script() -> Response:
        return FileResponse(FOLDER / "custodian.js")

    @routes.get("/custodian.css")
    def style() -> Response:
        return FileResponse(FOLDER / "custodian.css")

    @routes.get("/custodian")
    def sign_in(request: Request) -> Response:
        """Without a token, a refusal that is also the form for one."""
        try:
            door.custodian(request)
        except HTTPException as refusal:
            return HTMLResponse(template.render(overview=None), refusal.status_code, refusal.headers)
        return HTMLResponse(template.render(overview=overview()))

    def overview() -> dict[str, object]:
        tables = [
            {
                "served": served,
                "account": ledger.account(served.schema.dataset),
                "first_budget": Cost.of(served.schema.budget.epsilon, served.schema.budget.delta),
            }
            for served in catalogue.values()
        ]
        return {"tables": tables, "holders": access.holders(), "latest": LATEST_CHARGES}

    @routes.post("/api/custodian/allowances")
    def allow(body: Allowance, custodian: Annotated[str, Depends(door.custodian)]) -> dict[str, str]:
        if (served := catalogue.get(name_key(body.dataset))) is None:
            raise InvalidValueError(f"The proxy serves no data set {shown(body.dataset)}.")
        reason = f"{body.reason.strip() or 'allowance'} (set by {custodian})"
        account = ledger.set_limit(
            served.schema, epsilon=body.epsilon, delta=body.delta, analyst=body.name, reason=reason
        )
        limit = account.limits[-1]
        return {"message": f"The allowance of {limit.analyst} in {account.dataset} is now {limit.amount}."}

    @routes.post("/api/custodian/tokens", dependencies=[Depends(door.custodian)])
    def issue(body: Named) -> dict[str, str]:
        token = access.issue(body.name)
        return {"message": f"Copy the new token of {body.name}. It cannot be shown again.", "token": token}

    @routes.post("/api/custodian/revocations", dependencies=[Depends(door.custodian)])
    def revoke(body: Named) -> dict[str, str]:
        access.revoke(body.name)
        return {"message": f"The token of {body.name} is revoked."}

    return routes


def _in_words(charge: Charge) -> str:
    details = [str(value) for key, value in charge.request.items() if key not in ("kind", *UNSAID)]
    return f"{charge.request.get('kind', '')}: {' '.join(details)}"
