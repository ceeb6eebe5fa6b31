"""Programs that pack and unpack files."""

import os
from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import islice

from operator_gate.effects.files import Copy, Delete, Move, Read, Unpack, Write
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Prints, Program
from operator_gate.programs.options import Options
from operator_gate.values import FETCHED, UNKNOWN, Swept, joined, like, literal
from operator_gate.world.files import MAX_TEXT
from operator_gate.world.paths import name_of

_TAR_VALUED = """-f --file -C --directory -T --files-from -X --exclude-from --exclude -b -I
    --use-compress-program --strip-components --transform --owner --group --mode --mtime"""
_MAX_MEMBERS = 2000
_MAX_UNPACKED = 32 << 20  # how far into a tar its names are read
_SUFFIXES = {"gzip": ".gz", "pigz": ".gz", "bzip2": ".bz2", "xz": ".xz"}
_EXPANDERS = {"gunzip": ".gz", "bunzip2": ".bz2", "unxz": ".xz"}
_CODECS = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}


def _tar_options(args: tuple[str, ...]) -> Options:
    """Also read the old style, `tar czf FILE`, where values follow in their letters' order."""
    if not args or args[0].startswith("-"):
        return Options(args, _TAR_VALUED)
    rest, words = list(args[1:]), []
    for letter in args[0]:
        words += [f"-{letter}", rest.pop(0)] if letter in "fCTXbI" and rest else [f"-{letter}"]
    return Options(words + rest, _TAR_VALUED)


def _tar(call: Invocation) -> Meaning:
    options = _tar_options(call.args)
    named = options.value("-f", "--file")
    archive = call.path(named) if named and named != "-" else None
    inside = call._replace(cwd=call.path(options.value("-C", "--directory") or "."))
    if options.has("-c", "--create", "-r", "--append", "-u", "--update"):
        removes = options.has("--remove-files")
        listed = _listed(call, options.value("-T", "--files-from")) if removes else []
        paths = [like(name, inside.path(name)) for name in (*options.operands, *listed)]
        whole = not options.has("--exclude", "-X", "--exclude-from")
        yield from _pack(paths, archive, new=options.has("-c", "--create"), whole=whole)
        if removes:
            yield from (Delete(path, True, isinstance(path, Swept)) for path in paths)
        return
    if archive:
        yield Read(archive)
    if not options.has("-x", "--extract", "--get") or options.has("-O", "--to-stdout"):
        yield from [] if options.has("--delete", "-A") else [LOOKS]
        return
    strip = options.value("--strip-components") or ""
    depth = int(strip) if strip.isdecimal() and len(strip) < 4 else 0
    names = [
        "/".join(name.split("/")[depth:]) for name in options.operands or _members(call, archive)
    ]
    source = archive or (FETCHED if FETCHED in (call.stdin or "") else UNKNOWN)
    keeps = options.has("-k", "--keep-old-files", "--skip-old-files")
    yield from _unpack(inside, source, names, overwrites=not keeps)


def _listed(call: Invocation, file: str | None) -> list[str]:
    if file is None:
        return []
    text = call.stdin if file == "-" else call.world.read_text(call.path(file))
    if text is None:
        return [UNKNOWN]
    return [like(text, name) for name in text.replace("\0", "\n").splitlines() if name]


def _pack(paths: list[str], archive: str | None, *, new: bool, whole: bool) -> Meaning:
    yield from map(Read, paths)
    if archive is None:
        yield LOOKS
        return
    yield Write(archive, "replace" if new else "append")
    if whole and not archive.startswith("/dev/"):
        # The archive holds a copy, so deleting the originals next loses nothing.
        yield from (Copy(path, f"{archive}/{name_of(os.path.normpath(path))}") for path in paths)


def _unpack(call: Invocation, archive: str, names: Iterable[str], *, overwrites: bool) -> Meaning:
    """Only writes that can matter are steps: over a file that is there, or of a hidden one."""
    members = {name: call.path(name.lstrip("/")) for name in names if name}
    yield Unpack(call.cwd, archive, tuple(members.values()))
    if not overwrites:
        return
    for name, path in members.items():
        if name.removeprefix("./").startswith(".") or call.world.kind(path) == "file":
            yield Write(path)


def _members(call: Invocation, archive: str | None) -> list[str]:
    world = call.world
    if archive is None or world.kind(archive) != "file":
        return []
    origin = world.overlay.at(world.resolve(archive)).origin
    try:
        return list(islice(_names_in(origin), _MAX_MEMBERS)) if origin else []
    except (
        Exception
    ):  # each decompressor has errors of its own, and a broken archive writes nothing
        return []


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


def _zip(call: Invocation) -> Meaning:
    args = call.args[: call.args.index("-x")] if "-x" in call.args else call.args
    options = Options(args, "-P --password -b -n -t")
    if len(options.operands) < 2 or options.has("-d", "--delete"):
        return
    name, *paths = options.operands
    archive = None if name == "-" else call.path(name if "." in name_of(name) else name + ".zip")
    paths = [call.path(path) for path in paths]
    recursive = options.has("-r", "--recurse-paths")
    whole = args == call.args and (recursive or "folder" not in map(call.world.kind, paths))
    yield from _pack(paths, archive, new=False, whole=whole)
    if options.has("-m", "--move"):
        yield from (Delete(path, recursive) for path in paths)


def _unzip(call: Invocation) -> Meaning:
    options = Options(call.args, "-d -P -x")
    archive = call.path(options.operands[0]) if options.operands else None
    if archive:
        yield Read(archive)
    if options.has("-l", "-t", "-p", "-c", "-v", "-Z"):
        yield LOOKS
        return
    inside = call._replace(cwd=call.path(options.value("-d") or "."))
    names = options.operands[1:] or _members(call, archive)
    # Without -o, unzip asks before it overwrites.
    yield from _unpack(inside, archive or UNKNOWN, names, overwrites=options.has("-o"))


def _compress(call: Invocation) -> Meaning:
    options = Options(call.args, "-S --suffix -T --threads -p")
    suffix = (_SUFFIXES | _EXPANDERS)[call.name]
    expands = call.name in _EXPANDERS or options.has("-d", "--decompress")
    paths = [call.path(operand) for operand in options.operands if operand != "-"]
    if not paths or options.has("-c", "--stdout", "-l", "--list", "-t", "--test"):
        yield from map(Read, paths)
        yield LOOKS
        if call.heard and not options.has("-l", "--list", "-t", "--test"):
            # Compressed data stands for its text, which is what the last reader will get.
            texts = [_plain_text(call, path) for path in paths]
            yield Prints(joined(texts or [call.stdin or UNKNOWN]))
        return
    for path in paths:
        target = path.removesuffix(suffix) if expands else path + suffix
        free = options.has("-f", "--force") or call.world.kind(target) in ("absent", None)
        if target != path and free and call.world.kind(path) != "folder":
            yield Copy(path, target) if options.has("-k", "--keep") else Move(path, target)


def _plain_text(call: Invocation, path: str) -> str:
    world = call.world
    if (text := world.read_text(path)) is not None:
        return text
    origin = world.kind(path) == "file" and world.overlay.at(world.resolve(path)).origin
    if not origin:
        return UNKNOWN
    try:
        with import_module(_CODECS[os.path.splitext(origin)[1]]).open(origin, "rt") as packed:
            text = packed.read(MAX_TEXT + 1)
    except Exception:  # each decompressor has errors of its own
        return UNKNOWN
    return literal(text) if len(text) <= MAX_TEXT else UNKNOWN


def _print_expanded(call: Invocation) -> Meaning:
    return _compress(call._replace(name="gunzip", args=("-c", *call.args)))


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("tar", "gtar", "bsdtar"), _tar),
    "zip": _zip,
    "unzip": _unzip,
    **dict.fromkeys(("gzip", "pigz", "bzip2", "xz", "gunzip", "bunzip2", "unxz"), _compress),
    **dict.fromkeys(("zcat", "gzcat", "bzcat", "xzcat"), _print_expanded),
}
