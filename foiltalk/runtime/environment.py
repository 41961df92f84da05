"""Rasa's locked Python 3.10 environment and its trained model, both in the user's cache."""

import os
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from uv import find_uv_bin

from .. import bot
from ..cache import LaunchError, cache_folder, fingerprint, made_once, run_quietly

BOT_FOLDER = Path(bot.__file__).parent
TRAINED_FROM = (
    "uv.lock",
    "config.yml",
    "domain.yml",
    "data/**/*.yml",
    "components/**/*.*",
    "../actions/reading/shorthand.yml",
)

# These describe the caller's Python, and would lead uv, pyenv or Rasa to the wrong one.
CALLERS_PYTHON = (
    "PYENV_DIR",
    "PYENV_VERSION",
    "PYTHONDONTWRITEBYTECODE",  # Rasa's goes to the cache, and without it every start is twice as slow
    "PYTHONHOME",
    "PYTHONPATH",
    "PYTHONSAFEPATH",
    "UV_PYTHON",
    "VIRTUAL_ENV",
)

# A turn's arrays are small: more threads only wait for each other.
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}

QUIET_AND_PRIVATE = {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "PYTHONWARNINGS": "ignore",
    "RASA_MAX_CACHE_SIZE": "0",
    "RASA_TELEMETRY_ENABLED": "false",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
}

NO_PYTHON = (
    "Rasa needs Python 3.10, which is not installed and could not be downloaded. "
    "Install it (with `uv python install 3.10`, pyenv or your system's packages), and start again."
)


@dataclass(frozen=True)
class RasaRuntime:
    folder: Path

    @classmethod
    def install(cls) -> Self:
        runtime = cls(cache_folder() / f"rasa-{fingerprint([BOT_FOLDER / 'uv.lock'])}")
        marker = f"{runtime.folder.name}.installed"
        if not runtime.python.exists():  # the folder was deleted, or the Python that it was made from
            (cache_folder() / marker).unlink(missing_ok=True)
        made_once(marker, runtime._sync, doing="Installing Rasa (once; about 900 MB to download)")
        return runtime

    @property
    def python(self) -> Path:
        return self.folder / "bin" / "python"

    def environment(self, extra: Mapping[str, str] | None = None) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if name not in CALLERS_PYTHON}
        if folder := inherited.get("FOILTALK_EMBEDDINGS"):  # Rasa runs in another folder
            inherited["FOILTALK_EMBEDDINGS"] = str(Path(folder).absolute())
        outside_the_package = {
            "PYTHONPYCACHEPREFIX": str(self.folder / "bytecode"),
            "RASA_CACHE_DIRECTORY": str(self.folder / "training-cache"),
            "UV_PROJECT_ENVIRONMENT": str(self.folder),
        }
        return {**inherited, **ONE_THREAD, **QUIET_AND_PRIVATE, **outside_the_package, **(extra or {})}

    def run(
        self, *command: str | Path, env: Mapping[str, str] | None = None
    ) -> subprocess.CompletedProcess[str]:
        """Run a command from `bot/` to its end, with the runtime's test tools at hand."""
        return subprocess.run(
            [find_uv_bin(), "run", "--frozen", "--quiet", "--group", "test", *command],
            cwd=BOT_FOLDER,
            env=self.environment(env),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    def trained_model(self) -> Path:
        """One model serves every release, since names are masked before a message is classified."""
        sources = [path for pattern in TRAINED_FROM for path in sorted(BOT_FOLDER.glob(pattern))]
        key = fingerprint(path for path in sources if path.suffix != ".pyc")
        return made_once(f"model-{key}.tar.gz", self._train, doing="Training the Rasa model")

    def _sync(self, marker: Path) -> None:
        uv = find_uv_bin()
        run = partial(run_quietly, cwd=BOT_FOLDER, env=self.environment())
        try:
            run([uv, "venv", "--quiet", "--allow-existing", self.folder], failure=NO_PYTHON)
        except LaunchError as error:
            raise LaunchError(NO_PYTHON) from error  # uv's own account lists every interpreter that it tried
        run([uv, "sync", "--frozen", "--quiet"], failure="Rasa could not be installed:")
        marker.touch()

    def _train(self, out: Path) -> None:
        name = out.name.removesuffix(".tar.gz")
        # Validation would load every example once more, to cross-check files that no user edits.
        options = ["--quiet", "--skip-validation", "--out", str(out.parent), "--fixed-model-name", name]
        run_quietly(
            [self.python, "-m", "rasa", "train", *options],
            failure="The Rasa model could not be trained:",
            cwd=BOT_FOLDER,
            env=self.environment(),
        )
