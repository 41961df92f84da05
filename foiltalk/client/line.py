"""The line to a proxy: a request, the wait for its answer, and its refusal as an error."""

import time
from collections.abc import Callable
from http import HTTPStatus
from numbers import Real
from typing import Any

import httpx

from ..data import InvalidValueError
from ..data.spelling import shown
from .errors import ProxyError, RefusedError

TIMEOUT_SECONDS = 120  # the proxy reports progress far sooner, however long the work takes
LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Line:
    def __init__(self, url: str, token: str, progress: Callable[[str], None]) -> None:
        if not (
            isinstance(token, str) and (token := token.strip()).isascii() and token.isprintable() and token
        ):
            raise InvalidValueError("The token must be the one line that the custodian gave you.")
        try:
            address = httpx.URL(url)
        except (httpx.InvalidURL, TypeError):
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host:
            raise InvalidValueError(f"The proxy's address must be like https://host:port, not {shown(url)}.")
        self._progress = progress
        self._http = httpx.Client(
            base_url=address,
            headers={"Authorization": f"Bearer {token}"},
            timeout=TIMEOUT_SECONDS,
            trust_env=address.host not in LOOPBACK,  # or a web proxy would be handed the token
        )

    def ask(self, route: str, body: dict[str, Any] | None = None) -> Any:
        reply, stage = self._send(route, body), None
        while reply.status_code == HTTPStatus.ACCEPTED:
            job = self._read(reply)
            if job["stage"] != stage:
                self._progress(stage := job["stage"])
            # The work may be paid for by now, so the rate limit is waited out.
            while (reply := self._send(f"jobs/{job['job']}")).status_code == HTTPStatus.TOO_MANY_REQUESTS:
                time.sleep(int(reply.headers.get("Retry-After", 1)))
        return self._read(reply)

    def close(self) -> None:
        self._http.close()

    def _send(self, route: str, body: dict[str, Any] | None = None) -> httpx.Response:
        try:
            return self._http.request("GET" if body is None else "POST", f"api/{route}", json=body)
        except httpx.HTTPError as error:
            raise ProxyError(
                f"The proxy at {self._http.base_url} did not answer ({error}). `history()` shows whether "
                "this was charged. If it finished, asking again is free."
            ) from error
        except (TypeError, ValueError) as error:
            raise InvalidValueError(f"The request must be plain text and finite numbers: {error}.") from error

    def _read(self, reply: httpx.Response) -> Any:
        try:
            content = reply.json()
            if reply.is_success:
                return content
            detail = content["detail"]
        except (ValueError, KeyError, TypeError):
            raise ProxyError(
                f"{self._http.base_url} did not answer as Foiltalk's proxy does (status {reply.status_code})."
            ) from None
        raise RefusedError(detail, reply.status_code) if reply.is_client_error else ProxyError(detail)


def cost(epsilon: object, delta: object) -> dict[str, float]:
    """As plain floats, whichever kind of number was given."""
    amounts = {}
    for name, amount in (("epsilon", epsilon), ("delta", delta)):
        if isinstance(amount, bool) or not isinstance(amount, Real) or not 0 <= float(amount) < float("inf"):
            raise InvalidValueError(f"`{name}` must be a finite number that is not negative, not {amount!r}.")
        amounts[name] = float(amount)
    return amounts
