"""What the client raises and warns of."""

from ..data import FoiltalkError


class ProxyError(FoiltalkError):
    """The proxy could not be reached, or failed. If it says that something was spent, so does the message."""


class RefusedError(FoiltalkError):
    """The proxy refused the token, the request or its cost. `status` is HTTP's."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class UnsupportedError(FoiltalkError, AttributeError):
    """This has no private counterpart. As an AttributeError, it lets libraries look for what is not there."""

    @classmethod
    def of(cls, what: str) -> "UnsupportedError":
        return cls(
            f"{what} is not supported on private rows. `frame.synthetic()` gives a real DataFrame of "
            "synthetic rows, on which anything runs, at no cost."
        )


class FitWarning(UserWarning):
    """An estimator was not fitted as it was given: its rows were synthetic, or its settings were not used."""
