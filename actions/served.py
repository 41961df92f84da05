"""The release that this action server answers from, and what is built from it once."""

import os
from dataclasses import dataclass
from functools import cache, cached_property

from ..data import FoiltalkError
from ..explain import Explainer
from ..explain.groups import Cohort
from ..models import Release
from .reading.vocabulary import Vocabulary

RELEASE_SETTING = "FOILTALK_RELEASE"
CONTACTS_SETTING = "FOILTALK_EMERGENCY_CONTACTS"


@dataclass(frozen=True)
class Served:
    release: Release
    explainer: Explainer
    cohort: Cohort
    vocabulary: Vocabulary
    emergency_contacts: str | None = None

    @classmethod
    def of(cls, release: Release, emergency_contacts: str | None = None) -> "Served":
        return cls(
            release, Explainer(release), Cohort(release), Vocabulary(release.schema), emergency_contacts
        )

    @cached_property
    def doubtful_features(self) -> frozenset[str]:
        """Those whose own effect on the model cannot be told from none."""
        return frozenset(each.feature for each in self.explainer.importance().overall if not each.certain)


@cache
def load_served() -> Served:
    path = os.environ.get(RELEASE_SETTING)
    if not path:
        raise FoiltalkError(f"Set {RELEASE_SETTING} to the release that the actions should answer from.")
    return Served.of(Release.load(path), os.environ.get(CONTACTS_SETTING) or None)
