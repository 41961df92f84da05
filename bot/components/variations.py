"""More examples, made from the written ones and from word lists each time the classifier is trained."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from .words import read_list

Example = tuple[str, str]  # text and intent

FRAMES_PER_TOPIC = 3
SHARE_WRAPPED = 0.12  # more makes training slower, and no better
SHARE_AFTER_A_REACTION = 0.04
SHARE_AFTER_A_SENTENCE = 0.55
SHARE_WITH_A_CLOSING = 0.4
SHORTEST_WRAPPED = 3  # words: chatter would drown a shorter example

# Chatter is itself small talk, so around these it does change the meaning.
NEVER_WRAPPED = ("greet", "thanks", "goodbye", "affirm", "deny", "repeat", "background")


def with_variations(examples: Sequence[Example]) -> list[Example]:
    return [*examples, *_on_many_topics(), *_in_chatter(examples)]


def _on_many_topics() -> Iterator[Example]:
    for family in read_list("topics"):
        frames = cycle(family["frames"])
        for topic in family["topics"].split(", "):
            yield from ((frame.format(topic), family["intent"]) for frame in islice(frames, FRAMES_PER_TOPIC))


def _in_chatter(examples: Sequence[Example]) -> Iterator[Example]:
    chatter = read_list("chatter")
    sentences, openings, closings, reactions = (
        chatter[key].splitlines() for key in ("sentences", "openings", "closings", "reactions")
    )
    yield from ((text, "background") for text in sentences)
    yield from ((text, "greet") for text in openings if len(text.split()) >= SHORTEST_WRAPPED)
    for text, intent in examples:
        dice = random.Random(text)  # so that adding an example leaves the others' variations alone
        if intent in NEVER_WRAPPED or len(text.split()) < SHORTEST_WRAPPED:
            continue
        if (roll := dice.random()) > 1 - SHARE_AFTER_A_REACTION:
            yield f"{dice.choice(reactions)} {text}", intent
        if roll > SHARE_WRAPPED:
            continue
        if dice.random() < SHARE_AFTER_A_SENTENCE:
            opening = dice.choice(sentences) + dice.choice(chatter["joints"])
        else:
            opening = dice.choice(openings) + " "
        closing = f", {dice.choice(closings)}" if dice.random() < SHARE_WITH_A_CLOSING else ""
        yield opening + text + closing, intent
