"""The releases that are used when none is given. Both come from public tables, and so charge no ledger.

`python -m foiltalk.demo screening TABLE data/screening.release` makes that bundled release anew.
"""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from .cache import fingerprint, made_once, run_quietly
from .data import DEMO_SCHEMA, DEMO_TABLE, FoiltalkError, Schema, TableError

if TYPE_CHECKING:
    import pandas as pd

DEMO_EPSILON, SCREENING_EPSILON = 4.0, 1.0
SCREENING_SCHEMA = DEMO_SCHEMA.with_name("screening.yml")
SCREENING_RELEASE = DEMO_SCHEMA.with_name("screening.release")

NHANES_COLUMNS = {
    "Age": "Age",
    "Gender": "Sex",
    "BMI": "BMI",
    "BPSysAve": "Systolic",
    "BPDiaAve": "Diastolic",
    "PhysActive": "Exercise",
    "DirectChol": "HDL",
    "Diabetes": "Diabetes",
}


class Demo(StrEnum):
    PIMA = "pima"
    SCREENING = "screening"


def demo_release_path(demo: Demo = Demo.PIMA) -> Path:
    """Pima's is trained once from the bundled table. The screening one is bundled, without its rows."""
    if demo == Demo.SCREENING:
        return SCREENING_RELEASE
    from . import models

    # With the code in the key, an upgrade that trains or stores differently gets a release of its own.
    code = sorted(Path(models.__file__).parent.rglob("*.py"))
    sources = [DEMO_SCHEMA, DEMO_SCHEMA.with_name("quantities.yml"), DEMO_TABLE, Path(__file__), *code]
    name = f"demo-{fingerprint(sources)}.release"
    return made_once(name, _train_in_another_process, doing="Training the demo release")


def nhanes_adults(table: Path, schema: Schema) -> "pd.DataFrame":
    """The screening demo's rows, from `NHANESraw` of the R package NHANES, saved as CSV."""
    import pandas as pd

    from .data import check_rows

    try:
        raw = pd.read_csv(table, usecols=[*NHANES_COLUMNS, "Smoke100", "SmokeNow"])
    except (OSError, ValueError) as error:
        raise TableError(f"{table} cannot be read as the NHANES table: {error}") from error
    rows = raw.rename(columns=NHANES_COLUMNS)
    # Only those who had smoked 100 cigarettes were asked whether they still did.
    rows["Smoking"] = (
        raw["SmokeNow"].map({"Yes": "current", "No": "former"}).mask(raw["Smoke100"] == "No", "never")
    )
    (mmol,) = (unit for unit in schema.feature("HDL").other_units if unit.unit == "mmol/L")
    rows["HDL"] *= mmol.factor
    adults = rows[(rows["Age"] >= schema.feature("Age").bounds[0]) & rows["Diabetes"].notna()]
    return check_rows(adults.reset_index(drop=True), schema, need_outcome=True)


def _train_in_another_process(out: Path) -> None:
    """The process that chats never loads the code that reads rows."""
    command = [sys.executable, "-P", "-m", __name__, Demo.PIMA, str(DEMO_TABLE), str(out)]
    run_quietly(command, failure="The demo release could not be trained:")


def train_demo(demo: Demo, table: Path, out: Path) -> None:
    from .data import read_table
    from .models.training import train
    from .privacy import Ledger

    if demo == Demo.SCREENING:
        schema = Schema.load(SCREENING_SCHEMA)
        rows, epsilon = nhanes_adults(table, schema), SCREENING_EPSILON
    else:
        schema = Schema.load(DEMO_SCHEMA)
        rows, epsilon = read_table(table, schema), DEMO_EPSILON
    train(rows, schema, epsilon=epsilon, ledger=Ledger.unlimited()).save(out)


if __name__ == "__main__":
    import typer

    def main(demo: Demo, table: Path, out: Path) -> None:
        """Train a demo's release from its public table."""
        try:
            train_demo(demo, table, out)
        except FoiltalkError as error:
            sys.exit(f"Error: {error}")

    typer.run(main)
