"""The calls that matter in PHP."""

from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.languages.dialect import Dialect
from operator_gate.programs.languages.scripting import read_dialect

_DIALECT = Dialect(
    comment=r"(?://|\#)[^\n]*|/\*.*?(?:\*/|$)",
    interpolation=r"(?<!\\)(\$\w+)",
    interpolating='"`',
    concatenation=".",
    home=r"getenv\(.HOME.\)|\$_SERVER\[.HOME.\]",
    calls={
        "shell": "system exec shell_exec passthru popen proc_open",
        "remove": "unlink",
        "write": "file_put_contents",
        "read": "file_get_contents",
        "move": "rename",
        "folder": "mkdir",
        "open path": "fopen",
        "chdir": "chdir",
    },
    argument=lambda index: f"$argv[{index + 1}]",
    sockets=r"\bfsockopen\b",
)


def read(follow: Follow, call: Invocation) -> Meaning:
    return read_dialect(_DIALECT, follow, call)
