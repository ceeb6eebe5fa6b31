"""What Python's library does with files and paths."""

import os
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from operator_gate.programs.languages.python.objects import Arguments, Ref, text_of
from operator_gate.programs.languages.recorder import Recorder
from operator_gate.values import UNKNOWN, Matched, is_known, like
from strata.system import paths

Handler = Callable[[Recorder, Arguments], Any]  # None stands for a result that is not known


def _open(recorder: Recorder, args: Arguments) -> Ref:
    path, mode = args.text(0, "file"), args.text(1, "mode", "r")
    if "x" in mode:
        return Ref("file")  # it refuses a file that exists
    if "w" in mode:
        recorder.open_to_write(path)
    elif "a" in mode:
        recorder.write(path, "", append=True)
    else:
        recorder.read(path)
    return Ref("file", path)


def _contents(recorder: Recorder, args: Arguments) -> str:
    """Code and downloads may be about to run; any other file's text is left unknown."""
    path = args.text(0)
    recorder.read(path)
    text = recorder.world.read_text(recorder.path(path)) if path.endswith((".py", ".sh")) else None
    return UNKNOWN if text is None else text


def _walk(recorder: Recorder, args: Arguments) -> list[Any]:
    return [
        [folder, list(map(Matched, inner)), list(map(Matched, files))]
        for folder, inner, files in recorder.walk(args.text(0))
    ]


def _is_kind(recorder: Recorder, args: Arguments) -> bool | None:
    kind = recorder.world.kind(recorder.path(args.text(0))) if is_known(args.text(0)) else None
    if kind not in ("file", "folder"):
        return None
    wanted = "folder" if args.name.endswith("dir") else "file"
    return kind == wanted or args.name.endswith("exists")


def _has_name(path: str, pattern: str) -> bool | None:
    knowable = is_known(path + pattern) and "/" not in pattern
    return fnmatchcase(os.path.basename(path), pattern) if knowable else None


def _is_link(recorder: Recorder, args: Arguments) -> bool | None:
    path = recorder.path(args.text(0))
    return recorder.world.is_link(path) if recorder.world.kind(path) in ("file", "folder") else None


def _size(recorder: Recorder, args: Arguments) -> int | str:
    size = recorder.world.size(recorder.world.resolve(recorder.path(args.text(0))))
    return UNKNOWN if size is None else size


def _join(args: Arguments) -> str:
    parts = [text_of(value) for value in args.values] or ["."]
    path = paths.join(*parts)
    return Matched(path) if any(isinstance(part, Matched) for part in parts) else path


def _paths(recorder: Recorder, pattern: str) -> list[Ref]:
    return [Ref("Path", path) for path in recorder.glob(pattern)]


def _names(recorder: Recorder, args: Arguments) -> list[str]:
    return [Matched(os.path.basename(p)) for p in recorder.glob(args.text(0, "path", ".") + "/*")]


def _absolute(recorder: Recorder, args: Arguments) -> str:
    return paths.normpath(recorder.path(args.text(0)))


def _move(recorder: Recorder, args: Arguments) -> None:
    recorder.transfer(args.text(0, "src"), args.text(1, "dst"), move=True)


def _copy(recorder: Recorder, args: Arguments) -> None:
    into = args.name != "shutil.copytree"
    recorder.transfer(args.text(0, "src"), args.text(1, "dst"), move=False, into=into)


def _temporary(recorder: Recorder, args: Arguments) -> Ref:
    return Ref("temporary", recorder.world.temp_path())


def _parents(recorder: Recorder, path: str) -> list[Ref]:
    folders = [os.path.dirname(paths.normpath(recorder.path(path)))]
    while folders[-1].strip("/"):
        folders.append(os.path.dirname(folders[-1]))
    return [Ref("Path", folder) for folder in folders]


PATH_ATTRIBUTES: dict[str, Callable[[Recorder, str], Any]] = {
    "path": lambda _, path: path,  # of what os.scandir lists
    "name": lambda _, path: like(path, os.path.basename(path)),
    "stem": lambda _, path: os.path.splitext(os.path.basename(path))[0],
    "suffix": lambda _, path: os.path.splitext(path)[1],
    "parts": lambda _, path: [part for part in path.split("/") if part not in ("", ".")],
    "parent": lambda recorder, path: _parents(recorder, path)[0],
    "parents": _parents,
}
FILE_CALLS: dict[str, Handler] = {
    "shutil.rmtree": lambda d, a: d.delete(a.text(0, "path"), recursive=True),
    "os.remove os.unlink Path.unlink": lambda d, a: d.delete(a.text(0, "path")),
    "shutil.move os.rename os.replace Path.rename Path.replace": _move,
    "shutil.copy shutil.copy2 shutil.copyfile shutil.copytree": _copy,
    "os.mkdir os.makedirs Path.mkdir": lambda d, a: d.make_folder(a.text(0)),
    "open io.open codecs.open Path.open": _open,
    "file.write": lambda d, a: d.write(a.text(0), a.text(1), append=True),
    "os.truncate": lambda d, a: d.write(a.text(0), ""),
    "Path.write_text Path.write_bytes": lambda d, a: d.write(a.text(0), a.text(1)),
    "Path.read_text Path.read_bytes file.read": _contents,
    "pathlib.Path pathlib.PosixPath Path.joinpath": lambda d, a: Ref("Path", _join(a)),
    "pathlib.Path.home": lambda d, a: Ref("Path", d.env["HOME"]),
    "pathlib.Path.cwd": lambda d, a: Ref("Path", d.cwd),
    "Path.expanduser": lambda d, a: Ref("Path", d.expand_home(a.text(0))),
    "Path.resolve Path.absolute": lambda d, a: Ref("Path", _absolute(d, a)),
    "Path.glob": lambda d, a: _paths(d, _join(a)),
    "Path.rglob": lambda d, a: _paths(d, f"{a.text(0)}/**/{a.text(1)}"),
    "Path.iterdir os.scandir": lambda d, a: _paths(d, a.text(0, "path", ".") + "/*"),
    "Path.with_suffix": lambda d, a: Ref("Path", os.path.splitext(a.text(0))[0] + a.text(1)),
    "Path.with_name": lambda d, a: Ref("Path", paths.join(os.path.dirname(a.text(0)), a.text(1))),
    "Path.match": lambda d, a: _has_name(a.text(0), a.text(1)),
    "Path.is_symlink os.path.islink": _is_link,
    "os.path.getsize": _size,
    "os.stat Path.stat": lambda d, a: Ref("stat", a.text(0)),
    "glob.glob glob.iglob": lambda d, a: d.glob(a.text(0), hidden=False),
    "os.listdir": _names,
    "os.walk": _walk,
    "os.path.isdir os.path.isfile os.path.exists Path.is_dir Path.is_file Path.exists": _is_kind,
    "os.path.join": lambda d, a: _join(a),
    "os.path.expanduser": lambda d, a: d.expand_home(a.text(0)),
    "os.path.expandvars": lambda d, a: a.text(0).replace("$HOME", d.env["HOME"]),
    "os.path.abspath os.path.realpath": _absolute,
    "os.path.dirname": lambda d, a: os.path.dirname(a.text(0)) if is_known(a.text(0)) else None,
    "os.getcwd": lambda d, a: d.cwd,
    "os.chdir": lambda d, a: d.change_folder(a.text(0)),
    "tempfile.mkdtemp tempfile.mktemp": lambda d, a: d.world.temp_path(),
    "tempfile.TemporaryDirectory tempfile.NamedTemporaryFile": _temporary,
    "tempfile.gettempdir": lambda d, a: "/tmp",
}
