"""Install Foiltalk into a fresh environment outside the checkout, and ask it the main question.

With no argument it installs a wheel built from the checkout; an argument, such as a git URL, is used instead.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from uv import find_uv_bin

CHECKOUT = Path(__file__).resolve().parents[1]
CONVERSATION = ("glucose 190, BMI 41, age 55", "why diabetes instead of no diabetes?")


def uv(*arguments: str | Path) -> None:
    subprocess.run([find_uv_bin(), "--quiet", *arguments], check=True)


def install(source: str | None, folder: Path) -> None:
    if source is None:
        uv("build", "--python", sys.executable, "--out-dir", folder, CHECKOUT)
        source = str(next(folder.glob("*.whl")))
    uv("venv", "--python", sys.executable, folder / "venv")
    uv("pip", "install", "--python", folder / "venv/bin/python", source)


def installed_files(folder: Path) -> set[Path]:
    return {
        path
        for path in folder.glob("venv/lib/*/site-packages/foiltalk/**/*")
        if "__pycache__" not in path.parts
    }


def ask(url: str) -> str:
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        for path in ("/healthz", "/", "/widget.js"):
            client.get(path).raise_for_status()
        conversation = client.post("/api/conversations", json={}).raise_for_status().json()["id"]
        for text in CONVERSATION:
            reply = client.post(f"/api/conversations/{conversation}/messages", json={"text": text})
            messages = reply.raise_for_status().json()["messages"]
    for message in messages:
        if (
            message["kind"] == "contrast"
            and message["data"]["fact"] == "diabetes"
            and message["data"]["rule"]
        ):
            return str(message["text"])
    sys.exit(f"The question got no contrast with a rule, but: {messages}")


def main(source: str | None = None) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        install(source, folder)
        before = installed_files(folder)
        command = [str(folder / "venv/bin/foiltalk"), "serve", "--port", "0"]
        environment = {**os.environ, "XDG_DATA_HOME": scratch}
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as service:
            try:
                ready = re.search(r"http://\S+", service.stdout.readline())
                answer = ask(ready[0]) if ready else sys.exit("The installed foiltalk did not start.")
            finally:
                service.terminate()
        if written := installed_files(folder) - before:
            sys.exit(f"Serving wrote into the installed package: {sorted(written)}")
    print(f"The installed package answers {CONVERSATION[-1]!r}:\n{answer}")


if __name__ == "__main__":
    main(*sys.argv[1:])
