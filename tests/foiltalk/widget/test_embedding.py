"""The chat on other people's pages, and opened from a health record's link."""

import gzip
import json
from pathlib import Path
from urllib.parse import quote

import httpx
import pytest
from playwright.sync_api import expect

import foiltalk


def test_two_chats_on_a_page_keep_and_erase_their_own_conversations(chat, embed):
    chat.page.goto(embed('data-mode="inline"', tags=2))
    first, second = chat.number(0), chat.number(1)
    first.settled().say("age 44")
    second.settled().say("age 61")
    chat.page.reload()
    expect(first.sent).to_have_text(["age 44"])
    expect(second.sent).to_have_text(["age 61"])

    addresses = chat.addresses()
    first.press("Forget me")
    first.press("Erase everything")
    expect(first.log).to_contain_text("have been erased")
    assert [httpx.get(each, trust_env=False).status_code for each in addresses] == [404, 200]


@pytest.mark.parametrize(
    ("style", "width"),
    [
        ("#slot { display: flex; width: 700px }", 700),
        ("main { display: flex }", 420),
        ("#slot { float: left; max-width: 320px }", 320),
    ],
)
def test_a_short_chat_fits_its_container_with_the_drawer_open(chat, embed, style, width):
    page = chat.visit(embed('data-target="#slot"', f"{style} #slot {{ --foiltalk-height: 400px }}")).page
    frame = page.locator(".chat").bounding_box()
    assert (frame["width"], frame["height"]) == (width, 400)

    chat.button("Values").press("Enter")
    expect(page.locator(".values")).to_be_focused()
    expect(page.locator(".values")).to_have_css("outline-style", "solid")
    for part in (page.locator(".header"), chat.box, chat.button("Save values"), chat.button("Forget me")):
        expect(part).to_be_in_viewport(ratio=0.99)
    chat.field("Age").focus()
    expect(chat.field("Age")).to_be_in_viewport(ratio=0.99)
    chat.press("Close the drawer")
    expect(chat.field("Age")).to_be_hidden()
    expect(chat.button("Values")).to_be_focused()


def test_the_keyboard_gets_behind_the_launcher_only_when_the_page_can_be_seen(chat, embed):
    page = chat.page
    page.goto(embed())
    chat.press("Ask about your risk")
    link = page.locator("a")

    def reaches_the_page():
        chat.button("Patient").focus()
        page.keyboard.press("Shift+Tab")
        return link.evaluate("(link) => link === document.activeElement")

    assert reaches_the_page()
    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator(".window:modal")).to_be_attached()
    assert not reaches_the_page()
    chat.press("Close the chat")
    link.focus()
    expect(link).to_be_focused()


def test_a_records_link_opens_a_new_conversation_and_leaves_no_values_in_the_address(chat, service):
    def link(**values):
        return f"{service}/#open={quote(json.dumps({'audience': 'clinician', 'values': values}), safe='')}"

    page = chat.visit(link(Glucose=172, BMI=34.5, Age=44)).page
    assert page.url == f"{service}/"
    expect(chat.reload().field("2-h glucose")).to_have_value("172")
    (first,) = chat.addresses()

    chat.enter("Pregnancies", "4")
    page.goto(link(Age=61))
    expect(chat.field("Age")).to_have_value("61")
    expect(chat.field("Pregnancies")).to_have_value("")
    assert (page.url, chat.held()["values"]) == (f"{service}/", {"Age": 61})
    assert httpx.get(first, trust_env=False).status_code == 404

    for broken, reason in ((link(Shoe=44), "Shoe"), (link(Age=61)[:-5], "could not be used")):
        page.goto("about:blank")
        expect(chat.visit(broken).log).to_contain_text(reason)
        assert chat.held()["values"] == {}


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
