"""The release: a private model and private statistics, as plain data. `training` makes one."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .release import Guarantee, Release, ReleaseError
    from .warnings import release_warnings
else:
    # These need pandas, which `foiltalk --help` should not wait for when it reads the registry.
    _MODULE_OF = dict.fromkeys(("Guarantee", "Release", "ReleaseError"), ".release")
    _MODULE_OF["release_warnings"] = ".warnings"

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name], __name__), name)


__all__ = ["Guarantee", "Release", "ReleaseError", "release_warnings"]
