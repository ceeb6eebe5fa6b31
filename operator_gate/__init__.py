"""From a tool call to a verdict and its receipt. docs/python.md describes the public names."""

from typing import TYPE_CHECKING

from operator_gate.call import EditFile, Fetch, Mcp, Patch, ReadFile, Shell, WriteFile
from strata.exports import lazily

__all__ = [
    "Decision", "EditFile", "Fetch", "Gate", "Mcp", "Patch", "ReadFile", "Shell", "WriteFile",
]  # fmt: skip

if TYPE_CHECKING:
    from operator_gate.api import Gate
    from operator_gate.decision import Decision
else:
    __getattr__ = lazily({"operator_gate.api": "Gate", "operator_gate.decision": "Decision"})
