"""The README's examples as they are written, and the links of every page."""

import re
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCKS = dict(
    re.findall(r"^```(\w+)\n(.*?)^```", PAGES[0].read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
)


def test_the_python_example():
    names = {}

    exec(BLOCKS["python"], names)

    assert (names["contrast"].fact, names["contrast"].rule[0].feature) == ("diabetes", "Glucose")


def test_the_conversation(serve):
    with httpx.Client(base_url=serve(), timeout=60) as client:
        address = f"/api/conversations/{client.post('/api/conversations', json={}).json()['id']}/messages"
        for said, shown in re.findall(
            r"^You  (.*?)\nBot  (.*?)(?=^You|\Z)", BLOCKS["text"], re.DOTALL | re.MULTILINE
        ):
            messages = client.post(address, json={"text": said}).json()["messages"]
            heard = " ".join(" ".join(each["text"] for each in messages).split())
            for part in shown.split("[...]"):
                assert " ".join(part.split()) in heard


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}
