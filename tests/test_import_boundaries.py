"""`make lint` checks what each module names. This checks what a process really loads."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
CUSTODIAN_ONLY = ("foiltalk.privacy", "foiltalk.models.training", "foiltalk.studies")
CUSTODIAN_LIBRARIES = ("torch", "opacus", "diffprivlib", "opendp")

CHAT_SIDE = """
import importlib, pathlib, sys
import foiltalk.cli, foiltalk.commands.serve, foiltalk.runtime.launch
for name in ("actions", "wording", "explain", "models", "gateway"):
    folder = pathlib.Path(importlib.import_module(f"foiltalk.{name}").__file__).parent
    for file in sorted(folder.rglob("[a-z]*.py")):
        parts = file.relative_to(folder).with_suffix("").parts
        if parts[0] != "training":
            importlib.import_module(".".join(["foiltalk", name, *parts]))
release = foiltalk.models.Release.load(sys.argv[1])
foiltalk.explain.Explainer(release).contrast(release.schema.example)
print(*sys.modules)
"""


def test_the_chat_side_never_loads_what_reads_rows():
    command = [sys.executable, "-P", "-c", CHAT_SIDE, ROOT / "tests" / "fixtures" / "pima.release"]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert {"foiltalk.gateway.app", "foiltalk.actions.turn", "foiltalk.models.predictors.network"} <= loaded
    assert not loaded & {*CUSTODIAN_ONLY, *CUSTODIAN_LIBRARIES}
