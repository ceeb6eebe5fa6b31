"""What came of a tool call: the changes that it made, and the checks that it passed or failed."""

from operator_gate.records.outcomes.record import CallResult, record_outcome

__all__ = ["CallResult", "record_outcome"]
