"""Builtins that steer the shell or run code in it."""

import os
from collections.abc import Callable

from operator_gate.effects import Run
from operator_gate.effects.outside import Act
from operator_gate.reading import variables
from operator_gate.reading.builtin_call import Builtin
from operator_gate.reading.following import run_code, run_program, within_file
from operator_gate.reading.state import State
from operator_gate.shell import quote
from operator_gate.values import MAYBE_EMPTY, UNKNOWN, UNKNOWN_MARKS, is_known
from strata.system import paths


def _cd(call: Builtin) -> list[State]:
    state, world = call.state, call.context.world
    target = next(iter(call.operands()), state.value("HOME"))
    folders = (*state.folders, state.cwd) if call.name == "pushd" else state.folders
    if call.name == "popd":
        if not folders:
            return [state.ended(False)]
        target, folders = folders[-1], folders[:-1]
    elif target == "-":
        target = state.value("OLDPWD")
    target = target.replace(MAYBE_EMPTY, UNKNOWN)
    folder = target if target and target[0] in UNKNOWN_MARKS else paths.join(state.cwd, target)
    if is_known(folder):
        folder = world.resolve(folder) if "-P" in call.args else paths.normpath(folder)
    moved = state.assign("OLDPWD", state.cwd)._replace(cwd=folder, folders=folders, ok=True)
    # A folder of which a replay knows nothing is taken to have been there.
    if is_known(folder) and world.kind(folder) in ("folder", None):
        return [moved]
    call.context.reading.questions += 1
    return [moved, state.ended(False)]


def _constant(call: Builtin) -> list[State]:
    """Only in a file is a branch left out for `true` or `false`: what is typed is meant."""
    if call.name == "false":
        call.context.reading.questions += 1
    return [call.state.ended(call.name != "false" if call.context.in_file else None)]


def _test(call: Builtin) -> list[State]:
    from operator_gate.reading.conditions import run_test

    words = call.args[:-1] if call.name == "[" else call.args
    return run_test(words, call.node.words, call.state, call.context, patterns=False)


def _leave(call: Builtin) -> list[State]:
    ok = call.state.ok
    if call.args:
        ok = call.args[0] == "0" if is_known(call.args[0]) else None
    # Outside a function or sourced file, `return` fails and the shell goes on.
    if call.name == "return" and not call.context.active:
        return [call.state.ended(False)]
    return [call.state._replace(leaving=call.name, ok=ok)]


def _leave_loops(call: Builtin) -> list[State]:
    count = int(call.args[0]) if call.args and call.args[0] in tuple("123456789") else 1
    count = min(count, call.context.loops)
    leaving = "break " * (count - 1) + call.name if count else ""
    return [call.state._replace(leaving=leaving, ok=True)]


def _command(call: Builtin) -> list[State]:
    argv = call.operands()
    options = "".join(call.args[: len(call.args) - len(argv)])
    if not argv:
        return [call.state.ended(True)]
    if "v" in options.lower():
        return [call.state.ended(*run_program(("which", *argv), call.state, call.context))]
    return call.call_past_functions(argv, call.state, call.context)


def _exec(call: Builtin) -> list[State]:
    argv = call.operands()[1:] if call.args[:1] == ("-a",) else call.operands()
    if not argv:
        return [call.state.ended(True)]
    end = call.state.ended(*run_program(argv, call.state, call.context))
    return [end._replace(leaving="exit" if call.context.in_file else "")]


def _eval(call: Builtin) -> list[State]:
    code = " ".join(call.args[1:] if call.args[:1] == ("--",) else call.args)
    return run_code(code, call.state, call.context.through("eval"))


def _source(call: Builtin) -> list[State]:
    state, context = call.state, call.context
    name, *args = call.operands() or ("",)
    path = name if name and name[0] in UNKNOWN_MARKS else paths.join(state.cwd, name)
    context.report(Run((call.name, name), path, cwd=state.cwd))
    piped = name in ("/dev/stdin", "/dev/fd/0")
    code = state.inputs.get("0") if piped else context.world.read_text(path)
    if code is None:
        if not is_known(name) or context.world.kind(path) in ("file", "other"):
            context.report(Act("run-unreadable", f"sources {name}, which cannot be read", path))
        return [state.ended(None)]
    inner = context.through(name).enter((path, code), tuple(args))
    if inner is None or os.path.basename(name) in _ENVIRONMENT_SCRIPTS:
        return [state.ended(None)]
    entering = state.assign("BASH_SOURCE", name)
    entering = entering._replace(args=(state.args[0], *args)) if args else entering
    ends = within_file(name, inner, lambda inside: run_code(code, entering, inside))
    earlier = {"BASH_SOURCE": state.variables.get("BASH_SOURCE")}
    return [end.restore(earlier).returned(state.args) for end in ends or [state.ended(None)]]


def _trap(call: Builtin) -> list[State]:
    code, *signals = call.operands() or ("",)
    if not signals:
        code, signals = "-", [code]
    traps = {signal: old for signal, old in call.state.traps.items() if signal not in signals}
    if code != "-":
        traps |= dict.fromkeys(signals, code)
    return [call.state._replace(traps=traps, ok=True)]


def _alias(call: Builtin) -> list[State]:
    """An alias is read as a function that passes its arguments on."""
    states = [call.state]
    for name, _, code in (arg.partition("=") for arg in call.operands()):
        if code and name.replace("-", "_").isidentifier():
            definition = f"{name}() {{ eval command {quote(code)} '\"$@\"'; }}"
            states = run_code(definition, states[0], call.context)
    return states


_ENVIRONMENT_SCRIPTS = ("nvm.sh", "sdkman-init.sh", "conda.sh", "asdf.sh")  # long, and only set up

BUILTINS: dict[str, Callable[[Builtin], list[State]]] = {
    **dict.fromkeys(("cd", "chdir", "pushd", "popd"), _cd),
    **dict.fromkeys(("true", "false", ":"), _constant),
    **dict.fromkeys(("test", "["), _test),
    **dict.fromkeys(("exit", "return"), _leave),
    **dict.fromkeys(("break", "continue"), _leave_loops),
    **dict.fromkeys(("command", "builtin", "noglob", "nocorrect"), _command),
    **dict.fromkeys(("source", "."), _source),
    "exec": _exec,
    "eval": _eval,
    "trap": _trap,
    "alias": _alias,
    **variables.BUILTINS,
}
