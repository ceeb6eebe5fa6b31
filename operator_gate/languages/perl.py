"""The calls that matter in Perl."""

from operator_gate.invocation import Follow, Invocation, Meaning
from operator_gate.languages.scripting import Dialect, read_dialect

_DIALECT = Dialect(
    comment=r"(?<!\$)\#[^\n]*",
    interpolation=r"(?<!\\)(\$\w+(?:\{\w+\})?)",
    interpolating='"`',
    concatenation=".",
    home=r"\$ENV\{.?HOME.?\}",
    calls={
        "run": "system exec",
        "remove": "unlink",
        "remove tree": "rmtree remove_tree",
        "move": "rename",
        "folder": "mkdir make_path",
        "chdir": "chdir",
    },
    variadic=True,
    argument=lambda index: f"$ARGV[{index}]",
    sockets=r"\b(socket|Socket)\b",
)


def read(follow: Follow, call: Invocation) -> Meaning:
    return read_dialect(_DIALECT, follow, call)
