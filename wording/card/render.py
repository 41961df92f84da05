"""Put a card's sections together, and lay them out."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from ...data.terminal import aligned, printable
from ...models import Release
from .guarantee import guarantee_section
from .model import coefficients_section, features_section, overview_section, warnings_section
from .performance import calibration_section, performance_section
from .plots import as_data_address

SECTIONS = (
    overview_section,
    warnings_section,
    features_section,
    coefficients_section,
    performance_section,
    calibration_section,
    guarantee_section,
)


def card_text(release: Release) -> str:
    return _render("card.txt.j2", release)


def card_html(release: Release) -> str:
    """One file, with its plots inside it, that runs no script and fetches nothing."""
    return _render("card.html.j2", release)


def _render(template: str, release: Release) -> str:
    sections = [section for build in SECTIONS if (section := build(release)).parts]
    title = f"Model card: {release.schema.dataset}"
    return _templates().get_template(template).render(title=title, sections=sections)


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
