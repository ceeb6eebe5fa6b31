"""The pieces of a host's table of tools. Each turns a tool's input into the gate's action.

A field is named by its key, or by several keys with spaces between where versions differ.
"""

from collections.abc import Callable

from operator_gate.call import (
    Action,
    EditFile,
    Fetch,
    Mcp,
    Other,
    Patch,
    ReadFile,
    Shell,
    WriteFile,
)
from strata.record import Json
from strata_hooks.payload import need, objects, text

Tool = Callable[[Json], Action]


def shell(command: str = "command", language: str = "shell") -> Tool:
    return lambda fields: Shell(need(fields, *command.split()), language)


def write(path: str, content: str) -> Tool:
    return lambda fields: WriteFile(need(fields, *path.split()), text(fields, *content.split()))


def edit(path: str, old: str, new: str) -> Tool:
    def action(fields: Json) -> Action:
        changes = objects(fields.get("edits")) or [fields]
        pairs = ((text(each, *old.split()), text(each, *new.split())) for each in changes)
        return EditFile(need(fields, *path.split()), tuple(pairs))

    return action


def patch(content: str) -> Tool:
    return lambda fields: Patch(need(fields, *content.split()))


def read(path: str) -> Tool:
    """A tool that reads or searches. With no path it looks at the working folder."""
    return lambda fields: ReadFile(text(fields, *path.split()) or ".")


def read_all(paths: str) -> Tool:
    """A tool that reads a list of files, spelled as the one command that would."""

    def action(fields: Json) -> Action:
        lists = [each for each in map(fields.get, paths.split()) if isinstance(each, list)]
        return _command("cat", "--", *(str(path) for each in lists for path in each))

    return action


def fetch(url: str = "url") -> Tool:
    return lambda fields: Fetch(need(fields, *url.split()))


def delete(path: str) -> Tool:
    return lambda fields: Patch(
        f"*** Begin Patch\n*** Delete File: {need(fields, *path.split())}\n*** End Patch\n"
    )


def harmless(names: str) -> dict[str, Tool]:
    """Rows for tools that change nothing outside the conversation."""
    return dict.fromkeys(names.split(), lambda fields: Other(read_only=True))


def mcp(name: str, fields: Json, prefix: str, separator: str) -> Action:
    """Read a tool named prefix, server, separator, tool. Any other is unknown to the gate."""
    server, found, tool = name.removeprefix(prefix).partition(separator)
    if not name.startswith(prefix) or not (found or prefix):
        return Other()
    return Mcp(server, tool, fields) if found else Mcp("", server, fields)


def fetch_all(urls: list[str]) -> Action:
    """Spell several fetches as the one command that would make them."""
    return _command("curl", *(word for url in urls for word in ("--url", url)))


def _command(*words: str) -> Shell:
    import shlex

    return Shell(shlex.join(words))
