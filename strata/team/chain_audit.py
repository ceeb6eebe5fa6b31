"""Checking one line's headers against its signed checkpoints."""

from collections.abc import Iterator

from strata.kinds import CODES
from strata.ledger.format.frames import Frame
from strata.ledger.format.merkle import Frontier, check_consistency
from strata.ledger.format.signed_notes import VerifierKey
from strata.ledger.verification.headers import chain_start, check_chain
from strata.team.database import Connection
from strata.team.lines import Line
from strata.team.records import SHARED_CODES
from strata.team.seen import Sighting

_PAGE = 10_000
_HEADERS = """
SELECT header FROM strata.frames WHERE line = %s AND seq >= %s AND seq < %s ORDER BY seq
"""
_CHECKPOINTS = """
SELECT size, extends, root, proof, note FROM strata.checkpoints
WHERE line = %s AND size > %s ORDER BY size LIMIT 1000
"""
_BEYOND = "SELECT 1 FROM strata.frames WHERE line = %s AND seq >= %s LIMIT 1"


class Fault(Exception):
    def __init__(self, cause: str, verdict: str = "damaged") -> None:
        super().__init__(cause)
        self.verdict = verdict


class ChainAudit:
    """`good` is the size of the last checkpoint found sound."""

    def __init__(self, connection: Connection, line: Line, seen: Sighting | None) -> None:
        self.good = 0
        self.shared: list[str] = []  # the ids whose bodies the database should hold
        self._connection, self._line, self._seen = connection, line, seen
        self._tree = Frontier()
        self._tip = chain_start(bytes.fromhex(line.name.removeprefix("strata/")))
        self._signers: list[VerifierKey] = []
        self._origin = line.name

    def run(self) -> None:
        """Raise Fault at the first thing that is wrong."""
        line, seen = self._line, self._seen
        self._check_registration()
        for size, extends, root, proof, note in self._checkpoints():
            self._check_signer(size, line.signer(size, root, note))
            old_root = self._tree.root()
            if extends != self.good or not check_consistency(proof, extends, old_root, size, root):
                raise Fault(f"the checkpoint of {size:,} frames does not extend the one before")
            if seen and self.good < seen.size <= size:
                self._read_to(seen.size)
                if self._tree.root().hex() != seen.root:
                    raise Fault(
                        f"its first {seen.size:,} frames are not those seen before", "forked"
                    )
            self._read_to(size)
            if self._tree.root() != root:
                raise Fault(f"its frames do not match the signed checkpoint of {size:,}")
            self.good = size
        if self._connection.execute(_BEYOND, [line.number, self.good]).fetchone():
            raise Fault(f"no checkpoint covers its frames from {self.good:,} on")
        if seen and (self.good < seen.size or line.named < seen.named):
            raise Fault(
                f"the database was rolled back: {seen.size:,} frames of {seen.machine} were seen "
                f"there, and it now has {self.good:,}",
                "truncated",
            )
        if self.good and self._origin != line.origin:
            raise Fault("it starts anew with no restore or repair to say why (or a push was cut)")

    def _check_registration(self) -> None:
        line = self._line
        if line.keyring.spoiled:
            raise Fault("a change of its key is not signed")
        if not line.namer:
            raise Fault("its name is not signed by its key")

    def _checkpoints(self) -> Iterator[tuple[int, int, bytes, list[bytes], bytes]]:
        while page := self._connection.execute(
            _CHECKPOINTS, [self._line.number, self.good], binary=True
        ).fetchall():
            for size, extends, root, proof, note in page:
                yield size, extends, root, [h if isinstance(h, bytes) else b"" for h in proof], note

    def _check_signer(self, size: int, signer: VerifierKey | None) -> None:
        if not signer:
            raise Fault(f"the checkpoint of {size:,} frames is not signed by its key")
        if signer in self._signers[:-1]:
            raise Fault(f"the checkpoint of {size:,} frames is signed by a key that was replaced")
        if signer not in self._signers:
            self._signers.append(signer)

    def _read_to(self, size: int) -> None:
        while (start := self._tree.size) < size:
            end = min(size, start + _PAGE)
            rows = self._connection.execute(_HEADERS, [self._line.number, start, end], binary=True)
            frames = check_chain((header for (header,) in rows.fetchall()), start, self._tip)
            if len(frames) < end - start:
                raise Fault(f"the chain breaks at frame {start + len(frames):,}")
            self._add(frames)

    def _add(self, frames: list[Frame]) -> None:
        self._tree.extend(frame.hash for frame in frames)
        self._tip = frames[-1].hash
        for frame in frames:
            if frame.kind in SHARED_CODES:
                self.shared.append(frame.id)
                if frame.kind == CODES["recovery"]:
                    self._origin = f"{self._line.name}/{frame.id}"
