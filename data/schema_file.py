"""Read a schema's YAML, and word its mistakes by key and line."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from .errors import SchemaError
from .spelling import shown

MAX_BYTES = 500_000
MAX_NODES = 100_000  # anchors can make a small file stand for billions of values
MOST_MISTAKES_SHOWN = 12

_TAG = "tag:yaml.org,2002:"
_PLAIN_WORDS = {
    "missing": "this key is required",
    "model_type": "must be keys with their values, such as `name: ...`",
    "dict_type": "must be keys with their values",
    "tuple_type": "must be a list, such as [a, b]",
    "string_type": "must be text",
    "string_too_short": "must not be empty",
    "string_pattern_mismatch": "must not hold a control character, nor a name a line break",
    "float_parsing": "must be a number, written with a decimal point",
    "float_type": "must be a number",
    "int_parsing": "must be a whole number",
    "bool_parsing": "must be true or false",
    "too_long": "has more than the limit of {max_length} items",
    "too_short": "needs at least {min_length} item(s)",
}

Model = TypeVar("Model", bound=BaseModel)


class _Loader(yaml.SafeLoader):
    """Only plain decimals are numbers: `no`, `off`, `01` and `12:30` stay labels, and `1e-5` is one."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag in (f"{_TAG}null", f"{_TAG}merge")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


for _kind, _pattern in (
    ("int", r"-?(0|[1-9]\d{0,17})$"),
    ("float", r"-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$"),
):
    _Loader.add_implicit_resolver(_TAG + _kind, re.compile(_pattern, re.ASCII), list("-0123456789"))


def read(path: Path) -> dict[str, Any]:
    return _parse(path)[1]


def load(path: Path, model: type[Model], *, context_of: Callable[[dict[str, Any]], object]) -> Model:
    root, content = _parse(path)
    try:
        return model.model_validate(content, context=context_of(content))
    except ValidationError as error:
        mistakes = list(dict.fromkeys(_mistakes(error, root, model)))
        if len(mistakes) == 1:
            raise SchemaError(f"{path}: {mistakes[0]}") from error
        lines = "".join(f"\n  {mistake}" for mistake in mistakes[:MOST_MISTAKES_SHOWN])
        first = f" The first {MOST_MISTAKES_SHOWN}:" if len(mistakes) > MOST_MISTAKES_SHOWN else ""
        raise SchemaError(f"{path} has {len(mistakes)} things to put right.{first}{lines}") from error


def _parse(path: Path) -> tuple[yaml.Node, dict[str, Any]]:
    try:
        with path.open("rb") as file:
            written = file.read(MAX_BYTES + 1)
        if len(written) > MAX_BYTES:
            raise SchemaError(f"{path} is over a schema's limit of {MAX_BYTES:,} bytes. Is it the table?")
        loader = _Loader(written)
        root = loader.get_single_node()
        if not isinstance(root, yaml.MappingNode):
            raise SchemaError(
                f"{path} is not a schema, which has the keys `dataset`, `budget`, `outcome` and `features`. "
                "Draft one with `foiltalk schema TABLE`."
            )
        _check_nodes(path, root)
        return root, loader.construct_document(root)
    except OSError as error:
        raise SchemaError(f"Cannot read the schema {path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        begun = f" (in the part begun on line {error.context_mark.line + 1})" if error.context_mark else ""
        raise SchemaError(
            f"{path}{line}: this is not valid YAML: {error.problem}{begun}. Indent with plain spaces, close "
            "every bracket, and put quotes around text that holds any of : # [ ] { } ? %."
        ) from error
    except yaml.YAMLError as error:
        raise SchemaError(f"{path} is not UTF-8 text. Save the schema with the encoding UTF-8.") from error
    except (RecursionError, ValueError, LookupError, AttributeError) as error:
        raise SchemaError(f"{path} is nested too deeply, or has a `!!` tag that does not fit.") from error


def _check_nodes(path: Path, root: yaml.Node) -> None:
    """Refuse a key given twice, of which YAML would silently keep the last."""
    waiting, count = [root], 0
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.ScalarNode):
            continue
        if (count := count + len(node.value)) > MAX_NODES:
            raise SchemaError(f"{path} is over a schema's limit of {MAX_NODES:,} values, anchors expanded.")
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
            continue
        seen: set[Hashable] = set()
        for key, value in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise SchemaError(
                        f"{path}, line {key.start_mark.line + 1}: the key {shown(key.value)} is given twice. "
                        "Keep one, or begin the next item of a list with '- '."
                    )
                seen.add(key.value)
            waiting.append(value)


def _mistakes(error: ValidationError, root: yaml.Node, model: type[BaseModel]) -> Iterator[str]:
    found = error.errors(include_url=False)
    for mistake in found:
        place = mistake["loc"]
        deeper = (other["loc"] for other in found if len(other["loc"]) > len(place))
        if mistake["type"] == "too_short" and any(other[: len(place)] == place for other in deeper):
            continue  # the list is only short because its items have mistakes of their own
        line, key = _locate(root, place)
        problem = _problem(mistake, model).rstrip(".?")
        ending = "?" if "Did you mean" in problem else "."
        yield f"line {line}, {key}: {problem}{ending}" if key else problem + ending


def _problem(mistake: Mapping[str, Any], model: type[BaseModel]) -> str:
    kind, last = mistake["type"], (mistake["loc"] or ("",))[-1]
    if kind == "extra_forbidden":
        described = model.model_json_schema()
        keys = {key for part in (described, *described["$defs"].values()) for key in part["properties"]}
        if last in keys:
            return "this key does not belong here. Check its indentation"
        near = get_close_matches(str(last).lower(), sorted(keys), n=1)
        return "there is no such key" + (f". Did you mean `{near[0]}`" if near else "")
    if kind == "missing" and isinstance(last, int):
        return "needs two numbers, such as [0, 10]"
    if kind in _PLAIN_WORDS:
        return _PLAIN_WORDS[kind].format_map(mistake.get("ctx", {}))
    return str(mistake["msg"]).removeprefix("Value error, ").replace("Input should", "must")


def _locate(root: yaml.Node, place: tuple[int | str, ...]) -> tuple[int, str]:
    """The line of a place, and its key as in `features[Age].range`."""
    node, line, key = root, root.start_mark.line, ""
    for step in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            name = _entry(node, "name")
            is_named = name is not None and isinstance(name[1], yaml.ScalarNode) and name[1].value
            line, key = (
                node.start_mark.line,
                f"{key}[{name[1].value[:40] if name and is_named else step + 1}]",
            )
        elif isinstance(node, yaml.MappingNode):
            key = f"{key}.{step}"
            if (entry := _entry(node, step)) is None:
                break
            line, node = entry[0].start_mark.line, entry[1]
        else:
            break
    return line + 1, key.lstrip(".")


def _entry(node: yaml.Node, name: int | str) -> tuple[yaml.Node, yaml.Node] | None:
    entries = node.value if isinstance(node, yaml.MappingNode) else []
    return next(((key, value) for key, value in entries if key.value == str(name)), None)
