"""The two components that `config.yml` names."""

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

from .clauses import ClauseFinder
from .embeddings import shared_embedder
from .intents import IntentModel, Reader
from .masking import Masker
from .meaning import ALARMS
from .safety import SignFinder

MODEL_FILE = "intents.joblib"
INTENT_CLASSIFIER = DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER


def _report(message: Message, clauses: list[dict[str, Any]], *, leading: dict[str, Any]) -> None:
    intent = {"name": leading["intent"], "confidence": leading["ranking"][0]["confidence"]}
    message.set("intent", intent, add_to_output=True)
    message.set("intent_ranking", leading["ranking"], add_to_output=True)
    message.set("clauses", clauses, add_to_output=True)


@DefaultV1Recipe.register(INTENT_CLASSIFIER, is_trainable=True)
class ClauseClassifier(GraphComponent):  # type: ignore[misc]  # Rasa is not in the checked environment
    """Adds `clauses` to the parse data, and gives the message the intent of the first."""

    def __init__(self, storage: ModelStorage, resource: Resource, finder: ClauseFinder | None = None) -> None:
        self._storage = storage
        self._resource = resource
        self._finder = finder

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
        reader = Reader(Masker.for_served_release(), model.vocabulary)
        return cls(model_storage, resource, ClauseFinder(model, reader))

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """By itself, Rasa retrains when this class changes, but not when what it calls does."""
        sources = sorted(path for path in Path(__file__).parent.rglob("*") if path.suffix in (".py", ".yml"))
        return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()

    def train(self, training_data: TrainingData) -> Resource:
        examples = [(example.get("text"), example.get("intent")) for example in training_data.intent_examples]
        with self._storage.write_to(self._resource) as folder:
            joblib.dump(IntentModel.train(examples), folder / MODEL_FILE)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        assert self._finder is not None, "Rasa loads a component before it sends it messages"
        for message in messages:
            clauses = [clause.to_dict() for clause in self._finder.find(message.get("text") or "")]
            _report(message, clauses, leading=clauses[0])
        return messages


@DefaultV1Recipe.register(INTENT_CLASSIFIER, is_trainable=False)
class SafetyRules(GraphComponent):  # type: ignore[misc]
    """Gives the whole message to an emergency that the rules, or the classifier, found in any clause."""

    def __init__(self) -> None:
        self._signs = SignFinder(shared_embedder().dictionary)

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "SafetyRules":
        return cls()

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            clauses = self._signs.overrule(message.get("text") or "", message.get("clauses"))
            alarmed = (clause for alarm in ALARMS for clause in clauses if clause["intent"] == alarm)
            _report(message, clauses, leading=next(alarmed, clauses[0]))
        return messages
