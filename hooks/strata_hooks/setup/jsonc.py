"""Edit JSON that may hold comments and trailing commas, leaving all other text as it is."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

Path = Sequence[str | int]

# A string or comment that is never closed still matches, so that it is scanned only once.
_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_COMMENT = r"(?>//[^\n]*|/\*.*?(?:\*/|(?P<unclosed>\Z)))"
_TOKEN = re.compile(rf"(?P<skip>\s+|{_COMMENT})|{_STRING}|[^\s\"/,:\[\]{{}}]+|.", re.DOTALL)
_COMMENTS = re.compile(rf"{_STRING}|(?P<noise>{_COMMENT})", re.DOTALL)
_LAST_COMMAS = re.compile(rf"{_STRING}|[\[{{]\s*+,|(?P<noise>,)(?=\s*+[\]}}])", re.DOTALL)
_INDENT = re.compile(r"^[ \t]+(?=\")", re.MULTILINE)


@dataclass
class _Node:
    """Where a value stands. A member of an object starts at its key."""

    start: int
    value_start: int
    end: int = 0
    comma: int | None = None  # the one that follows it
    children: dict[str | int, "_Node"] = field(default_factory=dict)


def loads(text: str) -> Any:
    """Parse the text, or raise ValueError with the line and column at fault."""
    plain = _LAST_COMMAS.sub(_blanked, _COMMENTS.sub(_blanked, text))
    return json.loads(plain, object_pairs_hook=_without_repeats)


def _blanked(found: re.Match[str]) -> str:
    if not found["noise"]:
        return found[0]
    if found.groupdict().get("unclosed") is not None:
        raise ValueError("a comment is never closed")
    return re.sub(r"[^\n]", " ", found[0])


def is_blank(text: str) -> bool:
    return all(token["skip"] and token["unclosed"] is None for token in _TOKEN.finditer(text))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for key, value in pairs:
        if key in members:
            raise ValueError(f"the key {key!r} stands twice in one object")
        members[key] = value
    return members


def put(text: str, path: Path, value: object) -> str:
    """Set the value at `path`, making what is missing. An index past a list's end appends."""
    node = _outline(text)
    for depth, key in enumerate(path):
        if key not in node.children:
            for inner in reversed(path[depth + 1 :]):
                value = [value] if isinstance(inner, int) else {inner: value}
            return _append(text, node, key, value)
        node = node.children[key]
    spelled = _spell(text, value, _margin(text, node.start))
    return text[: node.value_start] + spelled + text[node.end :]


def remove(text: str, path: Path) -> str:
    """Invert a `put` that appended."""
    parent = _outline(text)
    for key in path[:-1]:
        parent = parent.children[key]
    node, siblings = parent.children[path[-1]], list(parent.children.values())
    start = len(text[: node.start].rstrip(" \t"))
    # The line break before it goes too, unless it ends a comment that would swallow what follows.
    if not text[node.end :].partition("\n")[0].strip(" \t\r,"):
        start = len(text[:start].removesuffix("\n").removesuffix("\r"))
    cuts = [(start, node.end)]
    comma = siblings[-2].comma if node.comma is None and len(siblings) > 1 else node.comma
    if comma is not None:
        cuts.append((comma, comma + 1))
    for first, last in sorted(cuts, reverse=True):
        text = text[:first] + text[last:]
    return text


def _append(text: str, parent: _Node, key: str | int, value: object) -> str:
    last = next(reversed(parent.children.values()), None)
    outer = _margin(text, parent.value_start)
    alone_on_line = last and "\n" in text[parent.value_start : last.start]
    margin = _margin(text, last.start) if last and alone_on_line else outer + _indent(text)
    label = "" if isinstance(key, int) else f"{json.dumps(key)}: "
    added = _newline(text) + margin + label + _spell(text, value, margin)
    at = len(text[: parent.end - 1].rstrip())  # after any comment on the last member
    if "\n" not in text[at : parent.end]:
        added += _newline(text) + outer
    if last is None:
        return text[:at] + added + text[at:]
    if last.comma is not None:
        return text[:at] + added.rstrip() + "," + text[at:]
    return text[: last.end] + "," + text[last.end : at] + added + text[at:]


def _spell(text: str, value: object, margin: str) -> str:
    return json.dumps(value, indent=_indent(text)).replace("\n", _newline(text) + margin)


def _indent(text: str) -> str:
    first = _INDENT.search(text)
    return first[0] if first else "  "


def _newline(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _margin(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _outline(text: str) -> _Node:
    """Find every value in text that `loads` accepts."""
    tokens = (token for token in _TOKEN.finditer(text) if not token["skip"])
    first = next(tokens)
    return _value(first.start(), first, tokens)


def _value(start: int, first: re.Match[str], tokens: Iterator[re.Match[str]]) -> _Node:
    node = _Node(start, first.start(), first.end())
    if first[0] not in ("{", "["):
        return node
    while (token := next(tokens))[0] not in ("}", "]"):
        if token[0] == ",":
            next(reversed(node.children.values())).comma = token.start()
        elif first[0] == "[":
            node.children[len(node.children)] = _value(token.start(), token, tokens)
        else:
            next(tokens)  # the colon
            node.children[json.loads(token[0])] = _value(token.start(), next(tokens), tokens)
    node.end = token.end()
    return node
