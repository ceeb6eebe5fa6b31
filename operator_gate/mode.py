"""Enforce or shadow. The mode is a file of its own, so it works with a broken ledger or config."""

import os
from typing import NotRequired, TypedDict

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Record
from strata.replacing import replace_file
from strata.system import paths

MODES = ("enforce", "shadow")
_SHADOW_FILE = "shadow"  # empty, so that a full disk has room for it


class Mode(TypedDict):
    mode: str
    receipt: NotRequired[str]
    warning: NotRequired[str]


def current_mode(store: str) -> str:
    return "shadow" if os.path.exists(paths.join(store, _SHADOW_FILE)) else "enforce"


def set_mode(ledger: Ledger, mode: str) -> Mode:
    """Change the mode. If the ledger refuses the receipt it still changes, with a `warning`."""
    if mode not in MODES:
        raise StrataError("bad_mode", f"There is no mode {mode!r}. Choose enforce or shadow.")
    before = current_mode(ledger.path)
    if mode == before:
        return {"mode": mode}
    _write_mode(ledger.path, mode)
    record = Record("mode", f"Mode set to {mode}", {"mode": mode, "before": before})
    try:
        return {"mode": mode, "receipt": ledger.append(record)[0].id}
    except (StrataError, OSError) as error:
        return {"mode": mode, "warning": f"The change has no receipt: {error}"}


def _write_mode(store: str, mode: str) -> None:
    path = paths.join(store, _SHADOW_FILE)
    try:
        if mode == "shadow":
            replace_file(path, b"")
        else:
            os.unlink(path)
    except OSError as error:
        raise StrataError(
            "mode_not_set",
            f"Cannot change {path} ({error.strerror}). Make the store writable, or take the gate "
            "off with `strata uninstall`.",
        ) from error
