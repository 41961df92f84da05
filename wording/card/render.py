"""Put a card's sections together, and lay them out."""

from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from ...data import InvalidValueError
from ...data.spelling import shown
from ...data.terminal import aligned, printable
from ...models import Release
from ...models.evaluation import Evaluation
from .curves import curves_section
from .evaluation import evaluation_section
from .guarantee import guarantee_section
from .model import coefficients_section, features_section, overview_section, warnings_section
from .parts import Section
from .performance import calibration_section, performance_section
from .plots import as_data_address


def card_text(release: Release, evaluations: Sequence[Evaluation] = ()) -> str:
    return _render("card.txt.j2", f"Model card: {release.schema.dataset}", _sections(release, evaluations))


def card_html(release: Release, evaluations: Sequence[Evaluation] = ()) -> str:
    """One file, with its plots inside it, that runs no script and fetches nothing."""
    return _render("card.html.j2", f"Model card: {release.schema.dataset}", _sections(release, evaluations))


def evaluation_text(evaluation: Evaluation) -> str:
    return _render("card.txt.j2", f"Evaluation: {evaluation.dataset}", [evaluation_section(evaluation)])


def evaluation_html(evaluation: Evaluation) -> str:
    """The page carries its own data, so that a card can include it."""
    sections, data = [evaluation_section(evaluation)], evaluation.model_dump_json()
    return _render("card.html.j2", f"Evaluation: {evaluation.dataset}", sections, data)


def _sections(release: Release, evaluations: Sequence[Evaluation]) -> list[Section]:
    for evaluation in evaluations:
        if evaluation.release_id != release.id:
            raise InvalidValueError(
                f"The evaluation is of release {shown(evaluation.release_id)}, not of {release.id!r}."
            )
    sections = [
        overview_section(release),
        warnings_section(release),
        features_section(release),
        coefficients_section(release),
        curves_section(release),
        performance_section(release),
        calibration_section(release),
        *map(evaluation_section, evaluations),
        guarantee_section(release),
    ]
    return [section for section in sections if section.parts]


def _render(template: str, title: str, sections: list[Section], data: str | None = None) -> str:
    return _templates().get_template(template).render(title=title, sections=sections, data=data)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=select_autoescape(["html.j2"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"aligned": aligned, "printable": printable, "as_data_address": as_data_address}
    return templates
