"""The why, its picture, the advice and the summary never disagree, and a summary stands alone."""

import random

import pytest

PEOPLE_PER_SCHEMA = 12


def random_values(schema, dice):
    features = dice.sample(schema.features, dice.randint(schema.values_needed, len(schema.features)))
    return [
        {
            "quantity": each.name,
            "value": dice.choice(each.categories)
            if each.categories
            else round(dice.uniform(*each.bounds), each.shown_decimals),
        }
        for each in features
    ]


@pytest.mark.parametrize("audience", ["patient", "clinician"])
@pytest.mark.parametrize("name", ["pima", "heart", "sleep"])
def test_random_people_get_one_story(talk, served, name, audience):
    dice, explainer, rules = random.Random(name + audience), served(name).explainer, 0
    for _ in range(PEOPLE_PER_SCHEMA):
        conversation = talk(audience, served(name))
        values = random_values(served(name).release.schema, dice)
        conversation.ask({"ask": "tell", "values": values, "rest_unknown": True})
        why, summary, advice, importance = (
            conversation.ask({"ask": ask})[-1] for ask in ("why", "summary", "how_to_change", "importance")
        )
        told, held = why["data"], conversation.values
        rule = {each["feature"]: each for each in told["rule"]}

        assert told["fact"] == summary["data"]["fact"] == explainer.predict(held).fact
        assert told["rule"] == summary["data"]["contrast"]["rule"]
        if not rule:
            continue
        rules += 1
        assert explainer.predict(held | told["foil_example"]).fact == told["foil"]
        spoken = served(name).terms[next(iter(rule))].quantity
        for reply in (why, summary):
            names = (spoken.spoken_name, spoken.short_label or spoken.spoken_name)
            assert any(each.casefold() in reply["text"].casefold() for each in names)
        if "tree" in told:
            assert [*told["tree"]["rule"]] == [*rule]
        for change in (advice["data"]["plan"] or {"changes": ()})["changes"]:
            condition = rule.get(change["feature"])
            if condition and condition["op"] in "<>" and advice["data"]["foil"] == told["foil"]:
                assert (change["target"] < held[change["feature"]]) == (condition["op"] == ">")
        assert {*rule} <= {each["feature"] for each in importance["data"]["personal"]}
    assert rules >= PEOPLE_PER_SCHEMA / 2


@pytest.mark.parametrize("audience", ["patient", "clinician"])
@pytest.mark.parametrize("one_line", [False, True])
def test_a_summary_holds_every_alert_though_its_value_was_not_stored(talk, served, audience, one_line):
    conversation = talk(audience, served("pima"))
    conversation.say("I'm 35, fasting glucose 160, HbA1c 8.1%, BMI 23, BP 190/85")
    conversation.say("I have crushing chest pain right now", "urgent")

    text = conversation.ask({"ask": "summary", "one_line": one_line})[-1]["text"]

    assert all(each in text for each in ("160", "8.1", "190", "Pima"))
    assert "emergency" in text.lower()


def test_a_relative_is_not_addressed_as_the_user(talk):
    conversation = talk()
    conversation.say("my mother is 58, her blood sugar is 170 and her BMI is 33")

    text = conversation.ask({"ask": "why"})[-1]["text"].lower()

    assert "your mother" in text or " her " in text
    assert "your 2-hour" not in text
