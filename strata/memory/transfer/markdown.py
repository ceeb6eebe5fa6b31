"""Read a Markdown note as one memory, or an agent's list of instructions as one an item."""

import os
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from strata.memory.arguments import MAX_ITEMS, MAX_TEXT
from strata.memory.handles import fold
from strata.memory.state import KINDS
from strata.memory.transfer.front_matter import split_note
from strata.memory.transfer.items import Item, Names, Note, Skipped
from strata.record import Json
from strata.system import paths

_LISTS = {"claude", "claude.local", "memory", "agents", "gemini", "copilot-instructions"}
_HEADING = re.compile(r"#{1,6}[ \t]+(.*)")
_BULLET = re.compile(r"(?:[-*+]|\d{1,3}[.)])[ \t]+")
_RULE = re.compile(r"[-*_= \t]{3,}")
_TAG = re.compile(r"(?<!\S)#([\w/-]*)")
_WIKI_LINK = re.compile(r"(?<!!)\[\[([^\[\]|#^\n]{1,200})[^\[\]\n]{0,200}\]\]")
_KINDS_OF_TYPES = {"feedback": "correction"}  # Claude Code's other types are facts
_TRUE = ("true", "yes", "on")


class _Block(NamedTuple):
    line: int
    heading: str
    lines: list[str]


def read_markdown(path: str, text: str) -> Iterator[Item]:
    front, body = split_note(text)
    name = os.path.splitext(os.path.basename(path))[0]
    if "strata_aliases" in front:
        yield Names(path, front["strata_aliases"], front.get("strata_scopes", ()))
    elif "strata_id" in front:
        fields = {key: front.get(key) for key in ("tags", "entities", "attributes")}
        yield Note(path, _properties(front) | fields | {"text": body}, exported=front)
    elif not (body := _described(front, body)).strip():
        yield Skipped(path, "It has no text.")
    elif name.lower() in _LISTS or len(body.strip()) > MAX_TEXT:
        first_line = text.count("\n") - body.count("\n")
        for block in _blocks(body):
            piece, where = "\n".join(block.lines), f"{path}:{first_line + block.line}"
            yield Note(where, _fields(front, name, piece, block.heading), mentions=_links(piece))
    else:
        fields = _fields(front, name, body, "")
        yield Note(path, fields, name, paths.realpath(path), _links(body))
        if aliases := _listed(front.get("aliases"), ","):
            yield Names(path, [[f"note:{alias}", f"note:{name}"] for alias in aliases])


def _described(front: dict[str, Any], body: str) -> str:
    """Put a note's description before its text, unless the text says the same."""
    description = front.get("description")
    if not isinstance(description, str) or description.strip() in body:
        return body
    return f"{description.strip()}\n\n{body.lstrip()}"


def _type_of(front: dict[str, Any]) -> str:
    nested = front.get("metadata")
    return _word(front.get("type") or (nested.get("type") if isinstance(nested, dict) else None))


def _properties(front: dict[str, Any]) -> Json:
    """Return the properties that mean to us what they say. Others are the owner's own."""
    kind = _word(front.get("kind")) or _KINDS_OF_TYPES.get(_type_of(front), _type_of(front))
    fields: Json = {"kind": kind if kind in KINDS else None}
    fields["pin"] = _word(front.get("pinned") or front.get("pin")) in _TRUE
    ours = ["key", "expires", "scope"] if "strata_id" in front else ["key"]
    ours += ["due"] if kind == "todo" else []
    return fields | {name: front[name] for name in ours if front.get(name)}


def _fields(front: dict[str, Any], name: str, text: str, heading: str) -> Json:
    inline = [tag for tag in _TAG.findall(_prose(text)) if not tag.isdecimal()]
    tags = [tag.lstrip("#") for tag in _listed(front.get("tags") or front.get("tag"), r"[,\s]")]
    tags += [] if _type_of(front) in KINDS else [_type_of(front)[:100]]
    titles = [title[:200] for title in _listed([front.get("name")], "")]
    notes = [f"note:{each}" for each in (name, *titles, *_links(text))]
    return _properties(front) | {
        "text": text,
        "tags": _usable([*tags, *inline, heading[:100]]),
        "entities": _usable(_listed(front.get("entities"), ",") + notes),
        "attributes": _usable(_listed(front.get("attributes"), ",")),
    }


def _usable(handles: list[str]) -> list[str]:
    spaced = (" ".join(handle.split()) for handle in handles)
    named = (each for each in spaced if fold(each.rpartition(":")[2] or each).strip(":"))
    return list(dict.fromkeys(each.rstrip(":") for each in named))[:MAX_ITEMS]


def _word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _listed(value: object, separator: str) -> list[str]:
    items = re.split(separator, value) if isinstance(value, str) else value
    listed = items if isinstance(items, list) else []
    return [item.strip() for item in listed if isinstance(item, str) and item.strip()]


def _links(text: str) -> tuple[str, ...]:
    targets = (target.strip().rpartition("/")[2] for target in _WIKI_LINK.findall(_prose(text)))
    return tuple(dict.fromkeys(target.removesuffix(".md") for target in targets))


def _prose(text: str) -> str:
    """Leave out code, where `#include` is no tag and `[[ -f x ]]` no link."""
    return " ".join(" ".join(part.split("`")[::2]) for part in text.split("```")[::2])


def _blocks(body: str) -> list[_Block]:
    """Split at paragraphs and outermost bullets. Code and what a colon announces stay attached."""
    blocks: list[_Block] = []
    heading, in_code, is_open, is_announced, gap = "", False, False, False, False
    for number, line in enumerate(body.split("\n"), 1):
        is_fence = line.lstrip().startswith(("```", "~~~"))
        title, bullet = _HEADING.fullmatch(line), _BULLET.match(line)
        if in_code:
            blocks[-1].lines.append(line)
        elif not line.strip():
            gap = True
            continue
        elif title or _RULE.fullmatch(line):
            heading = title[1].strip("# \t") if title else heading
            is_open = False
        elif is_open and (is_fence or line[0].isspace() or (is_announced if bullet else not gap)):
            blocks[-1].lines.extend(["", line.rstrip()] if gap else [line.rstrip()])
        else:
            blocks.append(_Block(number, heading, [line[bullet.end() if bullet else 0 :].rstrip()]))
            is_open, is_announced = True, not bullet and line.rstrip().endswith(":")
        if is_fence:
            in_code = not in_code
        gap = False
    return blocks
