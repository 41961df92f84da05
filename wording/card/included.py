"""Read an evaluation back from the file that `foiltalk evaluate` wrote, for a card to include."""

import html
import re
from os import PathLike
from pathlib import Path

from pydantic import ValidationError

from ...data import FoiltalkError
from ...models.evaluation import Evaluation

MAX_BYTES = 32 * 2**20
_IN_A_PAGE = re.compile(r'<meta name="foiltalk-evaluation" content="([^"]*)"')


def load_evaluation(path: str | PathLike[str]) -> Evaluation:
    """From its page, which carries its own data, or from its JSON."""
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES)
        carried = _IN_A_PAGE.search(text)
        return Evaluation.model_validate_json(html.unescape(carried[1]) if carried else text)
    except OSError as error:
        raise FoiltalkError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValidationError, UnicodeDecodeError) as error:
        raise FoiltalkError(
            f"{path} is not an evaluation, or it is damaged. Give the page or the .json file that "
            "`foiltalk evaluate --out` wrote."
        ) from error
