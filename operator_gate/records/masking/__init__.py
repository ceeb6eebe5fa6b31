"""Find the secrets of one call in its parsed form, and mask them wherever they then appear.

The reader's steps give each command as it will run, with its functions called and its wrappers
undone. The syntax tree adds where each value came from, and the commands that the reader did not
reach, such as a branch that is not taken today.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from operator_gate.call import Action, Mcp, Shell
from operator_gate.effects import Run, Step
from operator_gate.effects.outside import SetVariable
from operator_gate.records.masking.bash import trace_bash
from operator_gate.records.masking.tracing import (
    LONGEST_COMMAND,
    LONGEST_SECRET,
    Trace,
    in_text,
    under_name,
)
from operator_gate.values import UNKNOWN, UNKNOWN_MARKS, shown
from strata.secrets import Span, masked, random_spans, secret_spans
from strata.text import shorten

_MOST_SECRETS = 200
_MOST_COMMANDS = 1000
_QUOTING = "'\"\\"
_UNQUOTED = dict.fromkeys(map(ord, _QUOTING))
# What stands before a secret whose value is also an ordinary word of the command.
_LEAD = (
    r"(?i)(?:[=:%]|= |\s-[apwk]\s*|(?:pass|secret|token|key)\w*\s+"
    r"|(?:echo(?: -\w+)?|printf|<<<) |\\n)[\\\"']*$"
)


class Masker:
    """Masks any text that is recorded about one call."""

    def __init__(
        self, action: Action, steps: Sequence[Step] = (), known: Iterable[str] = ()
    ) -> None:
        text = action.command[:LONGEST_COMMAND] if isinstance(action, Shell) else ""
        found = {*known, *_secrets_of(action, text, steps)}
        pieces = {piece for value in found for piece in _known_pieces(value)}
        self._secrets = sorted(pieces, key=len, reverse=True)[:_MOST_SECRETS]
        self._ordinary = {each for each in self._secrets if _is_ordinary_word(each, text)}

    def typed(self, text: str, limit: int = 500) -> str:
        """Mask what an agent typed, then cut it: a secret cut first would not be recognised."""
        text = text[: limit + LONGEST_SECRET]
        spans = [*secret_spans(text), *random_spans(text), *self._spans(text)]
        return shorten(shown(masked(text, spans)), limit)

    def within(self, value: Any) -> Any:
        """Return a copy of a JSON value, with the call's secrets masked in each of its texts."""
        if isinstance(value, str):
            return masked(value, self._spans(value))
        if isinstance(value, Mapping):
            return {key: self.within(inner) for key, inner in value.items()}
        return [self.within(inner) for inner in value] if isinstance(value, list | tuple) else value

    def _spans(self, text: str) -> Iterator[Span]:
        for secret in self._secrets:
            for start, end in _places(secret, text):
                lead = text[max(0, start - 40) : start]
                if secret not in self._ordinary or re.search(_LEAD, lead):
                    yield "secret", start, end


def _secrets_of(action: Action, text: str, steps: Sequence[Step]) -> set[str]:
    trace = Trace(text)
    if isinstance(action, Mcp):
        from operator_gate.records.masking.tool_arguments import trace_tool

        trace_tool(action, trace)
    elif isinstance(action, Shell):
        trace.add(in_text(text))
        _trace_steps(steps, trace)
        if action.language == "powershell":
            from operator_gate.records.masking.powershell import trace_powershell

            trace_powershell(text, trace)
        else:
            trace_bash(text, trace)
    return trace.secrets()


def _trace_steps(steps: Sequence[Step], trace: Trace) -> None:
    """A loop may run thousands of commands, but the syntax tree still has each one's text."""
    runs = dict.fromkeys(step.effect.argv for step in steps if isinstance(step.effect, Run))
    for argv in islice(runs, _MOST_COMMANDS):
        trace.run(argv, is_unwrapped=True)
    for step in steps:
        if isinstance(step.effect, SetVariable):
            trace.add(under_name(step.effect.name, step.effect.value))


def _known_pieces(value: str) -> list[str]:
    """Split off what is not known of a value. Scraps between unknown parts are no secret."""
    if "[masked" in value:
        return []
    for mark in UNKNOWN_MARKS:
        value = value.replace(mark, UNKNOWN)
    pieces = [piece.strip() for piece in value[:LONGEST_SECRET].split(UNKNOWN)]
    return [piece for piece in pieces if len(piece) > (3 if len(pieces) > 1 else 0)]


def _is_ordinary_word(secret: str, command: str) -> bool:
    """Tell `-u root -proot`. Masking every `root` would hide the command and give it away."""
    is_plain = len(secret) < 12 and secret.replace("_", "").isalpha() and secret.islower()
    return len(secret) < 3 or (is_plain and len(list(_places(secret, command))) > 1)


def _places(secret: str, text: str) -> Iterator[tuple[int, int]]:
    """Find a value, however quotes and backslashes are woven into it."""
    wanted, bare = secret.translate(_UNQUOTED), text.translate(_UNQUOTED)
    if not wanted or wanted not in bare:
        return
    origins = [at for at, char in enumerate(text) if char not in _QUOTING]
    at = bare.find(wanted)
    while at >= 0:
        start, end = origins[at], origins[at + len(wanted) - 1] + 1
        if len(wanted) >= 8 or _stands_alone(text, start, end):
            yield start, end
        at = bare.find(wanted, at + len(wanted))


def _stands_alone(text: str, start: int, end: int) -> bool:
    """A short value counts only as a word of its own, or after a letter as in `-p` or `\\n`."""
    is_attached = text[max(0, start - 2) : start - 1] in ("-", "\\")
    starts = not text[max(0, start - 1) : start].isalnum() or is_attached
    return starts and not text[end : end + 1].isalnum()
