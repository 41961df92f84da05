"""The main conversation in a stock Firefox, through WebDriver BiDi. Playwright needs a build of its own."""

import itertools
import json
import os
import shutil
import subprocess
import time

import pytest
from websockets.sync.client import connect

PATIENCE_SECONDS = 60
ENTER, HOME = "\ue007", "\ue011"  # as WebDriver codes them
FIND = """(selector, text) => {
    const all = document.querySelector("foiltalk-chat")?.shadowRoot.querySelectorAll(selector) ?? [];
    return [...all].findLast((each) => each.checkVisibility() && each.textContent.includes(text));
}"""


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f"Firefox never showed {what}"
        time.sleep(0.05)
    return found


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids, self.errors = socket, itertools.count(), []
        self.command("session.new", capabilities={})
        self.command("session.subscribe", events=["log.entryAdded"])
        self.context = self.command("browsingContext.create", type="tab")["context"]

    def command(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE_SECONDS)))["type"] == "event":
            if answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def in_tab(self, method, **params):
        return self.command(method, context=self.context, **params)

    def call(self, function, *arguments):
        target = {"context": self.context}
        return self.command(
            "script.callFunction",
            functionDeclaration=function,
            arguments=arguments,
            target=target,
            awaitPromise=True,
        )["result"]

    def find(self, selector, text=""):
        """Waits for the last element of this kind with this text to be shown."""
        strings = [{"type": "string", "value": each} for each in (selector, text)]
        found = eventually(lambda: self.call(FIND, *strings).get("sharedId"), f"{selector} {text}")
        return {"sharedId": found}

    def click(self, selector, text=""):
        self.find(".transcript:not([data-busy])")
        element = self.find(selector, text)
        self.call("(element) => element.scrollIntoView({block: 'nearest'})", element)
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": {"type": "element", "element": element}}
        self._act("pointer", [move, *({"type": step, "button": 0} for step in ("pointerDown", "pointerUp"))])

    def type(self, selector, keys):
        self.call("(element) => element.focus()", self.find(selector))
        self._act("key", [{"type": step, "value": key} for key in keys for step in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        self.in_tab("input.performActions", actions=[{"type": device, "id": device, "actions": actions}])


@pytest.fixture
def firefox(tmp_path):
    program = os.environ.get("FOILTALK_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.fail("This test needs `firefox-esr` or `firefox` on PATH, or its path in FOILTALK_FIREFOX.")
    command = [program, "--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"]
    server = tmp_path / "WebDriverBiDiServer.json"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "about:blank"], **quiet) as process:
        try:
            port = json.loads(eventually(lambda: server.exists() and server.read_text(), "a port"))["ws_port"]
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_the_main_conversation_in_a_clinics_launcher_on_a_phone(firefox, embed):
    firefox.in_tab("browsingContext.setViewport", viewport={"width": 360, "height": 740})
    firefox.in_tab("browsingContext.navigate", url=embed(), wait="complete")
    firefox.type(".opener", ENTER)
    firefox.find(".window:modal .bot")
    firefox.type("textarea", f"glucose 172, age 44{ENTER}")
    firefox.find("[data-kind=values]", "172")

    firefox.click(".toggle", "Values")
    firefox.type("details .field:first-of-type > input", "90")
    firefox.type("details .field:last-of-type > input", "160")
    firefox.click("button", "Save values")
    firefox.find("[data-kind=prediction] .hundred")

    firefox.type("textarea", f"Why diabetes instead of no diabetes?{ENTER}")
    firefox.find("[data-kind=contrast] .number-line", "You: 172")
    firefox.click(".toggle", "What if")
    firefox.type("[type=range]", HOME)
    firefox.find("[data-kind=what_if] figure", "60 mg/dL")
    firefox.click("button", "Summary")
    firefox.find("[data-kind=summary]", "35.2")

    firefox.in_tab("browsingContext.reload", wait="complete")
    firefox.find("[data-kind=contrast] .number-line", "You: 172")
    assert (
        firefox.call("(box) => box.scrollWidth - box.clientWidth", firefox.find(".transcript"))["value"] == 0
    )
    firefox.click("button", "Forget me")
    firefox.click("button", "Erase everything")
    firefox.find(".notice", "have been erased")
    assert [error for error in firefox.errors if "favicon.ico" not in error] == []  # the page's own
