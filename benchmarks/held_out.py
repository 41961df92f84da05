"""The messages in `messages/`, which were written apart from the bot's training examples."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from foiltalk import bot

MESSAGES = Path(__file__).parent / "messages"
TRAINING_EXAMPLES = Path(bot.__file__).parent / "data"


@dataclass(frozen=True)
class Message:
    text: str
    topic: str  # the name of its file
    kinds: frozenset[str]  # any of these is a right answer
    stores: dict[str, float] | None  # None for a question; empty for values that must not be stored

    @property
    def is_unseen(self) -> bool:
        """Whether it is in the half whose failures are never listed. Other messages do not affect this."""
        return hashlib.sha256(self.text.encode()).digest()[0] % 2 == 1


def held_out_messages() -> Iterator[Message]:
    for path in sorted(MESSAGES.glob("*.yml")):
        for group in yaml.safe_load(path.read_bytes()):
            labelled = group.get("stores") or dict.fromkeys(group["messages"])
            for text, stores in labelled.items():
                yield Message(text, path.stem, frozenset(group["kind"]), stores)


def bare_words(text: str) -> str:
    """Two messages count as the same if they differ only in case, spacing and punctuation."""
    return "".join(re.findall(r"\w+", text.casefold()))


def training_examples() -> set[str]:
    examples = {
        bare_words(line)
        for path in TRAINING_EXAMPLES.rglob("*.yml")
        for intent in yaml.safe_load(path.read_bytes()).get("nlu", ())
        for line in intent["examples"].splitlines()
    }
    if not examples:
        raise RuntimeError(f"There are no training examples in {TRAINING_EXAMPLES} to compare with.")
    return examples
