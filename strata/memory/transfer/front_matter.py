"""The YAML at the top of a note."""

import re
from typing import Any

import yaml

from strata.errors import StrataError

_MAX_CHARACTERS = 200_000
_MAX_EXPORTED = 5_000_000  # an export keeps every alias in one note
_FRONT = re.compile(r"\A\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M)
# Agents write these as they would a sentence, so a colon, `#` or quote in one means nothing more.
_PROSE = re.compile(
    r"(?im)^((?:description|name|title|summary):[ \t]+)(\S(?:.*\S)?)[ \t]*$(?!\n[ \t]+\S)"
)
_ALREADY_YAML = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[|>][-+\d]*""")


def join_note(front: dict[str, Any], body: str) -> str:
    properties = yaml.safe_dump(front, sort_keys=False, allow_unicode=True, width=1 << 20)
    return f"---\n{properties}---\n{body}\n"


def split_note(text: str) -> tuple[dict[str, Any], str]:
    """Invert join_note. Every value is read as text, so a tag such as `no` or `1.10` is kept."""
    match = _FRONT.match(text)
    if not match:
        return {}, text
    if len(match[1]) > (_MAX_EXPORTED if match[1].startswith("strata_") else _MAX_CHARACTERS):
        raise StrataError("too_large", "Its front matter is too long. Trim it.")
    try:
        front = yaml.load(_with_prose_quoted(match[1]), yaml.BaseLoader) or {}
    except RecursionError:
        raise StrataError("too_large", "Its front matter is too deep. Flatten it.") from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        line = f" at its line {mark.line + 1}" if mark else ""
        raise StrataError(
            "bad_note", f"Its front matter is not valid YAML{line}. Quote values that hold a colon."
        ) from None
    if not isinstance(front, dict):
        return {}, text  # prose between two rules
    return {name.strip().lower(): value for name, value in front.items()}, text[match.end() :]


def _with_prose_quoted(front: str) -> str:
    def quote(line: re.Match[str]) -> str:
        is_quoted = _ALREADY_YAML.fullmatch(line[2])
        return line[0] if is_quoted else line[1] + "'" + line[2].replace("'", "''") + "'"

    return _PROSE.sub(quote, front)
