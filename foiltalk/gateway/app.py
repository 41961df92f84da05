"""The web application: the API, the widget's files, and one shape for every error."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from redis import RedisError
from sqlalchemy.exc import SQLAlchemyError
from starlette.routing import Mount, Route

from ..bot.serving.database import cause_of
from ..bot.serving.logs import SERVICE_LOGGER
from ..data import InvalidValueError
from ..models import Release
from ..records.fhir import MAX_RECORD_BYTES
from . import refusals
from .cds_hooks import SERVICE_PATH, cds_routes
from .conversations import Conversations
from .explanations import Explanations
from .facts import ModelFacts
from .guards import BodyLimit, BrowserRules, Guard, RateLimit, counters
from .routes import EXPLANATION_PATH, OPENING_PATH, api_routes
from .settings import Settings
from .tokens import TokenCheck, load_keys

WIDGET_FOLDER = Path(__file__).parents[1] / "widget"
RECORD_PATHS = (OPENING_PATH, EXPLANATION_PATH, SERVICE_PATH)


def create_app(conversations: Conversations, release: Release, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(conversations.keep_sweeping())
        yield
        sweeper.cancel()
        await conversations.close()

    async def report_refusal(request: Request, refusal: HTTPException) -> Response:
        if refusal.status_code == HTTPStatus.SERVICE_UNAVAILABLE:
            conversations.health.doubt()
        return await http_exception_handler(request, refusal)

    async def report_store_failure(request: Request, error: Exception) -> Response:
        logging.getLogger(SERVICE_LOGGER).warning("A store failed: %s.", cause_of(error))
        return await report_refusal(request, refusals.unavailable())

    app = FastAPI(
        title="Foiltalk",
        summary="Ask a differentially private classifier: why this instead of that?",
        version=version("foiltalk"),
        lifespan=lifespan,
        docs_url=None,  # both pages would load scripts from a CDN
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={
            RequestValidationError: refusals.explain_invalid_body,
            InvalidValueError: refusals.explain_invalid_value,
            HTTPException: report_refusal,
            SQLAlchemyError: report_store_failure,
            RedisError: report_store_failure,
        },
    )
    _add_routes(app, conversations, release, settings)
    _add_widget(app)
    app.add_middleware(BodyLimit, larger=dict.fromkeys(RECORD_PATHS, MAX_RECORD_BYTES))
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.allowed_origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["Authorization"],
        expose_headers=["Retry-After"],
    )
    app.add_middleware(BrowserRules, allowed_origins=settings.allowed_origins)
    return app


def _add_routes(app: FastAPI, conversations: Conversations, release: Release, settings: Settings) -> None:
    counts, explanations = counters(settings.redis_url), Explanations(release)
    rate_limit = RateLimit(settings.rate_limit, counts)
    facts = ModelFacts.of(release, settings.emergency_contacts)
    app.include_router(api_routes(conversations, explanations, facts, rate_limit))
    guards: list[Guard] = [rate_limit]
    if settings.cds_issuers:
        guards.append(
            TokenCheck(load_keys(settings.key_files), public_url=settings.public_url or "", seen=counts)
        )
    app.include_router(cds_routes(explanations, release.schema, guards, settings.public_url))


def _add_widget(app: FastAPI) -> None:
    # Only these files are compressed: the size of a compressed conversation would hint at what it holds.
    files = GZipMiddleware(StaticFiles(directory=WIDGET_FOLDER, html=True))
    app.router.routes += [Route("/", files), Route("/widget.js", files), Mount("/widget", files)]
