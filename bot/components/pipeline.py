"""The component that `config.yml` names."""

import hashlib
from pathlib import Path
from typing import Any

import joblib
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from .intents import IntentModel
from .masking import Masker
from .parsing import Parser
from .words import SHORTHAND_FILE

MODEL_FILE = "intents.joblib"
INTENT_CLASSIFIER = DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER


@DefaultV1Recipe.register(INTENT_CLASSIFIER, is_trainable=True)
class ClauseClassifier(GraphComponent):  # type: ignore[misc]  # Rasa is not in the checked environment
    """Gives the message its intent, and adds what `Parser` finds to the parse data."""

    def __init__(self, storage: ModelStorage, resource: Resource, parser: Parser | None = None) -> None:
        self._storage = storage
        self._resource = resource
        self._parser = parser

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "ClauseClassifier":
        return cls(model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "ClauseClassifier":
        with model_storage.read_from(resource) as folder:
            model = joblib.load(folder / MODEL_FILE)
        return cls(model_storage, resource, Parser(model, Masker.for_served_release()))

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """By itself, Rasa retrains when this class changes, but not when what it calls does."""
        sources = sorted(
            path for path in Path(__file__).parent.rglob("*") if path.suffix in (".py", ".yml", ".npz")
        )
        return hashlib.sha256(b"".join(path.read_bytes() for path in (*sources, SHORTHAND_FILE))).hexdigest()

    def train(self, training_data: TrainingData) -> Resource:
        examples = [(example.get("text"), example.get("intent")) for example in training_data.intent_examples]
        with self._storage.write_to(self._resource) as folder:
            joblib.dump(IntentModel.train(examples), folder / MODEL_FILE)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        assert self._parser is not None, "Rasa loads a component before it sends it messages"
        for message in messages:
            for key, found in self._parser.parse(message.get("text") or "").items():
                message.set(key, found, add_to_output=True)
        return messages
