"""The calls that matter in Perl."""

from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.languages.dialect import Dialect
from operator_gate.programs.languages.scripting import read_dialect

_SUBSTITUTIONS = "|".join(
    rf"(?<![\w$@%])s{mark}(?:(?:\\.|[^{mark}\\]){{0,400}}{mark}){{2}}"
    for mark in ("/", r"\|", "!", "#")
)
_DIALECT = Dialect(
    comment=rf"{_SUBSTITUTIONS}|(?<!\$)\#[^\n]*",
    interpolation=r"(?<!\\)(\$\w+(?:\{\w+\})?)",
    interpolating='"`',
    concatenation=".",
    home=r"\$ENV\{.?HOME.?\}",
    calls={
        "run": "system exec",
        "remove": "unlink",
        "remove tree": "rmtree remove_tree",
        "open": "open",
        "move": "rename",
        "folder": "mkdir make_path",
        "kill": "kill",
        "chdir": "chdir",
    },
    variadic=True,
    argument=lambda index: f"$ARGV[{index}]",
    sockets=r"\b(socket|Socket)\b",
)


def read(follow: Follow, call: Invocation) -> Meaning:
    return read_dialect(_DIALECT, follow, call)
