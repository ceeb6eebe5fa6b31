"""A segment file: a preamble, frames, and once it is closed, a seal."""

import struct

from strata.ledger.format.frames import digest
from strata.ledger.format.head import VERSION, Head
from strata.ledger.keys import SIGNATURE_SIZE, PrivateKey, is_signed

SEGMENT_LIMIT = 4 << 20  # a segment this large is sealed before the next commit
MAX_COMMIT = 28 << 20
MAX_SEGMENT = SEGMENT_LIMIT + MAX_COMMIT + 4096

SEGMENT_MAGIC = b"STRATASG"
SEAL_MAGIC = b"\xf5STRSEAL"
_SEAL = struct.Struct(">8s16sIIQ32sQ32s32sB")
SEAL_SIZE = _SEAL.size + SIGNATURE_SIZE
_PREAMBLE = struct.Struct(f">8sH16sI32s{SEAL_SIZE}s")
PREAMBLE_SIZE = _PREAMBLE.size


class Seal:
    """What a segment held when it was closed, and the key of the next.

    In a takeover the segment's key was lost, and the successor has signed in its place.
    """

    log_id: bytes
    segment: int
    offset: int  # where the frames end and the seal starts
    frames: int  # in the whole log so far
    hash: bytes
    latest: int
    key: bytes
    successor: bytes
    takeover: int

    def __init__(self, raw: bytes) -> None:
        self.raw = raw
        (_, self.log_id, self.segment, self.offset, self.frames, self.hash, self.latest, self.key,
         self.successor, self.takeover) = _SEAL.unpack_from(raw)  # fmt: skip


class Preamble:
    magic: bytes
    version: int
    log_id: bytes
    segment: int
    key: bytes
    previous_seal: bytes  # zeros in the first segment

    def __init__(self, raw: bytes) -> None:
        """Read any bytes, checking nothing: whatever is missing reads as zeros."""
        self.raw = raw[:PREAMBLE_SIZE]
        (self.magic, self.version, self.log_id, self.segment, self.key,
         self.previous_seal) = _PREAMBLE.unpack(self.raw.ljust(PREAMBLE_SIZE, b"\0"))  # fmt: skip

    @property
    def follows(self) -> int:
        """The segment that the seal in here claims to close; 0 in the first."""
        return Seal(self.previous_seal).segment


def segment_name(number: int) -> str:
    return f"{number:08d}.seg"


def segment_number(name: str) -> int | None:
    """Invert segment_name."""
    digits = name.removesuffix(".seg")
    is_ours = len(digits) == 8 and digits.isdecimal() and segment_name(int(digits)) == name
    return int(digits) if is_ours else None


def format_preamble(log_id: bytes, segment: int, key: bytes, previous_seal: bytes) -> bytes:
    return _PREAMBLE.pack(SEGMENT_MAGIC, VERSION, log_id, segment, key, previous_seal)


def format_seal(head: Head, signer: PrivateKey, successor: bytes) -> bytes:
    signed = _SEAL.pack(
        SEAL_MAGIC, head.log_id, head.segment, head.offset, head.frames, head.hash, head.latest,
        head.key, successor, signer.public != head.key,
    )  # fmt: skip
    return signed + signer.sign(signed)


def parse_seal(raw: bytes) -> Seal | None:
    """Invert format_seal. Return None unless the key that the seal names has signed it."""
    if len(raw) != SEAL_SIZE or not raw.startswith(SEAL_MAGIC):
        return None
    seal = Seal(raw)
    signer = seal.successor if seal.takeover else seal.key
    return seal if is_signed(signer, raw[: _SEAL.size], raw[_SEAL.size :]) else None


def closes(seal: Seal, head: Head) -> bool:
    """Say whether `seal` is for the open segment exactly as `head` has it."""
    shared = "log_id", "segment", "offset", "frames", "hash", "latest", "key"
    return all(getattr(seal, field) == getattr(head, field) for field in shared)


def first_head(log_id: bytes, key: bytes) -> Head:
    """Return the head of an empty log. The chain starts from the hash of the log's id."""
    return Head(log_id, key, 1, 1, PREAMBLE_SIZE, 0, digest(log_id))


def past_seal(head: Head, seal: Seal) -> Head:
    """Return the head of the log once `seal` has closed its open segment."""
    return head._replace(key=seal.successor, segment=head.segment + 1, offset=PREAMBLE_SIZE, last=0)
