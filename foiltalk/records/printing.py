"""`foiltalk explain` for a health record, which holds one person."""

import json
from pathlib import Path

from ..explain import Explainer
from ..models import Release
from ..wording import Audience, word_contrast
from .bundle import read_record_file


def explain_record(
    path: Path,
    release: Release,
    *,
    foil: str | None,
    hold: tuple[str, ...],
    audience: Audience,
    as_json: bool,
) -> str:
    """Its JSON is that of a table's row, with one more key, `record`."""
    record = read_record_file(path, release.schema)
    contrast = Explainer(release).contrast(record.values, foil=foil, hold=hold)
    if as_json:
        return json.dumps(contrast.to_dict() | {"record": record.to_dict(audience)}, allow_nan=False)
    answer = word_contrast(release, record.values, contrast, audience)
    return "\n\n".join([record.read_back(audience), *record.cautions(audience), answer])
