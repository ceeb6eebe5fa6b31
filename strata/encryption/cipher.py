"""Encrypt records and the index's terms under the memory key, with XChaCha20-Poly1305.

A record's `box` is under `K(records, memory key)`, and holds `[summary, data, handles, links]` as
JSON, padded with zeros to a multiple of 128 bytes. Its associated data is these words, with spaces
between: the kind, `TYPE:TARGET` for each link left in the clear, and a carried one's ids and time.
"""

import json
from base64 import b64decode, b64encode

from blake3 import blake3
from nacl.exceptions import CryptoError
from nacl.secret import Aead

from strata.encryption.stored import BOX, CARRIED, Carried, carried_in
from strata.ledger import LedgerDamaged
from strata.record import Link, Record

_RECORD_BLOCK, _NAME_BLOCK = 128, 32  # padding, so that a length says little about the text
_MOST_TERMS = 50_000


class KeyedCipher:
    """See `stored.Cipher`. Each use has a key of its own, derived from the memory key."""

    def __init__(self, key: bytes) -> None:
        self.name = _derive(key, "name")[:8].hex()
        self._records, self._names = Aead(_derive(key, "records")), Aead(_derive(key, "names"))
        self._term_key, self._nonce_key = _derive(key, "terms"), _derive(key, "nonces")
        self._terms: dict[str, str] = {}  # indexing meets the same words again and again

    def store(self, record: Record, carried: Carried | None = None) -> Record:
        """Leave in the clear only what joins frames, so that they can be indexed without the key.

        That is links to ids, and handles such as ` is:alias`, which nobody chose.
        """
        fields = [record.summary, dict(record.data), record.handles, record.links]
        outside = Record(
            record.kind,
            "Encrypted memory" if record.kind == "memory" else "Encrypted change to a memory",
            {CARRIED: carried} if carried else {},
            tuple(handle for handle in record.handles if handle.startswith(" is:")),
            tuple(link for link in record.links if not link.target.startswith(" ")),
        )
        box = self._records.encrypt(_padded(json.dumps(fields), _RECORD_BLOCK), _binding(outside))
        return outside._replace(data={**outside.data, BOX: b64encode(box).decode()})

    def open(self, stored: Record) -> Record:
        try:
            inside = self._records.decrypt(b64decode(stored.data[BOX]), _binding(stored))
        except (CryptoError, ValueError, TypeError):
            raise LedgerDamaged("an encrypted record does not open with the memory key") from None
        summary, data, handles, links = json.loads(inside.rstrip(b"\0").decode())
        return Record(stored.kind, summary, data, tuple(handles), tuple(map(Link._make, links)))

    def term(self, text: str) -> str:
        if text not in self._terms:
            if len(self._terms) == _MOST_TERMS:
                self._terms.clear()
            keyed = blake3(text.encode(errors="backslashreplace"), key=self._term_key)
            self._terms[text] = keyed.hexdigest(10)
        return self._terms[text]

    def hide(self, text: str) -> str:
        padded = _padded(text, _NAME_BLOCK)
        # A nonce that depends on the text alone repeats only where the whole message does.
        nonce = blake3(padded, key=self._nonce_key).digest(Aead.NONCE_SIZE)
        return b64encode(self._names.encrypt(padded, b"", nonce)).decode()

    def reveal(self, hidden: str) -> str:
        return self._names.decrypt(b64decode(hidden)).rstrip(b"\0").decode()


def _derive(key: bytes, use: str) -> bytes:
    return blake3(key, derive_key_context=f"Strata memory 1 {use}").digest()


def _padded(text: str, block: int) -> bytes:
    data = text.encode()
    return data + bytes(-len(data) % block)


def _binding(outside: Record) -> bytes:
    """Return what ties a box to its record: it opens under no other kind, id, time or links."""
    carried = carried_in(outside)
    words = [outside.kind, *(f"{link.type}:{link.target}" for link in outside.links)]
    words += [*carried["ids"], str(carried["time"])] if carried else []
    return " ".join(words).encode()
