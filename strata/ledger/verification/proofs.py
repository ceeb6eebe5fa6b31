"""One frame on its own: re-derived from its bytes, or proved to someone without the store."""

import json

from strata.errors import StrataError
from strata.kinds import NAMES
from strata.ledger.errors import LedgerDamaged
from strata.ledger.format import merkle
from strata.ledger.format.frames import HEADER_SIZE, MAX_BODY, SALT_SIZE, Frame, parse_header
from strata.ledger.format.segments import SEAL_SIZE
from strata.ledger.format.signed_notes import (
    clean_lines,
    format_base64,
    parse_base64,
    parse_key,
    parse_note,
    parse_size,
)
from strata.ledger.ledger import Ledger
from strata.ledger.scan import read_frame
from strata.ledger.verification.checkpoints import Signer
from strata.ledger.verification.headers import open_body
from strata.ledger.verification.report import Rederived, Report, Verified
from strata.ledger.verification.succession import follow, handovers
from strata.record import Entry
from strata.times import format_time

MAX_PROOF = 2 * MAX_BODY
_FIRST_LINE = "c2sp.org/tlog-proof@v1"
_ADVICE = "Do not rely on this receipt. Ask the owner for a fresh proof, and confirm the key."


def receipt(ledger: Ledger, entry: Entry) -> Rederived:
    """Return what the frame's own bytes say, with the id and the hash computed from them.

    A memory that was encrypted or decrypted later keeps its first id, which its body names.
    """
    header, frame, body = _read(ledger, entry)
    return _describe(header, frame, body) | {"id": entry.id}


def prove(ledger: Ledger, entry: Entry) -> bytes:
    """Return a C2SP tlog-proof, whose `extra` holds the frame and the log's changes of key."""
    header, frame, body = _read(ledger, entry)
    if body is None:
        raise StrataError(
            "erased", f"{entry.id} was erased. Prove the forget frame that names it instead."
        )
    signer = Signer(ledger)
    head, note = signer.head, signer.note(signer.head.frames)
    extra = b"".join([header, body, *handovers(ledger, head)])
    path = map(format_base64, signer.tree.inclusion(frame.seq, head.frames))
    lines = [_FIRST_LINE, f"extra {format_base64(extra)}", f"index {frame.seq}", *path]
    return "\n".join(lines).encode() + b"\n\n" + note


def verify_proof(raw: bytes, key: str) -> Verified:
    """Check a proof against a verifier key alone. If it holds, `receipt` is what it proves."""
    trusted = parse_key(key)
    report = Report(key=str(trusted))
    try:
        extra, index, path, note_text = _parse(raw)
        note = parse_note(note_text)
        frame = parse_header(extra)
        if not frame or not open_body(frame, extra[HEADER_SIZE : frame.end]):
            raise _spoiled("the receipt does not match its own hash")
        seals = [extra[at : at + SEAL_SIZE] for at in range(frame.end, len(extra), SEAL_SIZE)]
        if not note.signer(follow(trusted, seals)):
            raise _spoiled("neither this key nor one that it handed over to has signed it")
        report.origin, size, root = note.checkpoint
        if index != frame.seq or not merkle.check_inclusion(path, frame.hash, index, size, root):
            raise _spoiled("the receipt is not in the tree that was signed")
    except StrataError as error:
        report.add("damaged", error.message)
        return {**report.to_json(), "advice": _ADVICE}
    report.frames = size
    proved = _describe(extra[:HEADER_SIZE], frame, extra[HEADER_SIZE : frame.end])
    return {**report.to_json(), "receipt": proved}


def _parse(raw: bytes) -> tuple[bytes, int, list[bytes], bytes]:
    """Return a proof's extra bytes, its index, its hashes and its checkpoint."""
    if len(raw) > MAX_PROOF:
        raise _spoiled(f"it is over {MAX_PROOF >> 20} MiB")
    top, _, note = clean_lines(raw).partition("\n\n")
    before, _, after = top.partition("\nindex ")
    words = before.split()  # mail may have wrapped the long line
    number, *hashes = after.split("\n", 65)
    index, path = parse_size(number), list(map(parse_base64, hashes))
    if words[:2] != [_FIRST_LINE, "extra"] or index is None or {*map(len, path)} - {32}:
        raise _spoiled("it is not what `strata receipt ID --proof` writes")
    return parse_base64("".join(words[2:])), index, path, note.encode()


def _spoiled(cause: str) -> StrataError:
    return StrataError("bad_proof", f"The proof does not hold: {cause}.")


def _read(ledger: Ledger, entry: Entry) -> tuple[bytes, Frame, bytes | None]:
    frame, body = read_frame(ledger.files, ledger.require_head(), *entry.position)
    is_erased = ledger.read(entry.position).erased
    header = ledger.files.read_segment(*entry.position, HEADER_SIZE)
    if frame.hash.hex() != entry.hash or not (is_erased or open_body(frame, body)):
        raise LedgerDamaged(f"{entry.id} is no longer where it was read")
    return header, frame, None if is_erased else body


def _describe(header: bytes, frame: Frame, body: bytes | None) -> Rederived:
    text = body[SALT_SIZE:].decode() if body else None
    return {
        "id": frame.id,
        "hash": frame.hash.hex(),
        "body": json.loads(text) if text else None,
        "kind": NAMES.get(frame.kind, "unknown"),
        "seq": frame.seq,
        "time": format_time(frame.time),
        "erased": body is None,
        "previous": frame.previous.hex(),
        "commitment": frame.commitment.hex(),
        "header": header.hex(),
        "salt": body[:SALT_SIZE].hex() if body else None,
        "body_text": text,
    }
