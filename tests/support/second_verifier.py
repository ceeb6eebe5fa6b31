"""A second verifier, written from docs/format.md alone. It shares no code with Strata."""

import base64
import hashlib
import json
import struct
from collections import namedtuple

from blake3 import blake3
from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

PREAMBLE = struct.Struct(">8sH16sI32s209s")
HEADER = struct.Struct(">4sQQHHI32s32s4s")
SEAL = struct.Struct(">8s16sIIQ32sQ32s32sB64s")
SLOT = struct.Struct(">8s8sH16s32sQIIQ32sIQQ8sHIII64s8s")
Header = namedtuple("Header", "magic seq time kind flags length previous commitment checksum")
Seal = namedtuple(
    "Seal", "magic log_id segment offset frames hash latest key successor takeover signature"
)
Slot = namedtuple(
    "Slot",
    "stamp magic version log_id key generation segment offset frames hash last_offset last_time"
    " latest epoch kind forget_segment forget_offset unfinished signature stamp_again",
)
Frame = namedtuple("Frame", "place header hash body")
Log = namedtuple("Log", "head frames erased seals torn")
RECOVERY, FORGET, LAST_KIND = 2, 4, 25
NEVER_ERASED = {1, 2, 4, 13, 14, 15}


class Refused(Exception):
    """Its argument is the verdict."""


def require(condition, verdict="damaged"):
    if not condition:
        raise Refused(verdict)


def H(data):
    return blake3(data).digest()


def signed(key, message, signature):
    try:
        return VerifyKey(key).verify(message, signature) == message
    except BadSignatureError:
        return False


def stamp(generation):
    return H(str(generation).encode())[:8]


def sound(raw):
    slot = Slot(*SLOT.unpack_from(raw))
    return (
        (slot.magic, slot.version) == (b"STRATAHD", 1)
        and slot.stamp == slot.stamp_again == stamp(slot.generation)
        and signed(slot.key, raw[8:164], slot.signature)
    )


def read_head(data):
    require(len(data) == 8192)
    raws = [data[:4096], data[4096:]]
    require(not any(any(raw[SLOT.size :]) for raw in raws))
    slots = [Slot(*SLOT.unpack_from(raw)) for raw in raws]
    good = [slot for slot, raw in zip(slots, raws, strict=True) if sound(raw)]
    is_newer = any(slot.magic == b"STRATAHD" and slot.version > 1 for slot in slots)
    require(good, "unsupported" if is_newer else "damaged")
    head = max(good, key=lambda slot: slot.generation)
    require(head.generation >= 1 and slots[head.generation % 2] == head)
    other = slots[1 - head.generation % 2]
    if other in good:
        require(other.log_id == head.log_id and other.generation < head.generation)
    else:
        near = {stamp(head.generation + step) for step in range(-7, 8, 2)}
        require(other.stamp != other.stamp_again and {other.stamp, other.stamp_again} <= near)
    return head, other not in good


def read_frames(data, number, end, frames, log_id):
    """Add a segment's frames to `frames`, up to `end` or a seal, and return where they stop."""
    offset = PREAMBLE.size
    while offset != end and data[offset : offset + 8] != b"\xf5STRSEAL":
        require(offset + HEADER.size <= len(data), "truncated")
        header = Header(*HEADER.unpack_from(data, offset))
        digest = H(data[offset : offset + 92])
        require((header.magic, header.seq) == (b"\xf5FRM", len(frames)))
        require(header.previous == (frames[-1].hash if frames else H(log_id)))
        require(header.checksum == digest[:4] and header.length <= 8 << 20)
        require(header.kind <= LAST_KIND or header.flags & 2, "unsupported")
        body = data[offset + HEADER.size :][: header.length]
        require(len(body) == header.length, "truncated")
        frames.append(Frame((number, offset), header, digest, body))
        offset += HEADER.size + header.length
    return offset


def read_seal(raw):
    seal = Seal(*SEAL.unpack(raw))
    require(seal.magic == b"\xf5STRSEAL" and seal.takeover in (0, 1))
    require(signed(seal.successor if seal.takeover else seal.key, raw[:145], seal.signature))
    return seal


def totals(frames, log_id):
    latest = max((frame.header.time for frame in frames), default=0)
    return len(frames), frames[-1].hash if frames else H(log_id), latest


def check_head(head, frames):
    headers = [frame.header for frame in frames]
    here = [frame.place[1] for frame in frames if frame.place[0] == head.segment]
    epochs = [header.commitment[:8] for header in headers if header.kind == RECOVERY]
    forgets = [frame.place for frame in frames if frame.header.kind == FORGET]
    require((head.frames, head.hash, head.latest) == totals(frames, head.log_id))
    require(head.last_offset == (here[-1] if here else 0))
    require(head.last_time == (headers[-1].time if headers else 0))
    require(head.epoch == (epochs[-1] if epochs else bytes(8)))
    require(head.kind == max((h.kind for h in headers if not h.flags & 2), default=0))
    require((head.forget_segment, head.forget_offset) == (forgets[-1] if forgets else (0, 0)))


def check_later_segments(files, head):
    later = sorted(name for name in files if name.endswith(".seg"))[head.segment :]
    for number, name in enumerate(later, head.segment + 1):
        raw_seal = files[f"{number - 1:08}.seg"][-SEAL.size :]
        key = read_seal(raw_seal).successor
        preamble = PREAMBLE.pack(b"STRATASG", 1, head.log_id, number, key, raw_seal)
        require(name == f"{number:08}.seg" and files[name].startswith(preamble))


def erased_ids(head, frames):
    by_place = {frame.place: frame for frame in frames}
    place, erased = (head.forget_segment, head.forget_offset), set()
    while place != (0, 0):
        forget = by_place[place]
        require(H(forget.body) == forget.header.commitment)
        data = json.loads(forget.body[16:])["data"]
        before = frames[: forget.header.seq]
        erasable = {
            f.header.commitment[:8].hex() for f in before if f.header.kind not in NEVER_ERASED
        }
        erased |= erasable.intersection(data["erased"])
        place = tuple(data["previous"])
    return erased


def read_log(files):
    """Check `files`, the contents of log/ by name, and return what they hold."""
    require("head" in files)
    head, is_slot_torn = read_head(files["head"])
    frames, seals, raw_seal, key = [], [], bytes(SEAL.size), None
    for number in range(1, head.segment + 1):
        data = files.get(f"{number:08}.seg", b"")
        require(len(data) >= PREAMBLE.size, "truncated")
        require(data[:8] != b"STRATASG" or int.from_bytes(data[8:10]) <= 1, "unsupported")
        key = key or data[30:62]
        require(data.startswith(PREAMBLE.pack(b"STRATASG", 1, head.log_id, number, key, raw_seal)))
        is_open = number == head.segment
        end = read_frames(data, number, head.offset if is_open else None, frames, head.log_id)
        if not is_open:
            raw_seal = data[end:]
            require(len(raw_seal) >= SEAL.size, "truncated")
            require(len(raw_seal) == SEAL.size)
            seal = read_seal(raw_seal)
            replayed = (head.log_id, number, end, *totals(frames, head.log_id), key)
            require(seal[1:8] == replayed)
            seals.append(seal)
            key = seal.successor
    require((head.key, head.offset) == (key, end))
    check_head(head, frames)
    check_later_segments(files, head)
    erased = erased_ids(head, frames)
    for frame in frames:
        commitment = frame.header.commitment
        require(commitment[:8].hex() in erased or H(frame.body) == commitment)
    return Log(head, frames, erased, seals, torn=is_slot_torn or len(data) > end)


def vouched(key_text, log_id, seals):
    """Return the keys that a verifier key vouches for."""
    name, _, encoded = key_text.split("+", 2)
    require(name == f"strata/{log_id.hex()}", "forked")
    keys = [base64.b64decode(encoded)[1:]]
    for seal in seals:
        if seal.key == keys[-1] and not seal.takeover:
            keys.append(seal.successor)
    return keys


def verdict(files, key_text=None):
    try:
        log = read_log(files)
        if key_text:
            require(log.head.key in vouched(key_text, log.head.log_id, log.seals), "forked")
    except Refused as refusal:
        return refusal.args[0]
    return "torn_tail" if log.torn else "intact"


def sha256(*parts):
    return hashlib.sha256(b"".join(parts)).digest()


def split_point(size):
    return 1 << (size - 1).bit_length() - 1


def tree_root(leaves):
    if len(leaves) <= 1:
        return sha256(b"\0", *leaves) if leaves else sha256()
    half = split_point(len(leaves))
    return sha256(b"\1", tree_root(leaves[:half]), tree_root(leaves[half:]))


def path_root(leaf, index, size, path):
    if size == 1:
        require(not path)
        return tree_root([leaf])
    half = split_point(size)
    if index < half:
        return sha256(b"\1", path_root(leaf, index, half, path[:-1]), path[-1])
    return sha256(b"\1", path[-1], path_root(leaf, index - half, size - half, path[:-1]))


def read_checkpoint(note, keys):
    """Return the origin, size and root of a note that one of `keys` signed."""
    text, _, line = note.rpartition(b"\n\n")
    signature = base64.b64decode(line.split()[2])[4:]
    require(any(signed(key, text + b"\n", signature) for key in keys))
    origin, size, root = text.decode().split("\n")
    return origin, int(size), base64.b64decode(root)


def proven_record(proof, key_text):
    top, _, note = proof.partition(b"\n\n")
    _, extra, index, *path = top.split(b"\n")
    extra = base64.b64decode(extra.removeprefix(b"extra "))
    header = Header(*HEADER.unpack_from(extra))
    end = HEADER.size + header.length
    body = extra[HEADER.size : end]
    require(H(body) == header.commitment and index == b"index %d" % header.seq)
    seals = [read_seal(extra[at : at + SEAL.size]) for at in range(end, len(extra), SEAL.size)]
    log_id = bytes.fromhex(note.decode().split()[0].split("/")[1])
    _, size, root = read_checkpoint(note, vouched(key_text, log_id, seals))
    hashes = [base64.b64decode(line) for line in path]
    require(path_root(H(extra[:92]), header.seq, size, hashes) == root)
    return json.loads(body[16:])
