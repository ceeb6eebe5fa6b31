"""Read Python code: statements stand on expressions, and those on the library."""

from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.languages.python.expressions import TooLongError
from operator_gate.programs.languages.python.statements import Walker, parsed
from operator_gate.programs.languages.recorder import Recorder


def read(follow: Follow, call: Invocation) -> Meaning:
    recorder = Recorder(follow, call)
    walker = Walker(recorder, list(follow.args), follow.file)
    try:
        walker.block(parsed(follow.code).body)
    except (SyntaxError, ValueError):
        recorder.found.append(Act("run-unreadable", "runs Python that does not parse", follow.file))
    except (TooLongError, RecursionError, MemoryError):
        recorder.found.append(Act("run-unreadable", "runs Python too long to follow", follow.file))
    return recorder.found
