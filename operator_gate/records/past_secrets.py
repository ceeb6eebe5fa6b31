"""Find the records that hold something which today's masking would have kept out."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from operator_gate.call import Action, Mcp, Other, Shell, ToolCall
from operator_gate.effects import Step
from operator_gate.reading import read
from operator_gate.records.masking import Masker
from operator_gate.world import World
from operator_gate.world.applying import apply
from operator_gate.world.past import RECEIPT_KINDS
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Entry
from strata.secrets import MASK, mask
from strata.text import shorten

# What an agent typed or a program printed. Memories are never masked, but refused.
_KINDS = (*RECEIPT_KINDS, "outcome", "commit", "issue", "comment", "pull_request")
_IDS = ("binding", "call_id", "session", "agent", "attempt")
_PREVIEW = 200


class Exposure(NamedTuple):
    entry: Entry
    masked: str  # the text that holds the secret, as it would be recorded today


def records_with_secrets(ledger: Ledger) -> list[Exposure]:
    """List them, oldest first. A call's outcomes are searched for the secrets of its command."""
    found: list[Exposure] = []
    maskers: dict[str, Masker] = {}  # for the calls that have a secret, by their handle
    for entry in ledger.entries(_KINDS):
        calls = [handle for handle in entry.record.handles if handle.startswith("call:")]
        masker = next((maskers[call] for call in calls if call in maskers), None)
        text = None
        if command := entry.record.data.get("command"):
            masker = _masker_for(command, entry.record.data.get("tool", ""))
            if (today := masker.typed(command, 2 * len(command) + 1000)) != command:
                text = today
                maskers.update(dict.fromkeys(calls, masker))
        text = text or next(_changed_texts(entry.record.data, masker), None)
        if text:
            found.append(Exposure(entry, shorten(" ".join(text.split()), _PREVIEW)))
    return found


def _masker_for(command: str, tool: str) -> Masker:
    """Read a recorded command again, without the disk that it met."""
    # A mask has spaces, and would be read as several words.
    action, steps = _action(re.sub(MASK, "[masked]", command), tool), list[Step]()
    if isinstance(action, Shell):
        world = World.replayed("/project", "/home/~")

        def on_step(step: Step) -> None:
            apply(step, world)
            steps.append(step)

        with suppress(StrataError):  # it was cut short, or could never be read
            read(ToolCall(action, world.cwd), world, on_step)
    return Masker(action, steps)


def _action(command: str, tool: str) -> Action:
    """Invert `redaction.describe`, as far as masking needs."""
    name, _, arguments = command.partition(" ")
    if not (arguments.startswith("{") and (name == tool or not tool)):
        return Shell(command, "powershell" if tool.lower() == "powershell" else "shell")
    try:
        return Mcp("", name, json.loads(arguments))
    except ValueError:
        return Other()


def _changed_texts(value: object, masker: Masker | None) -> Iterator[str]:
    if isinstance(value, str):
        if (today := mask(masker.within(value) if masker else value)) != value:
            yield today
    elif isinstance(value, Mapping):
        for name, inner in value.items():
            if name not in _IDS:
                yield from _changed_texts(inner, masker)
    elif isinstance(value, list):
        for inner in value:
            yield from _changed_texts(inner, masker)
