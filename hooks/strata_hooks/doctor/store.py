"""The store: its ledger, modes, disk, settings, index, error log and memories."""

import os
import shlex
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from operator_gate.mode import current_mode
from operator_gate.policy.overview import effective_config
from strata.config import ConfigError, settings
from strata.errors import StrataError
from strata.index import Index
from strata.maintenance.status import check_head, last_verification
from strata.memory import Memory
from strata.system import is_open_to_others
from strata.text import counted
from strata.times import DAY, now
from strata_hooks import journal
from strata_hooks.doctor.check import Check, good, note, problem

_TRIAL_BYTES = 256 * 1024
_LOW_MEGABYTES = 200


def ledger(index: Index, project: str) -> Iterator[Check]:
    head, verified = check_head(index.ledger), last_verification(index.ledger)
    if not head["ok"]:
        yield problem("ledger", head["message"], "Run `strata-verify` for the details.")
    elif verified and not verified["ok"]:
        message = f"The last full verification found the log {verified['verdict']}."
        yield problem("ledger", message, "Run `strata status --verify` for what to do.")
    else:
        yield good("ledger", head["message"])
    if current_mode(index.ledger.path) == "shadow":
        yield note(
            "mode", "The gate is in shadow mode: it stops nothing.", "Run `strata mode enforce`."
        )


def modes(index: Index, project: str) -> Iterator[Check]:
    store = Path(index.ledger.path)
    if not store.exists():
        return
    # Copies keep the modes that their files had, and an editor chooses the config's.
    parts = [each for each in store.iterdir() if each.stem not in ("trash", "snapshots", "config")]
    paths = [store, *parts, *(inner for each in parts if each.is_dir() for inner in each.iterdir())]
    exposed = [path for path in paths if not path.is_symlink() and is_open_to_others(str(path))]
    quoted = shlex.quote(str(store))
    if not os.access(store, os.W_OK | os.X_OK):
        yield problem("modes", f"{store} cannot be written.", f"Run `chmod -R u+rwX {quoted}`.")
    elif exposed:
        fix = f"Run `chmod -R go-rwx {quoted}`."
        yield problem("modes", f"{exposed[0]} is open to other users.", fix)
    else:
        yield good("modes", f"Only you can read {store}.")


def disk(index: Index, project: str) -> Iterator[Check]:
    """Write to the disk, since a quota or a lack of inodes does not show in its free space."""
    store = Path(index.ledger.path)
    folder = next(each for each in (store, *store.parents) if each.exists())
    fix = "Free some space there. Until then the gate stops every call that changes something."
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(os.urandom(_TRIAL_BYTES))
            file.flush()
            os.fsync(file.fileno())
    except PermissionError:
        return  # which is for `modes` to report
    except OSError as error:
        yield problem("disk", f"Nothing can be written in {folder}: {error.strerror}.", fix)
        return
    free = shutil.disk_usage(folder).free >> 20
    if free < _LOW_MEGABYTES:
        message = f"The disk of {folder} has only {free} MB free."
        yield note("disk", message, "Free some space: a copy for undo may not fit.")
    else:
        yield good("disk", "The store's disk has room.")


def search(index: Index, project: str) -> Iterator[Check]:
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute("CREATE VIRTUAL TABLE trial USING fts5(words)")
        except sqlite3.OperationalError:
            wrong = f"This Python's SQLite {sqlite3.sqlite_version} lacks FTS5, which search needs."
            yield problem("sqlite", wrong, "Reinstall Strata with another Python, such as uv's.")
        else:
            yield good("sqlite", f"SQLite {sqlite3.sqlite_version} has full-text search.")


def config(index: Index, project: str) -> Iterator[Check]:
    try:
        switches = settings(index.ledger.path)
        effective_config(index.ledger.path, project)  # a mistake in a law stops calls too
    except ConfigError as error:
        yield problem("config", error.message, "Fix the file; `strata config` checks it.")
        return
    if off := [key for key, on in switches.items() if key.startswith("hooks.") and on is False]:
        yield note("config", f"Switched off: {', '.join(off)}.", "See `strata config`.")
    else:
        yield good("config", "The settings are sound.")


def index(index: Index, project: str) -> Iterator[Check]:
    state = index.check()
    if state["ok"]:
        yield good("index", state["message"])
    else:
        yield problem("index", state["message"], "Fix the ledger: the index is made from it.")


def hook_errors(index: Index, project: str) -> Iterator[Check]:
    log = Path(journal.error_log(index.ledger.path))
    lines = log.read_text(errors="replace").splitlines() if log.is_file() else []
    if not lines:
        yield good("hook_errors", "No memory hook has logged an error.")
        return
    is_recent = log.stat().st_mtime_ns // 1000 > now() - DAY
    message = f"Memory hooks logged {counted(len(lines), 'error')}. The last: {lines[-1]}"
    yield (problem if is_recent else note)("hook_errors", message, f"Fix that, and delete {log}.")


def memory(index: Index, project: str) -> Iterator[Check]:
    try:
        found = Memory(index, cwd=project).lint()
    except StrataError as error:
        if error.code != "memory_locked":
            raise
        yield problem("memory", "Memory is encrypted, and its key is out of reach.", error.message)
        return
    for each in found:
        yield note(f"memory_{each['problem']}", each["message"], each["mend"])
    if not found:
        yield good("memory", "No conflicts, near-duplicates, overdue to-dos or neglected memories.")
