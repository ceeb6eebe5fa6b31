"""What a receipt may say of a call: no secret, no file's content and no memory's text."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from operator_gate.call import Fetch, Mcp, Shell, ToolCall
from operator_gate.effects import Run, Step
from operator_gate.effects.files import Write
from operator_gate.records.memory_use import uses_memory
from strata.text import counted

# A forgotten memory must leave no trace, so receipts hold neither its text nor its handles.
_MEMORY_TOOLS = ("remember", "smart_ingest", "recall", "find", "amend", "causal_walk")
_CONTENT_ARGUMENTS = ("content", "contents", "edits", "files")
_HEREDOC = r"(?<!<)<<-? *['\"\\]?([\w.-]+)"
_WITHHELD = "[withheld]"


def both_ends(command: str, limit: int) -> str:
    """Cut the middle: a command starts with its program, and often ends with what it acts on."""
    head = limit // 3
    return command if len(command) <= limit else f"{command[:head]}…{command[head + 1 - limit :]}"


def describe(
    call: ToolCall, steps: Sequence[Step], paths: Sequence[str], at_fault: Sequence[Step] = ()
) -> str:
    """Return the call as one text. It changes `paths`, and the steps `at_fault` have findings."""
    action = call.action
    if isinstance(action, Shell):
        return _without_memories(_without_contents(action.command, steps), steps, at_fault)
    if isinstance(action, Mcp):
        return f"{call.tool or action.tool} {_arguments(action, steps)}"
    if isinstance(action, Fetch):
        return f"{call.tool} {action.url}".strip()
    return " ".join([call.tool, *(paths or [getattr(action, "path", "")])]).strip()


def withholds(description: str) -> bool:
    """Say whether `describe` left out arguments that may hold a memory or a file's content."""
    return _WITHHELD in description


def _contents(steps: Sequence[Step]) -> list[str]:
    return [s.effect.content for s in steps if isinstance(s.effect, Write) and s.effect.content]


def _arguments(action: Mcp, steps: Sequence[Step]) -> str:
    if action.tool.endswith(_MEMORY_TOOLS) and "strata" in action.server + action.tool:
        return _WITHHELD
    may_be_ours = action.tool in _MEMORY_TOOLS  # the owner may have given the server any name
    contents, kept = _contents(steps), {}
    for name, value in action.arguments.items():
        is_private = may_be_ours or name in _CONTENT_ARGUMENTS or value in contents
        kept[name] = _WITHHELD if is_private else value
    return json.dumps(kept, ensure_ascii=False, default=str)


def _without_contents(command: str, steps: Sequence[Step]) -> str:
    """Replace each heredoc that ends up in a file by its length."""
    writers = {step.source for step in steps if isinstance(step.effect, Write)}
    if "<<" not in command or not writers:
        return command
    written = {line.strip() for text in _contents(steps) for line in text.splitlines()} - {""}
    # These put their input in the file, whether or not the reader could work out its text.
    copiers = [source for source in writers if {"cat", "tee"}.intersection(source.split()[:2])]
    kept, lines = [], iter(command.split("\n"))
    for line in lines:
        kept.append(line)
        if opened := re.search(_HEREDOC, line):
            body = _body(lines, opened[1])
            is_copied = any(copier in line for copier in copiers)
            if is_copied or not written.isdisjoint(map(str.strip, body)):
                body = [f"[{counted(len(body), 'line')} of content]"]
            kept += [*body, opened[1]]
    return "\n".join(kept)


def _body(lines: Iterator[str], delimiter: str) -> list[str]:
    """Take a heredoc's lines, and its delimiter after them."""
    return list(takewhile(lambda line: line.strip() != delimiter, lines))


def _without_memories(command: str, steps: Sequence[Step], at_fault: Sequence[Step]) -> str:
    """Where memory is used, list the programs that run: any part of the text may feed it.

    A command with a finding is kept whole, for the owner to judge, unless it uses memory itself.
    """
    if not uses_memory(command, steps):
        return command
    whole = {step.source for step in at_fault if not _uses_memory_itself(step.source, steps)}
    parts = []
    for step in steps:
        if step.source and step.source in whole:
            parts.append(_without_contents(step.source, steps))
        elif isinstance(step.effect, Run):
            argv = step.effect.argv
            name = " ".join(argv[:2]) if argv[0] == "strata" else argv[0]
            parts.append(f"{name} {_WITHHELD}")
    return "; ".join(part for part, _ in groupby(parts)) or _WITHHELD


def _uses_memory_itself(source: str, steps: Sequence[Step]) -> bool:
    inner = [step for step in steps if step.source in source]
    return uses_memory(source, inner)
