"""The keys that may speak for a log, and the two statements that they sign for a team.

Each statement starts with words that no head, seal or checkpoint starts with.
"""

from collections.abc import Iterable

from strata.ledger.format.segments import Seal, parse_seal
from strata.ledger.format.signed_notes import VerifierKey
from strata.ledger.keys import is_signed


def record_statement(origin: str, header: bytes) -> bytes:
    return f"Strata team record\n{origin}\n".encode() + header


def roster_statement(origin: str, micros: int, machine: str, present: bool) -> bytes:
    return f"Strata team roster\n{origin}\n{micros}\n{present:d}\n{machine}".encode()


class Keyring:
    """A log's first key and all that its handovers lead to.

    Restores can make the handovers branch. `vouched` holds the keys reached without a takeover,
    which only the new key signs and so anyone could have made.
    """

    def __init__(self, first: VerifierKey, raw_seals: Iterable[bytes]) -> None:
        parsed = [parse_seal(raw) for raw in raw_seals]
        self.first = first
        self.seals = [s for s in parsed if s and f"strata/{s.log_id.hex()}" == first.name]
        self.spoiled = len(parsed) - len(self.seals)
        self.vouched = self._reach([seal for seal in self.seals if not seal.takeover])
        self.keys = self._reach(self.seals)

    def signer(self, statement: bytes, signature: bytes) -> VerifierKey | None:
        return next((k for k in self.keys if is_signed(k.public, statement, signature)), None)

    def _reach(self, seals: list[Seal]) -> list[VerifierKey]:
        """Return the keys that `seals` lead to, the latest first."""
        reached = [self.first.public]
        for key in reached:
            reached += sorted({s.successor for s in seals if s.key == key} - set(reached))
        return [VerifierKey(self.first.name, key) for key in reversed(reached)]
