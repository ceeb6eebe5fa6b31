"""The owner's settings, from `config.toml` in the store."""

import json
import os
from collections.abc import Callable
from typing import Any

from blake3 import blake3

from strata.errors import StrataError
from strata.files import replace_file

MAX_CONFIG_BYTES = 256 * 1024

# key: (default, what it does). A value must have its default's type, and a number be above zero.
SETTINGS: dict[str, tuple[Any, str]] = {
    "gate.deadline_seconds": (
        5.0,
        "Stop a call that is not judged by then. Above 15 counts as 15.",
    ),
    "gate.recoverable": (
        "stop",
        'With "run", a call that would lose local work runs once there is a complete copy.',
    ),
    "gate.ask": (True, "A stopped call that is sent again asks you, in the host's own prompt."),
    "notify.command": (
        [],
        "A program and its arguments, run when a stop waits for you or a loss is noticed.",
    ),
    "snapshots.enabled": (True, "Record what each call changes, so that it can be taken back."),
    "snapshots.max_file_megabytes": (100, "A larger file is not copied, but its loss is noticed."),
    "snapshots.exclude": ([], "Patterns, as in .gitignore, of files that are not copied."),
    "memory.key_command": (
        [],
        "A program and its arguments that print the memory key, where there is no keychain.",
    ),
    "starter_laws.no_direct_push": (False, "Stop a push straight to the default branch."),
    "starter_laws.no_skipped_hooks": (False, "Stop git commands that skip the repository's hooks."),
    "starter_laws.no_kill_by_name": (False, "Stop killing processes by name, as pkill does."),
    "starter_laws.no_other_worktrees": (False, "Stop writing in another worktree of the project."),
    "starter_laws.no_migration_edits": (
        False,
        "Stop changes to migrations that are on the default branch.",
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
    cache = os.path.join(store, "cache", f"toml-{blake3(os.fsencode(name)).hexdigest(8)}.json")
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
