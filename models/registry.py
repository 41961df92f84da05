"""Every model that can be trained. It loads no numerical library, so the command's help can read it."""

from ..data import InvalidValueError, Schema

# Each is trained by the module of its name in `training/`. New ones go last: studies' seeds use the order.
MODELS = ("logistic", "diffprivlib-logistic", "diffprivlib-bayes", "opacus-mlp", "pate-tree", "additive")
DEFAULT_MODEL = "logistic"
SLOW_MODELS = ("pate-tree",)  # a sweep leaves them out unless they are named


def model_named(name: str | None, schema: Schema | None = None) -> str:
    """The model that is asked for, or else the schema's, or else the default."""
    chosen = name if name is not None else (schema and schema.model) or DEFAULT_MODEL
    if chosen not in MODELS:
        source = ", which `model` in the schema names" if name is None else ""
        raise InvalidValueError(f"There is no model {chosen!r}{source}. The models are: {', '.join(MODELS)}.")
    return chosen
