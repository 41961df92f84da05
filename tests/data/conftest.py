import pytest

from foiltalk.data import Schema

SCHEMA = """\
dataset: clinic
budget: {epsilon: 3, delta: 1e-4}
outcome:
  column: Outcome
  aliases: [result]
  classes:
    - {name: well, values: [0, neg]}
    - {name: ill, values: [1, pos]}
features:
  - name: Blood Sugar
    aliases: [glu]
    unit: mg/dL
    other_units: [{unit: mmol/L, factor: 18}]
    range: [60, 200]
    valid: [30, 900]
    missing: [0, not done]
  - name: Score
    range: [0, 3]
  - name: Smoker
    categories: [no, yes]
    category_aliases: {no: [N], yes: [Y]}
"""


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def edited_schema(write):
    """Load the small schema after replacing some of its text."""

    def load(old="", new=""):
        assert old in SCHEMA
        return Schema.load(write(SCHEMA.replace(old, new, 1), "schema.yml"))

    return load


@pytest.fixture
def schema(edited_schema):
    return edited_schema()
