import asyncio
import os

import pytest
from rasa.core.agent import Agent


def load_parser(lexicon):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("FOILTALK_LEXICON", raising=False)
        if lexicon:
            patch.setenv("FOILTALK_LEXICON", lexicon)
        agent = Agent.load(os.environ["TRAINED_MODEL"])
    return lambda text: asyncio.run(agent.parse_message(text))


@pytest.fixture(scope="session")
def parse():
    """Rasa's parse data, with no lexicon named, as in a plain `rasa shell`."""
    return load_parser(None)


@pytest.fixture(scope="session")
def parse_sleep():
    """The same trained model, serving a schema that its examples never mention."""
    return load_parser(os.environ["SLEEP_LEXICON"])
