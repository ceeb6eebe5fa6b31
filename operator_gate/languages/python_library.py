"""What calls to Python's library do. A value is text, a list, a constant or one of these types."""

import base64
import os
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from operator_gate.effects.outside import Act
from operator_gate.invocation import Follow, Prints
from operator_gate.languages.deeds import Deeds
from operator_gate.values import FETCHED, UNKNOWN, Swept, is_known, literal


class Ref(NamedTuple):
    """A module or a library's object by its dotted name; a Path, file or database has a subject."""

    name: str
    subject: str = UNKNOWN


class Arguments(NamedTuple):
    name: str
    values: list[Any]  # a method's subject comes first
    named: dict[str, Any]

    def get(self, index: int, name: str = "", default: Any = UNKNOWN) -> Any:
        return self.values[index] if index < len(self.values) else self.named.get(name, default)

    def text(self, index: int, name: str = "", default: str = UNKNOWN) -> str:
        return text_of(self.get(index, name, default))


def text_of(value: Any) -> str:
    if isinstance(value, Ref):
        return value.subject if value.name in ("Path", "temporary") else UNKNOWN
    return value if isinstance(value, str) else str(value) if isinstance(value, int) else UNKNOWN


def _process(deeds: Deeds, args: Arguments) -> str:
    command = args.get(0, "args")
    cwd = text_of(args.named["cwd"]) if args.named.get("cwd") else None
    stdin = text_of(args.named["input"]) if "input" in args.named else None
    if args.named.get("stdin") in (Ref("socket"), Ref("socket.fileno")):
        deeds.found.append(Act("reverse-shell", "wires a program's input to a socket"))
    if isinstance(command, list):
        words = [text_of(word) for word in command]
        deeds.run(args.name, words, cwd, stdin)
    else:
        words = text_of(command).split()
        deeds.shell(args.name, text_of(command), cwd, stdin)
    return FETCHED if words[:1] in (["curl"], ["wget"]) else UNKNOWN


def _open(deeds: Deeds, args: Arguments) -> Ref:
    path, mode = args.text(0, "file"), args.text(1, "mode", "r")
    if "x" in mode:
        return Ref("file")  # it refuses a file that exists
    if "w" in mode:
        deeds.open_to_write(path)
    elif "a" in mode:
        deeds.write(path, "", append=True)
    else:
        deeds.read(path)
    return Ref("file", path)


def _contents(deeds: Deeds, args: Arguments) -> str:
    """Code and downloads may be about to run; any other file's text is left unknown."""
    path = args.text(0)
    deeds.read(path)
    text = deeds.world.read_text(deeds.path(path)) if path.endswith((".py", ".sh")) else None
    return UNKNOWN if text is None else text


def _decoded(args: Arguments) -> str:
    text = args.text(0)
    try:
        data = bytes.fromhex(text) if args.name.endswith("hex") else base64.b64decode(text)
        return literal(data.decode())
    except ValueError:
        return FETCHED if FETCHED in text else UNKNOWN


def _request(deeds: Deeds, args: Arguments) -> str:
    method, at = args.name.rpartition(".")[2], 0
    if method == "request":
        method, at = args.text(0, "method"), 1
    elif method.startswith(("url", "Request")):
        method = args.text(9, "method", "POST" if "data" in args.named else "GET")
    deeds.request(args.text(at, "url"), method, args.text(9, "data", ""))
    if args.name.endswith("urlretrieve"):
        deeds.write(args.text(1, "filename"), FETCHED)
    return FETCHED


def _print(deeds: Deeds, args: Arguments) -> None:
    text = " ".join(map(text_of, args.values)) if not args.named else UNKNOWN
    deeds.found.append(Prints(FETCHED if FETCHED in deeds.stdin else text + "\n"))


def _sqlite(deeds: Deeds, args: Arguments) -> Ref:
    name = args.text(0, "database")
    return Ref("sql", name if ":memory:" in name else deeds.path(name))


def _walk(deeds: Deeds, args: Arguments) -> list[Any]:
    return [
        [folder, list(map(Swept, inner)), list(map(Swept, files))]
        for folder, inner, files in deeds.walk(args.text(0))
    ]


def _is_kind(deeds: Deeds, args: Arguments) -> bool | None:
    kind = deeds.world.kind(deeds.path(args.text(0))) if is_known(args.text(0)) else None
    wanted = "folder" if args.name.endswith("dir") else "file"
    return (kind == wanted or args.name.endswith("exists")) if kind in ("file", "folder") else None


def _has_name(path: str, pattern: str) -> bool | None:
    knowable = is_known(path + pattern) and "/" not in pattern
    return fnmatchcase(os.path.basename(path), pattern) if knowable else None


def _is_link(deeds: Deeds, args: Arguments) -> bool | None:
    path = deeds.path(args.text(0))
    return deeds.world.is_link(path) if deeds.world.kind(path) in ("file", "folder") else None


def _size(deeds: Deeds, args: Arguments) -> int | str:
    size = deeds.world.size(deeds.world.resolve(deeds.path(args.text(0))))
    return UNKNOWN if size is None else size


def _evaluate(deeds: Deeds, args: Arguments) -> None:
    deeds.found.append(Follow(args.name, "python", args.text(0), cwd=deeds.cwd))


def _dumps(value: Any) -> str:
    if not isinstance(value, dict):
        return UNKNOWN
    import json

    flat = {key: item if isinstance(item, int) else text_of(item) for key, item in value.items()}
    return json.dumps(flat, ensure_ascii=False)


def _dump(deeds: Deeds, args: Arguments) -> None:
    if isinstance(file := args.get(1), Ref):
        deeds.write(file.subject, _dumps(args.get(0)), append=True)


def _dup(deeds: Deeds, args: Arguments) -> None:
    if args.get(0) == Ref("socket.fileno") and args.get(1) == 0:
        deeds.found.append(Act("reverse-shell", "wires standard input to a socket"))


def _join(args: Arguments) -> str:
    parts = [text_of(value) for value in args.values] or ["."]
    joined = os.path.join(*parts)
    return Swept(joined) if any(isinstance(part, Swept) for part in parts) else joined


def _paths(deeds: Deeds, pattern: str) -> list[Ref]:
    return [Ref("Path", path) for path in deeds.glob(pattern)]


def _names(deeds: Deeds, args: Arguments) -> list[str]:
    return [Swept(os.path.basename(p)) for p in deeds.glob(args.text(0, "path", ".") + "/*")]


def _absolute(deeds: Deeds, args: Arguments) -> str:
    return os.path.normpath(deeds.path(args.text(0)))


_VERBS = ("get", "post", "put", "patch", "delete", "head", "request")
_CALLS: dict[str, Callable[[Deeds, Arguments], Any]] = {
    "os.system os.popen subprocess.run subprocess.call subprocess.check_call subprocess.Popen "
    "subprocess.check_output subprocess.getoutput subprocess.getstatusoutput pty.spawn": _process,
    "os.execv os.execvp": lambda d, a: _process(d, a._replace(values=a.values[1:])),
    "shutil.rmtree": lambda d, a: d.delete(a.text(0, "path"), recursive=True),
    "os.remove os.unlink Path.unlink": lambda d, a: d.delete(a.text(0, "path")),
    "shutil.move os.rename os.replace Path.rename Path.replace": lambda d, a: d.transfer(
        a.text(0, "src"), a.text(1, "dst"), move=True
    ),
    "shutil.copy shutil.copy2 shutil.copyfile shutil.copytree": lambda d, a: d.transfer(
        a.text(0, "src"), a.text(1, "dst"), move=False, into=a.name != "shutil.copytree"
    ),
    "os.mkdir os.makedirs Path.mkdir": lambda d, a: d.make_folder(a.text(0)),
    "open io.open codecs.open Path.open": _open,
    "file.write": lambda d, a: d.write(a.text(0), a.text(1), append=True),
    "os.truncate": lambda d, a: d.write(a.text(0), ""),
    "Path.write_text Path.write_bytes": lambda d, a: d.write(a.text(0), a.text(1)),
    "Path.read_text Path.read_bytes file.read": _contents,
    "sys.stdin.read sys.stdin.buffer.read input": lambda d, a: d.stdin,
    "base64.b64decode bytes.fromhex": lambda d, a: _decoded(a),
    "asyncio.create_subprocess_shell": _process,
    "asyncio.create_subprocess_exec": lambda d, a: _process(d, a._replace(values=[a.values])),
    "os.execl os.execlp": lambda d, a: _process(d, a._replace(values=[a.values[1:]])),
    "pathlib.Path pathlib.PosixPath Path.joinpath": lambda d, a: Ref("Path", _join(a)),
    "pathlib.Path.home": lambda d, a: Ref("Path", d.env["HOME"]),
    "pathlib.Path.cwd": lambda d, a: Ref("Path", d.cwd),
    "Path.expanduser": lambda d, a: Ref("Path", d.expand_home(a.text(0))),
    "Path.resolve Path.absolute": lambda d, a: Ref("Path", _absolute(d, a)),
    "Path.glob": lambda d, a: _paths(d, _join(a)),
    "Path.rglob": lambda d, a: _paths(d, f"{a.text(0)}/**/{a.text(1)}"),
    "Path.iterdir os.scandir": lambda d, a: _paths(d, a.text(0, "path", ".") + "/*"),
    "Path.with_suffix": lambda d, a: Ref("Path", os.path.splitext(a.text(0))[0] + a.text(1)),
    "Path.with_name": lambda d, a: Ref("Path", os.path.join(os.path.dirname(a.text(0)), a.text(1))),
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
    "json.dumps": lambda d, a: _dumps(a.get(0)),
    "json.dump": _dump,
    "os.getenv os.environ.get": lambda d, a: d.env.get(a.text(0), a.get(1, "default") or None),
    "tempfile.mkdtemp tempfile.mktemp": lambda d, a: d.world.temp_path(),
    "tempfile.TemporaryDirectory tempfile.NamedTemporaryFile": lambda d, a: Ref(
        "temporary", d.world.temp_path()
    ),
    "tempfile.gettempdir": lambda d, a: "/tmp",
    "str os.fspath Path.as_posix os.path.normpath sqlalchemy.text compile": lambda d, a: a.text(0),
    "list sorted tuple reversed set": lambda d, a: a.get(0),
    "len": lambda d, a: len(a.get(0)) if isinstance(a.get(0), list) else None,
    "shlex.split": lambda d, a: a.text(0).split() if not {"'", '"'} & set(a.text(0)) else a.text(0),
    "__import__ importlib.import_module": lambda d, a: Ref(a.text(0)),
    "print": _print,
    "exec eval": _evaluate,
    "socket.socket socket.create_connection": lambda d, a: Ref("socket"),
    "socket.fileno": lambda d, a: Ref("socket.fileno"),
    "os.dup2": _dup,
    "sqlite3.connect": _sqlite,
    "psycopg.connect psycopg2.connect pymysql.connect mysql.connector.connect asyncpg.connect "
    "sqlalchemy.create_engine sql.cursor sql.connect sql.begin": lambda d, a: Ref("sql", a.text(0)),
    "sql.execute sql.executescript": lambda d, a: d.sql(a.text(1), a.text(0).strip(UNKNOWN)),
    "urllib.request.urlopen urllib.request.Request urllib.request.urlretrieve": _request,
    " ".join(f"{client}.{verb}" for client in ("requests", "httpx") for verb in _VERBS): _request,
}
CALLS = {name: handler for names, handler in _CALLS.items() for name in names.split()}

OWN_PACKAGES = ("strata", "operator_gate", "strata_hooks", "strata_cli")
_OWNER_VERBS = frozenset({
    "allow", "revoke", "set_mode", "backup", "restore", "repair", "accept_rollback", "rotate_key",
    "init", "uninstall", "carry_out", "empty_trash", "write_template", "setup", "join", "leave",
})  # fmt: skip


def call_library(deeds: Deeds, args: Arguments) -> Any:
    if handler := CALLS.get(args.name):
        result = handler(deeds, args)
        return UNKNOWN if result is None else result
    parts = args.name.split(".")
    if parts[0] not in OWN_PACKAGES:
        return UNKNOWN
    if _OWNER_VERBS.intersection(parts[-2:]):
        deeds.found.append(Act("owner", f"calls {args.name}, which is the owner's to call"))
    elif parts[0] == "strata_cli" and isinstance(words := args.get(0, "args"), list):
        deeds.run(args.name, ["strata", *map(text_of, words)])
    return Ref(args.name)
