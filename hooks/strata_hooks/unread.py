"""The rows that a live transcript has gained since a hook last looked at it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO

from strata.record import Json
from strata.replacing import replace_file
from strata_hooks.journal import mark_path
from strata_hooks.rows import Rows

_MAX_BYTES = 16 * 1024 * 1024  # of a longer backlog, only the end is read


@contextmanager
def unread_rows(store: str, transcript: str, reader: str) -> Iterator[Iterable[Json]]:
    """Yield the rows that are new to `reader`. They count as read if the block does not raise.

    Reading each row once keeps a forgotten memory from being saved again.
    """
    if not os.path.isfile(transcript):
        yield []
        return
    bookmark = mark_path(store, transcript, reader)
    size, start = os.path.getsize(transcript), _offset(bookmark)
    start = max(start if start <= size else 0, size - _MAX_BYTES)
    with open(transcript, "rb") as file:
        file.seek(start)
        data = file.read(_MAX_BYTES)
    yield Rows(BytesIO(data))
    # A last line with no end may be half written, and a transcript that is one document is
    # rewritten in place. Both are read again.
    if not data.startswith(b"{\n") and (whole := data.rfind(b"\n") + 1):
        replace_file(bookmark, b"%d" % (start + whole))


def _offset(bookmark: str) -> int:
    try:
        with open(bookmark, "rb") as file:
            return max(0, int(file.read(20)))
    except (OSError, ValueError):
        return 0
