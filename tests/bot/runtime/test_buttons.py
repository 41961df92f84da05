"""A button sends ordinary words, so each must be understood beyond doubt."""

from pathlib import Path

import pytest
import yaml
from components.meaning import pool_of

WORDING = yaml.safe_load((Path(__file__).parents[3] / "wording" / "buttons.yml").read_bytes())
SURE = 0.8

OFFERED = {button: intent for intent, button in WORDING["meanings"].items()}
INTENTS = OFFERED | {
    "begin": "ask_prediction",
    "contrast": "ask_why",
    "about_feature": "ask_about_feature",
    "what_if": "what_if",
    "weak_spots": "performance",
    "group_importance": "importance",
    "group_performance": "performance",
    "define": "define",
    "remove": "remove_value",
    "forget_yes": "affirm",
    "forget_no": "deny",
    "yes": "affirm",
    "no": "deny",
    "help": "help",
}
FIELDS = {
    "parse": {
        "fact": "no diabetes",
        "foil": "diabetes",
        "name": "lower blood pressure number",
        "changes": "2-hour blood sugar were 143 mg/dL and BMI were 27.5",
    },
    "parse_sleep": {
        "fact": "severe apnoea",
        "foil": "mild apnoea",
        "name": "sleepiness score",
        "changes": "Smoker were no",
    },
}


@pytest.mark.parametrize("parser", FIELDS)
@pytest.mark.parametrize("button", INTENTS)
def test_a_button_is_understood(request, parser, button):
    texts = [text for key, text in WORDING["buttons"][button].items() if key != "title"]
    for text in texts:
        (clause,) = request.getfixturevalue(parser)(text.format(**FIELDS[parser]))["clauses"]
        alike = [guess for guess in clause["ranking"] if guess["name"] in pool_of(INTENTS[button])]

        assert clause["intent"] == INTENTS[button], text
        assert sum(guess["confidence"] for guess in alike) >= SURE, text
