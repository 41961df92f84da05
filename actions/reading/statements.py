"""What a message says of a quantity, with a number or without one."""

from dataclasses import dataclass

from ...data import Value
from ..questions import Sex
from ..terms import Term
from .mentions import EDGE, Amount, Mention, Mentions


@dataclass(frozen=True, eq=False)
class Measured:
    """A number, with the quantity that it is of if anything says so."""

    mention: Mention
    amount: Amount
    term: Term | None = None
    name: Mention | None = None

    @property
    def mentions(self) -> tuple[Mention, ...]:
        return (self.mention, self.name) if self.name else (self.mention,)

    def under(self, *contexts: str) -> bool:
        return self.mention.under(*contexts)


@dataclass(frozen=True, eq=False)
class Finding:
    """A value in words. `options` has several if the words leave it open, and none if it is unknown."""

    term: Term
    mentions: tuple[Mention, ...]
    options: tuple[Value, ...]
    is_bare: bool = False  # only the name was said, which in a question states nothing

    @property
    def mention(self) -> Mention:
        return self.mentions[0]

    def under(self, *contexts: str) -> bool:
        return self.mention.under(*contexts)


Statement = Measured | Finding


def sex_in(mentions: Mentions, mention: Mention) -> Sex | None:
    """The sex that a word gives the person. A "male colleague" and "a woman I know" are somebody else."""
    before, after = mentions.beside(mention, -1), mentions.beside(mention, 1)
    if mention.text in ("f", "m"):
        beside_age = (
            before.amount
            or (after.amount and after.start == mention.end)
            or before.text in (",", "/", ":")
            or mentions.beside(mention, -1, past=("link",)).text in ("sex", "gender")
            or (before is EDGE and (after.amount or (after.text == "," and mentions.beside(after, 1).amount)))
        )
        return ("female" if mention.text == "f" else "male") if beside_age else None
    if mention.text in ("mr", "mrs", "ms"):
        return "male" if mention.text == "mr" else "female"
    leading = mentions.beside(before, -1) if before.text == "a" else EDGE
    is_an_object = leading.text in ("by", "with", "had", "have", "has", "to", "saw") or (
        leading.has("and") and not mentions.beside(leading, -1).is_value
    )
    is_an_object = is_an_object and not (after.text in ("of", "aged") and mentions.beside(after, 1).amount)
    is_another = after.has("staff") or after.entry.relation or is_an_object
    if not mention.has("female", "male") or is_another:
        return None
    return "female" if mention.has("female") != mention.under("denied") else "male"
