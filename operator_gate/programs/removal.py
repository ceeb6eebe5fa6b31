"""The old place of filesystem.removal, until its last users have moved."""

from operator_gate.programs.filesystem.removal import strata_trash

__all__ = ["strata_trash"]
