"""Follow a call without running it, and report each thing that it would do."""

from collections.abc import Callable

from operator_gate.call import Fetch, Mcp, Other, Shell, ToolCall
from operator_gate.effects import Command, Step
from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.reading.context import Context, LimitError, Reading
from operator_gate.reading.flow import walk
from operator_gate.reading.following import act_on
from operator_gate.reading.state import new_shell
from operator_gate.values import literal
from operator_gate.world import World


def read(call: ToolCall, world: World, on_step: Callable[[Step], None]) -> None:
    """Report every step in order, or raise StrataError. `on_step` must apply each to the World.

    The first step is the call's action itself.
    """
    context = Context(Reading(world, on_step, walk), Command())
    first = Step(call.action, context.command)
    on_step(first)
    context.command.steps.append(first)
    try:
        act_on(_meaning(call, context), new_shell(world.cwd, world.home), context)
    except RecursionError:
        raise LimitError("nests too deeply") from None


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
