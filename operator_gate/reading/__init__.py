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
from strata.errors import StrataError

# How a statement begins that may be PowerShell's or cmd's. Only then is their grammar loaded.
_STATEMENT_BREAKS = str.maketrans(";|&({=", "\n" * 6)
_WINDOWS_VERBS = (
    *("get-", "set-", "new-", "remove-", "copy-", "move-", "rename-", "clear-", "add-", "out-"),
    *("write-", "invoke-", "start-", "stop-", "restart-", "format-", "publish-", "register-"),
    *("test-", "where-", "foreach-", "select-", "initialize-", "expand-", "compress-", "send-"),
    *("gci ", "gi ", "gc ", "iex", "iwr ", "irm ", "ri ", "rd ", "del ", "erase "),
    *("rmdir /", "copy /", "move /", "if exist ", "if not exist ", "for /", "for %"),
    *("robocopy", "xcopy", "reg ", "reg.", "cmd ", "cmd.", ".\\", "@'", '@"'),
)
_WINDOWS_WORDS = (
    *("$env:", "]::", " -recurse", " -force", " -fo ", " -literalpath"),
    *(" /s /q", "| del", "| rd", "| % ", "| ? ", " .\\", " ..\\", " ~\\"),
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
        if isinstance(call.action, Shell) and call.action.language == "shell":
            _read_bash(literal(call.action.command), shell, context)
        else:
            act_on(_meaning(call, context), shell, context)
    except RecursionError:
        raise LimitError("nests too deeply") from None


def _read_bash(code: str, shell: State, context: Context) -> None:
    """Read a command that was sent as bash, though some hosts send PowerShell or cmd that way.

    Then as much of it as bash would run is read as bash too, so that the disguise hides nothing.
    """
    mark = context.world.mark()
    if language := _other_language(code):
        act_on([Follow("", language, code)], shell, context)
        context.world.doubt(mark)
        try:
            script = parse(code)
        except ShellSyntaxError as error:
            script = error.before
        run_subshell(script, [shell], context)
        return
    try:
        act_on([Follow("", "shell", code)], shell, context)
    except StrataError as error:
        from operator_gate.programs.languages.disguised import is_only_valid_as_powershell

        if error.code != "syntax" or not is_only_valid_as_powershell(code):
            raise
        context.world.doubt(mark)
        act_on([Follow("", "powershell", code)], shell, context)


def _other_language(command: str) -> str | None:
    if not _may_be_disguised(command):
        return None
    from operator_gate.programs.languages.disguised import other_language

    return other_language(command)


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
