"""A frame: a fixed header, which the chain runs over, and a salted body, which can be erased."""

import json
import os
import struct

from blake3 import blake3

from strata.errors import StrataError
from strata.kinds import CODES
from strata.record import Link, Record

MAGIC = b"\xf5FRM"  # 0xF5 is never UTF-8, so no text in a body can pass for a header
_HASHED = struct.Struct(">4sQQHHI32s32s")
HEADER = struct.Struct(_HASHED.format + "4s")
HASHED_SIZE, HEADER_SIZE = _HASHED.size, HEADER.size
PREVIOUS = slice(28, 60)  # where a header holds the hash of the frame before it
COMMITMENT_AT = 60
SALT_SIZE = 16
MAX_BODY = 8 << 20
ENDS_COMMIT = 1
IGNORABLE = 2

_encode_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode


class Frame:
    """A header, and the offset where it was found."""

    __slots__ = (
        "commitment",
        "flags",
        "hash",
        "kind",
        "length",
        "offset",
        "previous",
        "seq",
        "time",
    )

    offset: int
    hash: bytes
    seq: int
    time: int
    kind: int
    flags: int
    length: int
    previous: bytes
    commitment: bytes

    @property
    def id(self) -> str:
        return self.commitment[:8].hex()

    @property
    def end(self) -> int:
        return self.offset + HEADER_SIZE + self.length


def digest(data: bytes) -> bytes:
    return blake3(data).digest()


def format_header(
    seq: int, time: int, kind: int, flags: int, length: int, previous: bytes, commitment: bytes
) -> bytes:
    hashed = _HASHED.pack(MAGIC, seq, time, kind, flags, length, previous, commitment)
    return hashed + digest(hashed)[:4]


def parse_header(raw: bytes, offset: int = 0) -> Frame | None:
    """Invert format_header. Return None unless `raw` starts with a sound header."""
    run = parse_run(raw[:HEADER_SIZE], offset, offset, whole=False)
    return run[0] if run else None


def parse_run(data: bytes, base: int, offset: int, *, whole: bool = True) -> list[Frame]:
    """Return the frames from `offset` on, as far as each is sound and follows the one before.

    `data` is a file's bytes from `base`. Bodies are skipped unread; with `whole`, one that is cut
    ends the run. Readers spend their time in this loop.
    """
    run: list[Frame] = []
    unpack, size = HEADER.unpack_from, len(data)
    at, seq, tip = offset - base, -1, b""
    while at + HEADER_SIZE <= size:
        f = Frame()
        magic, f.seq, f.time, f.kind, f.flags, length, f.previous, f.commitment, checksum = unpack(
            data, at
        )
        if run and (f.previous != tip or f.seq != seq + 1):
            break
        f.hash = tip = blake3(data[at : at + HASHED_SIZE]).digest()
        if tip[:4] != checksum or magic != MAGIC or length > MAX_BODY:
            break
        f.offset, f.length, seq = base + at, length, f.seq
        at += HEADER_SIZE + length
        if whole and at > size:
            break
        run.append(f)
    return run


def format_body(record: Record) -> bytes:
    if record.kind not in CODES:
        raise StrataError("bad_record", f"{record.kind!r} is not a kind. Use one in strata.kinds.")
    fields = {
        "summary": record.summary,
        "handles": record.handles,
        "links": record.links,
        "data": dict(record.data),
    }
    try:
        # backslashreplace spells a lone surrogate as \udXXX, which is also its JSON escape.
        body = os.urandom(SALT_SIZE) + _encode_json(fields).encode("utf-8", "backslashreplace")
    except (TypeError, ValueError, RecursionError) as error:
        raise StrataError("bad_record", f"A record must be plain JSON: {error}.") from None
    if len(body) > MAX_BODY:
        raise StrataError("too_large", f"A record may hold {MAX_BODY >> 20} MiB. Save less in it.")
    return body


def parse_body(kind: str, body: bytes) -> Record | None:
    """Invert format_body. Return None if `body` is not a record."""
    try:
        fields = json.loads(body[SALT_SIZE:].decode())
        summary, data = fields["summary"], fields["data"]
        links = tuple(Link(*link) for link in fields["links"])
        record = Record(kind, summary, data, tuple(fields["handles"]), links)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return record if isinstance(summary, str) and isinstance(data, dict) else None
