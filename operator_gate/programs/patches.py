"""The old place of filesystem.patches, until its last users have moved."""

from operator_gate.programs.filesystem.patches import read_patch

__all__ = ["read_patch"]
