"""Decodes a YAML tree into the structs of the scenario format, or names the line that is wrong.

The declared type decides what a scalar is, so an ID stays text however much it looks like a number.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, Final

from msgspec import inspect

from opents_cli.core.clock import turn_at
from opents_cli.core.problems import InputError, near_miss
from opents_cli.core.words import listed
from opents_cli.load.scenario.format import (
    LARGEST,
    OR_CLOCK,
    OR_WAYPOINT,
    SCENARIO_FORMAT,
    Count,
    ScenarioFile,
    Waypoint,
)
from opents_cli.load.scenario.yaml_nodes import Node

_FLAGS: Final = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER: Final = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL: Final = re.compile(r"[-+]?(?:[0-9]{1,18}\.?[0-9]*|\.[0-9]+)")
_MISFIT: Final = object()


def decode_scenario(root: Node) -> ScenarioFile:
    _check_format(root)
    file: ScenarioFile = _decode(root, _scenario_type(), "a scenario")
    return file


@cache
def _scenario_type() -> inspect.Type:
    return inspect.type_info(ScenarioFile)


def _check_format(root: Node) -> None:
    """Comes first, because a later format's new keys would otherwise be called misspelt."""
    node = root.value.get("format") if isinstance(root.value, dict) else None
    if node is not None and node.value != str(SCENARIO_FORMAT):
        raise InputError(
            f"format is {_shown(node)}, and this release reads format {SCENARIO_FORMAT}",
            node.position,
            "Upgrade opents if a later release wrote the file.",
        )


def _decode(node: Node, wanted: inspect.Type, label: str) -> Any:
    options = _options(wanted)
    if node.value is None and any(isinstance(option, inspect.NoneType) for option in options):
        return None
    takes_cell = any(_has_mark(option, OR_WAYPOINT) for option in options)
    if takes_cell and isinstance(node.value, dict) and node.value.keys() == {"waypoint"}:
        return Waypoint(_decode(node.value["waypoint"], inspect.type_info(Count), "waypoint"))
    for option in options:
        value = _decode_as(node, option, label)
        if value is not _MISFIT:
            return value
    words = [
        word
        for option in options
        if isinstance(option, inspect.LiteralType)
        for word in option.values
    ]
    raise InputError(
        f"{label} must be {_in_words(wanted)}, not {_shown(node)}",
        node.position,
        near_miss(node.value, map(str, words)) if isinstance(node.value, str) else "",
    )


def _options(wanted: inspect.Type) -> list[inspect.Type]:
    if isinstance(wanted, inspect.Metadata) and not _has_mark(wanted, OR_CLOCK, OR_WAYPOINT):
        return _options(wanted.type)
    if isinstance(wanted, inspect.UnionType):
        return [option for member in wanted.types for option in _options(member)]
    return [wanted]


def _has_mark(wanted: inspect.Type, *marks: Mapping[str, object]) -> bool:
    extra = wanted.extra_json_schema if isinstance(wanted, inspect.Metadata) else None
    return any(mark.keys() <= (extra or {}).keys() for mark in marks)


def _decode_as(node: Node, wanted: inspect.Type, label: str) -> Any:
    value = node.value
    if isinstance(wanted, inspect.Metadata):
        turn = turn_at(value) if isinstance(value, str) and _has_mark(wanted, OR_CLOCK) else None
        return _decode_as(
            node if turn is None else Node(str(turn), node.position), wanted.type, label
        )
    if isinstance(value, str):
        return _scalar(value, wanted)
    # A key with nothing after it is an empty list or mapping.
    if not isinstance(value, dict):
        items = value or []
        if isinstance(wanted, inspect.ListType):
            return [_decode(item, wanted.item_type, f"an entry of {label}") for item in items]
        if isinstance(wanted, inspect.TupleType) and len(items) == len(wanted.item_types):
            pairs = zip(items, wanted.item_types, strict=True)
            return tuple(_decode(item, kind, f"each number of {label}") for item, kind in pairs)
    if not isinstance(value, list):
        if isinstance(wanted, inspect.StructType):
            return _struct(node, value or {}, wanted, label)
        if isinstance(wanted, inspect.DictType):
            return _dictionary(value or {}, wanted, label)
    return _MISFIT


def _scalar(text: str, wanted: inspect.Type) -> Any:
    if isinstance(wanted, inspect.StrType):
        return text
    if isinstance(wanted, inspect.LiteralType):
        return text.lower() if text.lower() in wanted.values else _MISFIT
    if isinstance(wanted, inspect.BoolType):
        return _FLAGS.get(text.lower(), _MISFIT)
    if isinstance(wanted, inspect.IntType) and _INTEGER.fullmatch(text):
        return _within(int(text), wanted.ge, wanted.le)
    if isinstance(wanted, inspect.FloatType) and _DECIMAL.fullmatch(text):
        return _within(float(text), wanted.ge, wanted.le)
    return _MISFIT


def _within(number: float, least: float | None, most: float | None) -> Any:
    fits = (least is None or number >= least) and (most is None or number <= most)
    return number if fits else _MISFIT


def _struct(node: Node, entries: dict[str, Node], wanted: inspect.StructType, label: str) -> Any:
    fields = {field.encode_name: field for field in wanted.fields}
    values = {}
    for key, child in entries.items():
        if key not in fields:
            hint = _unknown_key_hint(key, list(fields))
            raise InputError(f"{key} is not a key of {label}", child.position, hint)
        values[fields[key].name] = _decode(child, fields[key].type, key)
    for key, field in fields.items():
        if field.required and key not in entries:
            raise InputError(f"{label} needs the key {key}", node.position)
    entry = wanted.cls(**values)
    entry.written_as(node)  # type: ignore[attr-defined]
    return entry


def _dictionary(entries: dict[str, Node], wanted: inspect.DictType, label: str) -> dict[Any, Any]:
    decoded = {}
    for text, child in entries.items():
        key = _decode(Node(text, child.position), wanted.key_type, f"a key of {label}")
        if key in decoded:
            raise InputError(f"the key {key} is repeated", child.position)
        decoded[key] = _decode(child, wanted.value_type, f"{text} in {label}")
    return decoded


def _unknown_key_hint(key: str, keys: list[str]) -> str:
    if ":" in key:
        return "Put a space after the colon."
    if key.isdigit():
        return "A comma ends a value. Write 2.25 with a point, and a cell as [x, y]."
    return near_miss(key, keys) or f"The keys are {listed(keys, most=len(keys))}."


def _in_words(wanted: inspect.Type) -> str:
    if isinstance(wanted, inspect.Metadata):
        title: str = (wanted.extra_json_schema or {}).get("title", "")
        if _has_mark(wanted, OR_WAYPOINT):
            return f"{title} or {{waypoint: N}}"
        if _has_mark(wanted, OR_CLOCK):
            return f"{_in_words(wanted.type)} or a time m:ss"
        return title or _in_words(wanted.type)
    if isinstance(wanted, inspect.UnionType):
        return listed([_in_words(member) for member in wanted.types], "or")
    if isinstance(wanted, inspect.LiteralType):
        return listed([str(value) for value in wanted.values], "or", len(wanted.values))
    if isinstance(wanted, inspect.IntType | inspect.FloatType):
        kind = "a whole number" if isinstance(wanted, inspect.IntType) else "a number"
        least = "" if wanted.ge == -LARGEST else f" from {wanted.ge:g}"
        return f"{kind}{least} up to {wanted.le:,}"
    if isinstance(wanted, inspect.StructType):
        keys = [field.encode_name for field in wanted.fields]
        return f"a mapping {{{', '.join(keys)}}}" if len(keys) <= 6 else "a mapping of keys"
    return {
        inspect.StrType: "text",
        inspect.BoolType: "true or false",
        inspect.NoneType: "null",
        inspect.ListType: "a list",
        inspect.TupleType: "a cell [x, y]",
    }.get(type(wanted), "a mapping of keys")


def _shown(node: Node) -> str:
    if isinstance(node.value, str):
        return repr(node.value if len(node.value) <= 40 else node.value[:40] + "...")
    if isinstance(node.value, list):
        return f"a list of {len(node.value)}"
    return "empty" if node.value is None else "a mapping"
