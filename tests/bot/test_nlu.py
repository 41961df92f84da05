import json
from importlib.resources import files
from pathlib import Path

import yaml

from foiltalk.bot.lexicon import write_lexicon
from foiltalk.data import Schema
from foiltalk.runtime import RasaRuntime

RUNTIME_TESTS = Path(__file__).with_name("runtime")
SLEEP_SCHEMA = Path(__file__).parents[1] / "fixtures" / "sleep.yml"


def test_the_components_pass_their_tests_in_rasas_runtime(tmp_path):
    runtime = RasaRuntime.install()
    write_lexicon(Schema.load(SLEEP_SCHEMA), tmp_path / "sleep.json")
    settings = {"TRAINED_MODEL": str(runtime.trained_model()), "SLEEP_LEXICON": str(tmp_path / "sleep.json")}
    options = ["-q", "--tb=short", "--disable-warnings", "--show-capture=no", "-p", "no:cacheprovider"]
    options += ["--confcutdir", RUNTIME_TESTS]

    finished = runtime.run("python", "-m", "pytest", *options, RUNTIME_TESTS, env=settings)

    assert finished.returncode == 0, finished.stdout + finished.stderr


def test_a_lexicon_holds_the_names_and_keeps_them_as_text(pima_schema, tmp_path):
    write_lexicon(pima_schema, tmp_path / "lexicon.json")
    lexicon = json.loads((tmp_path / "lexicon.json").read_bytes())

    assert tuple(feature["name"] for feature in lexicon["features"]) == pima_schema.feature_names
    assert tuple(each["name"] for each in lexicon["outcome"]["classes"]) == pima_schema.class_names
    assert "µU/mL" in [feature.get("unit") for feature in lexicon["features"]]


def test_every_intent_has_many_examples_and_no_example_has_two_intents():
    blocks = [
        block
        for path in (files("foiltalk.bot") / "data" / "nlu").iterdir()
        for block in yaml.safe_load(path.read_bytes())["nlu"]
    ]
    examples = [line.casefold() for block in blocks for line in block["examples"].splitlines()]

    assert len(examples) == len(set(examples))
    assert min(len(block["examples"].splitlines()) for block in blocks) >= 50
