"""The pieces of a host's table of tools. Each turns a tool's input into the gate's action.

A field is named by its key, or by several keys with spaces between where versions differ.
"""

from collections.abc import Callable

from operator_gate.call import (
    Action,
    EditFile,
    Fetch,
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
    """A tool that reads several files, spelled as the one command that would."""

    def action(fields: Json) -> Action:
        named = texts(fields, paths, "path file_path") or ["."]
        return ReadFile(named[0]) if len(named) == 1 else command("cat", "--", *named)

    return action


def typed(keys: str) -> Tool:
    """A tool that types into a running process, which may well be a shell."""

    def action(fields: Json) -> Action:
        keyed = "".join(texts(fields, keys)).replace("{enter}", "\n").replace("\r", "\n")
        return runnable(keyed)

    return action


def runnable(script: str) -> Action:
    """Keep what a shell could run. The rest is for another program, and no reason to stop."""
    lines = [script] if _parses(script) else filter(_parses, script.split("\n"))
    return Shell(kept) if (kept := "\n".join(lines).strip()) else Other()


def _parses(script: str) -> bool:
    from operator_gate.shell import ShellLimitError, ShellSyntaxError, parse

    try:
        parse(script)
    except ShellSyntaxError as error:
        return isinstance(error, ShellLimitError)  # which the gate must see, and refuse
    return True


def fetch(urls: str = "url") -> Tool:
    return lambda fields: fetch_all(texts(fields, urls, "url"))


def delete(path: str) -> Tool:
    return lambda fields: Patch(
        f"*** Begin Patch\n*** Delete File: {need(fields, *path.split())}\n*** End Patch\n"
    )


def harmless(names: str) -> dict[str, Tool]:
    """Rows for tools that change nothing outside the conversation."""
    return dict.fromkeys(names.split(), lambda fields: Other(read_only=True))


def inert(names: str) -> dict[str, Tool]:
    """Rows for tools that leave nothing to judge, or whose own calls reach the hook one by one."""
    return dict.fromkeys(names.split(), lambda fields: Other(inert=True))


def fetch_all(urls: list[str]) -> Action:
    """Spell several fetches as the one command that would make them."""
    if len(urls) > 1:
        return command("curl", *(word for url in urls for word in ("--url", url)))
    return Fetch(urls[0]) if urls else Other(read_only=True)


def run_all(commands: list[str]) -> Shell:
    """Spell commands that each get a shell of their own as one script."""
    return Shell(commands[0] if len(commands) == 1 else "".join(f"({c}\n)\n" for c in commands))


def command(*words: str) -> Shell:
    """Spell a command line. A path may start at the home folder, as it may for a file tool."""
    from shlex import quote

    return Shell(" ".join(f"~/{quote(w[2:])}" if w.startswith("~/") else quote(w) for w in words))


def texts(fields: Json, keys: str, inner: str = "") -> list[str]:
    """Return the texts under `keys`: one alone, a list, or a list of objects with `inner` keys."""
    values = (fields.get(key) for key in keys.split())
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    found = (text(item, *inner.split()) if isinstance(item, dict) else item for item in items)
    return [each for each in found if each and isinstance(each, str)]
