"""Strata's own commands. Those that loosen the gate or rewrite its record are the owner's."""

from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Program
from operator_gate.programs.removal import strata_trash
from operator_gate.programs.subcommands import Command, Row, Tool, act, looks
from operator_gate.values import is_known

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
        "mode|encrypt|check|replay|precedent|rules|receipt|status|doctor": looks,
        "causal-walk": lambda command: () if command.options.has("--bisect") else (LOOKS,),
        "recall|find|sessions|diff": looks,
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
