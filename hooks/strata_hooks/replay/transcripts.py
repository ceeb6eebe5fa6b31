"""Find transcript files, and open them."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from strata import system
from strata.errors import StrataError
from strata_hooks.hosts import all_hosts

_COMPRESSED = ".zst"  # what Codex does to a transcript after a week
_ENDINGS = (".jsonl", ".json", f".jsonl{_COMPRESSED}")


def find_transcripts(paths: Iterable[str]) -> list[str]:
    """Return the files named, and the JSON files under the folders named, each once."""
    found = []
    for path in paths:
        if not os.path.exists(path):
            advice = "Name a transcript, or a folder of them."
            raise StrataError("no_such_path", f"{path} does not exist. {advice}")
        found += _under(path, "**/*") if os.path.isdir(path) else [path]
    return _distinct(found)


def local_transcripts() -> list[str]:
    places = (place for host in all_hosts() for place in host.transcripts().items())
    return _distinct(file for folder, pattern in places for file in _under(folder, pattern))


def _under(folder: str, pattern: str) -> list[str]:
    """A folder's own files come first, and so a session comes before its subagents."""
    files = sorted(Path(folder).glob(pattern), key=lambda file: (file.parent, file.name))
    return [str(file) for file in files if file.name.lower().endswith(_ENDINGS) and file.is_file()]


def _distinct(files: Iterable[str]) -> list[str]:
    return list({system.paths.realpath(file): file for file in files}.values())


@contextmanager
def unpacked(file: BinaryIO) -> Iterator[BinaryIO]:
    """Yield the file's plain bytes. If they are damaged, raise OSError."""
    if not file.name.lower().endswith(_COMPRESSED):
        yield file
        return
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        yield cast(BinaryIO, zstd.ZstdFile(file))
    except (zstd.ZstdError, EOFError) as error:
        raise OSError(error) from error
