"""Work that Rasa 3.6.21 does for nothing with this bot. Each shortcut depends on that exact release."""

import sys
from importlib import import_module
from types import ModuleType

# Loading any model imports these, and they import TensorFlow, but only training calls them.
TRAINING_HELPERS = {
    "rasa.utils.tensorflow.callback": ("RasaTrainingLogger", "RasaModelCheckpoint"),
    "rasa.utils.tensorflow.data_generator": ("RasaBatchDataGenerator",),
    "rasa.graph_components.validators.default_recipe_validator": ("DefaultV1RecipeValidator",),
}


def leave_tensorflow_unloaded() -> None:
    """Importing it takes most of Rasa's start and of its memory, and the bot has no TensorFlow component."""
    for name, classes in TRAINING_HELPERS.items():
        placeholder = ModuleType(name)
        vars(placeholder).update({class_name: type(class_name, (), {}) for class_name in classes})
        sys.modules[name] = placeholder


def compile_reply_schema_once() -> None:
    """Rasa checks its own JSON schema anew for each action's reply. The reply itself is still checked."""
    remote_action = import_module("rasa.core.actions.action").RemoteAction
    schema = remote_action.action_response_format_spec()
    validator = import_module("jsonschema.validators").validator_for(schema)(schema)
    remote_action._validate_action_result = staticmethod(validator.validate)
