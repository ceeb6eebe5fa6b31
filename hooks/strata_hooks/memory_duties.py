"""What memory does at the events that fail open. A duty may return text for the model."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from strata.files import replace_file
from strata_hooks import journal

if TYPE_CHECKING:
    from collections.abc import Sequence

    from strata.memory.sessions import Session
    from strata.record import Entry
    from strata_hooks.duties import Event


def brief(event: Event) -> str | None:
    if not event.can_speak:
        _owe_briefing(event)
        return None
    if not event.config["hooks.session_start"]:
        _session(event).compacted()
        return None
    briefing = _session(event).start()
    journal.remove_mark(_owed_mark(event))
    return briefing


def brief_if_owed(event: Event) -> str | None:
    """Stand in for a session start that the host does not fire, or cannot speak at."""
    if event.host.compacts_unannounced:
        from strata_hooks.unread import unread_rows

        with unread_rows(event.store, event.transcript, "compactions") as rows:
            if any(map(event.host.marks_compaction, rows)):
                _owe_briefing(event)
    return brief(event) if event.can_speak and os.path.exists(_owed_mark(event)) else None


def _owe_briefing(event: Event) -> None:
    _session(event).compacted()
    if not event.host.briefs_after_compaction:
        replace_file(_owed_mark(event), b"")


def recall(event: Event) -> str | None:
    if not event.config["hooks.prompt"] or not event.host.speaks_at:
        return None
    prompt = event.host.prompt(event.payload)
    if event.can_speak:
        return _session(event).recall_for(prompt)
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
    if not (event.can_speak and event.config["hooks.session_start"]):
        return None
    return _session(event).start_subagent()


def recall_fix(event: Event, outcomes: Sequence[Entry]) -> str | None:
    """Give what is known about a check that has just failed."""
    failures = [each.record.data["failure"] for each in outcomes if "failure" in each.record.data]
    if not (failures and event.can_speak and event.config["hooks.prompt"]):
        return None
    return _session(event).recall_for(" ".join(failures[0]["tests"]))


AFTER_TOOL = (brief_if_owed, recall_held)


def _session(event: Event) -> Session:
    from strata.memory.sessions import Session

    host, payload = event.host, event.payload
    return Session(
        host.name, host.session(payload), host.folder(payload), event.store, event.deadline
    )


def _owed_mark(event: Event) -> str:
    """Name the file that exists while the session waits for its pinned memories."""
    return journal.mark_path(event.store, event.host.session(event.payload), "owed")
