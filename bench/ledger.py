"""The ledger at a million frames: verifying, appending and proving."""

import os
from collections.abc import Callable

from strata.ledger import disk, segments
from strata.ledger.building import Builder, replace_log, start_building
from strata.ledger.frames import ENDS_COMMIT, HEADER_SIZE
from strata.ledger.keys import new_key
from strata.ledger.writer import draft
from strata.record import Record
from strata.times import DAY, now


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
