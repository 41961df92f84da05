"""The release that this action server answers from, and what is built from it once."""

import os
from functools import cache, cached_property

from ..data import FoiltalkError
from ..explain import Explainer
from ..explain.groups import Cohort
from ..models import Release
from .terms import Terms

RELEASE_SETTING = "FOILTALK_RELEASE"
CONTACTS_SETTING = "FOILTALK_EMERGENCY_CONTACTS"
EXPIRY_SETTING = "FOILTALK_EXPIRE_MINUTES"


class Served:
    def __init__(
        self, release: Release, emergency_contacts: str | None = None, expire_minutes: float | None = None
    ) -> None:
        self.release, self.explainer, self.cohort = release, Explainer(release), Cohort(release)
        self.terms = Terms(release.schema)
        self.quantities = {term.name: term.quantity for term in self.terms}
        self.emergency_contacts, self.expire_minutes = emergency_contacts, expire_minutes

    @cached_property
    def doubtful_features(self) -> frozenset[str]:
        """Those whose own effect on the model cannot be told from none."""
        return frozenset(each.feature for each in self.explainer.importance().overall if not each.certain)


@cache
def load_served() -> Served:
    path, minutes = os.environ.get(RELEASE_SETTING), os.environ.get(EXPIRY_SETTING)
    if not path:
        raise FoiltalkError(f"Set {RELEASE_SETTING} to the release that the actions should answer from.")
    return Served(
        Release.load(path), os.environ.get(CONTACTS_SETTING) or None, float(minutes) if minutes else None
    )
