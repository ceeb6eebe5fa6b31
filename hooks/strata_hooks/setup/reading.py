"""Read a host's settings, in JSON with comments or in TOML."""

import tomllib

from strata.record import Json
from strata_hooks.setup import jsonc
from strata_hooks.setup.settings_file import BOM, BadSettings, read_text


def parse_settings(text: str, path: str) -> Json:
    language = "TOML" if path.endswith(".toml") else "JSON"
    try:
        value = tomllib.loads(text) if language == "TOML" else jsonc.loads(as_document(text))
    except ValueError as error:
        raise BadSettings(path, f"is not valid {language} ({error}): fix it") from error
    except RecursionError:
        raise BadSettings(path, "nests too deeply to be read: fix it") from None
    if not isinstance(value, dict):
        raise BadSettings(path, "should hold one object, in braces: fix it")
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


def is_readable(path: str) -> bool:
    try:
        parse_settings((read_text(path) or "").removeprefix(BOM), path)
    except BadSettings:
        return False
    return True
