"""Follow a call without running it, and report each thing that it would do."""

from collections.abc import Callable

from operator_gate.call import Fetch, Mcp, Other, Shell, ToolCall
from operator_gate.effects import Command, Step
from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.reading.context import Context, LimitError, Reading
from operator_gate.reading.flow import walk
from operator_gate.reading.following import act_on, run_subshell
from operator_gate.reading.state import State, new_shell
from operator_gate.shell import ShellSyntaxError, parse
from operator_gate.values import literal
from operator_gate.world import World

# How a statement begins that may be PowerShell's or cmd's. Only then is their grammar loaded.
_STATEMENT_BREAKS = str.maketrans(";|&({=", "\n" * 6)
_WINDOWS_VERBS = (
    *("get-", "set-", "new-", "remove-", "copy-", "move-", "rename-", "clear-", "add-", "out-"),
    *("write-", "invoke-", "start-", "stop-", "restart-", "format-", "publish-", "register-"),
    *("test-", "where-", "foreach-", "select-", "initialize-", "expand-", "compress-", "send-"),
    *("gci ", "gi ", "gc ", "iex", "iwr ", "irm ", "ri ", "rd ", "del ", "erase "),
    *("rmdir /", "copy /", "move /", "if exist ", "if not exist ", "for /", "for %"),
    *("robocopy", "xcopy", "reg ", "reg.", "cmd ", "cmd."),
)
_WINDOWS_WORDS = (
    *("$env:", "]::", " -recurse", " -force", " -fo ", " -literalpath"),
    *(" /s /q", "| del", "| rd"),
)


def read(call: ToolCall, world: World, on_step: Callable[[Step], None]) -> None:
    """Report every step in order, or raise StrataError. `on_step` must apply each to the World.

    The first step is the call's action itself.
    """
    context = Context(Reading(world, on_step, walk), Command())
    first = Step(call.action, context.command)
    on_step(first)
    context.command.steps.append(first)
    shell = new_shell(world.cwd, world.home)
    try:
        if not _read_if_disguised(call, shell, context):
            act_on(_meaning(call, context), shell, context)
    except RecursionError:
        raise LimitError("nests too deeply") from None


def _read_if_disguised(call: ToolCall, shell: State, context: Context) -> bool:
    """Read PowerShell or cmd that a host has sent as bash, and say whether the call was that.

    As much of it as bash would run is read as bash too, so that the disguise hides nothing.
    """
    action = call.action
    if not (
        isinstance(action, Shell)
        and action.language == "shell"
        and _may_be_disguised(action.command)
    ):
        return False
    from operator_gate.programs.languages.disguised import other_language

    code, mark = literal(action.command), context.world.mark()
    if not (language := other_language(code)):
        return False
    act_on([Follow("", language, code)], shell, context)
    context.world.doubt(mark)
    try:
        script = parse(code)
    except ShellSyntaxError as error:
        script = error.before
    run_subshell(script, [shell], context)
    return True


def _may_be_disguised(command: str) -> bool:
    lowered = command.lower()
    statements = lowered.translate(_STATEMENT_BREAKS).split("\n")
    assigned = (before.rpartition("$")[2] for before in command.split(" = ")[:-1] if "$" in before)
    return (
        any(word in lowered for word in _WINDOWS_WORDS)
        or any(statement.lstrip().startswith(_WINDOWS_VERBS) for statement in statements)
        or (command.lstrip().startswith("$") and any(name.isidentifier() for name in assigned))
    )


def _meaning(call: ToolCall, context: Context) -> Meaning:
    action, world = call.action, context.world
    invocation = Invocation(call.tool, (), world.cwd, {}, world, earlier=context.command.steps)
    if isinstance(action, Shell):
        return [Follow("", action.language, literal(action.command))]
    if isinstance(action, Other):
        return []
    if isinstance(action, Fetch | Mcp):
        from operator_gate.programs.net_tools import read_net_tool

        return read_net_tool(action, invocation)
    from operator_gate.programs.file_tools import read_file_tool

    return read_file_tool(action, invocation)
