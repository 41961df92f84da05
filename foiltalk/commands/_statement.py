"""One account of a ledger, as text and as JSON."""

import math
from dataclasses import asdict

from ..data.terminal import aligned, printable
from ..privacy import Account, Charge, Cost
from ..privacy.cost import plain_number
from ..privacy.totals import Total, for_group, tighter_total

WHEN = "%Y-%m-%d %H:%M"
REQUEST_LENGTH = 70
UNSHOWN_KEYS = ("kind", "format", "asked_by", "table_version")


def statement_text(account: Account, *, group_size: int) -> str:
    totals = [("Budget", account.budget), ("Spent", account.spent), ("Left", account.left)]
    lines = [f"Data set: {printable(account.dataset)}"]
    lines += aligned(("", "Epsilon", "Delta"), [(name, *_cells(cost)) for name, cost in totals])
    if account.charges:
        header = ("Charge", "When (UTC)", "Analyst", "Epsilon", "Delta", "Request")
        lines += ["", *aligned(header, [_charge_row(charge) for charge in account.charges])]
    if account.allowances:
        left = {name: it.left_after(account.spent_by(name)) for name, it in account.allowances.items()}
        rows = [(name, *_cells(it), *_cells(left[name])) for name, it in account.allowances.items()]
        lines += ["", *aligned(("Allowance of", "Epsilon", "Delta", "Epsilon left", "Delta left"), rows)]
    limits = [
        (f"{limit.set_at:{WHEN}}", limit.analyst or "everybody", *_cells(limit.amount), limit.reason)
        for limit in account.limits
    ]
    lines += ["", *aligned(("Limit set (UTC)", "For", "Epsilon", "Delta", "Reason"), limits)]
    if account.charges:
        lines += [
            "",
            "For information only; the budget is always charged the plain sum:",
            f"- All charges together, by dp-accounting: {_worded(tighter_total(account))}.",
            f"- For a group of {group_size} people: {_worded(for_group(account.spent, group_size))}.",
        ]
    if warning := same_rows_warning(account):
        lines += ["", f"Warning: {warning}"]
    return "\n".join(lines)


def same_rows_warning(account: Account) -> str | None:
    if not account.same_rows_as:
        return None
    return (
        f"The same rows were also charged as {', '.join(map(repr, account.same_rows_as))}. Their people's "
        "privacy loss is the sum over these names, so keep one `dataset` name for them."
    )


def statement_data(account: Account, *, group_size: int) -> dict[str, object]:
    return {
        "dataset": account.dataset,
        "budget": _amounts(account.budget),
        "spent": _amounts(account.spent),
        "left": _amounts(account.left),
        "tighter_total": asdict(tighter_total(account)),
        "group": {"size": group_size, **asdict(for_group(account.spent, group_size))},
        "charges": [
            {"number": it.number, "at": it.made_at.isoformat(), "analyst": it.analyst}
            | _amounts(it.cost)
            | {"request": it.request, "finished": it.finished}
            for it in account.charges
        ],
        "limits": [
            {"at": it.set_at.isoformat(), "analyst": it.analyst, **_amounts(it.amount), "reason": it.reason}
            for it in account.limits
        ],
        "same_rows_as": account.same_rows_as,
    }


def _amounts(cost: Cost) -> dict[str, float]:
    return {"epsilon": float(cost.epsilon), "delta": float(cost.delta)}


def _cells(cost: Cost) -> tuple[str, str]:
    return plain_number(cost.epsilon), plain_number(cost.delta)


def _charge_row(charge: Charge) -> tuple[str, ...]:
    details = (str(value) for key, value in charge.request.items() if key not in UNSHOWN_KEYS)
    request = " ".join([str(charge.request.get("kind", "")), *details]).strip()
    if len(request) > REQUEST_LENGTH:
        request = request[:REQUEST_LENGTH] + "…"
    if not charge.finished:
        request += " (not finished)"
    return (
        str(charge.number),
        f"{charge.made_at:{WHEN}}",
        charge.analyst or "-",
        *_cells(charge.cost),
        request,
    )


def _worded(total: Total) -> str:
    if total.delta >= 1:
        return f"no guarantee (epsilon {total.epsilon:g}, and delta reaches 1)"
    rounded_up = math.ceil(round(total.epsilon * 1000, 6)) / 1000
    return f"epsilon {rounded_up:g}, delta {total.delta:.3g}"
