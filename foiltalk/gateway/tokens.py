"""The signed token with which a CDS Hooks client proves who it is."""

import hashlib
import json
import math
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jwt
from fastapi import Request
from limits.aio.storage import Storage

from ..cache import LaunchError
from . import refusals

# Signatures with a public key only: with a shared secret, whoever can check a token can also make one.
ALGORITHMS = {
    "EC": ["ES256", "ES384", "ES512"],
    "RSA": ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"],
}
CLOCK_SKEW_SECONDS = 5

Keys = Mapping[tuple[str, str], tuple[Any, list[str]]]  # by issuer and key id: the key, and its algorithms


def load_keys(files: Mapping[str, Path]) -> Keys:
    """Each issuer's JWK Set comes from the operator's file. A token's own `jku` is never followed."""
    keys = {}
    for issuer, file in files.items():
        try:
            given = json.loads(file.read_bytes())["keys"]
            if not given or any("d" in key or key["kty"] not in ALGORITHMS for key in given):
                raise ValueError("its keys must be public, and EC or RSA")
            for key in given:
                allowed = [name for name in ALGORITHMS[key["kty"]] if key.get("alg", name) == name]
                keys[issuer, key["kid"]] = (jwt.PyJWK(key).key, allowed)
        except KeyError as error:
            raise LaunchError(f"--cds-issuer: {file} is not a JWK Set: {error} is missing.") from error
        except (OSError, ValueError, TypeError, jwt.PyJWTError) as error:
            raise LaunchError(f"--cds-issuer: cannot use {file} as a JWK Set: {error}.") from error
    return keys


class TokenCheck:
    """A guard that takes each token once, from a trusted issuer, for the very address that is called."""

    def __init__(self, keys: Keys, *, public_url: str, seen: Storage) -> None:
        self._keys, self._public_url, self._seen = keys, public_url, seen

    async def __call__(self, request: Request) -> None:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        try:
            claims = self._verified(token, audience=self._public_url + request.scope["path"])
        except (jwt.PyJWTError, KeyError, TypeError, OverflowError):
            raise refusals.untrusted() from None
        name = hashlib.sha256(json.dumps([claims["iss"], claims["jti"]]).encode()).hexdigest()
        lifetime = math.ceil(int(claims["exp"]) - time.time()) + CLOCK_SKEW_SECONDS + 1
        if scheme.lower() != "bearer" or await self._seen.incr(f"token/{name}", lifetime) > 1:
            raise refusals.untrusted()

    def _verified(self, token: str, *, audience: str) -> dict[str, Any]:
        header = jwt.get_unverified_header(token)
        if header["typ"] != "JWT":
            raise jwt.InvalidTokenError
        key, algorithms = self._keys[
            jwt.decode(token, options={"verify_signature": False})["iss"], header["kid"]
        ]
        return jwt.decode(
            token,
            key,
            algorithms,
            audience=audience,
            leeway=CLOCK_SKEW_SECONDS,
            options={"require": ["iss", "aud", "exp", "iat", "jti"]},
        )
