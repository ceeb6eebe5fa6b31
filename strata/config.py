"""The owner's settings, from `config.toml` in the store."""

import json
import os
from typing import Any

from strata.errors import StrataError
from strata.files import replace_file

MAX_CONFIG_BYTES = 256 * 1024

# key: (default, what it does). A value must have its default's type, and a number be above zero.
SETTINGS: dict[str, tuple[Any, str]] = {
    "gate.deadline_seconds": (
        5.0,
        "Stop a call that is not judged by then. Above 15 counts as 15.",
    ),
    "backfill.automatic": (True, "Run salience backfill on every save."),
    "hooks.session_start": (True, "Give an agent pinned memories and due to-dos when it starts."),
    "hooks.prompt": (True, "Give an agent the memories that a prompt names."),
    "hooks.declarations": (True, 'Save what the user says after "remember that".'),
    "hooks.outcomes": (True, "Record how each call ended, for the causal walk."),
    "hooks.deadline_seconds": (3.0, "A memory hook gives up after this long."),
    "triggers": (
        {},
        'Phrases in a prompt, and the handles that they recall: "ship it" = ["release"].',
    ),
    "trash.max_megabytes": (1024, "The most that the trash may hold."),
    "trash.max_days": (14, "Copies older than this leave the trash. Moved files never do."),
    "law": ([], "The owner's own rules."),
    "exception": ([], "Where a built-in rule is relaxed."),
}


class ConfigError(StrataError):
    def __init__(self, path: str, problem: str) -> None:
        super().__init__("bad_config", f"{path}: {problem}")


def config_path(store: str) -> str:
    return os.path.join(store, "config.toml")


def settings(store: str) -> dict[str, Any]:
    """Return every setting: the owner's, else the default."""
    return {key: default for key, (default, _) in SETTINGS.items()} | owner_settings(store)


def owner_settings(store: str) -> dict[str, Any]:
    path = config_path(store)
    return _flatten(read_toml(path, store), path)


def read_toml(path: str, store: str) -> dict[str, Any]:
    """Parse a TOML file, or return {} if there is none.

    Importing the parser costs a hook more than judging a call, so the result is kept in the store's
    cache, beside the text that it came from.
    """
    text = read_config_text(path)
    if not text:
        return {}
    from blake3 import blake3

    cache = os.path.join(store, "cache", f"toml-{blake3(os.fsencode(path)).hexdigest(8)}.json")
    digest = blake3(text.encode()).hexdigest()
    try:
        with open(cache, "rb") as file:
            return dict(json.load(file)[digest])
    except (OSError, ValueError, LookupError, TypeError):
        parsed = _parse(text, path)
    try:
        if os.path.isdir(store):
            replace_file(cache, json.dumps({digest: parsed}).encode())
    except OSError:
        pass  # a read-only store parses every time
    return parsed


def read_config_text(path: str) -> str:
    if not os.path.exists(path):
        return ""
    if not os.path.isfile(path) or os.path.getsize(path) > MAX_CONFIG_BYTES:
        raise ConfigError(path, "is not an ordinary file of at most 256 KiB. Replace or remove it.")
    try:
        with open(path, encoding="utf-8-sig") as file:
            return file.read(MAX_CONFIG_BYTES)
    except (OSError, UnicodeError) as error:
        raise ConfigError(path, f"cannot be read ({error}). Save it as readable UTF-8.") from error


def _parse(text: str, path: str) -> dict[str, Any]:
    import tomllib

    try:
        return dict(json.loads(json.dumps(tomllib.loads(text), default=str)))  # dates become text
    except (ValueError, RecursionError) as error:
        hint = 'Mend that line; text needs quotes, as in path = "data".'
        raise ConfigError(path, f"is not valid TOML: {error}. {hint}") from error


def _flatten(table: dict[str, Any], path: str, prefix: str = "") -> dict[str, Any]:
    flat = {}
    for name, value in table.items():
        key = prefix + name.lower()
        if isinstance(value, dict) and any(known.startswith(key + ".") for known in SETTINGS):
            flat |= _flatten(value, path, key + ".")
        elif problem := _problem(key, value):
            raise ConfigError(place_of(name, path), problem)
        else:
            flat[key] = value
    return flat


def _problem(key: str, value: Any) -> str | None:
    if key not in SETTINGS:
        from difflib import get_close_matches

        sections = {known.partition(".")[0] for known in SETTINGS}
        near = get_close_matches(key, [*SETTINGS, *sections], n=1, cutoff=0.5)
        mend = f"Did you mean `{near[0]}`?" if near else "Remove it."
        return f"there is no setting `{key}`. {mend}"
    fits, wanted = _SHAPES[type(SETTINGS[key][0])]
    return None if fits(value) else f"`{key}` must be {wanted.format(key)}, not {value!r:.40}."


def _is_positive(value: Any) -> bool:
    return type(value) in (int, float) and 0 < value < float("inf")


def _is_table_of_lists(value: Any) -> bool:
    return isinstance(value, dict) and all(
        isinstance(items, list) and all(isinstance(item, str) for item in items)
        for items in value.values()
    )


_SHAPES: dict[type, Any] = {
    bool: (lambda value: isinstance(value, bool), "true or false, without quotes"),
    int: (_is_positive, "a number above zero"),
    float: (_is_positive, "a number above zero"),
    dict: (_is_table_of_lists, 'a table of lines such as "phrase" = ["handle"]'),
    list: (
        lambda value: isinstance(value, list) and all(isinstance(item, dict) for item in value),
        "written as [[{}]], with two brackets",
    ),
}


def place_of(key: str, path: str) -> str:
    """Name the file, and the first line that sets `key`."""
    for number, line in enumerate(read_config_text(path).splitlines(), 1):
        if key in line.partition("=")[0] and not line.lstrip().startswith("#"):
            return f"{path}, line {number}"
    return path
