import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ["foiltalk", "bot", "actions", "wording", "studies", "explain", "models", "privacy", "data"]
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


def imports_in(layer):
    """Each source file with each name that it imports, those inside functions too."""
    for file in (ROOT / layer).rglob("*.py"):
        folders = file.relative_to(ROOT).parent.parts
        if any(folder.startswith(".") for folder in folders):
            continue
        package = ".".join(folders if layer == "foiltalk" else ("foiltalk", *folders))
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from ((file, f"{module}.{alias.name}") for alias in node.names)


def layer_of(name):
    top, below, *_ = f"{name}.".split(".")
    return None if top != "foiltalk" else below if below in LAYERS else top


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_imports_run_downward_only(layer):
    imports, above = list(imports_in(layer)), LAYERS[: LAYERS.index(layer)]
    assert imports
    assert not [(file, name) for file, name in imports if layer_of(name) in above]


@pytest.mark.parametrize("layer", ["actions", "wording", "explain", "models"])
def test_the_chat_side_does_not_name_the_custodians_side_even_lazily(layer):
    chat_side = [
        (file, name) for file, name in imports_in(layer) if file.parent != ROOT / "models" / "training"
    ]
    assert not [
        (file, name) for file, name in chat_side if name.startswith(CUSTODIAN_ONLY + CUSTODIAN_LIBRARIES)
    ]
