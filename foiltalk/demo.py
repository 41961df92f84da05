"""The release that is used when none is given: the bundled public table, trained once."""

import sys
from pathlib import Path

from .cache import fingerprint, made_once, run_quietly
from .data import DEMO_SCHEMA, DEMO_TABLE

DEMO_EPSILON = 4.0


def demo_release_path() -> Path:
    from . import models

    # With the code in the key, an upgrade that trains or stores differently gets a release of its own.
    code = sorted(Path(models.__file__).parent.rglob("*.py"))
    name = f"demo-{fingerprint([DEMO_SCHEMA, DEMO_TABLE, Path(__file__), *code])}.release"
    return made_once(name, _train_in_another_process, doing="Training the demo release")


def _train_in_another_process(out: Path) -> None:
    """The process that chats never loads the code that reads rows."""
    run_quietly([sys.executable, "-P", "-m", __name__, out], failure="The demo release could not be trained:")


def _train(out: Path) -> None:
    from .data import Schema, read_table
    from .models.training import train
    from .privacy import Ledger

    schema = Schema.load(DEMO_SCHEMA)
    # The table is public, so the demo takes nothing from the user's ledger.
    train(read_table(DEMO_TABLE, schema), schema, epsilon=DEMO_EPSILON, ledger=Ledger.unlimited()).save(out)


if __name__ == "__main__":
    _train(Path(sys.argv[1]))
