import pytest

CLINIC = "https://clinic.example"


@pytest.mark.parametrize(
    ("origin", "allowed"), [(CLINIC, True), (f"{CLINIC}.other.example", False), ("null", False)]
)
def test_only_listed_origins_may_call(make_gateway, origin, allowed):
    gateway = make_gateway(allowed_origins=(CLINIC,))
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    assert gateway.options("/api/conversations", headers={"Origin": origin, **asking}).is_success == allowed
    for path in ("/api/model", "/api/conversations/gone", "/widget.js"):
        granted = gateway.get(path, headers={"Origin": origin}).headers.get("Access-Control-Allow-Origin")
        assert granted == (origin if allowed else None)


def test_by_default_no_other_origin_may(gateway):
    assert "Access-Control-Allow-Origin" not in gateway.get("/api/model", headers={"Origin": CLINIC}).headers


def test_the_page_has_a_content_security_policy(make_gateway):
    page = make_gateway(allowed_origins=(CLINIC,)).get("/")
    assert page.headers["Content-Type"].startswith("text/html")
    policy = page.headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'self'", f"frame-ancestors 'self' {CLINIC}"} <= set(policy)


def test_the_widget_is_compressed_and_a_conversation_is_neither_compressed_nor_cached(gateway):
    script = gateway.get("/widget.js")
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert gateway.get("/widget/chat.js").headers["Content-Encoding"] == "gzip"
    reply = gateway.say(gateway.open(), "long " * 500)
    assert "Content-Encoding" not in reply.headers
    assert reply.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["/docs", "/widget/%2e%2e/cli.py", "/webhooks/rest/webhook"])
def test_nothing_else_is_served(gateway, path):
    response = gateway.get(path)
    assert (response.status_code, response.json()) == (404, {"detail": "Not Found"})


def test_the_model_is_described_by_its_public_facts(gateway, served_release):
    facts = gateway.get("/api/model").json()
    assert (facts["release"]["id"], facts["release"]["epsilon"]) == (served_release.id, 4)
    features = {feature["name"]: feature for feature in facts["schema"]["features"]}
    assert (features["Glucose"]["range"], features["Glucose"]["decimals"]) == ([60, 200], 0)


def test_the_openapi_description_matches_what_is_sent(gateway):
    description = gateway.get("/openapi.json").json()
    assert {(method, path) for path, calls in description["paths"].items() for method in calls} == {
        ("get", "/cds-services"),
        ("post", "/cds-services/foiltalk"),
        ("post", "/api/explanations"),
        ("post", "/api/conversations"),
        ("post", "/api/conversations/{id}/messages"),
        ("get", "/api/conversations/{id}"),
        ("delete", "/api/conversations/{id}"),
        ("get", "/api/model"),
        ("get", "/healthz"),
    }
    shapes = description["components"]["schemas"]
    assert "HTTPValidationError" not in shapes
    first_message = gateway.read(gateway.open()).json()["messages"][0]
    assert set(first_message) == set(shapes["BotEntry"]["properties"])
