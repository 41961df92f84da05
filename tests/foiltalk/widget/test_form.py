"""The values form, the slider and the choice of person, with the real bot."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from foiltalk.data import DEMO_SCHEMA, Schema
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded

SUGAR = "2-hour blood sugar"
VALUES = "glucose 172, BMI 34.5, age 44"


def test_height_and_weight_in_either_system(chat, service):
    chat.visit(service).enter("Weight", "90")
    chat.enter("Height", "165")
    chat.press("Save values")
    expect(chat.field("BMI")).to_have_value("33.1")
    assert "man" not in chat.log.inner_text().replace(".", " ").split()

    chat.field("Unit of Height").select_option("ft")
    expect(chat.field("Height")).to_have_value("5")
    expect(chat.field("Height, and inch")).to_have_value("5")
    chat.field("Height, and inch").fill("7")
    chat.enter("Weight", "12", "stone")
    chat.field("Weight, and lb").fill("4")
    chat.press("Save values")
    expect(chat.sent.last).to_have_text("Weight: 12 st 4 lb; Height: 5 ft 7 in")
    assert chat.held()["values"] == {"BMI": pytest.approx(703.07 * 172 / 67**2, abs=0.06)}
    expect(chat.reload().field("Weight, and lb")).to_have_value("4")

    chat.press("Undo")
    expect(chat.field("BMI")).to_have_value("33.1")
    chat.field("Unit of Weight").select_option("kg")
    expect(chat.field("Weight")).to_have_value("90")


def test_what_is_typed_in_a_box_is_read_whole_or_refused(chat, service):
    chat.visit(service)
    for typed, mistake in (("high", "needs a number"), ("130/85", "needs one number"), ("1,200", "two ways")):
        chat.enter("2-hour insulin level", typed)
        chat.press("Save values")
        expect(chat.page.locator(".save")).to_contain_text(mistake)
        expect(chat.field("2-hour insulin level")).to_be_focused()
    chat.enter("2-hour insulin level", "600 PMOL/L")
    chat.enter("Family history score", ",5")
    chat.press("Save values")
    expected = {"Insulin": 100, "DiabetesPedigreeFunction": 0.5}
    assert chat.held()["values"] == pytest.approx(expected)
    expect(chat.sent).to_have_count(1)


def test_the_form_waits_for_a_queried_value(chat, service):
    chat.visit(service)
    for label, text in ((SUGAR, "9.5"), ("BMI", "34.5"), ("Age", "44"), ("Skin fold", "31")):
        chat.enter(label, text)
    chat.press("Save values")
    expect(chat.field(SUGAR)).to_have_attribute("aria-invalid", "true")
    expect(chat.reload().field(SUGAR)).to_have_value("9.5")
    expect(chat.field(SUGAR)).to_have_accessible_description(
        "mg/dL Not saved. Please check it, or answer in the chat."
    )
    expect(chat.answer("prediction")).to_have_count(0)

    chat.page.locator(".suggestions button", has_text="mmol/L").click()
    expect(chat.answer("prediction")).to_be_attached()
    expect(chat.field(SUGAR)).to_have_attribute("aria-invalid", "false")
    expect(chat.field(f"Unit of {SUGAR}")).to_have_value("mmol/L")
    assert chat.held()["values"]["Glucose"] == pytest.approx(171, abs=0.5)


def test_the_form_belongs_to_one_person_at_a_time(chat, embed):
    chat.visit(embed('data-mode="inline" data-audience="clinician"')).say(VALUES)
    chat.enter("2-h insulin", "900", "pmol/L")
    chat.say("average BMI")
    chat.say("next patient")
    expect(chat.people).to_have_value("2")
    expect(chat.field("2-h insulin")).to_have_value("")
    expect(chat.field("Unit of 2-h insulin")).to_have_value("µU/mL")
    chat.enter("Age", "29")
    chat.press("Save values")
    assert chat.held()["values"] == {"Age": 29}
    expect(chat.reload().answer("cohort").locator(".above")).to_contain_text("34.5")

    chat.people.select_option("1")
    expect(chat.field("Age")).to_have_value("44")
    expect(chat.field("2-h insulin")).to_have_value("900")
    chat.press("Save values")
    assert chat.held()["values"] == pytest.approx({"Glucose": 172, "BMI": 34.5, "Age": 44, "Insulin": 150})
    chat.press("New patient")
    expect(chat.people).to_have_value("3")
    expect(chat.field("Age")).to_have_value("")


def test_made_up_values_are_marked_until_they_are_replaced(chat, service, pima_schema):
    chat.visit(service).page.locator(".suggestions button", has_text="example").click()
    marks = chat.page.locator(".values").get_by_text("Made-up example")
    expect(marks).to_have_count(len(pima_schema.example))
    chat.enter("Age", "51")
    chat.press("Save values")
    made_up = chat.held()["made_up"]
    assert "Age" not in made_up
    expect(chat.reload().field("Age")).to_have_accessible_description("years")
    expect(marks).to_have_count(len(made_up))


def test_the_slider_follows_the_conversation_and_no_answer_takes_the_focus(chat, service):
    chat.visit(service).say(VALUES)
    chat.say("what if my glucose were 6 mmol/L?")
    expect(chat.slider).to_have_value("108")
    expect(chat.field(SUGAR)).to_have_value("172")
    chat.say("what if my glucose were 101 mg/dL?")
    expect(chat.slider).to_have_value("101")
    chat.say("why?")
    expect(chat.answer("contrast").locator(".above").first).to_have_text("What if: 101")
    chat.page.locator(".what-if").get_by_role("button", name="Back to the real values").press("Enter")
    expect(chat.slider).to_have_value("172")
    expect(chat.slider).to_be_focused()

    for control, glucose in ((chat.slider, "150"), (chat.field("Age"), "160")):
        turn = chat.hold_back("**/messages")
        chat.type(f"sorry, my glucose is {glucose}")
        control.focus()
        turn.pop().continue_()
        expect(chat.slider).to_have_value(glucose)
        expect(control).to_be_focused()


def release_of_random_rows(schema, count=500):
    random = np.random.default_rng(0)
    columns = {
        each.name: random.choice(each.categories or np.linspace(*each.range, 4).round(), count)
        for each in schema.features
    }
    rows = pd.DataFrame(columns | {schema.outcome.column: random.choice(schema.class_names, count)})
    with seeded(0):
        return train(rows, schema, epsilon=4, ledger=Ledger.unlimited())


def test_every_category_of_the_heart_schema_goes_through_the_form_and_the_slider(
    chat, start_service, request, tmp_path
):
    schema = Schema.load(DEMO_SCHEMA.with_name("heart.yml"))
    release_of_random_rows(schema).save(tmp_path / "heart.release")
    heart = start_service(tmp_path / "heart.release")
    request.addfinalizer(heart.__exit__)
    kinds = [feature for feature in schema.features if feature.categories]
    chat.service = heart.url
    chat.page.clock.install()

    def choose(feature, category):
        chat.field(feature.spoken_name[0].upper() + feature.spoken_name[1:]).select_option(category)
        real[feature.name] = category

    real = {}
    chat.visit(chat.service)
    for place in range(max(len(feature.categories) for feature in kinds)):
        for feature in kinds:
            choose(feature, feature.categories[place % len(feature.categories)])
        chat.press("Save values")
        assert chat.held()["values"] == real

    supposed = []
    for feature in kinds:
        chat.page.get_by_label("Value to try changing").select_option(feature.name)
        at = feature.categories.index(real[feature.name])
        # The real category comes last, after it has been replaced in the form.
        for place in [*range(at), *range(at + 1, len(feature.categories)), at]:
            if place == at:
                choose(feature, feature.categories[at - 1])
                chat.press("Save values")
            chat.slider.fill(str(place))
            chat.page.clock.fast_forward(1000)
            supposed.append((feature.name, feature.categories[place]))
            expect(chat.log.locator('[data-kind="what_if"]')).to_have_count(len(supposed))
    held = chat.held()
    answered = [each["data"]["changes"] for each in held["messages"] if each.get("kind") == "what_if"]
    assert [(change["feature"], change["target"]) for (change,) in answered] == supposed
    assert held["values"] == real
    assert not {"urgent", "clarify"} & {each.get("kind") for each in held["messages"]}
