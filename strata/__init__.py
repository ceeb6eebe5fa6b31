"""The ledger, its index, and memory. docs/python.md describes the public names."""

from typing import TYPE_CHECKING

from strata.errors import StrataError
from strata.exports import lazily

__version__ = "0.2.0"
__all__ = ["Author", "Memory", "Store", "StrataError", "Team", "verify", "verify_proof"]

if TYPE_CHECKING:
    from strata.api import Store, verify, verify_proof
    from strata.memory import Author, Memory
    from strata.team.api import Team
else:
    __getattr__ = lazily(
        {
            "strata.api": "Store verify verify_proof",
            "strata.memory": "Author Memory",
            "strata.team.api": "Team",
        }
    )
