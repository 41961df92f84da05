"""Warns when few of a release's answers will be clear, by asking it about made-up people."""

from ..explain import Explainer
from ..models import Release
from ..models.synthetic import synthesize

PEOPLE_ASKED = 40
FEW = 1 / 3


def clarity_warning(release: Release) -> str | None:
    """The people come from the released statistics, so it costs nothing."""
    people = synthesize(release, PEOPLE_ASKED)[list(release.schema.feature_names)].dropna(how="all")
    clear = sum(answer.status == "clear" for answer in Explainer(release).contrast_many(people))
    if clear >= FEW * len(people):
        return None
    return (
        f"Few answers will be clear: {clear} of {len(people)} made-up people got one. The others are told "
        "that the result is too close to call, or that its reason is unsure. `foiltalk plan` shows what more "
        "rows, fewer features or a larger epsilon would give."
    )
