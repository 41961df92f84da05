"""Dropped connections, refusals, impatience, and erasing."""

import httpx
import pytest
from playwright.sync_api import expect

MESSAGES = "**/messages"
EMERGENCY = "In an emergency, do not wait. Call your local emergency number."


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
        expect(chat.problem).to_have_text("", use_inner_text=True)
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
    expect(chat.problem).to_contain_text(f"It is full. “Forget me” does that. {EMERGENCY}")
    expect(chat.box).to_have_value("age 44")

    page.route(MESSAGES, lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), times=1)
    with page.expect_request(MESSAGES) as sent:
        chat.box.press("Enter")
    expect(chat.problem).to_contain_text(f"cannot answer just now. {EMERGENCY}")

    httpx.delete(sent.value.url.removesuffix("/messages"), trust_env=False)
    chat.press("Try again")
    expect(chat.log).to_contain_text("This is a new one")
    expect(chat.log).to_contain_text(f"Your message was not answered. {EMERGENCY}")
    expect(chat.box).to_have_value("age 44")


def test_a_rate_limit_gives_the_clinics_emergency_line_and_counts_down_to_a_retry(chat, service):
    page = chat.page
    page.clock.install()
    contacts = {"emergency_contacts": "Ring 112."}
    page.route("**/api/model", lambda route: route.fulfill(json=route.fetch().json() | contacts))
    chat.visit(service)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    refusal = {"status": 429, "headers": {"Retry-After": "40"}, "json": {"detail": "Try again in 40 s."}}
    page.route(MESSAGES, lambda route: route.fulfill(**refusal), times=1)
    chat.type("age 44")
    expect(chat.problem.get_by_role("alert")).to_contain_text("do not wait. Ring 112.")
    expect(page.get_by_role("timer")).to_have_text("Trying again in 40 s.")
    page.clock.fast_forward(15_000)
    expect(page.get_by_role("timer")).to_have_text("Trying again in 25 s.")
    expect(chat.problem).not_to_contain_text("40")
    page.clock.fast_forward(25_000)
    expect(chat.field("Age")).to_have_value("44")


def test_a_double_click_asks_once(chat, service):
    chat.visit(service).say("glucose 172, BMI 34.5, age 44")
    summary = chat.button("Summary")
    summary.hover()
    for count in (1, 2):  # the answer comes between the two clicks
        chat.page.mouse.down(click_count=count)
        chat.page.mouse.up(click_count=count)
        chat.settled()
    expect(chat.sent).to_have_count(2)

    waiting = chat.hold_back(MESSAGES)
    summary.press("Enter")
    summary.press("Enter")
    expect(chat.sent).to_have_count(3)
    waiting.pop().continue_()
    expect(chat.settled().sent).to_have_count(3)


def test_keep_it_either_stops_an_erasure_or_is_not_offered(chat, service):
    chat.visit(service)
    (address,) = chat.addresses()
    turn = chat.hold_back(MESSAGES)
    chat.type("age 44")
    for name in ("Forget me", "Erase everything", "Keep it"):
        chat.button(name).click()
    turn.pop().continue_()
    chat.settled().say("BMI 30")
    assert chat.addresses() == [address]
    assert chat.held()["values"] == {"Age": 44, "BMI": 30}

    chat.enter("Skin fold", "31")
    chat.box.fill("my insulin is")
    erasure = chat.hold_back(address)
    chat.press("Forget me")
    chat.button("Erase everything").click()
    expect(chat.button("Keep it")).to_be_disabled()
    chat.page.keyboard.press("Escape")
    expect(chat.page.get_by_role("dialog")).to_contain_text("too late")
    erasure.pop().continue_()
    expect(chat.log).to_contain_text("have been erased")
    expect(chat.reload().box).to_have_value("")
    expect(chat.field("Skin fold")).to_have_value("")
    assert httpx.get(address, trust_env=False).status_code == 404


def test_a_reload_and_an_expiry_keep_what_is_not_sent_yet(chat, service):
    chat.visit(service).enter("2-hour blood sugar", "9.5", "mmol/L")
    chat.box.fill("what does it mean if")
    expect(chat.reload().box).to_have_value("what does it mean if")

    httpx.delete(*chat.addresses(), trust_env=False)
    chat.press("Save values")
    expect(chat.log).to_contain_text("This is a new one")
    expect(chat.box).to_have_value("what does it mean if")
    expect(chat.field("2-hour blood sugar")).to_have_value("9.5")
    chat.press("Save values")
    assert chat.held()["values"] == {"Glucose": pytest.approx(171, abs=0.5)}
