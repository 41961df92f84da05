import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from foiltalk.cache import LaunchError, made_once, run_quietly
from foiltalk.demo import demo_release_path
from foiltalk.models import Release
from foiltalk.runtime import RasaRuntime, environment


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def test_of_several_starts_one_makes_the_file_and_none_sees_half_of_it():
    made = []

    def make(path):
        made.append(path)
        path.write_text("half")
        time.sleep(0.05)
        path.write_text("whole")

    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(lambda _: made_once("thing", make, doing="Making").read_text(), range(4)))
    assert (seen, len(made)) == (["whole"] * 4, 1)


def test_a_failed_step_shows_its_last_words_and_leaves_nothing():
    def fail(path):
        path.write_text("half")
        run_quietly([sys.executable, "-c", "raise SystemExit('disk full')"], failure="It failed:")

    with pytest.raises(LaunchError, match="It failed:\ndisk full"):
        made_once("thing", fail, doing="Making")
    assert made_once("thing", lambda path: path.write_text("whole"), doing="Making").read_text() == "whole"


def test_the_demo_is_trained_once_at_epsilon_4_and_charges_no_ledger(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    first = Release.load(demo_release_path())
    assert "Training the demo release" in capsys.readouterr().err
    assert Release.load(demo_release_path()).id == first.id
    assert capsys.readouterr().err == ""
    assert (first.guarantee.epsilon, first.guarantee.private) == (4, True)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("changed", "retrains"),
    [
        ("domain.yml", True),
        ("data/nlu/why.yml", True),
        ("components/lists/signs.yml", True),
        ("components/__pycache__/words.pyc", False),
        ("tests/test_stories.yml", False),
    ],
)
def test_the_rasa_model_is_retrained_only_when_what_it_is_trained_from_changes(
    tmp_path, monkeypatch, changed, retrains
):
    monkeypatch.setattr(environment, "BOT_FOLDER", tmp_path)
    monkeypatch.setattr(RasaRuntime, "_train", lambda self, out: out.touch())
    source = tmp_path / changed
    source.parent.mkdir(parents=True, exist_ok=True)
    models = set()
    for content in ("before", "after"):
        source.write_text(content)
        models.add(RasaRuntime(tmp_path).trained_model())
    assert len(models) == (2 if retrains else 1)


def test_no_python_for_rasa_is_one_clear_message(tmp_path, monkeypatch):
    monkeypatch.setenv("UV_PYTHON_PREFERENCE", "only-managed")
    monkeypatch.setenv("UV_PYTHON_INSTALL_DIR", str(tmp_path / "no-pythons"))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    with pytest.raises(LaunchError, match=r"^Rasa needs Python 3\.10[^\n]*$"):
        RasaRuntime.install()
