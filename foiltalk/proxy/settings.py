"""What the custodian may set. It loads no numerical library, so the command's help can read it."""

from dataclasses import dataclass

from ..data import InvalidValueError

SHORTEST_STEP, LONGEST_STEP = 0.01, 30.0


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8100
    rate_limit: int = 300
    step: float = 0.5

    def __post_init__(self) -> None:
        if not 0 <= self.port <= 65535:
            raise InvalidValueError(f"--port must be from 0 to 65535, not {self.port}.")
        if self.rate_limit < 0:
            raise InvalidValueError(f"--rate-limit cannot be negative, as {self.rate_limit} is.")
        if not SHORTEST_STEP <= self.step <= LONGEST_STEP:
            raise InvalidValueError(
                f"--step must be from {SHORTEST_STEP:g} to {LONGEST_STEP:g} seconds, not {self.step:g}."
            )

    @property
    def is_loopback(self) -> bool:
        return self.host in ("localhost", "::1") or self.host.startswith("127.")
