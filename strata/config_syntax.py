"""Parse a settings file, and name each fault with its line and a likely fix."""

import json
import re
import tomllib
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any

from strata.settings import SETTINGS, ConfigError

# The parser's time and memory grow with the square of a dotted key's length.
_MAX_DOTS = 100


class ConfigFile:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self._text = text
        self._lines = text.split("\n")

    def settings(self) -> dict[str, Any]:
        """Return what the file sets, under keys such as `trash.max_days`."""
        flat: dict[str, Any] = {}
        for name, value in self._parse().items():
            is_section = isinstance(value, dict) and name.lower() in _SECTIONS
            inner = {f"{name}.{key}": value[key] for key in value} if is_section else {name: value}
            for spelled, setting in inner.items():
                key = spelled.lower()
                twice = f"`{key}` is set under two spellings. Keep one." if key in flat else None
                if problem := twice or _problem(key, setting):
                    raise self.fault(problem, spelled.rpartition(".")[2], self.line_of(name))
                flat[key] = setting
        return flat

    def fault(self, problem: str, key: str, start: int = 1) -> ConfigError:
        return ConfigError(f"{self.path}, line {self.line_of(key, start)}", problem)

    def line_of(self, key: str, start: int = 1) -> int:
        """Return the first line from `start` that sets `key` or opens its table, else `start`."""
        sets = re.compile(rf"""(?:^|[\[{{,.])\s?["']?{re.escape(key)}["']?\s*[=\].]""", re.I)
        lines = enumerate(map(str.strip, self._lines[start - 1 :]), start)
        return next((n for n, line in lines if line[:1] != "#" and sets.search(line)), start)

    def table_lines(self, name: str) -> list[int]:
        """Return the line of each `[[name]]`."""
        opens = re.compile(rf"\s*\[\[\s*{name}\s*\]\]", re.I)
        return [number for number, line in enumerate(self._lines, 1) if opens.match(line)]

    def _parse(self) -> dict[str, Any]:
        for number, line in enumerate(self._lines, 1):
            if line.count(".") > _MAX_DOTS and not line.lstrip().startswith("#"):
                problem = f"holds more than {_MAX_DOTS} dots. Split it over several lines."
                raise ConfigError(f"{self.path}, line {number}", problem)
        try:
            # The round trip turns dates into text.
            return dict(json.loads(json.dumps(tomllib.loads(self._text), default=str)))
        except (ValueError, RecursionError) as error:
            hint = 'Fix that line; text needs straight quotes, as in path = "data".'
            raise ConfigError(self.path, f"is not valid TOML: {error}. {hint}") from error


def suggestion(word: str, known: Iterable[str], otherwise: str = "Remove it.") -> str:
    near = get_close_matches(word[:60], list(known), n=1, cutoff=0.5)
    return f"Did you mean `{near[0]}`?" if near else otherwise


def _problem(key: str, value: Any) -> str | None:
    if key in _SECTIONS:
        return f"`{key}` is a section. Write [{key}] on a line, with its settings below."
    if key not in SETTINGS:
        return f"there is no setting `{key:.60}`. {suggestion(key, [*SETTINGS, *_SECTIONS])}"
    fits, wanted = _OWN_SHAPES.get(key) or _SHAPES[type(SETTINGS[key][0])]
    return None if fits(value) else f"`{key}` must be {wanted.format(key)}, not {value!r:.40}."


def _is_positive(value: Any) -> bool:
    return type(value) in (int, float) and 0 < value < 1e12


def _is_list_of_text(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _is_table_of_lists(value: Any) -> bool:
    return isinstance(value, dict) and all(map(_is_list_of_text, value.values()))


def _is_list_of_tables(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


_SECTIONS = {key.partition(".")[0] for key in SETTINGS if "." in key}
_Shape = tuple[Callable[[Any], bool], str]  # a test of a value, and what to ask for if it fails
_SHAPES: dict[type, _Shape] = {
    bool: (lambda value: isinstance(value, bool), "true or false, without quotes"),
    int: (_is_positive, "a number above zero"),
    float: (_is_positive, "a number above zero"),
    dict: (_is_table_of_lists, 'a table of lines such as "phrase" = ["handle"]'),
    list: (_is_list_of_text, 'a list of words in quotes, such as ["one", "two"]'),
}
_TABLES: _Shape = (_is_list_of_tables, "written as [[{}]], with two brackets")
_OWN_SHAPES: dict[str, _Shape] = {
    "gate.recoverable": (lambda value: value in ("stop", "run"), '"stop" or "run"'),
    "law": _TABLES,
    "exception": _TABLES,
}
