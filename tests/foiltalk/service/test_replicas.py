"""Two replicas that share a real PostgreSQL and a real Redis."""

import os
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psycopg
import pytest
import redis
from live_service import FIXTURE_RELEASE

from foiltalk.runtime.server import free_port

# Debian keeps PostgreSQL's server programs off the PATH.
PROGRAM_PATH = os.pathsep.join([os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))])


def program(name):
    return shutil.which(name, path=PROGRAM_PATH) or pytest.skip(
        f"{name} is missing: see tests/install-programs"
    )


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options) as server:
        try:
            yield
        finally:
            server.send_signal(signal.SIGINT)


def succeeds(attempt):
    try:
        attempt()
    except (psycopg.OperationalError, redis.ConnectionError):
        return False
    return True


@pytest.fixture(scope="module")
def database_url(wait_until):
    initdb, port = Path(program("initdb")), free_port()
    url = f"postgresql://foiltalk@127.0.0.1:{port}/postgres"
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        owner = {"user": user, "cwd": folder}
        subprocess.run(
            [initdb, "-U", "foiltalk", "-A", "trust", "-E", "UTF8", "--no-sync", folder], check=True, **owner
        )
        with running(
            [initdb.with_name("postgres"), "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", "", "-F"],
            **owner,
        ):
            wait_until(lambda: succeeds(lambda: psycopg.connect(url).close()))
            yield url


@pytest.fixture(scope="module")
def redis_url(wait_until, tmp_path_factory):
    port = free_port()
    url = f"redis://:s3cret@127.0.0.1:{port}/2"
    options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--requirepass", "s3cret"]
    with running([program("redis-server"), *options], cwd=tmp_path_factory.mktemp("redis")):
        wait_until(lambda: succeeds(redis.Redis.from_url(url).ping))
        yield url


def test_one_conversation_alternates_between_replicas_and_outlives_one(
    start_service, client_of, database_url, redis_url, wait_until, have_ended
):
    shared = ["--database-url", database_url, "--redis-url", redis_url]
    options = [*shared, "--rate-limit", "40", "--trusted-proxy", "127.0.0.1"]
    with (
        start_service(FIXTURE_RELEASE, *options) as doomed,
        start_service(FIXTURE_RELEASE, *options) as other,
    ):
        first, second = client_of(doomed), client_of(other)
        conversation = first.open()
        second.say(conversation, "glucose 187.43")
        assert first.say(conversation, "BMI 36")["values"] == {"Glucose": 187.43, "BMI": 36}

        with ThreadPoolExecutor(2) as pool:
            retries = list(
                pool.map(lambda to: to.say(conversation, "age 52", message_id="m"), [first, second])
            )
        assert retries[0] == retries[1]

        # One client's rate is counted over all the replicas, by the address that the proxy gives.
        proxied = {"headers": {"X-Forwarded-For": "192.0.2.7"}}
        statuses = [to.get("/api/conversations/gone", **proxied).status_code for to in [first, second] * 21]
        assert statuses == [404] * 40 + [429] * 2

        # With its action server held still, the replica is killed while its Rasa has the conversation locked.
        children, actions = doomed.process.children(), doomed.child("foiltalk.runtime.action_server")
        actions.suspend()
        with ThreadPoolExecutor(1) as pool, redis.Redis.from_url(redis_url) as locks:
            cut_off = pool.submit(first.say, conversation, "blood pressure 120/80", message_id="n")
            try:
                wait_until(lambda: locks.exists(f"lock:{conversation}"))
                doomed.process.kill()
                wait_until(lambda: have_ended(set(children) - {actions}))
            finally:
                actions.resume()
            assert isinstance(cut_off.exception(), httpx.TransportError)
        wait_until(lambda: have_ended(children))

        values = second.say(conversation, "blood pressure 120/80", message_id="n")["values"]
        assert values == {"Glucose": 187.43, "BMI": 36, "Age": 52, "BloodPressure": 80}
        assert second.user_texts(conversation) == [
            "glucose 187.43",
            "BMI 36",
            "age 52",
            "blood pressure 120/80",
        ]
        answer = second.say(conversation, "why diabetes instead of no diabetes?\x00")
        assert "contrast" in [message["kind"] for message in answer["messages"]]

        second.delete(f"/api/conversations/{conversation}").raise_for_status()
        with psycopg.connect(database_url) as database:
            for table in ("foiltalk_conversations_v1", "foiltalk_exchanges_v1"):
                assert database.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
