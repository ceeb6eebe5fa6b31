"""Writing a new log from what was salvaged."""

import os

from strata.ledger.building import Builder, start_building
from strata.ledger.erasure import Targets, forget_record, in_batches
from strata.ledger.format.segments import closes, format_seal
from strata.ledger.keys import PrivateKey, find_key, new_key
from strata.ledger.writer import Draft
from strata.maintenance.salvage import Salvage, Saved


class Rebuilding:
    """Copies what was saved. Up to the first lost header, every hash and seal stays as it was."""

    def __init__(self, store: str, salvage: Salvage) -> None:
        self.unchanged, self.took_over = 0, False
        self._store, self._blank = store, Targets()
        files, old = start_building(store), salvage.head
        self.key: PrivateKey = (old and find_key(store, old.key)) or new_key(store)
        self.builder = Builder(files, old.log_id if old else os.urandom(16), self._first(salvage))
        for scan, saved in salvage.segments():
            self._copy(saved)
            if scan.seal and closes(scan.seal, self.builder.head):
                self.builder.seal(scan.seal.raw)
            elif saved:
                self._seal()
        if self.builder.head.key != self.key.public:
            self._seal()
        self._forget()

    def _first(self, salvage: Salvage) -> bytes:
        keys = (scan.seal.key for scan in salvage.scans() if scan.seal)
        return next(keys, salvage.head.key if salvage.head else self.key.public)

    def _copy(self, saved: list[Saved]) -> None:
        for frame, body in saved:
            before = self.builder.head
            if body is None:
                self._blank[frame.id], body = (before.segment, before.offset), bytes(frame.length)
            self.builder.add([Draft(frame.time, frame.kind, frame.flags, body, frame.commitment)])
            if self.builder.head.hash == frame.hash:
                self.unchanged += 1

    def _seal(self) -> None:
        signer = find_key(self._store, self.builder.head.key)
        self.took_over |= signer is None
        self.builder.seal(format_seal(self.builder.head, signer or self.key, self.key.public))

    def _forget(self) -> None:
        """Start the list of erasures again, since the old forget frames name the old places."""
        batches, previous = list(in_batches(self._blank)), (0, 0)
        if not batches and self.builder.head.forget_segment:
            batches = [{}]
        for batch in batches:
            self.builder.append(forget_record(batch, previous, {"by": "repair"}))
            previous = self.builder.head.forget_segment, self.builder.head.forget_offset
            self._seal()
