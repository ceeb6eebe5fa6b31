"""One receipt for a call that two of our entries see.

A host runs both the user's entry and the project's, and some run another host's as well as their
own. It sends both the same payload. The first entry to arrive does the work and leaves the verdict,
and the second takes it away, to give it in its own form. An entry never takes its own, so a call
that is really sent again is judged again.
"""

import json
import os
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from strata import system
from strata.ledger.lock import take
from strata.record import Json
from strata.repository import find_root
from strata_hooks.host import Host

_VARIABLE, _IN_PROJECT = "STRATA_ENTRY", "project"  # as a project's entry sets it
_KEPT_SECONDS = 60  # longer than any hook may run
_OF_CALL = {"session_id", "tool_use_id", "tool_name", "tool_input", "cwd"}
_PER_ENTRY = {"timestamp", "hook_event_name"}
_WAIT_SECONDS = 12  # which leaves time to do the work after all, inside the host's timeout


def once(
    host: Host,
    sender: Host,
    event: str,
    payload: Json,
    environment: Mapping[str, str],
    store: str,
    work: Callable[[], Sequence[Any]],
) -> Sequence[Any]:
    """Do the work, unless the other entry has. `host` is the one that this entry is written for.

    What the work returns lies on the disk as JSON for a while, so it must hold no memory.
    """
    in_project = environment.get(_VARIABLE) == _IN_PROJECT
    file = None
    with suppress(OSError):  # the work reports a folder that is gone, or a store that is full
        if in_project or sender.borrows or project_has_entry(sender, sender.folder(payload)):
            file = system.open_file(_answer_path(store, event, payload), os.O_RDWR | os.O_CREAT)
    if file is None:
        return work()
    try:
        entry = [host.name, in_project]
        left = _answer_left(file)
        if left is None or left["entry"] == entry:
            answer = work()
            with suppress(OSError):  # at worst there are two receipts
                os.ftruncate(file, 0)
                system.write_at(file, json.dumps({"entry": entry, "answer": answer}).encode(), 0)
            return answer
        os.ftruncate(file, 0)
        return tuple(left["answer"])
    finally:
        os.close(file)


def project_has_entry(host: Host, folder: str) -> bool:
    """Say whether the project around `folder` has entries of ours for the host."""
    if not host.layout.project_hooks:
        return False
    try:
        path = f"{find_root(folder) or folder}/{host.layout.project_hooks}"
        with open(system.open_file(path, os.O_RDONLY, follow_links=True), "rb") as file:
            return f"{_VARIABLE}={_IN_PROJECT}".encode() in (file.read(1 << 20) or b"")
    except (OSError, ValueError):
        return False


def _answer_path(store: str, event: str, payload: Json) -> str:
    """Name the file for this payload, having removed those that nobody came for."""
    from blake3 import blake3

    folder = f"{store}/answers"
    os.makedirs(store, mode=0o700, exist_ok=True)
    os.makedirs(folder, mode=0o700, exist_ok=True)
    for old in list(os.scandir(folder)):
        with suppress(OSError):  # another hook came first
            if old.stat().st_mtime < time.time() - _KEPT_SECONDS:
                os.unlink(old.path)
    # An entry that calls MCP gets only some fields. Copilot CLI stamps each hook's payload anew,
    # and Cursor names the event as each entry does.
    keys = _OF_CALL if payload.get("tool_use_id") else payload.keys() - _PER_ENTRY
    same = {key: payload.get(key) for key in keys}
    return f"{folder}/{blake3(json.dumps([event, same], sort_keys=True).encode()).hexdigest(16)}"


def _answer_left(file: int) -> Json | None:
    """Wait until no other hook works on this payload. One that died has left no answer."""
    try:
        take(file, time.monotonic() + _WAIT_SECONDS)  # if that fails, the file is still empty
        left: Json = json.loads(system.read_at(file, 1 << 20, 0))
    except (OSError, ValueError):
        return None
    return left
