"""The JSON objects in a transcript, one at a time, whatever else is in the file."""

import json
import os
from collections.abc import Iterator
from typing import BinaryIO

from strata.record import Json
from strata_hooks.payload import objects

MAX_ROW_BYTES = 64 * 1024 * 1024  # a line, or a transcript that is one pretty-printed document
TAIL_BYTES = 2 * 1024 * 1024
_DECODER = json.JSONDecoder(strict=False)


class Rows:
    """Iterates over a stream's objects, counting the lines that were not wholly readable."""

    def __init__(self, stream: BinaryIO) -> None:
        self.stream = stream
        self.skipped = 0

    def __iter__(self) -> Iterator[Json]:
        first = True
        while line := self._line():
            text = line.decode("utf-8-sig" if first else "utf-8", errors="replace").strip()
            if first and text in ("{", "[", "[{"):
                rest = self.stream.read(MAX_ROW_BYTES).decode(errors="replace")
                yield from self._objects(text + rest.rstrip())
            elif text:
                yield from self._objects(text)
            first = first and not text

    def _line(self) -> bytes:
        line = self.stream.readline(MAX_ROW_BYTES)
        if len(line) < MAX_ROW_BYTES or line.endswith(b"\n"):
            return line
        self.skipped += 1
        while line and not line.endswith(b"\n"):
            line = self.stream.readline(1 << 20)
        return b"\n"

    def _objects(self, text: str) -> Iterator[Json]:
        """Two writers can leave several objects on one line."""
        position = 0
        while position < len(text):
            if text[position] in " \t\r\n\0\ufeff":
                position += 1
                continue
            try:
                value, position = _DECODER.raw_decode(text, position)
            except (ValueError, RecursionError):
                value = None
            rows = [value] if isinstance(value, dict) else objects(value)
            if not rows:
                self.skipped += 1
                return
            yield from rows


def tail(path: str) -> list[bytes]:
    """Return the last lines of a file, or none if there is no such file."""
    if not os.path.isfile(path):
        return []
    with open(path, "rb") as file:
        file.seek(max(0, os.path.getsize(path) - TAIL_BYTES))
        return file.read(TAIL_BYTES).splitlines()
