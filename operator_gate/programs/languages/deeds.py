"""The old place of Recorder, until its last users have moved."""

from operator_gate.programs.languages.recorder import MAX_TEXT, MAX_WALK, Recorder

Deeds = Recorder
__all__ = ["MAX_TEXT", "MAX_WALK", "Deeds"]
