import json
import shutil
import subprocess
import threading
import time
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote
from uuid import uuid4

import jwt
import pytest
import uvicorn
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from jwt.algorithms import ECAlgorithm, RSAAlgorithm
from made_up_records import (
    BMI,
    GLUCOSE,
    IDENTIFYING,
    bundle,
    condition,
    measured,
    patient,
    usual_record,
)

from foiltalk.explain import Explainer
from foiltalk.gateway.listening import address_of, listen
from foiltalk.records.card import as_markdown

CLIENT = Path(__file__).parents[1] / "cds_client"
ISSUER, PUBLIC_URL, SERVICE = "https://records.example", "https://chat.example/risk", "/cds-services/foiltalk"
VALUES = {"Glucose": 171.2, "BloodPressure": 84, "BMI": 34.1, "Age": 52}
EC_KEY, RSA_KEY = ec.generate_private_key(ec.SECP384R1()), rsa.generate_private_key(65537, 2048)
FAILED = {"resourceType": "OperationOutcome", "issue": [{"severity": "error", "code": "timeout"}]}


@pytest.fixture(scope="module")
def served_release(served_release, pima_schema):
    return replace(served_release, schema=pima_schema)


@pytest.fixture
def trusted(tmp_path):
    keys = [
        {**ECAlgorithm.to_jwk(EC_KEY.public_key(), as_dict=True), "kid": "ec"},
        {**RSAAlgorithm.to_jwk(RSA_KEY.public_key(), as_dict=True), "kid": "rsa"},
    ]
    (tmp_path / "keys.json").write_text(json.dumps({"keys": keys}))
    return (f"{ISSUER}={tmp_path / 'keys.json'}",)


def token(key=EC_KEY, algorithm="ES384", kid="ec", **changes):
    now = int(time.time())
    claims = {
        "iss": ISSUER,
        "aud": f"{PUBLIC_URL}/cds-services",
        "iat": now,
        "exp": now + 300,
        "jti": uuid4().hex,
    }
    claims = {name: claim for name, claim in (claims | changes).items() if claim is not None}
    return jwt.encode(claims, key, algorithm, headers={"kid": kid})


def call(gateway, *, without=(), **answers):
    (service,) = gateway.get("/cds-services").json()["services"]
    prefetch = dict.fromkeys(service["prefetch"]) | {"patient": patient()} | answers
    body = {
        "hook": "patient-view",
        "hookInstance": str(uuid4()),
        "context": {"userId": "Practitioner/1", "patientId": "mrn-4711"},
        "prefetch": {key: answer for key, answer in prefetch.items() if key not in without},
    }
    return gateway.post(SERVICE, json=body)


def enough(glucose=171):
    bmi = measured(BMI, 34.1, "kg/m2")
    return {f"loinc-{GLUCOSE}": bundle(measured(GLUCOSE, glucose, "mg/dL")), f"loinc-{BMI}": bundle(bmi)}


def test_medplums_client_gets_a_card_whose_link_opens_the_chat(
    make_gateway, served_release, trusted, tmp_path
):
    for file in CLIENT.glob("*.js*"):
        shutil.copy(file, tmp_path)
    subprocess.run(
        ["npm", "ci", "--ignore-scripts", "--no-audit", "--prefer-offline"], cwd=tmp_path, check=True
    )
    with listen("127.0.0.1", 0) as listener:
        url = address_of(listener)
        gateway = make_gateway(cds_issuers=trusted, public_url=url)
        server = uvicorn.Server(uvicorn.Config(gateway.app, lifespan="off", ws="none", log_config=None))
        serving = threading.Thread(target=server.run, args=[[listener]])
        serving.start()
        try:
            tokens = token(aud=f"{url}/cds-services"), token(aud=url + SERVICE)
            record = json.dumps(usual_record(condition()))
            printed = subprocess.check_output(
                ["node", "call.js", url, *tokens], cwd=tmp_path, input=record, text=True, timeout=120
            )
        finally:
            server.should_exit = True
            serving.join()

    assert set(json.loads(printed)["searched"]) == {"Patient", "Condition", "Observation"}
    (card,) = json.loads(printed)["answer"]["cards"]
    chance = Explainer(served_release).predict(VALUES).probabilities["diabetes"]
    assert (
        f"{chance.value:.0%} chance (90% CI {100 * chance.total.low:.0f}–{chance.total.high:.0%})"
        in card["summary"]
    )
    assert (card["indicator"], len(card["summary"]) < 140) == ("warning", True)
    for part in ("known diabetes", "2-h glucose 171.2 \\>", "2019-03-04, over a year old", "2-h insulin"):
        assert part in card["detail"]
    assert not [word for word in IDENTIFYING if word in printed]
    assert not gateway.rasa.requests

    page, fragment = card["links"][0]["url"].split("#open=")
    assert page == f"{url}/"
    gateway.post("/api/conversations", json=json.loads(unquote(fragment))).raise_for_status()
    tell = gateway.rasa.requests[0]["metadata"]["question"]
    assert ({each["quantity"]: each["value"] for each in tell["values"]}, tell["cautions"]) == (VALUES, [1])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"without": ["patient"]}, "patient"),
        ({"patient": None}, "patient"),
        ({"patient": patient(id="other")}, "not the one in context"),
        ({"without": ["conditions"]}, "conditions"),
        ({"conditions": FAILED}, "conditions"),
        ({f"loinc-{BMI}": FAILED}, BMI),
    ],
)
def test_lacking_prefetch_is_a_412(gateway, change, cause):
    response = call(gateway, **enough() | change)
    assert response.status_code == 412
    assert cause in response.json()["detail"]


def test_a_card_says_what_it_could_not_see(gateway):
    paged = {**bundle(), "link": [{"relation": "next"}]}
    response = call(gateway, without=["loinc-8462-4"], conditions=paged, **enough())
    (card,) = response.json()["cards"]
    assert "did not send lower blood pressure" in card["detail"]
    assert "first page of conditions" in card["detail"]
    assert (card["indicator"], response.headers["Cache-Control"]) == ("info", "no-store")


def test_a_record_with_too_few_values_gets_no_chance_but_keeps_its_alert(gateway):
    (card,) = call(gateway, **enough(glucose=420) | {f"loinc-{BMI}": None}).json()["cards"]
    assert card["summary"] == "Flagged value. No result: the record has 2 of the 3 values needed"
    assert "same-day assessment" in card["detail"]
    assert "%" not in card["detail"]


def test_somebody_who_has_died_gets_no_card(gateway):
    assert call(gateway, patient=patient(deceasedBoolean=True), **enough()).json() == {"cards": []}


def test_no_text_becomes_markup(gateway):
    odd = "[x](https://evil.example) <img>"
    latest = measured(GLUCOSE, 5, odd)
    latest["code"]["text"] = latest["code"]["coding"][0]["display"] = odd
    assert "evil" not in call(gateway, **{f"loinc-{GLUCOSE}": bundle(latest)}).text
    assert as_markdown(odd) == r"\[x\](https\://evil.example) \<img\>"


def test_only_a_fresh_token_of_a_trusted_issuer_for_this_address_is_taken(make_gateway, trusted):
    gateway = make_gateway(cds_issuers=trusted, public_url=PUBLIC_URL)

    def status(bearer):
        return gateway.get("/cds-services", headers={"Authorization": f"Bearer {bearer}"}).status_code

    once = token()
    assert [status(once), status(once), status(token(RSA_KEY, "RS384", "rsa"))] == [200, 401, 200]
    refused = {
        "garbled": "a.b.c",
        "unsigned": token(None, "none"),
        "shared secret": token("s" * 48, "HS384"),
        "another key": token(ec.generate_private_key(ec.SECP384R1())),
        "unknown key": token(kid="other"),
        "key of another kind": token(kid="rsa"),
        "another issuer": token(iss="https://other.example"),
        "another address": token(aud=PUBLIC_URL + SERVICE),
        "the Host header's address": token(aud="http://testserver/cds-services"),
        "expired": token(exp=int(time.time()) - 60),
        "not yet issued": token(iat=int(time.time()) + 600),
        **{f"no {claim}": token(**{claim: None}) for claim in ("iss", "aud", "exp", "iat", "jti")},
    }
    assert {name: status(bearer) for name, bearer in refused.items()} == dict.fromkeys(refused, 401)
    unread = gateway.post(SERVICE, content=b"{", headers={"Content-Type": "application/json"})
    assert (unread.status_code, unread.json()) == (401, {"detail": "Unauthorized"})


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("{", "cannot use"),
        ("{}", "'keys' is missing"),
        ('{"keys": [{"kty": "oct", "k": "c2VjcmV0", "kid": "a"}]}', "must be public"),
        (json.dumps({"keys": [ECAlgorithm.to_jwk(EC_KEY, as_dict=True)]}), "must be public"),
    ],
    ids=["not JSON", "no keys", "secret", "private"],
)
def test_bad_keys_stop_the_start(run_cli, tmp_path, keys, cause):
    (tmp_path / "keys.json").write_text(keys)
    issuer = f"{ISSUER}={tmp_path / 'keys.json'}"
    status, _, error = run_cli("serve", "--port", 0, "--public-url", PUBLIC_URL, "--cds-issuer", issuer)
    assert status == 2
    assert cause in error
