import json

from foiltalk.runtime import RasaRuntime


def test_rasas_own_test_stories_pass(tmp_path):
    runtime = RasaRuntime.install()
    stories = ["--stories", "tests/test_stories.yml", "--model", runtime.trained_model()]
    finished = runtime.run("rasa", "test", "core", *stories, "--out", tmp_path, "--no-plot")

    assert finished.returncode == 0, finished.stderr
    accuracy = json.loads((tmp_path / "story_report.json").read_text())["conversation_accuracy"]
    assert accuracy["correct"] == accuracy["total"] > 0, (tmp_path / "failed_test_stories.yml").read_text()
