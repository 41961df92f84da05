"""Dropped connections, refusals, and pages with styles of their own."""

import gzip
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

import foiltalk

MESSAGES = "**/messages"


def lose_the_answer(route):
    route.fetch()
    route.abort()


@pytest.mark.parametrize("recover", ["retry", "reload"])
def test_a_message_whose_answer_was_lost_is_handled_once(chat, service, recover):
    page = chat.visit(service).page
    page.route(MESSAGES, lose_the_answer, times=1)
    chat.type("age 44")
    expect(chat.problem).to_contain_text("The connection was lost")
    expect(page.get_by_text("Not answered yet")).to_be_visible()

    if recover == "retry":
        chat.press("Try again")
        expect(chat.problem).to_be_empty()
        expect(chat.field("Age")).to_have_value("44")
    page.reload()
    expect(chat.settled().sent).to_have_text(["age 44"])
    expect(chat.field("Age")).to_have_value("44")


def test_messages_wait_in_order_until_the_network_is_back(chat, service):
    context = chat.visit(service).page.context
    context.set_offline(True)
    chat.type("age 44")
    chat.type("age 45")
    expect(chat.problem).to_contain_text("emergency")

    chat.press("Forget me")
    chat.press("Erase everything")
    expect(chat.page.get_by_role("dialog")).to_contain_text("did not confirm")
    chat.press("Keep it")

    context.set_offline(False)
    expect(chat.field("Age")).to_have_value("45")
    expect(chat.sent).to_have_text(["age 44", "age 45"])


def test_no_refusal_loses_what_was_typed(chat, service):
    page = chat.visit(service).page
    chat.type("x" * 4001)
    expect(page.get_by_text("This has 1 too many")).to_be_visible()
    expect(chat.box).to_have_value("x" * 4001)

    page.route(MESSAGES, lambda route: route.fulfill(status=409, json={"detail": "It is full."}), times=1)
    chat.type("age 44")
    expect(chat.problem).to_contain_text("It is full.")
    expect(chat.box).to_have_value("age 44")

    page.route(MESSAGES, lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), times=1)
    with page.expect_request(MESSAGES) as sent:
        chat.box.press("Enter")
    expect(chat.problem).to_contain_text("cannot answer just now")

    httpx.delete(sent.value.url.removesuffix("/messages"), trust_env=False)
    chat.press("Try again")
    expect(chat.log).to_contain_text("This is a new one")
    expect(chat.box).to_have_value("age 44")

    chat.field("BMI").fill("high")
    chat.say("age 44")
    chat.press("Save values")
    expect(page.get_by_text("BMI needs a number")).to_be_visible()
    expect(chat.sent).to_have_text(["age 44"])


def test_the_styles_of_the_page_do_not_reach_the_chat(chat, embed):
    describe = """(root) => [...root.querySelectorAll('.chat, button, p, input')].map((element) => {
        const style = getComputedStyle(element);
        return [style.color, style.font, style.textTransform, style.direction, style.height];
    })"""
    loud = """html { font-size: 40px; direction: rtl }
        * { color: red !important; font: italic 30px serif !important;
            text-transform: uppercase !important; --ink: red !important }
        button, p, input { height: 200px !important }"""
    looks = [
        chat.visit(embed('data-mode="inline"', style)).page.locator(".root").evaluate(describe)
        for style in ("", loud)
    ]
    assert looks[0] == looks[1] != []


def test_the_widget_is_at_most_50_kb_compressed():
    files = list((Path(foiltalk.__file__).parent / "widget").iterdir())
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in files) <= 50_000
