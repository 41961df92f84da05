"""A real proxy on loopback, in a thread, and a made-up table with awkward names to put behind it."""

import threading
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest

from foiltalk.data import Schema

WARD = Schema.model_validate(
    {
        "dataset": 'ward "7"',
        "budget": {"epsilon": 1e13, "delta": 0.5},
        "outcome": {
            "column": "fate",
            "classes": [{"name": "well", "values": [0]}, {"name": "ill", "values": [1]}],
        },
        "features": [
            {"name": "age", "range": [20, 90], "integer": True},
            {"name": "score", "range": [-5, 5], "decimals": 2},
            {"name": 'days "in"; --', "range": [0, 3], "integer": True},
            {"name": "site", "categories": ["north", "St Mary's\\", "east"]},
            {"name": "smoker", "categories": ["no", "yes"]},
        ],
    }
)


def ward_rows(seed, count=600):
    """Values within the ranges, a tenth of them blank."""
    generator = np.random.default_rng(seed)
    age = generator.integers(20, 91, count)
    score = generator.normal((age - 55) / 20, 1.5).clip(-5, 5).round(2)
    rows = pd.DataFrame({"age": age, "score": score, 'days "in"; --': generator.integers(0, 4, count)})
    for name in ("site", "smoker"):
        categories = WARD.feature(name).categories
        rows[name] = pd.Categorical(generator.choice(categories, count), categories)
    is_ill = generator.logistic(score + (rows.site == "east") - 0.5) > 0
    rows = rows.mask(generator.random(rows.shape) < 0.1)
    return rows.assign(fate=pd.Categorical.from_codes(is_ill.astype(int), WARD.class_names))


@dataclass
class Proxy:
    url: str
    ledger: object
    schema: Schema
    stack: ExitStack

    def token(self, name, epsilon=None):
        from foiltalk.privacy.access import Access

        if epsilon is not None:
            self.ledger.set_limit(self.schema, epsilon=epsilon, analyst=name, reason="a test")
        return Access(self.ledger).issue(name, is_custodian=name == "custodian")

    def connect(self, token, **settings):
        from foiltalk.client import connect

        return self.stack.enter_context(connect(self.url, token, **settings))

    def dataset(self, name="ana", epsilon=1e12, **settings):
        return self.connect(self.token(name, epsilon), **settings).dataset(self.schema.dataset)

    @property
    def charges(self):
        return self.ledger.account(self.schema.dataset).charges


@contextmanager
def serving(folder, rows=None, schema=WARD, *, release=None, versions=None, step=0.01, rate_limit=0):
    """Noise is drawn as it would be where this is entered."""
    from foiltalk.gateway.listening import address_of, listen
    from foiltalk.privacy import Ledger
    from foiltalk.proxy.app import create_app, server_of
    from foiltalk.proxy.catalogue import freeze_tables
    from foiltalk.proxy.settings import Settings

    table, described, released = (folder / name for name in ("t.csv", "s.yml", "r.release"))
    (ward_rows(0) if rows is None else rows).to_csv(table, index=False)
    described.write_text(schema.model_dump_json(exclude_defaults=True))
    if release:
        release.save(released)
    ledger = Ledger.open(folder / "ledger.db")
    catalogue = freeze_tables(
        [table],
        [described],
        [released] if release else [],
        versions=versions or {},
        ledger=ledger,
        warn=print,
    )
    server = server_of(create_app(catalogue, ledger, Settings(step=step, rate_limit=rate_limit)))
    with listen("127.0.0.1", 0) as listener, ExitStack() as stack:
        thread = threading.Thread(target=copy_context().run, args=(server.run, [listener]))
        thread.start()
        try:
            yield Proxy(address_of(listener), ledger, schema, stack)
        finally:
            stack.close()
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="session")
def ward_release():
    from foiltalk.models.training import train
    from foiltalk.privacy import Ledger
    from foiltalk.privacy._seam import seeded

    with seeded(0):
        return train(ward_rows(0), WARD, epsilon=8, model="logistic", ledger=Ledger.unlimited())


@pytest.fixture
def proxy(tmp_path):
    with serving(tmp_path) as running:
        yield running
