"""The store: its ledger, modes, settings, index, error log and memories."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from operator_gate.mode import current_mode
from strata.config import ConfigError, settings
from strata.index import Index
from strata.maintenance.status import check_head, last_verification
from strata.memory import Memory
from strata.text import counted
from strata.times import DAY, now
from strata_hooks import journal
from strata_hooks.doctor.check import Check, good, note, problem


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
    # The trash keeps the modes that its files had, and an editor chooses the config's.
    parts = [each for each in store.iterdir() if each.stem not in ("trash", "config")]
    paths = [store, *parts, *(inner for each in parts if each.is_dir() for inner in each.iterdir())]
    exposed = [path for path in paths if not path.is_symlink() and path.stat().st_mode & 0o077]
    quoted = shlex.quote(str(store))
    if not os.access(store, os.W_OK | os.X_OK):
        yield problem("modes", f"{store} cannot be written.", f"Run `chmod -R u+rwX {quoted}`.")
    elif exposed:
        mend = f"Run `chmod -R go-rwx {quoted}`."
        yield problem("modes", f"{exposed[0]} is open to other users.", mend)
    else:
        yield good("modes", f"Only you can read {store}.")


def config(index: Index, project: str) -> Iterator[Check]:
    try:
        switches = settings(index.ledger.path)
    except ConfigError as error:
        yield problem("config", error.message, "Mend the file; `strata config` checks it.")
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
        yield problem("index", state["message"], "Mend the ledger: the index is made from it.")


def hook_errors(index: Index, project: str) -> Iterator[Check]:
    log = Path(journal.error_log(index.ledger.path))
    lines = log.read_text(errors="replace").splitlines() if log.is_file() else []
    if not lines:
        yield good("hook_errors", "No memory hook has logged an error.")
        return
    is_recent = log.stat().st_mtime_ns // 1000 > now() - DAY
    message = f"Memory hooks logged {counted(len(lines), 'error')}. The last: {lines[-1]}"
    yield (problem if is_recent else note)("hook_errors", message, f"Mend that, and delete {log}.")


def memory(index: Index, project: str) -> Iterator[Check]:
    found = Memory(index, cwd=project).lint()
    for each in found:
        yield note(f"memory_{each['problem']}", each["message"], each["mend"])
    if not found:
        yield good("memory", "No conflicts, near-duplicate handles or overdue to-dos.")
