"""Strata's own commands. Those that loosen the gate or rewrite its record are the owner's."""

from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Program
from operator_gate.programs.removal import strata_trash
from operator_gate.programs.subcommands import Command, Tool, act, looks
from operator_gate.values import is_known

_OWNERS = act("owner", "runs a command that is the owner's alone")


def _trash(command: Command) -> Meaning:
    if command.options.has("--empty"):
        yield from _OWNERS(command)
    elif command.options.has("--list"):
        yield LOOKS
    else:
        yield from strata_trash(command.invocation, command.rest)


def _config(command: Command) -> Meaning:
    return _OWNERS(command) if command.options.has("--write") else (LOOKS,)


def _unread(command: Command) -> Meaning:
    if not all(map(is_known, command.rest[:1])):
        yield Act("run-unreadable", "runs a Strata command that cannot be known")


_STRATA = Tool(
    {
        "allow|backup|restore|repair|rotate-key|rotate_key|init|uninstall": _OWNERS,
        "mode *": _OWNERS,
        "team setup|join|leave": _OWNERS,
        "config": _config,
        "trash": _trash,
        "mode|check|replay|precedent|rules|laws|receipt|status|doctor": looks,
        "recall|find|causal-walk": looks,
        "...": _unread,
    }
)


def _canary(call: Invocation) -> Meaning:
    yield Act("canary", "runs strata-canary, which is stopped to show that the gate works")


PROGRAMS: dict[str, Program] = {
    **dict.fromkeys(("strata", "strata-ledger"), _STRATA),
    "strata-canary": _canary,
    "strata-verify": lambda call: [LOOKS],
}
