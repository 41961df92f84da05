import pytest

from foiltalk.actions.reading.changes import read_changes
from foiltalk.actions.reading.contrasts import Sides, read_held, read_sides
from foiltalk.actions.reading.groups import read_group
from foiltalk.actions.reading.scanning import scan


@pytest.fixture(scope="module")
def vocabulary(served_pima):
    return served_pima.vocabulary


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("if glucose dropped by 20 and bmi went down to 27", [("Glucose", "add", -20), ("BMI", "set", 27)]),
        ("lower glucose by 20 and bmi by 2", [("Glucose", "add", -20), ("BMI", "add", -2)]),
        ("what if glucose goes from 168 to 120", [("Glucose", "set", 120)]),
        ("glucose +10", [("Glucose", "add", 10)]),
        ("what if my lower number was 70", [("BloodPressure", "set", 70)]),
        ("suppose I was 10 years older", [("Age", "add", 10)]),
        ("what about in 5 years", [("Age", "add", 5)]),
        ("what if I lost a stone", [("weight", "add", pytest.approx(-6.35, abs=0.01))]),
        ("what if I lost 10% of my weight", [("weight", "scale", 0.9)]),
        ("what if my insulin halved", [("Insulin", "scale", 0.5)]),
        ("what if I had another baby", [("Pregnancies", "add", 1)]),
        ("what if my bmi was normal", [("BMI", "healthy", None)]),
    ],
)
def test_changes(vocabulary, text, changes):
    read = read_changes(scan(text, vocabulary), vocabulary)
    assert [
        (each.term.name, each.mode, getattr(each.amount, "number", each.amount)) for each in read
    ] == changes


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("why diabetes instead of no diabetes", Sides("diabetes", "no diabetes")),
        ("why low risk rather than high risk", Sides("no diabetes", "diabetes")),
        ("why didn't you say healthy", Sides(None, "no diabetes")),
        ("why don't I have diabetis", Sides(None, "diabetes")),
        ("why", Sides()),
    ],
)
def test_sides(vocabulary, text, sides):
    assert read_sides(scan(text, vocabulary)) == sides


def test_held_features_end_with_their_list(vocabulary):
    assert read_held(scan("apart from glucose, BMI and age, is it my insulin?", vocabulary)) == [
        "Glucose",
        "BMI",
        "Age",
    ]


@pytest.mark.parametrize(
    ("text", "alternatives"),
    [
        ("people over 50 with a BMI above 30", [[("Age", ">", 50), ("BMI", ">", 30)]]),
        ("average bmi of people older than 40", [[("Age", ">", 40)]]),
        ("bmi over 30 and under 40", [[("BMI", ">", 30), ("BMI", "<", 40)]]),
        (
            "glucose between 140 and 160 or age <= 25",
            [[("Glucose", "between", (140, 160))], [("Age", "<=", 25)]],
        ),
        ("women in their 40s", [[("Age", "between", (40, 49))]]),
        ("patients aged 30-40", [[("Age", "between", (30, 40))]]),
        ("3 or more pregnancies", [[("Pregnancies", ">=", 3)]]),
        ("women with more than 5 kids", [[("Pregnancies", ">", 5)]]),
        ("people with exactly 2 pregnancies", [[("Pregnancies", "=", 2)]]),
        ("women who have never been pregnant", [[("Pregnancies", "=", 0)]]),
        ("how many are not over 40", [[("Age", "<=", 40)]]),
        ("obese women with high blood sugar", [[("BMI", ">=", 30), ("Glucose", ">=", 139)]]),
        ("how many people are there", []),
    ],
)
def test_groups(vocabulary, text, alternatives):
    (group,) = read_group(scan(text, vocabulary), vocabulary).sides
    assert [[(one.feature, one.op, one.value) for one in each] for each in group.alternatives] == alternatives


@pytest.mark.parametrize(
    "text", ["people with cholesterol over 200", "how many men", "rate with missing insulin"]
)
def test_a_condition_that_cannot_be_met_is_not_dropped_silently(vocabulary, text):
    assert read_group(scan(text, vocabulary), vocabulary).unread


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("rate with bmi over 40 vs under 25", [[("BMI", ">", 40)], [("BMI", "<", 25)]]),
        ("rate by age", [[("Age", "<", 36)], [("Age", ">=", 36), ("Age", "<", 50)], [("Age", ">=", 50)]]),
    ],
)
def test_groups_that_are_compared(vocabulary, text, sides):
    read = read_group(scan(text, vocabulary), vocabulary).sides
    assert [[(one.feature, one.op, one.value) for one in side.conditions] for side in read] == sides
