"""The shortcuts replace private parts of Rasa. These fail when an upgrade changes those parts."""

import ast
import hashlib

import pytest

from foiltalk.bot.serving.shortcuts import TRAINING_HELPERS
from foiltalk.runtime import RasaRuntime


@pytest.fixture(scope="module")
def sources():
    """The source of each of Rasa's modules, by its name."""
    (packages,) = RasaRuntime.install().folder.glob("lib/*/site-packages")
    files = (packages / "rasa").rglob("*.py")
    return {
        ".".join(file.relative_to(packages).with_suffix("").parts): file.read_text("utf-8") for file in files
    }


def test_the_check_of_an_actions_reply_is_still_the_one_that_was_replaced(sources):
    source = sources["rasa.core.actions.action"]
    (remote,) = (it for it in ast.parse(source).body if getattr(it, "name", None) == "RemoteAction")
    methods = {it.name: ast.get_source_segment(source, it) for it in remote.body if hasattr(it, "name")}
    digest = hashlib.sha256(methods["_validate_action_result"].encode()).hexdigest()
    assert digest[:16] == "24da0f6bdeb2d44f", (
        "Compare it with compile_reply_schema_once, and then update this digest."
    )
    assert "self._validate_action_result(response)" in methods["run"]


@pytest.mark.parametrize(("module", "classes"), TRAINING_HELPERS.items())
def test_a_placeholder_has_all_that_is_imported_from_it_without_tensorflow(sources, module, classes):
    assert set(classes) <= {it.name for it in ast.parse(sources[module]).body if isinstance(it, ast.ClassDef)}
    users = [source for name, source in sources.items() if module in source and ".tensorflow." not in name]
    imports = (
        node for source in users for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)
    )
    assert {alias.name for node in imports if node.module == module for alias in node.names} == set(classes)
