"""Moved to `operator_gate.policy.overview`."""

from operator_gate.policy.overview import check_laws, effective_config

__all__ = ["check_laws", "effective_config"]
