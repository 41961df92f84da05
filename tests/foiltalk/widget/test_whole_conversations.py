"""A patient and a clinician, each from the first message to the last, with the real bot."""

import httpx
from playwright.sync_api import expect

VALUES = "glucose 172, BMI 34.5, age 44"


def test_a_patient_on_the_full_page(chat, service):
    page = chat.visit(service).page
    chat.field("2-hour blood sugar").fill("9,5")
    page.get_by_label("Unit of 2-hour blood sugar").select_option("mmol/L")
    chat.field("Age").fill("44")
    chat.field("Skin fold").fill("31")
    chat.field("Weight").fill("90")
    chat.field("Height").fill("160 cm")
    chat.press("Save values")
    expect(chat.answer("prediction")).to_be_attached()
    expect(chat.field("BMI")).to_have_value("35.2")
    expect(chat.field("2-hour blood sugar")).to_have_value("9.5")

    chat.field("Skin fold").fill("")
    chat.press("Save values")
    expect(chat.sent.last).to_have_text("Skin fold: not known")
    values = chat.held()["values"]
    assert (set(values), round(values["Glucose"])) == ({"Glucose", "BMI", "Age"}, 171)

    chat.say("What is my result?")
    filled = chat.answer("prediction").locator("path.filled").count()
    expect(chat.answer("prediction").locator(".text")).to_contain_text(f"{filled} in 100")

    chat.say("Why diabetes instead of no diabetes?")
    expect(chat.answer("contrast").get_by_role("img", name="You: 9.5. Turning point")).to_be_visible()
    expect(chat.answer("contrast").locator(".tree")).to_have_count(0)

    page.get_by_role("slider").fill("6.5")
    expect(chat.answer("what_if").get_by_role("img", name="6.5 mmol/L")).to_be_visible()
    expect(chat.sent.last).to_have_text("What if 2-hour blood sugar were 6.5 mmol/L?")
    assert chat.held()["values"] == values

    chat.say("I have crushing chest pain" + "\n." * 60)
    expect(page.get_by_role("alert").filter(has_text="Get help now")).to_be_in_viewport()
    assert chat.serious_violations() == []

    (url,) = chat.addresses()
    chat.press("Forget me")
    chat.press("Keep it")
    assert httpx.get(url, trust_env=False).status_code == 200
    chat.press("Forget me")
    chat.press("Erase everything")
    expect(chat.log).to_contain_text("have been erased")
    expect(chat.sent).to_have_count(0)
    expect(chat.field("Age")).to_have_value("")
    assert httpx.get(url, trust_env=False).status_code == 404


def test_a_clinician_on_another_origin(chat, embed, service):
    page = chat.visit(embed('data-target="#slot" data-theme="dark"')).page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    chat.press("Clinician")
    expect(chat.button("Clinician")).to_have_attribute("aria-pressed", "true")
    chat.say("glucose 215, BMI 34.5, age 44")
    expect(chat.answer("alert")).to_contain_text("Needs attention")
    chat.say("Why diabetes instead of no diabetes?")
    contrast = chat.answer("contrast")
    expect(contrast.get_by_text("Fact leaf")).to_have_count(1)
    expect(contrast.get_by_text("Foil leaf behind the rule")).to_have_count(1)
    expect(contrast.get_by_role("img", name="A curve through")).to_be_visible()

    chat.say("Is it calibrated?")
    expect(chat.answer("performance").locator("figcaption")).to_have_text(["How many really had diabetes"])
    chat.say("Mean BMI in those with diabetes vs without")
    expect(chat.log.locator('[data-kind="cohort"] .row')).to_have_count(2)
    expect(chat.log.locator('[data-kind="cohort"] figure')).to_have_count(1)

    chat.press("Summary")
    summary = next(each for each in chat.held()["messages"] if each.get("kind") == "summary")["text"]
    chat.press("Copy")
    expect(chat.answer("summary")).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == summary
    chat.press("Print")
    printed = page.frames[-1].evaluate("document.body.textContent")
    assert all(line.removeprefix("- ") in printed for line in summary.splitlines())
    assert "Clinic" not in printed.split()
    assert chat.serious_violations() == []

    before = chat.log.locator(".message").count()
    page.reload()
    expect(chat.log.locator(".message")).to_have_count(before)
    expect(chat.log).to_have_attribute("aria-live", "off")
    expect(chat.field("2-h glucose")).to_have_value("215")
    chat.say("How sure are you?")
    expect(chat.log).to_have_attribute("aria-live", "polite")

    chat.say("Please delete my data")
    page.locator(".suggestions button").first.click()
    expect(chat.sent).to_have_count(0)
    expect(chat.field("2-h glucose")).to_have_value("")


def test_the_launcher_by_keyboard_alone_on_a_phone(chat, embed):
    page = chat.page
    page.set_viewport_size({"width": 360, "height": 740})
    calls = []
    page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    page.goto(embed())
    expect(chat.button("Ask about your risk")).to_be_visible()
    assert calls == []

    def go_to(control, key):
        for _ in range(12):
            page.keyboard.press(key)
            if control.evaluate("(control) => control.matches(':focus')"):
                return
        raise AssertionError(f"{key} never reached {control}")

    def activate(control, key):
        go_to(control, key)
        page.keyboard.press("Enter")
        chat.settled()

    activate(chat.button("Ask about your risk"), "Tab")
    page.keyboard.type(f"{VALUES}\n")
    expect(chat.answer("values")).to_be_attached()
    activate(page.locator(".suggestions button").last, "Shift+Tab")
    expect(chat.sent).to_have_count(2)
    expect(page.get_by_role("region", name="Conversation")).to_be_focused()

    activate(chat.button("What if"), "Tab")
    go_to(page.get_by_role("slider"), "Tab")
    page.keyboard.press("Home")
    expect(chat.sent.last).to_have_text("What if 2-hour blood sugar were 60 mg/dL?")
    expect(chat.settled().answer("what_if")).to_be_in_viewport()
    expect(page.get_by_role("slider")).to_be_focused()
    assert not chat.overflows_sideways()
    assert chat.serious_violations() == []

    page.keyboard.press("Escape")
    expect(chat.button("What if")).to_be_focused()
    page.keyboard.press("Escape")
    expect(chat.button("Ask about your risk")).to_be_focused()
    expect(chat.box).to_be_hidden()
