"""The old place of text.printf, until its last users have moved."""

from operator_gate.programs.text.printf import formatted

__all__ = ["formatted"]
