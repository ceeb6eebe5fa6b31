"""Offer the desktop's notifier as `notify.command`, at the end of `strata init`."""

import shutil
import sys

import click
import tomlkit

from strata.config import ConfigError, config_path, read_config_text, settings
from strata.replacing import replace_file
from strata.store import store_path
from strata.system import paths
from strata_cli.output import say
from strata_cli.settings_changes import short_path

# Each reads the text from the environment, so that no shell or script ever parses it.
_NOTIFIERS = {
    "linux": ("notify-send", ["sh", "-c", 'notify-send --app-name=Strata -- "$STRATA_SUMMARY"']),
    "darwin": (
        "osascript",
        [
            "osascript",
            "-e",
            'display notification (system attribute "STRATA_SUMMARY") with title "Strata"',
        ],
    ),
}


def offer() -> None:
    """Ask, and on a yes write the setting."""
    program, argv = _NOTIFIERS.get(sys.platform, ("", []))
    if not _is_unset():
        return
    if not (program and shutil.which(program)):
        say(hint(), "dim")
    elif click.confirm("Show a desktop notification when a stop waits for you?", True, err=True):
        path = config_path(store_path())
        config = tomlkit.parse(read_config_text(path))
        config.setdefault("notify", {})["command"] = argv
        replace_file(paths.realpath(path), tomlkit.dumps(config).encode())
        say(f"Set notify.command in {path}.")


def hint() -> str:
    """Say how to be notified, unless that is set up."""
    path = short_path(config_path(store_path()))
    advice = f"To be told when a stop waits for you, set notify.command in {path}."
    return advice if _is_unset() else ""


def _is_unset() -> bool:
    try:
        return not settings(store_path())["notify.command"]
    except ConfigError:
        return False  # a broken file is left for the owner to repair
