"""What stands between the network and the routes: the size of a body, the rate, and the browser's rules."""

import math
import time
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage, RedisStorage, Storage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from . import refusals
from .settings import MAX_BODY_BYTES

REDIS_TIMEOUT_SECONDS = 5

Guard = Callable[[Request], Awaitable[None]]


def guarded_by(*guards: Guard) -> type[APIRoute]:
    """Routes whose guards run before the body is read. FastAPI's dependencies run once it is parsed."""

    class GuardedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = super().get_route_handler()

            async def guard_and_handle(request: Request) -> Response:
                for guard in guards:
                    await guard(request)
                return await handle(request)

            return guard_and_handle

    return GuardedRoute


def counters(redis_url: str | None) -> Storage:
    """Counts that expire, in Redis if replicas must share them."""
    if not redis_url:
        return MemoryStorage()
    return RedisStorage(f"async+{redis_url}", implementation="redispy", socket_timeout=REDIS_TIMEOUT_SECONDS)


class BodyLimit:
    """Refuses a large body by its stated length, or else as soon as that much has arrived.

    Starlette's own limit answers without naming the limit, and without the headers that let a page read why.
    """

    def __init__(self, app: ASGIApp, larger: Mapping[str, int] | None = None) -> None:
        self._app = app
        self._larger = larger or {}  # by path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received, limit = 0, self._larger.get(scope.get("path", ""), MAX_BODY_BYTES)

        async def receive_within_limit() -> Message:
            nonlocal received
            if int(Headers(scope=scope).get("content-length", 0)) <= limit:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= limit:
                    return message
            raise refusals.body_too_large(limit)

        await self._app(scope, receive_within_limit if scope["type"] == "http" else receive, send)


class BrowserRules:
    def __init__(self, app: ASGIApp, allowed_origins: Sequence[str]) -> None:
        self._app = app
        policy = (
            "default-src 'self'",
            "img-src 'self' data:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
            " ".join(["frame-ancestors 'self'", *allowed_origins]),
        )
        self._headers = {
            "Content-Security-Policy": "; ".join(policy),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_rules(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                # A conversation must not stay in any cache; the widget's files may, until they change.
                is_personal = scope["path"].startswith(("/api/", "/cds-services"))
                headers["Cache-Control"] = "no-store" if is_personal else "no-cache"
            await send(message)

        await self._app(scope, receive, send_with_rules)


class RateLimit:
    """A guard that counts each client's requests in each minute."""

    def __init__(self, per_minute: int, counts: Storage) -> None:
        self._limit = RateLimitItemPerMinute(per_minute)
        self._limiter = FixedWindowRateLimiter(counts)

    async def __call__(self, request: Request) -> None:
        client = request.client.host if request.client else ""
        if self._limit.amount and not await self._limiter.hit(self._limit, client):
            window = await self._limiter.get_window_stats(self._limit, client)
            raise refusals.too_fast(self._limit.amount, max(1, math.ceil(window.reset_time - time.time())))
