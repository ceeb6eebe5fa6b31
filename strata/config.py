"""The owner's settings, from `config.toml` in the store."""

import json
import os
from collections.abc import Callable
from typing import Any

from blake3 import blake3

from strata.replacing import replace_file
from strata.settings import SETTINGS as SETTINGS
from strata.settings import ConfigError as ConfigError
from strata.system import paths

MAX_CONFIG_BYTES = 256 * 1024


def config_path(store: str) -> str:
    return paths.join(store, "config.toml")


def settings(store: str) -> dict[str, Any]:
    """Return every setting: the environment's, else the owner's, else the default."""
    defaults = {key: default for key, (default, _) in SETTINGS.items()}
    return defaults | owner_settings(store) | {k: value for k, (value, _) in overrides().items()}


def overrides() -> dict[str, tuple[Any, str]]:
    """Return the settings that the environment decides, each with its value and its variable."""
    variable = "STRATA_BACKFILL_AUTOFIRE"
    is_off = os.environ.get(variable, "").strip().lower() in ("0", "false", "off", "no")
    return {"backfill.automatic": (False, f"${variable}")} if is_off else {}


def owner_settings(store: str) -> dict[str, Any]:
    path = config_path(store)
    text = read_config_text(path)

    def parse() -> dict[str, Any]:
        from strata.config_syntax import ConfigFile

        return ConfigFile(path, text).settings()

    return cached(store, f"settings of {path}", text, parse) if text else {}


def read_config_text(path: str) -> str:
    """Return the file's text, or "" if there is no such file."""
    if not os.path.lexists(path):
        return ""
    if not os.path.isfile(path) or os.path.getsize(path) > MAX_CONFIG_BYTES:
        raise ConfigError(path, "is not an ordinary file of at most 256 KiB. Replace or remove it.")
    try:
        with open(path, encoding="utf-8") as file:
            return file.read(MAX_CONFIG_BYTES).removeprefix("\ufeff")
    except (OSError, UnicodeError) as error:
        raise ConfigError(path, f"cannot be read ({error}). Save it as readable UTF-8.") from error


def cached(store: str, name: str, text: str, parse: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """Return what `parse` makes of `text`, from the store's cache if it has been asked before.

    Importing the TOML parser costs a hook more than judging a call. A fault is never cached, and
    nothing is kept across a reinstall, which may read the same text differently.
    """
    cache = paths.join(store, "cache", f"toml-{blake3(os.fsencode(name)).hexdigest(8)}.json")
    digest = blake3(f"{os.stat(__file__).st_ctime_ns} {text}".encode()).hexdigest()
    try:
        with open(cache, "rb") as file:
            return dict(json.load(file)[digest])
    except (OSError, ValueError, LookupError, TypeError):
        pass  # not cached yet, or spoiled
    parsed = parse()
    try:
        if os.path.isdir(store):
            replace_file(cache, json.dumps({digest: parsed}).encode())
    except OSError:
        pass  # a read-only store parses every time
    return parsed
