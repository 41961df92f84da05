"""docs/custodian.md, run as it is written."""

import re
import shlex
import subprocess
from pathlib import Path

from foiltalk.models import Release
from foiltalk.privacy import Ledger
from foiltalk.privacy._seam import seeded
from foiltalk.studies import forecast

ROOT = Path(__file__).parents[1]


def test_the_custodian_s_walk_through(run_cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(forecast, "POPULATIONS", 1)
    monkeypatch.setattr(forecast, "PEOPLE_ASKED", 10)
    Path("data").symlink_to(ROOT / "data")
    page = (ROOT / "docs" / "custodian.md").read_text(encoding="utf-8")
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        with seeded(0):
            if language == "yaml":
                assert "quantity: bmi" in Path("clinic.yml").read_text(encoding="utf-8")  # the draft
                Path("clinic.yml").write_text(block, encoding="utf-8")
            elif language == "python":
                exec(block, {})
            else:
                for line in block.splitlines():
                    run(line, run_cli)

    assert Release.load("final.release").schema.outcome.cutoff == 0.3
    assert "200 women set aside" in Path("card.html").read_text(encoding="utf-8")
    charges = Ledger.open("ledger.db").account("walk-through").charges
    assert [(it.request["kind"], it.cost.epsilon) for it in charges] == [
        ("train", 4),
        ("evaluate", 4),
        ("train", 1),
    ]


def run(line, run_cli):
    if line.startswith("foiltalk "):  # in this process, which saves the imports
        status, _, error = run_cli(*shlex.split(line)[1:])
        assert status == 0, f"{line}: {error}"
    else:
        subprocess.run(line, shell=True, check=True)
