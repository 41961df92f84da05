"""A release's model card, as text or as one page. It is made from the release alone, so it is as public."""

from .render import card_html, card_text

__all__ = ["card_html", "card_text"]
