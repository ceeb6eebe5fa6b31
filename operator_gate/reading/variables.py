"""Builtins that set variables, arguments and options."""

from collections.abc import Callable
from itertools import pairwise

from operator_gate.effects.outside import SetVariable
from operator_gate.programs.options import Options
from operator_gate.reading.builtin_call import Builtin
from operator_gate.reading.expansion import Expander, split_at
from operator_gate.reading.state import State, Values
from operator_gate.values import FETCHED, UNKNOWN, UNKNOWN_MARKS, is_known, like

_LETTERS = {"e": "errexit", "u": "nounset", "f": "noglob"}


def _declare(call: Builtin) -> list[State]:
    options, declared = Options(call.args), call.node.declared
    if options.has("-f"):
        return [call.state.exporting(f"{name}()" for name in options.operands).ended(True)]
    given = [operand.partition("=") for operand in options.operands]
    names = [name for name, _, _ in given] + [assignment.name for assignment in declared]
    state = call.state
    if call.name in ("local", "declare", "typeset") and not options.has("-g"):
        hidden = {name: state.variables.get(name) for name in names}
        state = state._replace(shadowed={**hidden, **state.shadowed})
    for name, equals, value in given:
        if equals or call.name == "local":
            state = state.assign(name, value)
    expander = Expander(state, call.context)
    for assignment in declared:
        expander.assign(assignment)
    state = expander.state
    if call.name == "export" or options.has("-x"):
        state = state.exporting(names)
        for name in filter(str.isidentifier, names):
            call.context.report(SetVariable(name, state.value(name)))
    return [state.ended(True)]


def _unset(call: Builtin) -> list[State]:
    state, names = call.state, call.operands()
    functions = {name: body for name, body in state.functions.items() if name not in names}
    for name in () if "-f" in call.args else names:
        state = state.assign(name)
    return [state._replace(functions=functions, ok=True)]


def _set(call: Builtin) -> list[State]:
    args, options, state = list(call.args), set(call.state.options), call.state
    while args and args[0].startswith(("-", "+")) and args[0] != "--":
        sign, *letters = list(args.pop(0))
        names = {_LETTERS.get(letter, letter) for letter in letters}
        if "o" in letters and args:
            names.add(args.pop(0))
        options = options | names if sign == "-" else options - names
    if args:
        state = state._replace(args=(state.args[0], *args[args[0] == "--" :]))
    return [state._replace(options=frozenset(options), ok=True)]


def _shopt(call: Builtin) -> list[State]:
    names = {
        name.lower().replace("_", "").replace("globdots", "dotglob") for name in call.operands()
    }
    options = call.state.options - names if "-u" in call.args else call.state.options | names
    return [call.state._replace(options=options, ok=True)]


def _shift(call: Builtin) -> list[State]:
    args, count = call.state.args, (*call.args, "1")[0]
    if not count.isdecimal() or len(count) > 9:
        rest: Values = (UNKNOWN,)
    else:
        rest = args[1 + int(count) :] or (UNKNOWN,) * (UNKNOWN in args)
    return [call.state._replace(args=(args[0], *rest), ok=True)]


def _read(call: Builtin) -> list[State]:
    options, state = Options(call.args, "-a -d -n -N -p -t -u -i"), call.state
    descriptor, names = options.value("-u") or "0", options.operands or ["REPLY"]
    waiting = state.inputs.get(descriptor, UNKNOWN)
    delimiter = options.value("-d")
    line, _, rest = waiting.partition("\n" if delimiter is None else delimiter[:1] or "\0")
    call.context.reading.questions += 1
    if line and not line.strip(UNKNOWN_MARKS):  # an unknown part stands for any number of lines
        for name in (*names, *options.values("-a")):
            state = state.assign(name, FETCHED if FETCHED in line else UNKNOWN)
        return [state._replace(inputs={**state.inputs, descriptor: rest or waiting}, ok=None)]
    words = [like(waiting, word) for word in split_at(line, state) if word]
    for name in options.values("-a"):
        state = state.assign(name, *words)
    # Each name takes a word, and the last takes all that is left.
    count, separators = len(names) - 1, state.value("IFS")
    last = separators[:1].join(words[count:]) if count else line.strip(separators)
    padded = words + [""] * count
    for name, value in zip(names, [*padded[:count], last], strict=True):
        state = state.assign(name, like(waiting, value))
    return [
        state._replace(inputs={**state.inputs, descriptor: like(waiting, rest)}, ok=bool(waiting))
    ]


def _mapfile(call: Builtin) -> list[State]:
    names = Options(call.args, "-d -n -O -s -u -C -c").operands or ["MAPFILE"]
    text = call.state.inputs.get("0", UNKNOWN)
    lines = (like(text, line) for line in text.replace("\0", "\n").split("\n") if line)
    return [call.state.assign(names[0], *lines).ended(True)]


def _printf(call: Builtin) -> list[State]:
    from operator_gate.programs.text.printf import formatted

    return [call.state.assign("".join(call.args[1:2]), formatted(call.args[2:])).ended(True)]


def _getopts(call: Builtin) -> list[State]:
    """Report the options one at a time, as the real one does, if they are all known."""
    state = call.state
    letters, name = (*call.args, "", "")[:2]
    args = call.args[2:] or state.args[1:]
    if not is_known("".join(args)):
        return [state.assign(name, UNKNOWN).assign("OPTARG", UNKNOWN).ended(None)]
    valued = " ".join(f"-{a}" for a, b in pairwise(letters) if b == ":")
    options = Options(args, valued, leading=True)
    seen = state.variables.get(_OPTIONS_SEEN, ())
    if len(seen) >= len(options.given):
        following = str(len(args) - len(options.operands) + 1)
        return [state.assign(_OPTIONS_SEEN).assign("OPTIND", following).ended(False)]
    option, value = options.given[len(seen)]
    state = state.assign(_OPTIONS_SEEN, *seen, option).assign("OPTARG", value or "")
    return [state.assign(name, option[1:] if option[1:] in letters else "?").ended(True)]


def _let(call: Builtin) -> list[State]:
    from operator_gate.reading.arithmetic import calculate

    state = call.state
    for expression in call.args:
        _, state = calculate(expression, state)
    return [state.ended(None)]


_OPTIONS_SEEN = "(getopts)"  # no variable can have this name

BUILTINS: dict[str, Callable[[Builtin], list[State]]] = {
    **dict.fromkeys(("export", "local", "declare", "typeset", "readonly"), _declare),
    **dict.fromkeys(("shopt", "setopt"), _shopt),
    **dict.fromkeys(("mapfile", "readarray"), _mapfile),
    "unset": _unset,
    "set": _set,
    "shift": _shift,
    "read": _read,
    "printf": _printf,
    "getopts": _getopts,
    "let": _let,
}
