"""ssh, which runs the rest of its arguments, or its input, on another machine."""

from operator_gate.effects import Run
from operator_gate.effects.outside import Act, Request
from operator_gate.programs.invocation import Follow, Invocation, Meaning, Program
from operator_gate.programs.options import Options

_NO_COMMAND: tuple[list[str], ...] = ([], ["sh"], ["bash"], ["zsh"])


def _ssh(call: Invocation) -> Meaning:
    valued = "-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -Q -R -S -W -w"
    before = Options(call.args, valued, leading=True)
    after = Options(before.operands[1:], valued, leading=True)
    yield Run(("ssh", *before.operands[:1]))
    via = " ".join(["ssh", *before.operands[:1]])
    if before.has("-R") or after.has("-R"):
        yield Act("tunnel", f"opens a port of this machine to others ({via} -R)")
    feeds_a_shell = " ".join(after.operands).removeprefix("sudo ").split()[:1] in _NO_COMMAND
    if call.stdin and before.operands and not feeds_a_shell:
        yield Request(f"ssh://{before.operands[0]}", "PUT", uploads=("-",))
    if after.operands:
        yield Follow(via, "shell", " ".join(after.operands), place="remote")
    elif call.stdin and not before.has("-N", "-n", "-G", "-W"):
        yield Follow(via, "shell", call.stdin, stdin="", place="remote")


PROGRAMS: dict[str, Program] = {"ssh": _ssh}
