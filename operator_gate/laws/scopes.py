"""How far the owner's answer to one finding may reach.

A finding's target is too coarse for that: `docker compose down -v` and the same with
`--context prod` have one target. Nobody can list every option that redirects a program, so a scope
holds the whole of the command that has the finding, and none of the others on the line or in the
session unless they may have redirected it.
"""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from os.path import basename
from shlex import join, quote
from typing import NamedTuple

from operator_gate.call import Fetch, Mcp, Shell
from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Delete, Move, SetAccess, Unpack, Write
from operator_gate.effects.git import Discard
from operator_gate.laws.contexts import Context, context_of, spell_context
from operator_gate.laws.switches import inherited_switches, line_switches, session_switches
from operator_gate.rules.rule import Finding
from operator_gate.values import is_known
from operator_gate.world import World

_CHANGES_FILES = (Write, Delete, Move, Copy, Unpack, SetAccess, Discard)
# These pass a command on unchanged. Any other wrapper, such as `doppler run`, may redirect it.
_NEUTRAL = ("sh", "bash", "zsh", "dash", "eval", "command", "env", "time", "timeout", "nice")
_STANDARD_INPUT = ("-", "/dev/stdin")


class Scope(NamedTuple):
    rule: str
    program: str
    target: str
    folder: str  # where the command runs, on this machine
    command: str  # with its variables and wrappers, in one spelling
    does: str  # the finding's reason; empty for a change to local files, which its target names
    context: str  # what the disk says about where it lands; empty if that cannot matter


def scope_of(finding: Finding, world: World) -> Scope | None:
    """Return None if where the command lands is not known before it runs."""
    step = finding.step
    if step is None:
        return None
    steps = [*takewhile(lambda other: other is not step, step.command.steps), step]
    lineage = list(step.command.lineage())
    starts = [(s.effect, s) for s in steps if isinstance(s.effect, Run) and s.command in lineage]
    programs = [run for run, _ in starts]
    local = [run for run, start in starts if start.place == "here"]
    is_on_files = step.place == "here" and isinstance(step.effect, _CHANGES_FILES)
    action, inherited = steps[0].effect, world.environment.variables
    context: Context = {}
    if not isinstance(action, Shell):
        command = _tool_call(steps[0])
    elif not is_on_files and any(word in _STANDARD_INPUT for run in programs for word in run.argv):
        return None
    else:
        command = " ".join([_spelled(tuple(programs)), *_inputs(step, programs)])
        if not is_on_files:
            context = context_of(local, world, {**inherited, **step.command.variables})
            switches = (
                *inherited_switches(programs, inherited, step, action.command),
                *session_switches(programs, steps, context, world),
                *line_switches(programs, steps, world),
            )
            command = "; ".join([*dict.fromkeys(switches), command])
    scope = Scope(
        rule=finding.rule,
        program=programs[-1].argv[0] if programs else type(action).__name__,
        target=finding.target,
        folder=local[-1].cwd if local else world.cwd,
        command=command or step.source,
        does="" if is_on_files else finding.reason,
        context=spell_context(context),
    )
    return scope if all(map(is_known, scope)) else None


@lru_cache(maxsize=8)  # a command with thousands of operands may have a finding for each
def _spelled(programs: tuple[Run, ...]) -> str:
    """Spell each program, unless the wrapper before it has already ended with its words."""
    texts: list[str] = []
    outer: tuple[str, ...] = ("",)
    for run in programs:
        if not _is_neutral(run) or run is programs[-1]:
            text = join(run.argv)
            if outer[-len(run.argv) :] != run.argv and text not in (outer[0], outer[-1]):
                texts.append(text)
            outer = run.argv
    return " -> ".join(texts)


def _is_neutral(wrapper: Run) -> bool:
    name, *args = wrapper.argv
    own = takewhile(lambda arg: arg.startswith("-") or "=" in arg, args)
    takes_variables_away = name == "env" and any(arg.startswith("-") for arg in own)
    return name in _NEUTRAL and not takes_variables_away


def _inputs(step: Step, programs: Sequence[Run]) -> Iterator[str]:
    """Spell the files that the command reads without naming them in its arguments."""
    named = (
        {basename(word.rpartition("=")[2]) for run in programs for word in run.argv}
        if step.command.reads
        else ()
    )
    return (f"< {quote(path)}" for path in step.command.reads if basename(path) not in named)


def _tool_call(first: Step) -> str:
    action = first.effect
    if isinstance(action, Mcp):
        arguments = json.dumps(action.arguments, sort_keys=True, ensure_ascii=False, default=str)
        return f"{action.server}/{action.tool} {arguments}"
    return f"Fetch {action.url}" if isinstance(action, Fetch) else type(action).__name__
