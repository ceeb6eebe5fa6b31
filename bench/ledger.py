"""The ledger at a million frames: verifying, appending and proving."""

import os
import random
import struct
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

from blake3 import blake3

from bench.harness import (
    BIN,
    QUICK,
    in_turns,
    peak_megabytes,
    report_memory,
    report_ratio,
    scratch_home,
)
from strata.ledger import Ledger, disk
from strata.ledger.building import Builder, replace_log, start_building
from strata.ledger.format import segments
from strata.ledger.format.frames import ENDS_COMMIT, HEADER_SIZE
from strata.ledger.keys import new_key
from strata.ledger.verification.checkpoints import checkpoint
from strata.ledger.verification.proofs import prove
from strata.ledger.verification.verify import verify
from strata.ledger.writer import draft
from strata.record import Record
from strata.times import DAY, now

FRAMES = 50_000 if QUICK else 1_000_000


def passed_call(number: int) -> Record:
    command, session = f"pytest -q tests/test_part{number % 997}.py", f"session-{number // 500}"
    data = {"tool": "Bash", "command": command, "cwd": "/home/dev/code/app", "host": "claude"}
    data |= {"verdict": "pass", "session": session, "project": "/home/dev/code/app"}
    return Record("pass", command, data, ("host:claude", f"session:{session}"))


def fill(
    store: str | os.PathLike[str],
    frames: int,
    record: Callable[[int], Record] = passed_call,
    time: Callable[[int], int] | None = None,
) -> None:
    """Make a new store of `record(0)`, `record(1)`, ... with one sync a segment.

    By default the frames are a millisecond apart and end two days ago.
    """
    store, start = os.fspath(store), now() - 2 * DAY - frames * 1000
    disk.make_folder(store)
    files, key = start_building(store), new_key(store)
    builder = Builder(files, os.urandom(16), key.public)
    drafts, size = [], 0
    for number in range(frames):
        made = draft(record(number), time(number) if time else start + number * 1000, ENDS_COMMIT)
        drafts.append(made)
        size += HEADER_SIZE + len(made[3])
        if size >= segments.SEGMENT_LIMIT:
            builder.add(drafts)
            builder.seal(segments.format_seal(builder.head, key, key.public))
            drafts, size = [], 0
    builder.add(drafts)
    builder.finish(key)
    replace_log(store)


def bare_loop(store: str) -> None:
    """Read each frame and hash its header and its body, checking nothing."""
    length_at = struct.Struct(">24xI").unpack_from
    for path in sorted(Path(store, "log").glob("*.seg")):
        data, at = path.read_bytes(), segments.PREAMBLE_SIZE
        size = len(data) - segments.SEAL_SIZE
        while at < size:
            body_at = at + HEADER_SIZE
            end = body_at + length_at(data, at)[0]
            blake3(data[at:body_at]).digest()
            blake3(data[body_at:end]).digest()
            at = end


def verifying(full: Ledger, home: Path) -> None:
    signed = checkpoint(full)

    def check(against: bytes | None) -> None:
        report = verify(full.path, against=against)
        assert (report["verdict"], report["frames"]) == ("intact", FRAMES)

    jobs = {"bare": lambda: bare_loop(full.path), "plain": lambda: check(None)}
    taken = in_turns(jobs | {"tree": lambda: check(signed)}, 3)
    what = f"Verifying {FRAMES:,} frames"
    report_ratio(f"{what}, to a bare loop of hashes", taken["plain"], taken["bare"], 2)
    report_ratio(f"{what} against a checkpoint, to the same", taken["tree"], taken["bare"], 3)
    (home / "checkpoint").write_bytes(signed)
    argv = [BIN / "strata-verify", full.path, "--against", home / "checkpoint"]
    report_memory(f"{what} against a checkpoint", peak_megabytes(argv), 100)


def proving(ledger: Ledger) -> Callable[[], object]:
    """Prove receipts from all over the log, each with a new Ledger, as a command would."""
    chance = random.Random(1)
    share = 100 / ledger.require_head().frames
    entries = cycle([entry for entry in ledger.entries() if chance.random() < share])
    checkpoint(ledger)
    return lambda: prove(Ledger(ledger.path), next(entries))


def appending(store: Path) -> Callable[[], object]:
    return lambda: Ledger(store).append(passed_call(0))


def main() -> None:
    with scratch_home() as home:
        fill(home / "full", FRAMES)
        fill(home / "small", 10_000)
        verifying(Ledger(home / "full"), home)
        taken = in_turns({name: proving(Ledger(home / name)) for name in ("full", "small")}, 100)
        what = f"at {FRAMES:,} frames, to one"
        report_ratio(f"A proof {what} at 10,000", taken["full"], taken["small"], 2)
        taken = in_turns({name: appending(home / name) for name in ("full", "empty")}, 500)
        report_ratio(f"An append {what} on an empty log", taken["full"], taken["empty"], 1.1)


if __name__ == "__main__":
    main()
