"""The signed head: how far the log reaches, and all that a writer must know of its past."""

import struct
from typing import NamedTuple

from strata.kinds import CODES
from strata.ledger.errors import LedgerDamaged, LedgerUnsupported
from strata.ledger.format.frames import IGNORABLE, Frame, digest
from strata.ledger.keys import SIGNATURE_SIZE, PrivateKey, is_signed

VERSION = 1
SLOT_SIZE = 4096  # a sector each, so that a torn write cannot reach the other slot
HEAD_SIZE = 2 * SLOT_SIZE
FIRST_EPOCH = bytes(8)
_MAGIC = b"STRATAHD"
_FIELDS = struct.Struct(">8sH16s32sQIIQ32sIQQ8sHIII")
_STAMP = 8
_SIGNATURE_AT = _STAMP + _FIELDS.size
_USED = _SIGNATURE_AT + SIGNATURE_SIZE + _STAMP
_NEAR_GENERATIONS = range(-7, 8, 2)  # odd, as they share the other slot


class Head(NamedTuple):
    log_id: bytes
    key: bytes  # the open segment's public key, which signs this head
    generation: int  # how many heads came before; its parity picks the slot
    segment: int  # the open segment, from 1
    offset: int  # where its acknowledged bytes end
    frames: int
    hash: bytes  # of the last frame
    last: int = 0  # where the last frame starts; 0 if the open segment has none
    time: int = 0  # of the last frame
    latest: int = 0  # the greatest time so far, since clocks go back
    epoch: bytes = FIRST_EPOCH  # the id of the last recovery frame
    needs: int = 0  # the greatest kind so far that a writer may not ignore
    forget_segment: int = 0  # where the last forget frame is; 0 if there is none
    forget_offset: int = 0
    unwiped: int = 0  # how many of the last forget frames may not have been carried out

    @property
    def name(self) -> str:
        """The name of the log's keys in signed notes."""
        return "strata/" + self.log_id.hex()

    @property
    def origin(self) -> str:
        """Names this line of history. A restore or a repair starts a new one."""
        return self.name if self.epoch == FIRST_EPOCH else f"{self.name}/{self.epoch.hex()}"


def advance(head: Head, frame: Frame) -> Head:
    """Return the head of the log once `frame` is in its open segment."""
    if frame.kind == CODES["forget"]:
        head = head._replace(
            forget_segment=head.segment, forget_offset=frame.offset, unwiped=head.unwiped + 1
        )
    return head._replace(
        offset=frame.end,
        frames=frame.seq + 1,
        hash=frame.hash,
        last=frame.offset,
        time=frame.time,
        latest=max(head.latest, frame.time),
        epoch=frame.commitment[:8] if frame.kind == CODES["recovery"] else head.epoch,
        needs=head.needs if frame.flags & IGNORABLE else max(head.needs, frame.kind),
    )


def format_slot(head: Head, key: PrivateKey) -> bytes:
    """Return a slot's bytes, up to its padding."""
    signed, stamp = _FIELDS.pack(_MAGIC, VERSION, *head), _stamp(head.generation)
    return stamp + signed + key.sign(signed) + stamp


def parse_slot(slot: bytes) -> Head | None:
    """Invert format_slot. Return None unless the key that the head names has signed it."""
    if len(slot) < _USED:
        return None
    magic, version, *fields = _FIELDS.unpack_from(slot, _STAMP)
    head = Head(*fields)
    signed, signature = slot[_STAMP:_SIGNATURE_AT], slot[_SIGNATURE_AT : _USED - _STAMP]
    sound = (magic, version) == (_MAGIC, VERSION) and _stamps(slot) == {_stamp(head.generation)}
    return head if sound and is_signed(head.key, signed, signature) else None


def format_head(head: Head, key: PrivateKey) -> bytes:
    """Return a whole head file, whose other slot says the same a generation earlier."""
    pair = [head, head._replace(generation=head.generation - 1)]
    pair.sort(key=lambda each: each.generation % 2)
    return b"".join(format_slot(each, key).ljust(SLOT_SIZE, b"\0") for each in pair)


def parse_head(raw: bytes) -> Head:
    """Return the newest sound head in a head file."""
    slots = [slot for slot in (raw[:SLOT_SIZE], raw[SLOT_SIZE:]) if len(slot) >= _USED]
    slots.sort(key=_claimed_generation, reverse=True)
    for slot in slots:
        # Generation 0 only fills a new log's other slot, and marks a head that nobody signed.
        if (head := parse_slot(slot)) and head.generation:
            return head
    for slot in slots:
        magic, version, *_ = _FIELDS.unpack_from(slot, _STAMP)
        if magic == _MAGIC and version > VERSION:
            raise LedgerUnsupported(f"its head has format version {version}")
    raise LedgerDamaged("the signed head " + ("fails its signature" if raw else "is missing"))


def judge_head_file(raw: bytes, head: Head) -> str:
    """Return a verdict on the rest of the file that `head` came from."""
    slots = raw[:SLOT_SIZE], raw[SLOT_SIZE:]
    if len(raw) != HEAD_SIZE or any(slot[_USED:].strip(b"\0") for slot in slots):
        return "damaged"
    spare = slots[(head.generation + 1) % 2]
    older = parse_slot(spare)
    if older and older.log_id == head.log_id and older.generation < head.generation:
        return "intact"
    # An interrupted write leaves a newer head's stamp at one end and an older one's at the other.
    near = {_stamp(head.generation + step) for step in _NEAR_GENERATIONS}
    torn = len(_stamps(spare) & near) == 2
    return "torn_tail" if torn else "damaged"


def _claimed_generation(slot: bytes) -> int:
    _magic, _version, _log_id, _key, generation, *_ = _FIELDS.unpack_from(slot, _STAMP)
    return int(generation)


def _stamp(generation: int) -> bytes:
    return digest(str(generation).encode())[:_STAMP]


def _stamps(slot: bytes) -> set[bytes]:
    return {slot[:_STAMP], slot[_USED - _STAMP : _USED]}
