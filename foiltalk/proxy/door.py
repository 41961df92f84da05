"""Whose request this is, and whether they may make it."""

import math
import time
from http import HTTPStatus

from fastapi import HTTPException, Request
from fastapi.security.utils import get_authorization_scheme_param
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from ..gateway.refusals import too_fast
from ..privacy.access import Access, Holder


class Door:
    """The ledger is asked at every request, so a revoked token stops at once."""

    def __init__(self, access: Access, per_minute: int) -> None:
        self._access = access
        self._limit, self._limiter = (
            RateLimitItemPerMinute(per_minute),
            FixedWindowRateLimiter(MemoryStorage()),
        )

    def analyst(self, request: Request) -> str:
        return self._admit(request, is_custodian=False)

    def custodian(self, request: Request) -> str:
        return self._admit(request, is_custodian=True)

    def holder(self, request: Request) -> Holder:
        """Who holds the token now. Unlike `analyst` and `custodian`, it counts no request."""
        scheme, token = get_authorization_scheme_param(request.headers.get("Authorization"))
        if scheme.lower() != "bearer" or (holder := self._access.holder_of(token)) is None:
            detail = "The token is missing, wrong or revoked. The custodian can give you a new one."
            raise HTTPException(HTTPStatus.UNAUTHORIZED, detail, headers={"WWW-Authenticate": "Bearer"})
        return holder

    def _admit(self, request: Request, *, is_custodian: bool) -> str:
        try:
            holder = self.holder(request)
        except HTTPException:
            self._count("address", request.client.host if request.client else "")
            raise
        self._count("name", holder.name)
        if holder.is_custodian != is_custodian:
            needed = "a custodian's" if is_custodian else "an analyst's"
            raise HTTPException(HTTPStatus.FORBIDDEN, f"This needs {needed} token.")
        return holder.name

    def _count(self, *who: str) -> None:
        if self._limit.amount and not self._limiter.hit(self._limit, *who):
            window = self._limiter.get_window_stats(self._limit, *who)
            raise too_fast(self._limit.amount, max(1, math.ceil(window.reset_time - time.time())))
