"""The proxy's web application: the analysts' routes, and one shape for every refusal."""

import logging
from collections.abc import Callable
from http import HTTPStatus
from importlib.metadata import version
from typing import Annotated

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from ..data import FoiltalkError, InvalidValueError
from ..gateway.guards import BodyLimit, BrowserRules
from ..gateway.refusals import explain_invalid_body
from ..models.training import Progress
from ..privacy import BudgetError, Ledger, QueryError
from ..privacy.access import Access
from .catalogue import Catalogue
from .custodian import custodian_routes
from .desk import Desk, NoAllowanceError, UnansweredError
from .door import Door
from .pacing import Jobs, Paced
from .requests import Fit, Query, Select
from .settings import Settings

SHUTDOWN_SECONDS = 5
# The errors whose words an analyst may read. Others can quote a path or a cell.
STATUSES = {
    QueryError: HTTPStatus.UNPROCESSABLE_ENTITY,
    InvalidValueError: HTTPStatus.UNPROCESSABLE_ENTITY,
    NoAllowanceError: HTTPStatus.FORBIDDEN,
    BudgetError: HTTPStatus.FORBIDDEN,
    UnansweredError: HTTPStatus.INTERNAL_SERVER_ERROR,
}


def create_app(catalogue: Catalogue, ledger: Ledger, settings: Settings) -> FastAPI:
    app = FastAPI(
        title="Foiltalk's proxy",
        version=version("foiltalk"),
        docs_url=None,  # both pages would load scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={RequestValidationError: explain_invalid_body, FoiltalkError: _refuse},
    )
    door = Door(Access(ledger), settings.rate_limit)
    app.include_router(_analyst_routes(catalogue, ledger, door, Jobs(settings.step)))
    app.include_router(custodian_routes(catalogue, ledger, door))
    app.add_middleware(BodyLimit)
    app.add_middleware(BrowserRules, allowed_origins=())
    app.add_middleware(Paced, step=settings.step)
    return app


def server_of(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
    )


def _analyst_routes(catalogue: Catalogue, ledger: Ledger, door: Door, jobs: Jobs) -> APIRouter:
    routes = APIRouter(prefix="/api")

    def desk_of(analyst: Annotated[str, Depends(door.analyst)]) -> Desk:
        return Desk(analyst, catalogue, ledger)

    async def in_turn(request: Request, desk: Desk, answer: Callable[[Progress], object]) -> Response:
        def work(progress: Progress) -> Response:
            door.holder(request)  # the token may have been revoked while this waited
            return JSONResponse(answer(progress))

        return await jobs.submit(desk.analyst, work)

    # These two wait their turn as well, or they would show the very moment at which a request ended.
    @routes.get("/datasets")
    async def datasets(request: Request, desk: Annotated[Desk, Depends(desk_of)]) -> Response:
        return await in_turn(request, desk, lambda _: desk.datasets())

    @routes.get("/history")
    async def history(request: Request, desk: Annotated[Desk, Depends(desk_of)]) -> Response:
        return await in_turn(request, desk, lambda _: desk.history())

    @routes.post("/queries")
    async def query(body: Query, request: Request, desk: Annotated[Desk, Depends(desk_of)]) -> Response:
        return await in_turn(request, desk, lambda _: desk.query(body))

    @routes.post("/estimates")
    async def estimate(body: Query, request: Request, desk: Annotated[Desk, Depends(desk_of)]) -> Response:
        return await in_turn(request, desk, lambda _: desk.estimate(body))

    @routes.post("/synthetic")
    async def synthetic(body: Select, request: Request, desk: Annotated[Desk, Depends(desk_of)]) -> Response:
        return await in_turn(request, desk, lambda _: desk.synthetic(body))

    @routes.post("/fits")
    async def fit(body: Fit, request: Request, desk: Annotated[Desk, Depends(desk_of)]) -> Response:
        return await in_turn(request, desk, lambda progress: desk.fit(body, progress))

    @routes.get("/jobs/{name}")
    async def job(name: str, desk: Annotated[Desk, Depends(desk_of)]) -> Response:
        return await jobs.collect(desk.analyst, name)

    return routes


async def _refuse(_request: Request, error: FoiltalkError) -> Response:
    if status := STATUSES.get(type(error)):
        return JSONResponse({"detail": str(error)}, status)
    logging.getLogger(__name__).error("%s", error)
    detail = "The proxy cannot work just now; the custodian's log says why."
    return JSONResponse({"detail": detail}, HTTPStatus.SERVICE_UNAVAILABLE)
