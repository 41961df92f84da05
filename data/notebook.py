"""Results as a notebook shows them: plain data laid out in tables, with every word escaped."""

from collections.abc import Mapping, Sequence
from html import escape

MOST_ROWS = 60


def notebook_html(title: str, parts: Mapping[str, object]) -> str:
    """For a `_repr_html_`. Parts that are None or empty are left out."""
    return f"<div><strong>{escape(title)}</strong>{_shown(parts)}</div>"


def _shown(part: object) -> str:
    if isinstance(part, Mapping):
        if _is_estimate(part):
            span = part.get("total") or part.get("interval")
            interval = f" ({_shown(span[0])} to {_shown(span[1])})" if span else ""
            return _shown(part["value"]) + interval
        rows = (_heading(key) + _cell(value) for key, value in part.items() if not _is_empty(value))
        return _table(list(rows))
    if isinstance(part, list | tuple):
        if part and all(isinstance(item, Mapping) and not _is_estimate(item) for item in part):
            return _records(part)
        return ", ".join(map(_shown, part))
    if isinstance(part, bool):
        return "yes" if part else "no"
    if isinstance(part, float):
        return f"{part:,.0f}" if abs(part) >= 1000 else f"{part:.4g}" if abs(part) >= 10 else f"{part:.3g}"
    return "–" if part is None else escape(str(part))


def _records(items: Sequence[Mapping[str, object]]) -> str:
    keys = list(dict.fromkeys(key for item in items for key in item if not _is_empty(item[key])))
    rows = ["".join(_cell(item.get(key)) for key in keys) for item in items[:MOST_ROWS]]
    rest = [_cell(f"and {len(items) - MOST_ROWS} more")] if len(items) > MOST_ROWS else []
    return _table(["".join(map(_heading, keys)), *rows, *rest])


def _is_estimate(part: Mapping[str, object]) -> bool:
    return set(part) in ({"value", "noise", "total"}, {"value", "interval"})


def _is_empty(part: object) -> bool:
    return part is None or (isinstance(part, Mapping | list | tuple) and not part)


def _table(rows: Sequence[str]) -> str:
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def _heading(key: object) -> str:
    return f'<th style="text-align:left">{escape(str(key))}</th>'


def _cell(part: object) -> str:
    return f'<td style="text-align:left">{_shown(part)}</td>'
