"""Simple commands: assignments, redirects, and the call of a function, builtin or program."""

from operator_gate.effects import Run, Step
from operator_gate.effects.outside import Act, SetVariable
from operator_gate.reading.context import Context
from operator_gate.reading.expansion import Expander
from operator_gate.reading.following import Result, run_program
from operator_gate.reading.redirects import Redirection
from operator_gate.reading.state import State, Values
from operator_gate.shell.nodes import Redirected, Simple, plain_text
from operator_gate.values import MAYBE_EMPTY


class SimpleCommand:
    """One simple command. What it does alike in several states is reported once."""

    def __init__(self, node: Simple, states: int) -> None:
        self.node, self.states = node, states
        self.results: dict[object, Result] = {}
        self.written: set[object] = set()

    def run(self, state: State, context: Context) -> list[State]:
        node = self.node
        expander = Expander(state, context, is_used=not _only_shows(node, state, context))
        context.reading.count_command()
        argv = tuple(expander.fields(node.words))
        if expander.state.leaving:  # as `${1:?}` makes it
            return [expander.state]
        redirection = Redirection(node.redirects, expander, self.written)
        before = expander.state
        for assignment in node.assignments:
            expander.assign(assignment)
        state, names = expander.state, [assignment.name for assignment in node.assignments]
        for name in names:
            if argv or name in state.exported:
                context.report(SetVariable(name, state.value(name)))
        if not argv:
            return redirection.close([redirection.open(state).ended(expander.ok)])
        if argv == ("exec",):
            return redirection.close([redirection.open(state).ended(True)], lasting=True)
        inside = redirection.open(state.exporting(names))
        ends = redirection.close(self.call(argv, inside, redirection.context))
        if not names:
            return ends
        earlier = {name: before.variables.get(name) for name in names}
        return [end.restore(earlier)._replace(exported=before.exported) for end in ends]

    def call(self, argv: Values, state: State, context: Context) -> list[State]:
        if argv[0] in state.functions:
            return _call_function(argv, state, context)
        return self.call_past_functions(argv, state, context)

    def call_past_functions(self, argv: Values, state: State, context: Context) -> list[State]:
        if argv[0] in _BUILTINS or argv[:2] == ("printf", "-v"):
            from operator_gate.reading.builtin_call import Builtin
            from operator_gate.reading.builtins import BUILTINS

            context.report(Run(argv, read_only=True, cwd=state.cwd))
            call = Builtin(argv[0], argv[1:], state, context, self.node, self.call_past_functions)
            return BUILTINS[argv[0]](call)
        environment = frozenset(state.environment().items()) if self.states > 1 else None
        key = (argv, state.cwd, state.inputs.get("0"), environment)
        if key not in self.results:
            self.results[key] = run_program(argv, state, context)
        ends = [state.ended(*self.results[key])]
        if argv[0] == MAYBE_EMPTY and argv[1:]:  # as in `$SUDO rm`
            ends += self.call(argv[1:], state, context)
        return ends


def _only_shows(node: Simple, state: State, context: Context) -> bool:
    """Tell whether the command's words go to the screen and nowhere else."""
    is_echo = [plain_text(word) for word in node.words[:1]] == ["echo"]
    return is_echo and not (context.heard or node.redirects or "echo" in state.functions)


def run_simple(node: Simple, states: list[State], context: Context) -> list[State]:
    command, context = SimpleCommand(node, len(states)), context.for_command(node.source)
    first_step = len(context.command.steps)
    ends = [end for state in states for end in command.run(state, context)]
    names = _unset_folders(context.command.steps[first_step:])
    if node.words and names:
        # A script may count on its caller, but what is typed runs with the variables that it has.
        given = context.world.environment.variables
        names = [name for name in names if not (context.in_file or given.get(name))]
    if not names:
        return ends
    context.world.note(f"also read as if ${', $'.join(names)} were empty, since nothing sets it")
    for state in states:
        as_if_empty = command.run(state.restore(dict.fromkeys(names, ("",))), context)
        ends += (end.restore(dict.fromkeys(names)) for end in as_if_empty)
    return ends


def _unset_folders(steps: list[Step]) -> list[str]:
    """Name the variables that nothing has set, and that alone say where a command is to work.

    Were they empty, `cd "$DIR"` would stay put, `cd $DIR` go home and `find "$DIR/"` search `/`.
    """
    return [
        name
        for step in steps
        if isinstance(step.effect, Run) and step.command.unset and _lacks_folder(step.effect.argv)
        for name, before in step.command.unset
        if not before
    ]


def _lacks_folder(argv: Values) -> bool:
    if argv[0] == "find" and {"-delete", "rm"} & set(argv):  # no other search is worth making twice
        folders = argv[1:2]
    elif argv[:2] == ("git", "-C") and {"reset", "clean", "checkout", "restore"} & set(argv):
        folders = argv[2:3]
    elif argv[0] in ("cd", "pushd", "dirname") or argv[:2] == ("git", "clean"):
        folders = argv[-1:]
    else:
        return False
    return any(folder.rstrip("/.") == MAYBE_EMPTY for folder in folders)


def run_redirected(node: Redirected, states: list[State], context: Context) -> list[State]:
    ends: list[State] = []
    written: set[object] = set()
    for state in states:
        expander = Expander(state, context.for_command(node.source.strip()))
        redirection = Redirection(node.redirects, expander, written)
        ends += redirection.close(redirection.context.walk(node.body, [redirection.open(state)]))
    return ends


def _call_function(argv: Values, state: State, context: Context) -> list[State]:
    name, body = argv[0], state.functions[argv[0]]
    inner = context.enter(body, argv)
    if inner is None:
        if any(
            active[:2] == (body, argv) and active[2] < context.forks for active in context.active
        ):
            context.report(Act("machine", f"is a fork bomb: `{name}` starts itself without end"))
        return [state.ended(None)]
    entering = state._replace(args=(state.args[0], *argv[1:]), shadowed={})
    return [
        end.restore(end.shadowed).returned(state.args)._replace(shadowed=state.shadowed)
        for end in inner.through(f"function {name}").walk(body, [entering])
    ]


# The keys of builtins.BUILTINS, which an ordinary call need not import.
_BUILTINS = frozenset(
    """
    . : [ alias break builtin cd chdir command continue declare eval exec exit export false getopts
    let local mapfile nocorrect noglob popd pushd read readarray readonly return set setopt shift
    shopt source test trap true typeset unset
    """.split()  # noqa: SIM905
)
