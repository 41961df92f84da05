"""New words for an existing release. It needs no table and costs nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...data import Feature, Schema, SchemaError
from ...data.spelling import BLANK_WORDS, label_key, name_key
from ..release import Release
from ..statistics import Bins
from ..statistics.cells import Cells
from .job import method_of

MOST_EDITS_SHOWN = 12
# Keys are listed as free, so that one added later is refused until somebody has thought about it.
_FREE_IN_SCHEMA = {
    *("budget", "population", "source", "intended_use", "eligibility", "collected", "setting", "file"),
    *("fewest_values", "exclusions", "example"),
}
_FREE_IN_OUTCOME = {"aliases", "cutoff", "horizon", "definition"}
_FREE_IN_FEATURE = {
    *("quantity", "loinc", "aliases", "label", "short_label", "definition", "question", "unit_aliases"),
    *("other_units", "alerts", "integer", "decimals", "bands", "cues", "phrases", "place_in_pair"),
    *("derived_from", "confusables", "threshold"),
}
_SHAPING = {"healthy", "effect"}  # only a model that imposes directions reads these


def reword(release: Release, schema: Schema) -> Release:
    """The same model and statistics under an edited schema. An edit that training depended on is refused."""
    if edits := list(_trained_on(release, schema)):
        lines = "".join(f"\n  {edit}" for edit in edits[:MOST_EDITS_SHOWN])
        more = f"\n  and {len(edits) - MOST_EDITS_SHOWN} more" if len(edits) > MOST_EDITS_SHOWN else ""
        raise SchemaError(
            f"Training depended on what this schema changes. Put it back, or train again, which is "
            f"charged:{lines}{more}"
        )
    return replace(release, schema=schema)


def _trained_on(release: Release, new: Schema) -> Iterator[str]:
    old = release.schema
    yield from _changed("", old, new, but={*_FREE_IN_SCHEMA, "model", "outcome", "features"})
    if new.model not in (old.model, None, release.model_name):
        yield f"model: the release's is {release.model_name!r}"
    yield from _changed("outcome.", old.outcome, new.outcome, but={*_FREE_IN_OUTCOME, "classes"})
    if old.class_names != new.class_names:
        yield f"outcome.classes: their names were {_written(old.class_names)}. A `label` may change"
    else:
        yield from _respelt("outcome.classes", old.outcome.spellings, new.outcome.spellings)
    if old.feature_names != new.feature_names:
        yield f"features: their names were {_written(old.feature_names)}, in this order. A `label` may change"
        return
    free = _FREE_IN_FEATURE | (set() if method_of(release.model_name).directions else _SHAPING)
    for was, now, histogram in zip(
        old.features, new.features, release.statistics.cohort.histograms, strict=True
    ):
        yield from _in_feature(was, now, free, histogram.bins)


def _in_feature(was: Feature, now: Feature, free: set[str], bins: Bins | None) -> Iterator[str]:
    place = f"features[{was.name}]."
    yield from _changed(place, was, now, but={*free, "unit", "valid", "category_aliases"})
    if was.unit and name_key(was.unit) not in map(name_key, (now.unit or "", *now.unit_aliases)):
        yield f"{place}unit: it was {was.unit!r}"
    if was.categories != now.categories or was.range != now.range:
        return
    if was.is_categorical:
        yield from _respelt(f"{place}category_aliases", was.spellings, now.spellings)
    elif (Cells(was, bins).possible != Cells(now, bins).possible).any():
        yield (
            f"{place}valid: it was {_written(was.valid)}, which settled whether values past the range were "
            "counted apart"
        )


def _changed(place: str, old: object, new: object, *, but: set[str]) -> Iterator[str]:
    for key, value in vars(old).items():
        if key not in but and value != getattr(new, key):
            yield f"{place}{key}: it was {_written(value)}"


def _respelt(place: str, old: Mapping[str, Sequence[str]], new: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """A spelling may be added or dropped, but not come to mean something else."""
    meanings = dict.fromkeys(map(label_key, BLANK_WORDS), "a blank")
    meanings |= {label_key(word): repr(name) for name, words in old.items() for word in words}
    for name, words in new.items():
        for word in words:
            if (meant := meanings.get(label_key(word), repr(name))) != repr(name):
                yield f"{place}: {word!r} was read as {meant}"


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(f'{item:.15g}' if isinstance(item, float) else str(item) for item in value)}]"
    return "not given" if value is None else repr(value) if isinstance(value, str) else str(value)
