"""What calls to Python's library do: to processes, the network and databases, and to Strata."""

import base64
import json
from typing import Any

from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Follow, Prints
from operator_gate.programs.languages.python.clients import CLIENT_CALLS, by_prefix
from operator_gate.programs.languages.python.file_library import FILE_CALLS, Handler
from operator_gate.programs.languages.python.objects import Arguments, Ref, text_of
from operator_gate.programs.languages.recorder import Recorder
from operator_gate.values import FETCHED, UNKNOWN, literal


def _process(recorder: Recorder, args: Arguments) -> str:
    command = args.get(0, "args")
    cwd = args.keyword("cwd") if args.named.get("cwd") else None
    stdin = args.keyword("input") if "input" in args.named else None
    if args.named.get("stdin") in (Ref("socket"), Ref("socket.fileno")):
        recorder.found.append(Act("reverse-shell", "wires a program's input to a socket"))
    if isinstance(command, list):
        words = [text_of(word) for word in command]
        recorder.run(args.name, words, cwd, stdin)
    else:
        words = text_of(command).split()
        recorder.shell(args.name, text_of(command), cwd, stdin)
    return FETCHED if words[:1] in (["curl"], ["wget"]) else UNKNOWN


def _decoded(args: Arguments) -> str:
    text = args.text(0)
    try:
        data = bytes.fromhex(text) if args.name.endswith("hex") else base64.b64decode(text)
        return literal(data.decode())
    except ValueError:
        return FETCHED if FETCHED in text else UNKNOWN


def _request(recorder: Recorder, args: Arguments) -> str:
    method, at = args.name.rpartition(".")[2], 0
    if method == "request":
        method, at = args.text(0, "method"), 1
    elif method.startswith(("url", "Request")):
        method = args.keyword("method", "POST" if "data" in args.named else "GET")
    files = args.named.get("files")
    sent = [*(files.values() if isinstance(files, dict) else ()), args.named.get("data")]
    uploads = [
        recorder.path(one.subject) for one in sent if isinstance(one, Ref) and one.name == "file"
    ]
    recorder.request(args.text(at, "url"), method, args.keyword("data", ""), uploads)
    if args.name.endswith("urlretrieve"):
        recorder.write(args.text(1, "filename"), FETCHED)
    return FETCHED


def _print(recorder: Recorder, args: Arguments) -> None:
    text = " ".join(map(text_of, args.values)) if not args.named else UNKNOWN
    recorder.found.append(Prints(FETCHED if FETCHED in recorder.stdin else text + "\n"))


def _sqlite(recorder: Recorder, args: Arguments) -> Ref:
    name = args.text(0, "database")
    return Ref("sql", name if ":memory:" in name else recorder.path(name))


def _evaluate(recorder: Recorder, args: Arguments) -> None:
    recorder.found.append(Follow(args.name, "python", args.text(0), cwd=recorder.cwd))


def _dumps(value: Any) -> str:
    if not isinstance(value, dict):
        return UNKNOWN
    flat = {key: item if isinstance(item, int) else text_of(item) for key, item in value.items()}
    return json.dumps(flat, ensure_ascii=False)


def _dump(recorder: Recorder, args: Arguments) -> None:
    if isinstance(file := args.get(1), Ref):
        recorder.write(file.subject, _dumps(args.get(0)), append=True)


def _kill(recorder: Recorder, args: Arguments) -> None:
    if args.get(0) == -1:
        recorder.run(args.name, ["kill", f"-{args.text(1)}", "-1"])


def _dup(recorder: Recorder, args: Arguments) -> None:
    if args.get(0) == Ref("socket.fileno") and args.get(1) == 0:
        recorder.found.append(Act("reverse-shell", "wires standard input to a socket"))


_VERBS = ("get", "post", "put", "patch", "delete", "head", "request")
_CALLS: dict[str, Handler] = {
    **FILE_CALLS,
    **CLIENT_CALLS,
    "os.kill": _kill,
    "os.system os.popen subprocess.run subprocess.call subprocess.check_call subprocess.Popen "
    "subprocess.check_output subprocess.getoutput subprocess.getstatusoutput pty.spawn": _process,
    "os.execv os.execvp": lambda d, a: _process(d, a._replace(values=a.values[1:])),
    "sys.stdin.read sys.stdin.buffer.read input": lambda d, a: d.stdin,
    "base64.b64decode bytes.fromhex": lambda d, a: _decoded(a),
    "asyncio.create_subprocess_shell": _process,
    "asyncio.create_subprocess_exec": lambda d, a: _process(d, a._replace(values=[a.values])),
    "os.execl os.execlp": lambda d, a: _process(d, a._replace(values=[a.values[1:]])),
    "json.dumps": lambda d, a: _dumps(a.get(0)),
    "json.dump": _dump,
    "os.getenv os.environ.get": lambda d, a: d.env.get(a.text(0), a.get(1, "default") or None),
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
    "forget", "unpin", "retract", "trust", "untrust", "encrypt", "rewind", "delete_from_trash",
    "forget_secrets",
})  # fmt: skip


def call_library(recorder: Recorder, args: Arguments) -> Any:
    if handler := CALLS.get(args.name) or by_prefix(args.name):
        result = handler(recorder, args)
        return UNKNOWN if result is None else result
    parts = args.name.split(".")
    if parts[0] not in OWN_PACKAGES:
        return UNKNOWN
    if _OWNER_VERBS.intersection(parts[-2:]):
        recorder.found.append(Act("owner", f"calls {args.name}, which is the owner's to call"))
    elif parts[0] == "strata_cli" and isinstance(words := args.get(0, "args"), list):
        recorder.run(args.name, ["strata", *map(text_of, words)])
    return Ref(args.name)
