"""The duties that record how the owner answered a question. Most events have none to close."""

import os
import time

from strata.ledger import Ledger
from strata_hooks.event import Event


def record_yes(event: Event) -> None:
    if _has_questions(event):
        from operator_gate.records.questions import record_run

        record_run(_ledger(event), event.call)


def record_no(event: Event) -> None:
    if _has_questions(event):
        from operator_gate.records.questions import record_declined

        session = event.host.session(event.payload)
        record_declined(_ledger(event), session, has_ended=event.name == "session-end")


def _has_questions(event: Event) -> bool:
    folder = f"{event.store}/questions"
    return os.path.isdir(folder) and bool(os.listdir(folder))


def _ledger(event: Event) -> Ledger:
    return Ledger(event.store, timeout=max(0, event.deadline - time.monotonic()))
