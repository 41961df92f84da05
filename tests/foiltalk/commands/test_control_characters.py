"""A user's text must not act on the terminal that shows it."""

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE


def test_in_an_sql_alias(run_cli, tmp_path):
    ledger = ("--ledger", tmp_path / "ledger.db")
    sql = 'SELECT COUNT(*) AS "a\x1b[2Jb" FROM pima'
    _, *answer = run_cli(
        "query", sql, "--table", DEMO_TABLE, "--schema", DEMO_SCHEMA, "--epsilon", 1, *ledger
    )
    assert "[2Jb" in "".join(answer)
    assert "\x1b" not in "".join(answer) + run_cli("ledger", *ledger)[1]


def test_in_a_class_name(run_cli, tmp_path):
    schema = tmp_path / "schema.yml"
    schema.write_text(DEMO_SCHEMA.read_text().replace("name: diabetes", r'name: "a\e[2Jb"', 1))
    status, _, errors = run_cli(
        "query", "SELECT 1", "--table", DEMO_TABLE, "--schema", schema, "--epsilon", 1
    )
    assert status == 2 and "[2Jb" in errors and "\x1b" not in errors
