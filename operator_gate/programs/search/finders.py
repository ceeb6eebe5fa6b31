"""find and fd. The disk is walked only when something is done with what they choose."""

from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Program

_FIND_ACTIONS = ("-delete", "-exec", "-ok", "-fprint", "-fls")


def _find(call: Invocation) -> Meaning:
    if not call.heard and not any(arg.startswith(_FIND_ACTIONS) for arg in call.args):
        return [LOOKS]
    from operator_gate.programs.search.find import read_find

    return read_find(call)


def _fd(call: Invocation) -> Meaning:
    from operator_gate.programs.search.fd import RUNNERS, read_fd

    return read_fd(call) if call.heard or any(arg in RUNNERS for arg in call.args) else [LOOKS]


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("find", "gfind", "bfs"), _find),
    **dict.fromkeys(("fd", "fdfind"), _fd),
}
