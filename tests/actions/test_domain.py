from pathlib import Path

import yaml

from foiltalk import bot
from foiltalk.actions.answer import Answer

BOT = Path(bot.__file__).parent


def test_each_intents_rule_names_the_action_that_answers_it():
    rules = [rule["steps"] for rule in yaml.safe_load((BOT / "data" / "rules.yml").read_bytes())["rules"]]
    ruled = {steps[0]["intent"]: steps[1]["action"] for steps in rules if "intent" in steps[0]}
    intents = yaml.safe_load((BOT / "domain.yml").read_bytes())["intents"]
    assert ruled == {intent: Answer.by_intent[intent]().name() for intent in intents}


def test_the_domain_knows_every_action():
    actions = yaml.safe_load((BOT / "domain.yml").read_bytes())["actions"]
    assert {action().name() for action in Answer.by_intent.values()} <= set(actions)


def test_picking_a_meaning_answers_the_original_words(talk):
    conversation = talk()
    conversation.say("example")
    (question,) = conversation.say(
        "nlu_fallback", "glucse normal maybe tho hmm", guesses=["what_if", "define"]
    )
    (reply,) = conversation.say("what_if", question["buttons"][0]["text"])
    assert reply["data"]["changes"] == [{"feature": "Glucose", "value": 172, "target": 139}]
