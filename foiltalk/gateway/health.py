"""Whether a message would be answered, found out by playing a turn."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable

# Anybody may ask as often as they like, so one trial at a time answers all who ask within this long.
TRUSTED_SECONDS = 1.0


class HealthCheck:
    def __init__(self, try_a_turn: Callable[[], Awaitable[bool]]) -> None:
        self._try_a_turn = try_a_turn
        self._trying = asyncio.Lock()
        self._failed_at = self._passed_at = -math.inf

    def doubt(self) -> None:
        """A real turn has failed, so the last trial no longer counts."""
        self._passed_at = -math.inf

    async def passes(self) -> bool:
        asked_at = time.monotonic()
        async with self._trying:
            if self._failed_at > asked_at:
                return False
            if asked_at - self._passed_at < TRUSTED_SECONDS:
                return True
            if not await self._try_a_turn():
                self._failed_at = time.monotonic()
                return False
            self._passed_at = time.monotonic()
            return True
