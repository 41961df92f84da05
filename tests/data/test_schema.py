import pytest

from foiltalk.data import DEMO_SCHEMA, HEART_SCHEMA, Schema, SchemaError
from foiltalk.data.feature import MAX_CATEGORIES
from foiltalk.data.schema import MAX_CLASSES, MAX_FEATURES, MAX_INPUTS


def words(count):
    return "[" + ", ".join(f"w{number}" for number in range(count)) + "]"


def features(count, kind):
    return "features:\n" + "".join(f"  - {{name: f{number}, {kind}}}\n" for number in range(count))


def classes(count):
    return "classes:\n" + "".join(
        f"    - {{name: c{number}, values: [v{number}]}}\n" for number in range(count)
    )


@pytest.mark.parametrize("path", [DEMO_SCHEMA, HEART_SCHEMA])
def test_bundled_schemas_can_be_chatted_with_and_stored(path):
    schema = Schema.load(path)
    assert all(feature.question and feature.definition for feature in schema.features)
    assert tuple(schema.example) == schema.feature_names
    assert Schema.model_validate(schema.model_dump(mode="json", exclude_defaults=True)) == schema


def test_labels_stay_as_written_and_exponents_are_numbers(edited_schema):
    schema = edited_schema("[no, yes]", "[no, yes, on, Off, true, 010, 12:30, 2024-01-02, 7]")
    assert schema.features[2].categories == (
        "no",
        "yes",
        "on",
        "Off",
        "true",
        "010",
        "12:30",
        "2024-01-02",
        "7",
    )
    assert schema.budget.delta == 0.0001


def test_a_lone_word_is_a_list_and_an_empty_key_is_absent(edited_schema):
    feature = edited_schema("aliases: [glu]", "aliases: glu\n    healthy:\n    integer: yes").features[0]
    assert (feature.aliases, feature.healthy, feature.integer) == (("glu",), None, True)


def test_an_example_names_categories_by_their_own_names(edited_schema):
    assert edited_schema("features:", "example: {Smoker: Y}\nfeatures:").example == {"Smoker": "yes"}


SCORE = "range: [0, 3]"
MISTAKES = [
    ("dataset: clinic\n", "", "dataset: this key is required"),
    ("epsilon: 3", "epsilon: -1", "line 2, budget.epsilon: must be greater than 0"),
    ("epsilon: 3", "epsilon: nan", "budget.epsilon: must be a finite number"),
    ("epsilon: 3", "epsilon: yes", "budget.epsilon: must be a number"),
    ("delta: 1e-4", "delta: 1", "budget.delta: must be less than 1"),
    (
        SCORE,
        "rnage: [0, 3]",
        r"line 18, features\[Score\].rnage: there is no such key. Did you mean `range`\?",
    ),
    (SCORE, SCORE + "\n    cutoff: 0.3", "cutoff: this key does not belong here"),
    (SCORE, "range:", r"features\[Score\]: give either `range"),
    (SCORE, SCORE + "\n    categories: [a, b]", "give either `range"),
    (SCORE, "range: [3, 3]", "`range` must go from a lower number"),
    (SCORE, "range: [-1e308, 1e308]", "`range` must go from a lower number"),
    (SCORE, "range: [3]", r"features\[Score\].range: needs two numbers"),
    (SCORE, "range: [0, 2,5]", "range: has more than the limit of 2"),
    (SCORE, f"{SCORE}\n    {SCORE}", "line 19: the key 'range' is given twice"),
    (SCORE, SCORE + "\n    cues: [score]", "`cues`"),
    (SCORE, SCORE + "\n    phrases: {none at all: zero}", "`phrases`.*not a valid number"),
    (SCORE, SCORE + "\n    other_units: [{unit: cm, factor: 10}]", "`other_units` needs `unit`"),
    (SCORE, SCORE + "\n    alerts: [{at_least: 2, below: 1, message: x}]", r"alerts\[1\]: no value is both"),
    ("missing: [0, not done]", "healthy: [4, 7]", "`healthy` lies wholly outside `valid`"),
    ("name: Score", "name: Smoker", "'Smoker' is given twice"),
    ("name: Score", "name: blood_sugar", "stands for both 'Blood Sugar' and 'blood_sugar'"),
    ("name: Score", 'name: "\\e[2J"', "control character"),
    ("[glu]", "[score]", "`aliases`.*stands for both 'Blood Sugar' and 'Score'"),
    ("[glu]", "[Result]", "stands for both 'Blood Sugar' and 'Outcome'"),
    ("[glu]", "glu, sugar", "aliases: must be a list"),
    ("[1, pos]", "[0.0, pos]", "`values` of `classes`.*stands for both 'well' and 'ill'"),
    ("[1, pos]", "[1], synonyms: [Well]", "`synonyms`"),
    ("classes:\n", "cutoff: 0.2\n  " + classes(1), "`cutoff` is for two classes"),
    ("[no, yes]", "[no, yes, YES]", "stands for both 'yes' and 'YES'"),
    ("[no, yes]", "[no]", "categories: needs at least 2"),
    ("yes: [Y]", "maybe: [Y]", "`category_aliases`, 'maybe' is not one of"),
    ("yes: [Y]", "yes: [n]", "stands for both 'no' and 'yes'"),
    ("[no, yes]", "[no, yes]\n    healthy: [0, 1]", "`healthy` is for numbers"),
    ("features:", "example: {Skor: 1}\nfeatures:", "`example`, 'Skor' is not one of"),
    ("features:", "example: {Blood Sugar: 5}\nfeatures:", "`example.Blood Sugar`.*not a valid number"),
    ("features:", "exclusions: [{feature: Age, below: 1, message: x}]\nfeatures:", "`exclusions`, 'Age'"),
    ("features:", "exclusions: [{feature: Score, message: x}]\nfeatures:", "`below` or `above`"),
    ("features:", "person: {column: score, max_rows: 2}\nfeatures:", "a column of its own"),
    ("features:", "file: {encoding: rot13}\nfeatures:", "file.encoding: 'rot13' is not an encoding"),
    ("  column", "\tcolumn", "line 4: this is not valid YAML"),
    ("clinic", "!!python/object/apply:os.getcwd []", "not valid YAML"),
    ("clinic", "!!int x", "tag"),
]
PAST_LIMITS = [
    ("features:\n", features(MAX_FEATURES, SCORE), f"features: has more than the limit of {MAX_FEATURES}"),
    ("classes:\n", classes(MAX_CLASSES), f"outcome.classes: has more than the limit of {MAX_CLASSES}"),
    ("[no, yes]", words(MAX_CATEGORIES + 1), f"categories: has more than the limit of {MAX_CATEGORIES}"),
    ("features:\n", features(6, f"categories: {words(MAX_CATEGORIES)}"), f"the limit is {MAX_INPUTS}"),
    ("clinic", "x" * 500_000, "limit of 500,000 bytes"),
    ("clinic", "&loop [*loop, *loop]", "anchors expanded"),
    ("clinic", "[" * 600, "nested too deeply"),
]


@pytest.mark.parametrize(("old", "new", "message"), MISTAKES + PAST_LIMITS, ids=lambda text: text[:30])
def test_a_mistake_names_its_key_in_one_line(old, new, message, edited_schema):
    with pytest.raises(SchemaError, match=f"schema.yml.*{message}") as refusal:
        edited_schema(old, new)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "message"), [("", "not a schema"), ("a,b\n1,2\n", "not a schema"), (b"a: \xe9", "not UTF-8")]
)
def test_a_file_that_is_no_schema(content, message, write):
    with pytest.raises(SchemaError, match=message):
        Schema.load(write(content))


def test_a_missing_file(tmp_path):
    with pytest.raises(SchemaError, match="No such file"):
        Schema.load(tmp_path / "absent.yml")
