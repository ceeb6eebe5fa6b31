"""Look inside archives and compressed files on disk, without unpacking them."""

import os
from collections.abc import Iterator
from importlib import import_module
from itertools import islice

from operator_gate.values import literal
from operator_gate.world import World
from operator_gate.world.file_tree import MAX_TEXT

_MAX_MEMBERS = 2000
_MAX_UNPACKED = 32 << 20  # how far into a tar its names are read
_CODECS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}


def member_names(archive: str, world: World) -> list[str]:
    """Return the first of the files in a zip or tar archive, or none if it cannot be read."""
    origin = _origin(archive, world)
    try:
        return list(islice(_names_in(origin), _MAX_MEMBERS)) if origin else []
    except Exception:  # each decompressor has errors of its own
        return []


def expanded_text(path: str, world: World) -> str | None:
    """Return the text in a compressed file, if it can be read and is not too long."""
    if not (origin := _origin(path, world)):
        return None
    try:
        codec = import_module(_CODECS[os.path.splitext(origin)[1]])
        with codec.open(origin, "rt", encoding="utf-8") as packed:
            text = packed.read(MAX_TEXT + 1)
    except Exception:  # as above
        return None
    return literal(text) if len(text) <= MAX_TEXT else None


def _origin(path: str, world: World) -> str | None:
    """Return the file on disk that earlier steps have left at this path."""
    return world.overlay.at(world.resolve(path)).origin if world.kind(path) == "file" else None


def _names_in(archive: str) -> Iterator[str]:
    import tarfile
    import zipfile

    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            yield from (name for name in zipped.namelist() if not name.endswith("/"))
        return
    with tarfile.open(archive) as packed:
        for member in packed:
            if not member.isdir():
                yield member.name
            if member.offset_data + member.size > _MAX_UNPACKED:
                return
