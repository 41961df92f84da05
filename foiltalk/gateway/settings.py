"""What an operator can set, checked before anything slow begins."""

import ipaddress
import math
import re
from dataclasses import dataclass
from pathlib import Path

from ..data import InvalidValueError

MAX_MESSAGE_CHARACTERS = 4000
MAX_BODY_BYTES = 64 * 1024  # the longest message still fits with every character escaped as a surrogate pair

# As a browser sends it. Origins go into a header, so nothing else may pass.
ORIGIN = re.compile(r"https?://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
PUBLIC_URL = re.compile(rf"{ORIGIN.pattern}(/[\w.~-]+)*", re.ASCII)
POSTGRESQL_SCHEMES = ("postgresql://", "postgres://")
SQLITE_SCHEME = "sqlite:///"
REDIS_SCHEMES = ("redis://", "rediss://")


@dataclass(frozen=True, kw_only=True)
class Settings:
    release: Path | None = None
    host: str = "127.0.0.1"
    port: int = 8000
    allowed_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    rate_limit: int = 300  # a clinic's computers may all share one address
    max_messages: int = 1000
    max_conversations: int = 10_000
    expire_minutes: float = 60
    database_url: str | None = None
    redis_url: str | None = None
    emergency_contacts: str | None = None
    public_url: str | None = None
    cds_issuers: tuple[str, ...] = ()  # each as ISSUER=FILE

    def __post_init__(self) -> None:
        _require(self.host != "", "--host is empty. To listen on every interface, give 0.0.0.0.")
        _require(0 <= self.port <= 65535, "--port must be from 0 to 65535.")
        _require(self.rate_limit >= 0, "--rate-limit must be 0 (no limit) or more.")
        _require(self.max_messages >= 1, "--max-messages must be at least 1.")
        _require(self.max_conversations >= 1, "--max-conversations must be at least 1.")
        _require(0 < self.expire_minutes < math.inf, "--expire-minutes must be a finite number above 0.")
        for origin in self.allowed_origins:
            _require(
                ORIGIN.fullmatch(origin) is not None,
                f"--allow-origin {origin!r} is not an origin. List each site in lower case, "
                "with no path, closing slash or wildcard, as in https://clinic.example.",
            )
        for proxy in self.trusted_proxies:
            try:
                ipaddress.ip_network(proxy)
            except ValueError as error:
                raise InvalidValueError(f"--trusted-proxy: {error}.") from error
        self._check_stores()
        self._check_cds()

    @property
    def lifetime_seconds(self) -> float:
        return self.expire_minutes * 60

    @property
    def key_files(self) -> dict[str, Path]:
        return {issuer: Path(file) for issuer, _, file in (each.partition("=") for each in self.cds_issuers)}

    def _check_cds(self) -> None:
        _require(
            self.public_url is None or PUBLIC_URL.fullmatch(self.public_url) is not None,
            "--public-url must be in lower case with no closing slash, as in https://chat.clinic.example.",
        )
        _require(
            all(all(each.partition("=")) for each in self.cds_issuers)
            and len(self.key_files) == len(self.cds_issuers),
            "Give --cds-issuer once for each issuer, as ISSUER=FILE, where the file is its JWK Set.",
        )
        _require(
            not self.cds_issuers or self.public_url is not None,
            "--cds-issuer needs --public-url, since a token must name the address that it is for.",
        )

    def _check_stores(self) -> None:
        # The URLs may hold passwords, so no message repeats them.
        database = self.database_url or SQLITE_SCHEME
        is_replica = database.startswith(POSTGRESQL_SCHEMES)
        _require(
            is_replica or database.startswith(SQLITE_SCHEME),
            "--database-url must begin with postgresql:// or sqlite:///.",
        )
        _require(
            not self.redis_url or self.redis_url.startswith(REDIS_SCHEMES),
            "--redis-url must begin with redis:// or rediss://.",
        )
        _require(
            is_replica == bool(self.redis_url),
            "Replicas share both PostgreSQL and Redis: give a postgresql:// --database-url "
            "together with --redis-url, or neither.",
        )
        _require(
            not is_replica or self.release is not None,
            "Replicas must be given the same --release. Each would otherwise train a demo of its own, "
            "with different noise, and their answers would differ.",
        )


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise InvalidValueError(otherwise)
