"""A real browser, a real service, and a clinic's site on another origin."""

import json
import os
import shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

RELEASE = Path(__file__).parents[2] / "fixtures" / "pima.release"
PATIENCE_MS = 30_000


class Chat:
    """The widget on a page, as its user sees it. With several, `within` says which."""

    def __init__(self, page, service, within=None):
        self.page, self.service = page, service
        self.root = within or page
        self.box = self.root.get_by_label("Your message")
        self.log = self.root.get_by_role("log")
        self.sent = self.root.locator(".message.user p")
        self.problem = self.root.locator(".problem")
        self.slider = self.root.get_by_role("slider")
        self.people = self.root.get_by_label("About", exact=True)

    def number(self, place):
        return Chat(self.page, self.service, self.page.locator("foiltalk-chat").nth(place))

    def visit(self, url):
        self.page.goto(url)
        return self.settled()

    def reload(self):
        self.page.reload()
        return self.settled()

    def settled(self):
        expect(self.root.locator(".transcript:not([data-busy]) .bot").first).to_be_attached()
        return self

    def addresses(self):
        """Of the conversations that the tab holds."""
        stored = self.page.evaluate("Object.keys(sessionStorage).sort().map((key) => sessionStorage[key])")
        return [f"{self.service}/api/conversations/{json.loads(each)['id']}" for each in stored]

    def held(self):
        """What the service holds."""
        (address,) = self.addresses()
        return httpx.get(address, trust_env=False).json()

    def hold_back(self, pattern):
        """The next call to this address waits in the list, until its `continue_` is called."""
        waiting = []
        self.page.route(pattern, lambda route: waiting.append(route), times=1)
        return waiting

    def type(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, text):
        self.type(text)
        self.settled()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settled()

    def answer(self, kind):
        return self.log.locator(f'[data-kind="{kind}"]').last

    def field(self, label):
        return self.root.locator(".values").get_by_label(label, exact=True)

    def enter(self, label, text, unit=None):
        if unit:
            self.field(f"Unit of {label}").select_option(unit)
        self.field(label).fill(text)

    def overflows_sideways(self):
        return self.page.locator(".transcript").evaluate("(box) => box.scrollWidth > box.clientWidth")

    def serious_violations(self):
        found = Axe().run(self.page).response["violations"]
        return [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in found
            if violation["impact"] in ("serious", "critical")
        ]


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session: while Playwright's event loop runs, no other test can start one."""
    chromium = os.environ.get("FOILTALK_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        pytest.fail("The widget's tests need `chromium` on PATH, or its path in FOILTALK_CHROMIUM.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="session")
def site():
    """Serves its `pages`, each a content security policy and some HTML, by path."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            policy, html = server.pages.get(self.path, ("", ""))
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Security-Policy", policy)
            self.end_headers()
            self.wfile.write(html.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages = {}
        server.origin = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def service(serve, site):
    return serve(RELEASE, "--allow-origin", site.origin).rstrip("/")


@pytest.fixture
def embed(site, service):
    """The address of a page with the script tag, whose policy allows only what the manual asks for."""

    def page_with(attributes="", style="", tags=1):
        policy = f"default-src 'none'; script-src {service}; connect-src {service}"
        script = f'<script src="{service}/widget.js" {attributes}></script>'
        site.pages["/clinic"] = (
            f"{policy}; style-src 'nonce-own'",
            f'<!doctype html><html lang="en"><title>Clinic</title><style nonce="own">{style}</style>'
            f'<main><h1>Clinic</h1><a href="#slot">Opening hours</a>{script * tags}'
            '<div id="slot"></div></main>',
        )
        return f"{site.origin}/clinic"

    return page_with


@pytest.fixture
def chat(browser, service, site):
    """A blank tab. Its test fails on any script error, breach of a policy, or request to a third party."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        faults = []
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        chat = Chat(page, service)
        page.on(
            "request",
            lambda call: call.url.startswith((chat.service, site.origin)) or faults.append(call.url),
        )
        yield chat
        assert faults == []
