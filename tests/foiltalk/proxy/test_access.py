"""Who is refused, what an analyst cannot learn of others, and what a race or a fault costs."""

import shutil
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from running_proxy import WARD, serving, ward_rows
from sklearn.linear_model import LogisticRegression

from foiltalk.client import ProxyError, RefusedError
from foiltalk.data import InvalidValueError
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import drawing_from
from foiltalk.privacy.access import Access
from foiltalk.proxy import pacing

COUNT = "SELECT COUNT(*) FROM ward_7"
QUERY = {"dataset": WARD.dataset, "sql": COUNT, "epsilon": 1}
ANALYSTS_ROUTES = {
    "/api/datasets": None,
    "/api/history": None,
    "/api/jobs/any": None,
    "/api/queries": QUERY,
    "/api/estimates": QUERY,
    "/api/synthetic": {"dataset": WARD.dataset, "sql": COUNT},
    "/api/fits": {
        "dataset": WARD.dataset,
        "model": "logistic",
        "features": ["age"],
        "target": "fate",
        "epsilon": 1,
    },
}
CUSTODIANS_ROUTES = {
    "/custodian": None,
    "/api/custodian/tokens": {"name": "eve"},
    "/api/custodian/revocations": {"name": "ana"},
    "/api/custodian/allowances": {"name": "ana", "dataset": WARD.dataset, "epsilon": 99},
}


@pytest.fixture(scope="module")
def send():
    with httpx.Client(trust_env=False) as http:

        def send(proxy, route, token=None, body=None):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            return http.request("POST" if body else "GET", proxy.url + route, headers=headers, json=body)

        yield send


def test_a_missing_wrong_replaced_or_revoked_token_and_the_wrong_role_are_refused(proxy, send):
    replaced, analyst, revoked = proxy.token("ana", 5), proxy.token("ana"), proxy.token("bea", 5)
    custodian = proxy.token("custodian", 5)
    assert send(proxy, "/api/datasets", revoked).status_code == 200
    Access(proxy.ledger).revoke("Bea")
    for route, body in (ANALYSTS_ROUTES | CUSTODIANS_ROUTES).items():
        other_role = custodian if route in ANALYSTS_ROUTES else analyst
        replies = [send(proxy, route, it, body) for it in (None, analyst[:-1], replaced, revoked, other_role)]
        assert [reply.status_code for reply in replies] == [401, 401, 401, 401, 403], route
        assert not any("ward" in reply.text for reply in replies)
    assert not proxy.charges
    assert proxy.ledger.account(WARD.dataset).allowances["ana"].epsilon == 5
    assert analyst.removeprefix("foiltalk_").encode() not in proxy.ledger.path.read_bytes()


@pytest.mark.parametrize("allowance", [None, 0])
def test_without_an_allowance_a_data_set_is_like_one_that_does_not_exist(proxy, send, allowance):
    proxy.dataset("bea")
    token = proxy.token("ana", allowance)
    assert send(proxy, "/api/datasets", token).json() == []
    for route, body in ANALYSTS_ROUTES.items():
        if body:
            real, unknown = (send(proxy, route, token, body | {"dataset": it}) for it in ("ward 7", "ward 8"))
            assert (real.status_code, real.text) == (403, unknown.text.replace("8", "7"))
    assert not proxy.charges


def test_a_repeat_is_free_only_for_who_asked_and_nothing_shows_of_others(proxy):
    ana, bea = (proxy.connect(proxy.token(name, 5)) for name in ("ana", "bea"))
    proxy.ledger.set_limit(WARD, epsilon=6.25, reason="a test")
    first, again, other = (it.dataset("ward 7").sql(COUNT, epsilon=1) for it in (ana, ana, bea))
    assert (again.reused, again.value, other.reused, other.value == first.value) == (
        True,
        first.value,
        False,
        False,
    )
    ana.dataset("ward 7").sql(f"{COUNT} WHERE age > 77", epsilon=3.5)
    assert [it["sql"] for it in bea.history().request] == ['SELECT COUNT(*) FROM ward "7"']
    assert bea.dataset("ward 7").left["epsilon"] == 4
    with pytest.raises(RefusedError, match="whole privacy budget") as refusal:
        bea.dataset("ward 7").sql(COUNT, epsilon=2)
    assert not any(figure in str(refusal.value) for figure in ("0.75", "5.5", "6.25", "ana"))
    with pytest.raises(RefusedError, match=r"Asked: epsilon 1.5.*Left: epsilon 0.5"):
        ana.dataset("ward 7").sql(COUNT, epsilon=1.5)


def test_racing_requests_to_two_proxies_overdraw_neither_an_allowance_nor_the_budget(proxy, tmp_path):
    tokens = [proxy.token(name, 0.3) for name in ("ana", "bea")]
    proxy.ledger.set_limit(WARD, epsilon=0.5, reason="a test")

    def is_answered(number):
        try:
            return bool(datasets[number % 4].sql(f"{COUNT} WHERE age > {number}", epsilon=0.1))
        except RefusedError:
            return False

    with serving(tmp_path) as second, ThreadPoolExecutor(16) as pool:
        datasets = [it.connect(token).dataset("ward 7") for it in (proxy, second) for token in tokens]
        assert sum(pool.map(is_answered, range(16))) == len(proxy.charges) == 5
    assert sorted(sum(it.analyst == name for it in proxy.charges) for name in ("ana", "bea")) == [2, 3]


@pytest.fixture
def held(tmp_path, monkeypatch):
    """A proxy whose noise waits until the event is set."""
    monkeypatch.setattr(pacing, "REPORT_SECONDS", 0.2)
    go_on = threading.Event()
    with drawing_from(lambda draw: go_on.wait(60) and draw.exact), serving(tmp_path) as proxy:
        yield proxy, go_on
        go_on.set()


def test_a_long_fit_reports_its_stage(held):
    proxy, go_on = held
    stages = []

    def report(stage):
        stages.append(stage)
        if stage == "Measuring the table":
            go_on.set()

    dataset = proxy.dataset(progress=report)
    frame = dataset.as_pandas()
    assert dataset.fit(LogisticRegression(), frame[["score"]], frame.fate, epsilon=1).coef_.shape == (1, 1)
    assert "Measuring the table" in stages


def test_a_job_is_its_owners_alone_and_a_waiting_one_ends_with_its_token(held, send):
    proxy, go_on = held
    ana, bea = proxy.token("ana", 5), proxy.token("bea", 5)
    send(proxy, "/api/queries", ana, QUERY)
    waiting = send(proxy, "/api/queries", ana, QUERY | {"epsilon": 2}).json()["job"]
    assert send(proxy, f"/api/jobs/{waiting}", bea).status_code == 404
    renewed = proxy.token("ana")
    go_on.set()
    while (reply := send(proxy, f"/api/jobs/{waiting}", renewed)).status_code == 202:
        pass
    assert reply.status_code == 401
    assert 2 not in [charge.cost.epsilon for charge in proxy.charges]


def test_a_failure_after_the_charge_says_what_was_spent_and_keeps_its_cause_for_the_log(tmp_path, caplog):
    def fail(draw):
        raise InvalidValueError(f"The count is {draw.exact}.")

    with drawing_from(fail), serving(tmp_path) as proxy, pytest.raises(ProxyError) as failure:
        proxy.dataset().sql(COUNT, epsilon=1)
    assert ("epsilon 1" in str(failure.value), "600" in str(failure.value), "600" in caplog.text) == (
        True,
        False,
        True,
    )


def test_no_reply_leaves_before_its_step_and_work_is_seen_only_at_doubling_steps(tmp_path, send):
    step = 0.1
    with (
        drawing_from(lambda draw: time.sleep(2.1 * step) or draw.exact),
        serving(tmp_path, step=step) as proxy,
    ):
        assert send(proxy, "/api/datasets").elapsed.total_seconds() >= step
        assert send(proxy, "/api/queries", proxy.token("ana", 1), QUERY).elapsed.total_seconds() >= 4 * step


def test_limits_on_size_shape_and_rate(tmp_path, send):
    with serving(tmp_path, rate_limit=7) as proxy:
        ana = proxy.token("ana", 5)
        for change, status, named in [
            ({"sql": "x" * 100_000}, 413, "bytes"),
            ({"sql": f"{COUNT} -- {'x' * 4000}"}, 422, "4,000"),
            (
                {"sql": "SELECT COUNT(*), AVG(age) FROM ward_7 GROUP BY WIDTH_BUCKET(age, 0, 99, 600)"},
                422,
                "1,000",
            ),
            ({"sql": "SELECT * FROM ward_7"}, 422, "synthetic"),
            ({"analyst": "bea"}, 422, "analyst"),
            ({"epsilon": "inf"}, 422, "epsilon"),
            ({"epsilon": -1}, 422, "Epsilon"),
        ]:
            reply = send(proxy, "/api/queries", ana, QUERY | change)
            assert (reply.status_code, named in reply.text) == (status, True), reply.text
        assert [send(proxy, "/api/datasets", ana).status_code for _ in range(2)][-1] == 429
        assert send(proxy, "/api/datasets", proxy.token("bea")).status_code == 200
        assert not proxy.charges


def test_the_table_is_frozen_and_a_changed_one_needs_a_new_version(tmp_path):
    def ask(rows, **settings):
        with serving(tmp_path, rows, **settings) as proxy:
            (tmp_path / "t.csv").unlink()
            dataset = proxy.dataset()
            return dataset.version, dataset.sql(COUNT, epsilon=1).reused

    rows, second = ward_rows(0), {"versions": {"Ward 7": 2}}
    assert [ask(rows), ask(rows[::-1])] == [(1, False), (1, True)]
    with pytest.raises(InvalidValueError, match="--table-version"):
        ask(rows[1:])
    assert ask(rows, **second) == (2, False)  # as if it had changed
    with pytest.raises(InvalidValueError, match="=3"):
        ask(rows[1:], **second)
    with pytest.raises(InvalidValueError, match="go back"):
        ask(rows, versions={"ward 7": 1})


def test_tokens_leave_a_ledger_of_format_1_whole(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "fixtures" / "ledger-v1-queries.db", tmp_path)
    ledger = Ledger.open(path)
    before = ledger.accounts()
    token = Access(ledger).issue("ana")
    assert Access(Ledger.open(path)).holder_of(token).name == "ana"
    assert (ledger.accounts(), len(before[0].charges)) == (before, 3)
    with closing(sqlite3.connect(path)) as opened:
        assert opened.execute("PRAGMA user_version").fetchone() == (1,)
