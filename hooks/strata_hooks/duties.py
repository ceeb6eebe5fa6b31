"""What is done at each event that fails open. A duty may return text for the model."""

from __future__ import annotations

import os
import time
from typing import TYPE_CHECKING, NamedTuple

from operator_gate.call import Shell
from strata.files import replace_file
from strata.record import Json
from strata_hooks import journal
from strata_hooks.host import Host

if TYPE_CHECKING:
    from collections.abc import Callable

    from strata.memory.sessions import Session


class Event(NamedTuple):
    name: str
    host: Host
    payload: Json
    store: str
    config: Json
    deadline: float  # by time.monotonic()

    @property
    def can_speak(self) -> bool:
        return self.name in self.host.speaks_at

    @property
    def transcript(self) -> str:
        return os.path.expanduser(self.host.transcript(self.payload))

    @property
    def owed_mark(self) -> str:
        """Name the file that exists while the session waits for its pinned memories."""
        return journal.mark_path(self.store, self.host.session(self.payload), "owed")

    def session(self) -> Session:
        from strata.memory.sessions import Session

        host, payload = self.host, self.payload
        return Session(
            host.name, host.session(payload), host.folder(payload), self.store, self.deadline
        )


def record_outcome(event: Event) -> None:
    if not event.config["hooks.outcomes"]:
        return
    from operator_gate.records import outcomes
    from strata.ledger import Ledger

    call = event.host.call(event.payload)
    output, succeeded, code = event.host.result(event.payload)
    if code is None and succeeded and isinstance(call.action, Shell):
        code = 0
    ledger = Ledger(event.store, timeout=max(0, event.deadline - time.monotonic()))
    outcomes.record_outcome(call, outcomes.CallResult(code, succeeded is False, output), ledger)


def brief(event: Event) -> str | None:
    if not event.can_speak:
        _owe_briefing(event)
        return None
    if not event.config["hooks.session_start"]:
        event.session().compacted()
        return None
    briefing = event.session().start()
    journal.remove_mark(event.owed_mark)
    return briefing


def brief_if_owed(event: Event) -> str | None:
    """Stand in for a session start that the host does not fire, or cannot speak at."""
    if event.host.compacts_unannounced:
        from strata_hooks.unread import unread_rows

        with unread_rows(event.store, event.transcript, "compactions") as rows:
            if any(map(event.host.marks_compaction, rows)):
                _owe_briefing(event)
    return brief(event) if event.can_speak and os.path.exists(event.owed_mark) else None


def _owe_briefing(event: Event) -> None:
    event.session().compacted()
    if not event.host.briefs_after_compaction:
        replace_file(event.owed_mark, b"")


def recall(event: Event) -> str | None:
    if not event.config["hooks.prompt"] or not event.host.speaks_at:
        return None
    prompt = event.host.prompt(event.payload)
    if event.can_speak:
        return event.session().recall_for(prompt)
    event.session().hold_for(prompt)
    return None


def recall_held(event: Event) -> str | None:
    held_back = event.can_speak and "prompt" not in event.host.speaks_at
    return event.session().release_held() if held_back else None


def save_from_prompt(event: Event) -> None:
    """With no transcript to read when the turn ends, this may be the only chance."""
    prompt = event.host.prompt(event.payload)
    readable_later = os.path.isfile(event.transcript) and not event.host.transcript_lags
    if prompt and event.config["hooks.declarations"] and not readable_later:
        event.session().save_declarations([prompt])


def save_from_transcript(event: Event) -> None:
    from strata_hooks.unread import unread_rows

    with unread_rows(event.store, event.transcript, "declarations") as rows:
        if event.config["hooks.declarations"]:
            event.session().save_declarations(filter(None, map(event.host.said, rows)))


def leave_pointer(event: Event) -> None:
    if event.config["hooks.session_start"]:
        event.session().leave_pointer(event.transcript or None)


def note_compaction(event: Event) -> None:
    if event.host.compacts(event.payload):
        _owe_briefing(event)


def tidy(event: Event) -> None:
    journal.remove_old_marks(event.store)


DUTIES: dict[str, tuple[Callable[[Event], str | None], ...]] = {
    "post-tool": (record_outcome, brief_if_owed, recall_held),
    "session-start": (brief, tidy),
    "prompt": (brief_if_owed, recall, save_from_prompt),
    "turn-end": (save_from_prompt, save_from_transcript, leave_pointer),
    "pre-compact": (note_compaction, save_from_transcript, leave_pointer),
    "session-end": (save_from_transcript, leave_pointer),
}
