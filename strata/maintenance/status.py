"""The state of a store at a glance."""

import os
from typing import TypedDict

from strata import system
from strata.errors import StrataError
from strata.ledger.format.head import Head
from strata.ledger.format.segments import PREAMBLE_SIZE, Seal, segment_name
from strata.ledger.format.signed_notes import VerifierKey
from strata.ledger.keys import load_key
from strata.ledger.last_seen import read_note, write_note
from strata.ledger.ledger import Ledger
from strata.ledger.scan import seal_of
from strata.ledger.verification.audit import Progress
from strata.ledger.verification.origins import former_head
from strata.ledger.verification.report import ADVICE
from strata.ledger.verification.succession import handovers, verifier_key
from strata.ledger.verification.verify import verify
from strata.ledger.writer import check_end
from strata.maintenance.rollback import find_rollback, mark_head
from strata.record import Json
from strata.text import counted
from strata.times import DAY, format_time, now, parse_time

_VERIFIED_AT_ONCE = 32 << 20  # a log this small is verified sooner than a person notices
_GROWTH_DAYS = 7


class Checked(TypedDict):
    name: str
    ok: bool
    message: str


class Status(TypedDict):
    ok: bool
    checks: list[Checked]
    store: str
    frames: int
    segments: int
    bytes: int
    log_bytes: int
    bytes_per_day: int
    key: str | None
    origin: str | None
    last_backup: Json | None
    last_verification: Json | None


def status(ledger: Ledger, full: bool = False, progress: Progress | None = None) -> Status:
    """Check the head and the key. The whole log is verified if it is small, or if `full`."""
    head = former_head(ledger.files)
    log_bytes, last_backup = _size(ledger.files.folder), _aged(read_note(ledger.path, "backup"))
    checks = [check_head(ledger)]
    if head:
        if full or log_bytes <= _VERIFIED_AT_ONCE:
            verified: Json | None = verify_and_note(ledger, progress)
        else:
            verified = last_verification(ledger)
        checks += [_check_verified(verified), *check_key_and_disk(ledger, head)]
        if checks[0]["ok"] and (not verified or verified["ok"]):
            checks.append(check_history(ledger))
            if checks[-1]["ok"]:
                mark_head(ledger.path, head)
    return {
        "ok": all(check["ok"] for check in checks),
        "checks": [Checked(name=c["name"], ok=c["ok"], message=c["message"]) for c in checks],
        "store": ledger.path,
        "frames": head.frames if head else 0,
        "segments": head.segment if head else 0,
        "bytes": _size(ledger.path),
        "log_bytes": log_bytes,
        "bytes_per_day": _growth(ledger, head) if head else 0,
        "key": checks[0]["key"],
        "origin": checks[0]["origin"],
        "last_backup": last_backup,
        "last_verification": last_verification(ledger),
    }


def check_head(ledger: Ledger) -> Json:
    """Check the head's signature and the frame that it names, at a cost that does not grow."""
    found = {"name": "head", "frames": 0, "origin": None, "key": None}
    try:
        if not (head := ledger.head()):
            return found | {"ok": True, "message": "Nothing has been written yet."}
        found |= {"frames": head.frames, "origin": head.origin, "key": str(verifier_key(head))}
        check_end(ledger.files, head)
    except StrataError as error:
        return found | {"ok": False, "message": error.message}
    return found | {
        "ok": True,
        "message": f"The signed head covers {counted(head.frames, 'frame')}.",
    }


def verify_and_note(ledger: Ledger, progress: Progress | None = None) -> Json:
    report = dict(verify(ledger.path, progress=progress, missing_ok=True))
    if not os.path.isdir(ledger.path):
        return report | {"time": format_time(now())}
    return report | write_note(ledger.path, "verification", report)


def last_verification(ledger: Ledger) -> Json | None:
    return _aged(read_note(ledger.path, "verification"))


def list_segments(ledger: Ledger) -> list[Json]:
    """List the segments. `ok` says only that a signature is there and the size agrees with it."""
    head = former_head(ledger.files)
    return [_segment(ledger, head, n) for n in range(1, head.segment + 1)] if head else []


def list_keys(ledger: Ledger) -> list[Json]:
    if not (head := former_head(ledger.files)):
        return []
    keys = [(ledger.files.preamble(1).key, 1, "first")]
    for seal in map(Seal, handovers(ledger, head)):
        keys.append((seal.successor, seal.segment + 1, "takeover" if seal.takeover else "rotation"))
    return [
        {"key": str(VerifierKey(head.name, key)), "segment": segment, "how": how}
        for key, segment, how in keys
    ]


def _segment(ledger: Ledger, head: Head, number: int) -> Json:
    size, seal = _size(ledger.files.path(number)), seal_of(ledger.files, head.log_id, number)
    signed = head if number == head.segment else seal
    before = Seal(ledger.files.preamble(number).previous_seal).frames
    return {
        "number": number,
        "name": segment_name(number),
        "bytes": size,
        "first_frame": before,
        "frames": signed.frames - before if signed else 0,
        "sealed": number < head.segment,
        "latest": format_time(signed.latest) if signed and signed.latest else None,
        "key": signed and str(VerifierKey(head.name, signed.key)),
        "hash": signed and signed.hash.hex(),
        "ok": signed is not None and size >= signed.offset,
    }


def _check_verified(verified: Json | None) -> Json:
    if not verified:
        return _check("log", True, "Not verified in full yet. Run `strata status --verify`.")
    found = f"{verified['verdict']} at {verified['time'][:19]}Z"
    details = [*verified["problems"][:1], ADVICE.get(verified["verdict"], "")]
    return _check("log", verified["ok"], ". ".join([f"Verified {found}", *details]).strip())


def check_history(ledger: Ledger) -> Json:
    if rollback := find_rollback(ledger):
        return _check("history", False, rollback.message)
    return _check("history", True, "The log holds all that this store has seen in it.")


def check_key_and_disk(ledger: Ledger, head: Head) -> list[Json]:
    """Check what the next write needs."""
    return [_check_key(ledger, head), _check_writable(ledger)]


def _check_key(ledger: Ledger, head: Head) -> Json:
    try:
        load_key(ledger.path, head.key)
    except StrataError as error:
        return _check("key", False, error.message)
    return _check("key", True, "The private key is in place.")


def _check_writable(ledger: Ledger) -> Json:
    if not os.access(ledger.files.folder, os.W_OK):
        return _check("disk", False, "The store is read-only. Fix its permissions or its mount.")
    if not system.free_space(ledger.path):
        return _check("disk", False, "The disk is full. Free some space.")
    return _check("disk", True, "The store can be written.")


def _check(name: str, ok: bool, message: str) -> Json:
    return {"name": name, "ok": ok, "message": message}


def _aged(note: Json | None) -> Json | None:
    if not note:
        return None
    try:
        age = max(0, now() - parse_time(note["time"]))
    except StrataError:
        return None
    return note | {"age_seconds": age // 1_000_000}


def _growth(ledger: Ledger, head: Head) -> int:
    """Return the log's mean bytes a day over the last week. No segment spans two days."""
    grown, oldest = 0, now()
    for number in range(head.segment, 0, -1):
        signed = head if number == head.segment else seal_of(ledger.files, head.log_id, number)
        if not signed or signed.latest < now() - _GROWTH_DAYS * DAY:
            return grown // _GROWTH_DAYS
        grown, oldest = grown + signed.offset - PREAMBLE_SIZE, min(oldest, signed.latest)
    return grown // (now() // DAY - oldest // DAY + 1)


def _size(path: str) -> int:
    try:
        if os.path.isdir(path):
            return sum(_size(each.path) for each in os.scandir(path) if not each.is_symlink())
        return os.path.getsize(path)
    except OSError:
        return 0  # it went away while we counted
