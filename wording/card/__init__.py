"""A release's model card, as text or as one page. It is made from the release alone, so it is as public."""

from .included import load_evaluation
from .render import card_html, card_text, evaluation_html, evaluation_text

__all__ = ["card_html", "card_text", "evaluation_html", "evaluation_text", "load_evaluation"]
