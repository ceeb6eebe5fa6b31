"""What memory does at the events that fail open. A duty may return text for the model."""

from __future__ import annotations

import os
import time
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from strata.memory import places
from strata.replacing import replace_file
from strata.repository import main_root
from strata_hooks import journal
from strata_hooks.touched import files_touched

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from strata.index import Index
    from strata.memory.sessions import Session
    from strata.record import Entry
    from strata_hooks.event import Event

_RECEIPTS_SECONDS = 0.5


def brief(event: Event) -> str | None:
    if not event.can_speak:
        _owe_briefing(event)
        return None
    if not event.config["hooks.session_start"]:
        _session(event).compacted()
        return None
    briefing = _session(event).start(lambda: _recap(event))
    journal.remove_mark(_owed_mark(event))
    return briefing


def brief_if_owed(event: Event) -> str | None:
    """Stand in for a session start that the host does not fire, or cannot speak at."""
    if event.host.compacts_unannounced:
        from strata_hooks.unread import unread_rows

        with unread_rows(event.store, event.transcript, "compactions") as rows:
            if any(map(event.host.marks_compaction, rows)):
                _owe_briefing(event)
    is_owed = os.path.exists(_owed_mark(event)) and not event.host.subagent(event.payload)
    return brief(event) if event.can_speak and is_owed else None


def _owe_briefing(event: Event) -> None:
    _session(event).compacted()
    if not event.host.briefs_after_compaction:
        replace_file(_owed_mark(event), b"")


def recall(event: Event) -> str | None:
    if not event.config["hooks.prompt"] or not event.host.speaks_at:
        return None
    prompt = event.host.prompt(event.payload)
    if event.can_speak:
        session = _session(event)
        return f"{session.recall_for(prompt)}\n{session.warn_of_forgotten(prompt)}".strip()
    _session(event).hold_for(prompt)
    return None


def recall_held(event: Event) -> str | None:
    held_back = event.can_speak and "prompt" not in event.host.speaks_at
    return _session(event).release_held() if held_back else None


def save_from_prompt(event: Event) -> None:
    """With no transcript to read when the turn ends, this may be the only chance."""
    prompt = event.host.prompt(event.payload)
    readable_later = os.path.isfile(event.transcript) and not event.host.transcript_lags
    if prompt and event.config["hooks.declarations"] and not readable_later:
        _session(event).save_declarations([prompt])


def save_from_transcript(event: Event) -> None:
    from strata_hooks.unread import unread_rows

    with unread_rows(event.store, event.transcript, "declarations") as rows:
        if event.config["hooks.declarations"]:
            _session(event).save_declarations(filter(None, map(event.host.said, rows)))


def leave_pointer(event: Event) -> None:
    if event.config["hooks.session_start"]:
        _session(event).leave_pointer(event.transcript or None)


def note_compaction(event: Event) -> None:
    if event.host.compacts(event.payload):
        _owe_briefing(event)


def brief_subagent(event: Event) -> str | None:
    """Give a subagent the pins once: as it starts, or else after its first call."""
    subagent = event.host.subagent(event.payload)
    if not (event.can_speak and event.config["hooks.session_start"]):
        return None
    mark = journal.mark_path(
        event.store, f"{event.host.session(event.payload)} {subagent}", "briefed"
    )
    if not subagent or os.path.exists(mark):
        return None
    pins = _session(event).start_subagent()
    replace_file(mark, b"")
    return pins


def recall_at_files(event: Event) -> str | None:
    """Give the memories about the files that a call read or changed. Most files have none."""
    if (
        not (event.can_speak and event.config["hooks.prompt"])
        or places.read_filter(event.store) == b""
    ):
        return None
    touched = files_touched(event)
    named = {path: places.names_for(path) for path in touched}
    files = {
        path: names for path, names in named.items() if places.may_have_memories(event.store, names)
    }
    return _session(event).recall_at(files) if files else None


def recall_fix(event: Event, outcomes: Sequence[Entry]) -> str | None:
    """Give what is known about a check that has just failed."""
    failed = next((each for each in outcomes if "failure" in each.record.data), None)
    if not (failed and event.can_speak and event.config["hooks.prompt"]):
        return None
    from strata.causes.failures import earlier_fix

    fix = _from_receipts(event, lambda index: earlier_fix(index, failed)) or []
    lines = ["It passed again after:", *fix] if fix else []
    return _session(event).recall_fix(failed.record.data["failure"]["tests"], lines)


AFTER_TOOL = (brief_if_owed, brief_subagent, recall_held, recall_at_files)


def _recap(event: Event) -> list[str]:
    from operator_gate.review.recap import recap

    folder, session = event.host.folder(event.payload), event.host.session(event.payload)
    lines = _from_receipts(event, lambda index: recap(index, main_root(folder) or folder, session))
    return (
        ["There was no time to read its calls: see `strata sessions`."] if lines is None else lines
    )


def _from_receipts(event: Event, read: Callable[[Index], list[str]]) -> list[str] | None:
    """Ask the index of receipts, or return None if its backlog would hold up the agent."""
    from strata.index import Index, IndexBusy
    from strata.ledger import Ledger

    deadline = time.monotonic() + _RECEIPTS_SECONDS
    # The index ends the batch that it has begun, and the hook must still have time to answer.
    if deadline + _RECEIPTS_SECONDS > event.deadline:
        return None
    with closing(Index(Ledger(event.store), deadline)) as index, suppress(IndexBusy):
        return read(index)
    return None


def _session(event: Event) -> Session:
    from strata.memory.sessions import Session

    host, payload = event.host, event.payload
    return Session(
        host.name, host.session(payload), host.folder(payload), event.store, event.deadline,
        host.subagent(payload),
    )  # fmt: skip


def _owed_mark(event: Event) -> str:
    """Name the file that exists while the session waits for its pinned memories."""
    return journal.mark_path(event.store, event.host.session(event.payload), "owed")
