import base64
import math
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import Schema
from foiltalk.data.schema import PersonColumn
from foiltalk.explain import Explainer
from foiltalk.explain.groups import Cohort
from foiltalk.models import Release
from foiltalk.models.training import train
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded
from foiltalk.wording.card import card_html, card_text

RELEASE = Path(__file__).parents[1] / "fixtures" / "pima.release"
MARKUP = '<script>alert("{{ 7*7 }}")</script> $\\frac$'


def three_class_release(*, people, epsilon):
    classes = [{"name": name, "values": [name]} for name in ("low", "middle", MARKUP)]
    features = [{"name": MARKUP, "range": [0, 1]}, {"name": "Kind", "categories": ["a", "血"]}]
    plain = {"dataset": MARKUP, "budget": {"epsilon": 1, "delta": 0}, "features": features}
    schema = Schema.model_validate(plain | {"outcome": {"column": "y", "classes": classes}})
    random = np.random.default_rng(0)
    level = random.random(people)
    outcome = np.take(schema.class_names, (3 * level).astype(int))
    rows = pd.DataFrame({MARKUP: level, "Kind": random.choice(["a", "血"], people), "y": outcome})
    with seeded(0):
        return train(rows, schema, epsilon=epsilon, ledger=Ledger.unlimited())


def test_the_card_states_the_releases_own_figures_and_the_whole_guarantee():
    release = Release.load(RELEASE)
    text = " ".join(card_text(release).split())
    auc = Cohort(release).performance().auc
    assert f"AUC: {auc.value:.2f} ({auc.low:.2f} to {auc.high:.2f})" in text
    for coefficient in Explainer(release).coefficients():
        value, noise = coefficient.log_odds.value, coefficient.log_odds.noise
        assert f"{value:+z.2f} {noise.low:+z.2f} to {noise.high:+z.2f}" in text
    for expected in (
        release.id,
        release.schema.population,
        "60 to 200 mg/dL",
        "Predicted and observed diabetes",
        "Epsilon: 4 Delta: 1e-05 Unit of privacy: one row",
        "adding or removing one row",
        "model 60%, cohort statistics 30%, performance 10%",
        "OpenDP",
        "at most 54.6: a suspicion of 1 in 100 can rise to at most 35.6 in 100",
        "Not covered",
        "not a medical device",
    ):
        assert expected in text


def test_a_schemas_words_stay_text_in_the_page_and_its_plots():
    page = card_html(three_class_release(people=900, epsilon=4))
    assert "<script" not in page
    assert "&lt;script&gt;alert(&#34;{{ 7*7 }}" in page
    sources = re.findall(r'src="([^"]*)"', page)
    plots = [ElementTree.fromstring(base64.b64decode(source.partition("base64,")[2])) for source in sources]
    assert len(plots) == 2 + 3  # coefficients against the first class, and calibration for each
    assert not any(element.tag.endswith("script") for plot in plots for element in plot.iter())
    assert "$\\frac$" in "".join(plots[0].itertext())


def test_a_rare_outcome_has_one_base_rate_and_no_empty_span(clinic):
    rows = clinic.rows(30_000)
    rows = rows[(rows.State == "well") | (rows.index % 25 == 0)]
    for people, epsilon in ((3000, 0.5), (len(rows), 8)):
        text = " ".join(card_text(clinic.release(rows.head(people), epsilon)).split())
        assert re.search(r"Outcomes: well (.*?);", text)[1] == re.search(r"commonest class: (.*?\))", text)[1]
        assert not re.search(r"(?<![\d.])((?!100%|0%)[\d.]+%) to \1", text)


def test_the_card_counts_people_and_says_which_directions_were_imposed(make_clinic):
    clinic = make_clinic()
    load, visits, *others = clinic.schema.features
    stated = {"intended_use": "Triage", "eligibility": "Adults", "collected": "2019 to 2023"}
    features = (load, visits.model_copy(update={"effect": "rises"}), *others)
    person = PersonColumn(column="Who", max_rows=4)
    clinic.schema = clinic.schema.model_copy(update=stated | {"features": features, "person": person})
    release = clinic.release(clinic.rows(3000).assign(Who=np.arange(3000) // 6), 8, model="additive")
    text = " ".join(card_text(release).split())
    assert int(re.search(r"People: about (\d+) ", text)[1]) == pytest.approx(500, abs=15)
    for expected in (
        "Intended use: Triage Eligibility: Adults Collected: 2019 to 2023",
        "all the rows of one person",
        "distance from the healthy range (10 to 30)",
        "never falls as it rises",
        "Ward by category nothing imposed",
    ):
        assert expected in text
    assert "A person with several rows" not in text
    assert card_html(release).count('alt="The chance of ill by') == 3


def test_a_card_from_too_few_people_says_so():
    text = card_text(three_class_release(people=3, epsilon=0.1))
    assert "Warnings" in text
    assert "too few to say" in text
    assert "nan" not in text.split()


def test_a_release_that_is_not_private_promises_nothing():
    text = card_text(three_class_release(people=300, epsilon=math.inf))
    assert "not private" in text
    assert "Unit of privacy" not in text


@pytest.mark.parametrize(("name", "start"), [("card.html", "<!doctype html>"), ("card.txt", "Model card")])
def test_the_command_writes_a_page_or_text(name, start, run_cli, tmp_path):
    assert run_cli("card", "--release", RELEASE, "--out", tmp_path / name)[0] == 0
    assert (tmp_path / name).read_text().startswith(start)
