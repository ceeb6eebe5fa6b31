"""What lies past the signed head: adopt whole commits and seals, and set the rest aside."""

import os
from collections.abc import Callable

from strata.ledger import aside, disk
from strata.ledger.errors import LedgerDamaged
from strata.ledger.format.frames import ENDS_COMMIT, HEADER_SIZE, digest, parse_run
from strata.ledger.format.head import Head, advance, judge_head_file
from strata.ledger.format.segments import (
    MAX_SEGMENT,
    Seal,
    closes,
    format_preamble,
    parse_seal,
    past_seal,
    segment_name,
)
from strata.ledger.keys import find_key
from strata.ledger.log_files import LogFiles


def read_tail(head: Head, tail: bytes) -> tuple[Head, Seal | None]:
    """Return the head after the whole commits in `tail`, and any seal that follows them."""
    base, pending = head.offset, head
    for frame in parse_run(tail, base, base):
        body = tail[frame.offset - base + HEADER_SIZE : frame.end - base]
        follows = (frame.seq, frame.previous) == (pending.frames, pending.hash)
        if not follows or digest(body) != frame.commitment:
            break
        pending = advance(pending, frame)
        if frame.flags & ENDS_COMMIT:
            head = pending
    seal = parse_seal(tail[head.offset - base :])
    return head, seal if seal and closes(seal, head) else None


def check_next_segment(files: LogFiles, head: Head, seal: Seal | None) -> bool:
    """Return whether a segment follows the head's. Refuse one that no crash could have left."""
    if not (found := files.preamble(head.segment + 1).raw):
        return False
    if not seal or found != format_preamble(
        head.log_id, head.segment + 1, seal.successor, seal.raw
    ):
        raise LedgerDamaged(
            f"{segment_name(head.segment + 1)} does not follow from the signed head"
        )
    return True


def look_past(files: LogFiles, head: Head) -> Head:
    """Return the head as far as the next writer will find segments to adopt, changing nothing."""
    while True:
        head, seal = read_tail(head, files.read_segment(head.segment, head.offset, MAX_SEGMENT))
        if not check_next_segment(files, head, seal) or not seal:
            return head
        head = past_seal(head, seal)


def recover(
    store: str, files: LogFiles, signed: Head, start_segment: Callable[[Head, bytes], None]
) -> Head:
    """Finish what the last writer left undone, and return the head that is then to be signed."""
    head = signed
    while True:
        path, start = files.path(head.segment), head.offset
        tail = files.read_segment(head.segment, start, MAX_SEGMENT)
        head, seal = read_tail(head, tail)
        if seal and seal.takeover and not find_key(store, seal.successor):
            seal = None  # anyone can sign a takeover; only ours is finished
        has_next = check_next_segment(files, head, seal)
        adopted = len(tail) if seal else head.offset - start
        if adopted < len(tail):
            # A slot that no crash could have left may have signed these very bytes.
            if judge_head_file(files.head_file(), signed) == "damaged":
                raise LedgerDamaged("a slot of the head is spoiled, and so is what it may cover")
            aside.keep_tail(store, path, head.offset)
            disk.truncate(path, head.offset)
        # Written again, because after a failed sync the cache can show bytes that no later sync
        # would put on the disk.
        disk.write_durably(path, start, tail[:adopted])
        if not seal:
            return head
        head = past_seal(head, seal)
        if has_next:
            disk.sync_folder(os.path.dirname(path))
        else:
            start_segment(head, seal.raw)
