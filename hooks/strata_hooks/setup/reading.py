"""Read a host's settings, in JSON with comments or in TOML."""

import json
import tomllib
from collections.abc import Iterable, Iterator

from strata.record import Json
from strata_hooks.host import Obstacle
from strata_hooks.payload import part
from strata_hooks.setup import jsonc
from strata_hooks.setup.files import BOM, BadSettings, read_text


def parse_settings(text: str, path: str) -> Json:
    language = "TOML" if path.endswith(".toml") else "JSON"
    try:
        value = tomllib.loads(text) if language == "TOML" else jsonc.loads(as_document(text))
    except ValueError as error:
        raise BadSettings(path, f"is not valid {language} ({error}): mend it") from error
    except RecursionError:
        raise BadSettings(path, "nests too deeply to be read: mend it") from None
    if not isinstance(value, dict):
        raise BadSettings(path, "should hold one object, in braces: mend it")
    return value


def as_document(text: str) -> str:
    """Give an empty object to JSON text that is blank, or only comments."""
    if not jsonc.is_blank(text):
        return text
    return f"{text}\n{{}}\n" if text.strip() else "{}\n"


def read_settings(path: str) -> Json:
    """Return a file's settings. One that is missing or broken sets nothing."""
    try:
        return parse_settings((read_text(path) or "").removeprefix(BOM), path)
    except BadSettings:
        return {}


def unless_plain_json(path: str, *, reads_mark: bool = False) -> Iterator[Obstacle]:
    """For a host that silently ignores a file with comments or trailing commas."""
    text = read_text(path) or "{}"
    try:
        json.loads(text.removeprefix(BOM) if reads_mark else text)
    except ValueError:
        extras = "comments, trailing commas and byte order mark"
        wrong = f"{path} is not plain JSON, so the host ignores all of it"
        yield Obstacle("syntax", wrong, f"Take out its {extras}.")


def nearest_setting(paths: Iterable[str], *keys: str) -> tuple[str, object]:
    """Return the first file that has the setting, and its value."""
    for path in paths:
        table = part(read_settings(path), *keys[:-1])
        if keys[-1] in table:
            return path, table[keys[-1]]
    return "", None
