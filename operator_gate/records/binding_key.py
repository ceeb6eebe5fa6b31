"""Moved to `binding`."""

from operator_gate.records.binding import binding_key, find_binding_key

__all__ = ["binding_key", "find_binding_key"]
