"""The verifier's inner loop: two hashes a frame, and an object only for the rare frame."""

from blake3 import blake3

from strata.kinds import CODES, NAMES
from strata.ledger.format.frames import HASHED_SIZE, HEADER, HEADER_SIZE, MAGIC, Frame, parse_header
from strata.ledger.format.head import Head, advance

_ORDINARY = set(NAMES) - {CODES["forget"], CODES["recovery"]}


def sweep(data: bytes, head: Head) -> tuple[Head, list[bytes], list[Frame]]:
    """Follow the chain through a segment's bytes from `head`, for as long as it holds.

    Return the head that is reached, each frame's hash, and the frames that need a closer look:
    those whose body does not match, and those that mean more to the head than their place.
    """
    hashes: list[bytes] = []
    notable: list[Frame] = []
    at, count, tip, latest = head.offset, head.frames, head.hash, head.latest
    last, last_time = head.last, head.time
    unpack, size = HEADER.unpack_from, len(data)
    settled: set[int] = set()  # kinds that `head.needs` is known to cover
    while (body_at := at + HEADER_SIZE) <= size:
        magic, seq, time, kind, _, length, previous, commitment, checksum = unpack(data, at)
        end, found = body_at + length, blake3(data[at : at + HASHED_SIZE]).digest()
        if previous != tip or seq != count or found[:4] != checksum or magic != MAGIC or end > size:
            break
        if kind not in settled or blake3(data[body_at:end]).digest() != commitment:
            if not (frame := parse_header(data[at:body_at], at)):
                break
            notable.append(frame)
            head = advance(head, frame)
            if kind in _ORDINARY and kind <= head.needs:
                settled.add(kind)
        if time > latest:
            latest = time
        hashes.append(found)
        tip, last, last_time = found, at, time
        at, count = end, count + 1
    head = head._replace(offset=at, frames=count, hash=tip, last=last, time=last_time)
    return head._replace(latest=latest), hashes, notable
