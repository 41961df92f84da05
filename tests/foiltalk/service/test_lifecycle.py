"""Starting, failing and stopping. Each test has processes of its own."""

import os
import pty
import re
import signal
import sys
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
from live_service import FIXTURE_RELEASE

CONTACTS = "Call the duty nurse on 555-0100."


def test_servers_that_die_are_restarted_and_ctrl_c_leaves_none(
    start_service, client_of, wait_until, have_ended
):
    service = start_service(FIXTURE_RELEASE, "--emergency-contacts", CONTACTS)
    client = client_of(service)
    conversation = client.open()
    client.say(conversation, "glucose 187.43")

    for name, text in (("rasa", "BMI 36.91"), ("foiltalk.runtime.action_server", "age 52")):
        service.child(name).kill()
        assert client.try_to_say(conversation, text, message_id=text).status_code == 503
        assert client.get("/healthz").status_code == 503
        wait_until(lambda: client.get("/healthz").is_success)
        values = client.say(conversation, text, message_id=text)["values"]
    assert values == {"Glucose": 187.43, "BMI": 36.91, "Age": 52}
    assert client.user_texts(conversation) == ["glucose 187.43", "BMI 36.91", "age 52"]
    assert CONTACTS in client.say(conversation, "I have chest pain")["messages"][0]["text"]

    children = service.process.children(recursive=True)
    service.process.send_signal(signal.SIGINT)
    assert service.process.wait(60) == 0
    assert have_ended(children)
    log = service.log.read_text()
    assert "Rasa stopped with status -9" in log
    assert not any(private in log for private in ("187.43", "36.91", "chest", conversation))


def test_sigterm_during_the_start_leaves_no_process(start_service, shared_service, wait_until, have_ended):
    assert shared_service().url  # so everything is trained
    service = start_service()
    wait_until(lambda: "Starting Rasa" in service.log.read_text())
    children = service.process.children(recursive=True)
    service.process.terminate()
    assert service.process.wait(60) == 0
    assert len(children) == 2
    assert have_ended(children)
    assert "Training" not in service.log.read_text()


def test_a_database_with_an_accent_in_its_path_works_and_a_killed_gateway_leaves_nothing(
    start_service, client_of, wait_until, have_ended, tmp_path
):
    service = start_service(
        FIXTURE_RELEASE, "--database-url", f"sqlite:///{tmp_path}/josé b/chat.db", "--expire-minutes", 7
    )
    client = client_of(service)
    assert client.say(client.open(), "glucose 187")["values"] == {"Glucose": 187}
    actions = service.child("foiltalk.runtime.action_server")
    assert actions.environ()["FOILTALK_EXPIRE_MINUTES"] == "7"

    folder, children = Path(actions.cwd()), service.process.children(recursive=True)
    assert (folder / "served.release").exists()
    service.process.kill()
    wait_until(lambda: have_ended(children))
    assert not folder.exists()


def test_a_rasa_that_cannot_load_its_model_stops_the_start(
    start_service, shared_service, monkeypatch, tmp_path
):
    assert shared_service().url
    monkeypatch.setenv("FOILTALK_EMBEDDINGS", str(tmp_path))
    service = start_service()
    with pytest.raises(RuntimeError, match="Set FOILTALK_EMBEDDINGS to a folder"):
        assert service.url
    assert service.process.wait(60) == 2


def test_the_shell_answers_the_main_question(wait_until, have_ended):
    screen, terminal = pty.openpty()
    os.set_blocking(screen, False)
    shell = psutil.Popen(
        [sys.executable, "-P", "-m", "foiltalk", "shell", "--release", FIXTURE_RELEASE],
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        env={**os.environ, "PROMPT_TOOLKIT_NO_CPR": "1"},
    )
    shown = bytearray()

    def has_shown(pattern):
        with suppress(BlockingIOError):
            shown.extend(os.read(screen, 65536))
        assert shell.poll() is None, shown.decode()
        return re.search(pattern, shown, re.DOTALL)

    with closing(os.fdopen(screen, "wb", buffering=0)) as keyboard, closing(os.fdopen(terminal)):
        try:
            wait_until(lambda: has_shown(b"Your input"))
            children = shell.children(recursive=True)
            keyboard.write(b"glucose 187, BMI 36, age 52, why diabetes instead of no diabetes?\r")
            wait_until(lambda: has_shown(b"2-hour blood sugar.*lower risk.*Your input"))
            keyboard.write(b"/stop\r")
            assert shell.wait(60) == 0
        finally:
            if shell.poll() is None:
                shell.terminate()
    assert have_ended(children)
    assert b"Custom json" not in shown
