"""What the gate answers."""

from collections.abc import Sequence
from typing import NamedTuple

from operator_gate.records.redaction import safe
from operator_gate.rules.rule import Finding
from strata.text import visible


class Decision(NamedTuple):
    stop: bool
    message: str = ""  # why it was stopped, or a warning on a call that runs
    receipt: str | None = None


def stopped(findings: Sequence[Finding], receipt: str | None) -> Decision:
    from operator_gate.message import stop_message

    return Decision(True, stop_message(findings, receipt), receipt)


def warning(fault: Finding) -> str:
    return visible(safe(f"Strata let this call run, but needs mending (OP-ERR): {fault.reason}"))
