"""What is done at each event that fails open. A duty may return text for the model."""

import os
import time
from collections.abc import Callable

from operator_gate.call import Shell
from strata import system
from strata.times import SECOND, now
from strata_hooks import journal
from strata_hooks import memory_duties as memory
from strata_hooks.answers import record_no, record_yes
from strata_hooks.event import Event

_SECONDS_FOR_FILES = 2
_SHARE_FOR_FILES = 0.6  # of the time that is left: the outcome has yet to be written


def record_outcome(event: Event) -> str | None:
    """Look at what the call changed, and record how it ended."""
    if not event.host.ran(event.payload):
        return None
    ended, duration = now(), event.host.duration(event.payload)
    from operator_gate.records import outcomes
    from operator_gate.records.outcomes.observed import observe
    from strata.ledger import Ledger

    call, left = event.call, max(0, event.deadline - time.monotonic())
    ledger, seconds = Ledger(event.store, left), min(_SECONDS_FOR_FILES, left * _SHARE_FOR_FILES)
    started = 0 if duration is None else ended - int(duration * SECOND)
    observed = observe(call, ledger, started, seconds)
    if observed and observed.notice:
        _hold_notice(event, observed.notice)
    if not event.config["hooks.outcomes"]:
        return None
    output, succeeded, code = event.host.result(event.payload)
    if code is None and succeeded and isinstance(call.action, Shell):
        code = 0
    ledger.timeout = max(0, event.deadline - time.monotonic())
    result = outcomes.CallResult(code, succeeded is False, output)
    recorded = outcomes.record_outcome(call, result, ledger, observed, event.steps)
    return memory.recall_fix(event, recorded)


def _hold_notice(event: Event, notice: str) -> None:
    path = _notices(event)
    os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
    with open(system.open_file(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), "wb") as file:
        file.write(f"{notice}\n".encode(errors="replace"))


def tell_of_losses(event: Event) -> str | None:
    """A notice waits in a file, since not every host lets a hook speak after a tool."""
    if not event.can_speak or not os.path.exists(path := _notices(event)):
        return None
    with open(path, encoding="utf-8", errors="replace") as file:
        notices = file.read().strip()
    journal.remove_mark(path)
    return notices


def _notices(event: Event) -> str:
    return journal.mark_path(event.store, event.host.session(event.payload), "notices")


def close_calls(event: Event) -> None:
    """A call that the owner declined reports no end, and by now it is not running either."""
    folder = f"{event.store}/snapshots/open"
    if os.path.isdir(folder) and os.listdir(folder):
        from operator_gate.snapshots.closing import close_session
        from operator_gate.values import safe

        close_session(
            event.store, event.config, safe(event.host.session(event.payload), 200), now()
        )


def tidy(event: Event) -> None:
    journal.remove_old_marks(event.store)


_CLOSING = (record_no, close_calls)
_LEAVING = (memory.save_from_transcript, memory.leave_pointer)
DUTIES: dict[str, tuple[Callable[[Event], str | None], ...]] = {
    "post-tool": (record_yes, record_outcome, tell_of_losses, *memory.AFTER_TOOL),
    "session-start": (memory.brief, tidy),
    "subagent-start": (memory.brief_subagent,),
    "prompt": (
        *(tell_of_losses, memory.brief_if_owed, memory.recall, memory.save_from_prompt),
        *_CLOSING,
    ),
    "turn-end": (memory.save_from_prompt, *_LEAVING, *_CLOSING),
    "pre-compact": (memory.note_compaction, *_LEAVING),
    "session-end": (*_LEAVING, *_CLOSING),
}
