"""Whether memory is encrypted, and the key with which the index serves its records."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from strata.encryption import stored
from strata.encryption.stored import CLEAR, Cipher, MemoryLocked
from strata.index.partition import Partition
from strata.kinds import CODES
from strata.ledger import Head, Ledger, LedgerDamaged
from strata.record import Entry

if TYPE_CHECKING:
    from strata.encryption.keys import Wrapped

ON, OFF, TURNING_ON, TURNING_OFF = "on", "off", "turning on", "turning off"


class Switch(NamedTuple):
    """What the last `encryption` frames say. Each change erases those before it."""

    state: str = OFF
    wrapped: Wrapped | None = None
    frames: tuple[Entry, ...] = ()


class Decrypter:
    """Fetches the key when it is first needed, and keeps it for as long as the Index lives."""

    def __init__(self, ledger: Ledger, deadline: float | None) -> None:
        self._ledger = ledger
        self.partition = Partition(ledger, "encryption", ["encryption"], deadline)
        self._known: tuple[Head | None, Switch] = None, Switch()
        self._opened: tuple[Wrapped, Cipher] | None = None
        self._refusal: str | None = None

    def switch(self) -> Switch:
        head = self._ledger.head()
        if head is None or head.needs < CODES["encryption"]:
            return Switch()  # it was never turned on, which the head alone shows
        if head != self._known[0]:
            self._known = head, self._read_switch()
        return self._known[1]

    def cipher(self) -> Cipher:
        """Return the cipher for reading and writing memory now, or refuse with the cause."""
        switch = self.switch()
        if switch.state in (TURNING_ON, TURNING_OFF):
            action = switch.state.removeprefix("turning ")
            raise MemoryLocked(
                f"Encryption is being turned {action}, and memory waits for that. "
                f"If it was interrupted, run `strata encrypt {action}` again: nothing is lost."
            )
        return self._unlock(switch)

    def serve(self, entry: Entry) -> Entry:
        """Return an entry as it was written. Without the key, its data only says why not."""
        record = entry.record
        if not stored.is_encrypted(record):
            return entry._replace(record=CLEAR.open(record)) if stored.carried_in(record) else entry
        if not self._opened and self._refusal is None:
            try:
                self._unlock(self.switch())
            except MemoryLocked as error:
                self._refusal = error.message  # so that a listing asks the keychain only once
        if not self._opened:
            return entry._replace(record=record._replace(data={stored.LOCKED: self._refusal}))
        try:
            return entry._replace(record=self._opened[1].open(record))
        except LedgerDamaged:
            self._unlock(self.switch())  # it may have been turned off and on, with another key
            return entry._replace(record=self._opened[1].open(record))

    def _unlock(self, switch: Switch) -> Cipher:
        if switch.wrapped is None:
            return CLEAR
        if not self._opened or self._opened[0] != switch.wrapped:
            from strata.encryption.cipher import KeyedCipher
            from strata.encryption.keys import unwrap_key

            key = unwrap_key(self._ledger.path, switch.wrapped)
            self._opened = switch.wrapped, KeyedCipher(key)
        return self._opened[1]

    def _read_switch(self) -> Switch:
        self.partition.catch_up()
        query = "SELECT id, segment, offset FROM frames ORDER BY seq DESC LIMIT 2"
        frames = []
        for row in self.partition.rows(query):
            try:
                frames.append(self.partition.entry(*row))
            except LedgerDamaged:
                continue  # it is written twice, for this case
        frames = [frame for frame in frames if not frame.erased]
        if not frames:
            raise MemoryLocked(
                "Memory is locked: the ledger's record of its encryption is damaged or missing. "
                "Run `strata-verify` for the details, then `strata restore`."
            )
        data = frames[0].record.data
        return Switch(data["state"], data["wrapped"], tuple(frames))
