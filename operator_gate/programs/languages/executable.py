"""A file run by its path: its `#!` line says who reads it."""

import os

from operator_gate.effects import Run
from operator_gate.programs import find_program
from operator_gate.programs.invocation import Follow, Invocation, Meaning, Program
from operator_gate.programs.languages.sources import FRAMEWORKS
from strata.system import paths

_BY_ENDING = {".ps1": "powershell", ".bat": "cmd", ".cmd": "cmd"}
_LAUNCHERS = ("gradlew", "mvnw")  # long scripts that only start the tool of that name


def _by_name_alone(program: Program | None) -> Program | None:
    """A project's own `./ls` may do anything, so it is never read-only."""
    return program and (lambda call: [Run((call.name,)), *program(call)])


def reader_of(path: str, known: Program | None, call: Invocation) -> Program | None:
    """Return the reader of the file at `path`. `known` is that of the program with its name."""
    code = None if call.name in _LAUNCHERS else call.world.read_text(path)
    if not code:  # a compiled or absent program is judged by its name, or its link's target's
        name = FRAMEWORKS.get(call.name) or os.path.basename(call.world.resolve(path))
        return _by_name_alone(known or find_program(name))

    def read(call: Invocation) -> Meaning:
        shown = call.world.show(paths.normpath(path))
        first = code.partition("\n")[0]
        words = first[2:].split() if first.startswith("#!") else []
        yield Run((call.name,), path)
        if words:
            yield Follow(shown, args=(os.path.basename(words[0]), *words[1:], path, *call.args))
        else:
            language = _BY_ENDING.get(os.path.splitext(path)[1].lower(), "shell")
            yield Follow(shown, language, code, (path, *call.args), file=path)

    return read
