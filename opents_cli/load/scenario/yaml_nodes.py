"""YAML as a tree of text with line numbers.

PyYAML's own constructor takes a repeated key silently and reads the ID `01000000` as an octal
number, and its composer recurses without limit. So the tree is built from the parser's events.
"""

from typing import Final, TypeAlias

import yaml

from opents_cli.core import limits
from opents_cli.core.problems import InputError, Position
from opents_cli.load.scenario.paths import BACKSLASH_HINT

_QUOTE_HINT: Final = "If this is meant as text, put it in single quotes."
_BLOCK_HINT: Final = "Check the indentation. A grid or INI text needs a | after its key."
_TOO_DEEP: Final = f"nested deeper than the limit of {limits.YAML_DEPTH}"
_TOO_LARGE: Final = f"larger than the limit of {limits.SCENARIO_BYTES >> 20} MB"
_LOADER: Final = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS: Final = ("", "~", "null", "Null", "NULL")
_MERGE: Final = "<<"

Value: TypeAlias = "str | list[Node] | dict[str, Node] | None"


class Node:
    def __init__(self, value: Value, position: Position, style: str = "") -> None:
        self.value = value
        self.position = position
        """For a mapping's value, where its key is."""
        self.style = style
        """How text was written: `|`, `>`, a quote mark, or empty for plain."""
        self.size = 1
        self.characters = len(value) if isinstance(value, str) else 0
        self.depth = int(isinstance(value, list | dict))


class _Builder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.root: Node | None = None
        self.values = 0
        self.characters = 0
        self.anchors: dict[str, Node] = {}
        self.open: list[tuple[Node, str | None, list[Node]]] = []
        """Each collection being read, with its anchor and its children so far."""

    def take(self, event: yaml.Event) -> None:
        position = Position(self.name, event.start_mark.line + 1 if event.start_mark else 0)
        if getattr(event, "tag", None):
            raise InputError("a scenario has no use for a YAML ! tag", position, _QUOTE_HINT)
        if isinstance(event, yaml.ScalarEvent):
            null = not event.style and event.value in _NULLS
            node = Node(None if null else event.value, position, event.style or "")
            self._add(self._counted(node), event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Node({} if isinstance(event, yaml.MappingStartEvent) else [], position)
            self.open.append((self._counted(node), event.anchor, []))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close()
        elif isinstance(event, yaml.AliasEvent):
            self._add(self._alias(event.anchor or "", position), None)
        elif isinstance(event, yaml.DocumentStartEvent) and self.root is not None:
            raise InputError("a second YAML document", position, "Give each scenario its own file.")

    def _counted(self, node: Node) -> Node:
        self.values += node.size
        self.characters += node.characters
        if self.values > limits.YAML_NODES:
            raise InputError(f"more than the limit of {limits.YAML_NODES:,} values", node.position)
        if self.characters > limits.SCENARIO_BYTES:
            raise InputError(f"its aliases make it {_TOO_LARGE}", node.position)
        if len(self.open) + node.depth > limits.YAML_DEPTH:
            raise InputError(_TOO_DEEP, node.position)
        return node

    def _alias(self, anchor: str, position: Position) -> Node:
        original = self.anchors.get(anchor)
        if original is None:
            raise InputError(f"*{anchor} follows no complete &{anchor}", position, _QUOTE_HINT)
        node = Node(original.value, position, original.style)
        node.size, node.characters, node.depth = original.size, original.characters, original.depth
        return self._counted(node)

    def _close(self) -> None:
        node, anchor, children = self.open.pop()
        node.size += sum(child.size for child in children)
        node.characters = sum(child.characters for child in children)
        node.depth = 1 + max((child.depth for child in children), default=0)
        node.value = _mapping(children) if isinstance(node.value, dict) else children
        self._add(node, anchor)

    def _add(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self.anchors[anchor] = node
        if self.open:
            self.open[-1][2].append(node)
        else:
            self.root = node


def _mapping(children: list[Node]) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise InputError("a key must be a word or a number", key.position)
        if key.value in entries:
            raise InputError(
                f"the key {key.value} is repeated",
                key.position,
                f"It is also on line {entries[key.value].position.line}. Keep one of them.",
            )
        if value.style != "|":  # A block's own line tells where its text begins.
            value.position = key.position
        entries[key.value] = value
    merged = entries.pop(_MERGE, None)
    if merged is not None:
        for source in merged.value if isinstance(merged.value, list) else [merged]:
            if not isinstance(source.value, dict):
                raise InputError(f"{_MERGE} must name a mapping", merged.position)
            entries = source.value | entries
    return entries


def parse_yaml(text: str | bytes, name: str) -> Node:
    if len(text) > limits.SCENARIO_BYTES:
        raise InputError(_TOO_LARGE, Position(name))
    builder = _Builder(name)
    try:
        for event in yaml.parse(text, _LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, name) from None
    except yaml.reader.ReaderError as error:
        before = text[: error.position]
        breaks = before.count("\n") if isinstance(before, str) else before.count(b"\n")
        raise InputError(
            f"not text that YAML can read: {error.reason}",
            Position(name, breaks + 1),
            "Save the file as UTF-8.",
        ) from None
    return builder.root or Node(None, Position(name, 1))


def _syntax_error(error: yaml.MarkedYAMLError, text: str | bytes, name: str) -> InputError:
    line = error.problem_mark.line if error.problem_mark else 0
    lines = (text if isinstance(text, str) else text.decode(errors="replace")).split("\n")
    nearby = "".join(lines[max(line - 1, 0) : line + 1])
    context, problem = error.context or "", error.problem or ""
    if "nesting" in problem:  # The parser looks ahead, and can reach a limit of its own first.
        return InputError(_TOO_DEEP, Position(name, line + 1))
    if any(each.startswith("```") for each in lines):
        hint = "Delete the ``` lines that were copied with it."
    elif "escape" in problem or "hex" in problem:
        hint = BACKSLASH_HINT
    elif "\t" in nearby:
        hint = "Indent with spaces: YAML takes no tabs."
    elif "\xa0" in nearby:
        hint = "There is a no-break space here, as web pages have. Type a plain one in its place."
    elif error.context_mark and ("flow" in context or "quoted" in context):
        line = error.context_mark.line
        hint = "A bracket or quote that opens on this line lacks a comma or is not closed."
    else:
        hint = _BLOCK_HINT
    return InputError(f"not valid YAML: {problem}", Position(name, line + 1), hint)
