"""A feature restated in another of its units."""

from typing import Any

from .feature import Feature, OtherUnit
from .spelling import listed, name_key, shown


def _unit_key(unit: str) -> str:
    return name_key(unit).replace("μ", "u").replace("^", "")


def in_unit(feature: Feature, unit: str) -> Feature:
    """With every bound, alert and factor converted. Refuses with a ValueError, as validators do."""
    if feature.unit is None:
        raise ValueError(f"{shown(feature.name)} has no unit, so remove `unit`")
    own = OtherUnit(
        unit=feature.unit, factor=1, aliases=feature.unit_aliases, decimals=feature.shown_decimals
    )
    units = (own, *feature.other_units)
    new = next((it for it in units if _unit_key(unit) in map(_unit_key, (it.unit, *it.aliases))), None)
    if new is None:
        known = listed([each.unit for each in units])
        raise ValueError(f"{shown(feature.name)} cannot be converted to {shown(unit)}. Its units are {known}")
    spelling = {"unit": unit, "unit_aliases": tuple(it for it in (new.unit, *new.aliases) if it != unit)}
    if new is own:
        return feature.model_copy(update=spelling)

    def limit(amount: float | None) -> float | None:
        # Rounded as the unit is written, so that 200 mg/dL of glucose is the familiar 11.1 mmol/L.
        return None if amount is None else round(new.from_schema_unit(amount), new.decimals)

    restated: dict[str, Any] = feature.model_dump() | spelling
    restated |= {"decimals": new.decimals, "integer": False}
    for key in ("range", "valid", "healthy"):
        restated[key] = restated[key] and [limit(end) for end in restated[key]]
    restated["bands"] = {word: [limit(end) for end in ends] for word, ends in feature.bands.items()}
    for alert in restated["alerts"]:
        alert.update(at_least=limit(alert["at_least"]), below=limit(alert["below"]))
    restated["other_units"] = [
        each.model_dump() | {"factor": each.factor / new.factor, "offset": new.from_schema_unit(each.offset)}
        for each in units
        if each is not new
    ]
    return Feature.model_validate(restated)
