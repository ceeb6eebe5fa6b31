"""What is done at each event that fails open. A duty may return text for the model."""

import time
from collections.abc import Callable

from operator_gate.call import Shell
from strata_hooks import journal
from strata_hooks import memory_duties as memory
from strata_hooks.event import Event

__all__ = ["DUTIES", "Event"]


def record_outcome(event: Event) -> str | None:
    if not event.config["hooks.outcomes"]:
        return None
    from operator_gate.records import outcomes
    from strata.ledger import Ledger

    call = event.host.call(event.payload)
    output, succeeded, code = event.host.result(event.payload)
    if code is None and succeeded and isinstance(call.action, Shell):
        code = 0
    ledger = Ledger(event.store, timeout=max(0, event.deadline - time.monotonic()))
    result = outcomes.CallResult(code, succeeded is False, output)
    return memory.recall_fix(event, outcomes.record_outcome(call, result, ledger))


def tidy(event: Event) -> None:
    journal.remove_old_marks(event.store)


DUTIES: dict[str, tuple[Callable[[Event], str | None], ...]] = {
    "post-tool": (record_outcome, *memory.AFTER_TOOL),
    "session-start": (memory.brief, tidy),
    "subagent-start": (memory.brief_subagent,),
    "prompt": (memory.brief_if_owed, memory.recall, memory.save_from_prompt),
    "turn-end": (memory.save_from_prompt, memory.save_from_transcript, memory.leave_pointer),
    "pre-compact": (memory.note_compaction, memory.save_from_transcript, memory.leave_pointer),
    "session-end": (memory.save_from_transcript, memory.leave_pointer),
}
