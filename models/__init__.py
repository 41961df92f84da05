"""The release: a private model and private statistics, as plain data. `training` makes one."""

from .release import Guarantee, Release, ReleaseError
from .warnings import release_warnings

__all__ = ["Guarantee", "Release", "ReleaseError", "release_warnings"]
