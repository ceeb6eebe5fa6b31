"""Strata's own commands. Those that loosen the gate or rewrite its record are the owner's."""

from typing import Literal

from operator_gate.effects.files import Delete, Write
from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Program
from operator_gate.programs.removal import strata_trash
from operator_gate.programs.subcommands import Command, Row, Tool, act, looks
from operator_gate.values import is_known
from operator_gate.world import guarded
from operator_gate.world.recorded import Reach, TakeBack

_OWNERS = act("owner", "runs a command that is the owner's alone")


def _trash(command: Command) -> Meaning:
    if command.options.has("--empty", "--delete"):
        yield from _OWNERS(command)
    elif command.options.has("--list"):
        yield LOOKS
    else:
        yield from strata_trash(command.invocation, command.rest)


def _owners_with(*switches: str) -> Row:
    """A row that only reads, unless one of these switches is given."""
    return lambda command: _OWNERS(command) if command.options.has(*switches) else (LOOKS,)


def _forget(command: Command) -> Meaning:
    return _OWNERS(command) if command.options.has("--secrets") else ()


def _undo(command: Command) -> Meaning:
    call = command.invocation
    return _take_back(command, TakeBack(call.cwd, next(iter(command.rest), None)))


def _rewind(command: Command) -> Meaning:
    call, value = command.invocation, command.options.value
    paths = [
        call.world.resolve(call.path(p), follow=False) for p in command.options.values("--path")
    ]
    chosen = TakeBack(call.cwd, None, value("--session"), value("--to"), value("--since"), paths)
    return _take_back(command, chosen) if any(chosen[2:5]) else ()


def _take_back(command: Command, chosen: TakeBack) -> Meaning:
    """An undo or a rewind is the writes that it would make."""
    world = command.invocation.world
    if not all(map(is_known, (*command.invocation.args, chosen.folder))):
        yield Act("owner", "takes back calls that cannot be known; write the receipt out")
        return
    recorded = world.recorded()
    reach = recorded.reach(chosen) if recorded else Reach()
    start_up = (f"{world.home}/{name}" for name in guarded.SHELL_START_UP)
    files = [*guarded.hook_settings(world), *start_up]
    watched = guarded.Guarded([*files, *map(world.resolve, files)], world)
    if reach.foreign:
        yield Act("owner", command.said(f"takes back {reach.foreign}"), command.target())
    elif guard := watched.hit([*reach.writes, *reach.deletes], None):
        yield Act("owner", command.said(f"changes {world.show(guard)}, a guarded file"), guard)
    how: Literal["replace", "edit"] = "replace" if command.options.has("--overwrite") else "edit"
    yield from (Write(path, how) for path in reach.writes)
    yield from (Delete(path, kept=True) for path in reach.deletes)


def _unread(command: Command) -> Meaning:
    if not all(map(is_known, command.rest[:1])):
        yield Act("run-unreadable", "runs a Strata command that cannot be known")


_STRATA = Tool(
    {
        "allow|backup|restore|repair|rotate-key|rotate_key|init|uninstall": _OWNERS,
        "mode|encrypt *": _OWNERS,
        "team setup|join|leave": _OWNERS,
        "config": _owners_with("--write"),
        "laws": _owners_with("--trust", "--untrust"),
        "forget": _forget,
        "trash": _trash,
        "undo": _undo,
        "rewind": _rewind,
        "mode|encrypt|check|replay|precedent|rules|receipt|status|doctor": looks,
        "causal-walk": lambda command: () if command.options.has("--bisect") else (LOOKS,),
        "recall|find|sessions|diff": looks,
        "...": _unread,
    },
    valued="--session --to --since --path",
)


def _canary(call: Invocation) -> Meaning:
    yield Act("canary", "runs strata-canary, which is stopped to show that the gate works")


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("strata", "strata-ledger"), _STRATA),
    "strata-canary": _canary,
    "strata-verify": lambda call: [LOOKS],
}
