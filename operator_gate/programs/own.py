"""Strata's own commands. Those that loosen the gate or rewrite its record are the owner's."""

from typing import Literal

from operator_gate.effects.files import Delete, Write
from operator_gate.effects.outside import Act
from operator_gate.programs.actions import act, harmless, looks
from operator_gate.programs.description import Command, Description, Row, described
from operator_gate.programs.filesystem.removal import strata_trash
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Program
from operator_gate.values import is_known
from operator_gate.world import guarded
from operator_gate.world.recorded import Reach, TakeBack

_OWNERS = act("owner", "runs a command that is the owner's alone")


def _trash(command: Command) -> Meaning:
    return strata_trash(command.invocation, command.rest)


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


_STRATA = Description(
    "strata,strata-ledger",
    Row(
        "allow|backup|restore|repair|rotate-key|rotate_key|init|uninstall", _OWNERS, "[init|doctor]"
    ),
    Row("mode|encrypt *", _OWNERS, "[mode shadow|mode]"),
    Row("team setup|join|leave", _OWNERS, "team [leave|status]"),
    Row("config", _OWNERS, "config [--write|--json]", when="--write"),
    Row("laws", _OWNERS, "laws [--trust|--json]", when="--trust --untrust"),
    Row("forget", _OWNERS, "forget [--secrets|3f9a1c2e]", when="--secrets"),
    Row("trash", _OWNERS, "trash [--empty|--list]", when="--empty --delete"),
    Row("trash", looks, when="--list"),
    Row("trash", _trash, "trash [.git|dist]"),
    Row("undo", _undo, 'undo ["$(pick)"|3f9a1c2e]'),
    Row("rewind", _rewind, 'rewind --yes --to ["$(pick)"|3f9a1c2e]'),
    Row("causal-walk", harmless, when="--bisect"),
    Row("mode|encrypt|config|laws|check|replay|precedent|rules|receipt|status|doctor", looks),
    Row("recall|find|causal-walk|sessions|diff", looks),
    Row("...", _unread, '["$(pick)"|board]'),
    options="--session= --to= --since= --path=",
)


def _canary(call: Invocation) -> Meaning:
    yield Act("canary", "runs strata-canary, which is stopped to show that the gate works")


PROGRAMS: dict[str, Program] = {
    **described(_STRATA),
    "strata-canary": _canary,
    "strata-verify": lambda call: [LOOKS],
}
