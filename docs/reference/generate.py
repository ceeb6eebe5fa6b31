"""Write the reference pages from the code: `python -m docs.reference.generate`."""

import inspect
import json
import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

import click

from operator_gate.rules import all_rules
from strata.config import SETTINGS
from strata_cli import main, verify
from strata_cli.mcp.tools import TOOLS
from tools import program_list

PACKAGES = ("operator_gate", "strata", "strata_hooks")
GROUPS = {
    "stop": "Stop rules",
    "shadow": "Flag rules",
    "session": "Rules that remember the session",
    "failure": "The gate's own failure",
}
EFFECTS = {"reads": "Read-only", "adds": "Adds to the ledger", "destroys": "Destructive"}


def fenced(lines: Iterable[str], language: str = "text") -> str:
    return "\n".join([f"```{language}", *lines, "```"])


def rules_page() -> Iterator[str]:
    yield "# Rules"
    yield (
        "A stop rule stops the call. A flag rule flags it and lets it run. The tests judge every "
        "example in a repository with uncommitted work. [What would be lost](../loss.md) has the "
        "terms, and [Programs](programs.md) lists the programs whose commands are read."
    )
    for group, heading in GROUPS.items():
        yield f"## {heading}"
        for rule in (rule for rule in all_rules().values() if rule.group == group):
            yield f"### {rule.id}: {rule.name}"
            yield f"{rule.reason}\n\nWay forward: {rule.advice}"
            examples = ["# matches", *rule.matches, "", "# leaves alone", *rule.passes]
            yield fenced(
                example.encode("ascii", "backslashreplace").decode() for example in examples
            )


def commands(
    command: click.Command, parent: click.Context | None = None
) -> Iterator[click.Context]:
    context = click.Context(command, parent, command.name, terminal_width=96)
    yield context
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), context)


def all_commands() -> list[click.Context]:
    return [*commands(main.main), *commands(verify.main)]


def commands_page() -> Iterator[str]:
    yield "# Commands"
    yield (
        "[In scripts](../getting-started.md#in-scripts) has the JSON, exit statuses, times and ids "
        "that all commands share. `strata-hook` is described under [hosts](../hosts.md)."
    )
    for context in all_commands():
        yield f"## {context.command_path}"
        context.meta[main.LISTS_ALL] = True
        yield fenced([context.get_help()])


def tools_page() -> Iterator[str]:
    yield "# MCP tools"
    yield "Results carry the JSON of the command of the same name. See [MCP](../mcp.md)."
    for tool in TOOLS.values():
        yield f"## {tool.name}"
        yield f"{EFFECTS[tool.effect]}. {tool.description}"
        rows = ["| Argument | Type |", "|---|---|"]
        for name, schema in tool.properties.items():
            kind = ", ".join(f"`{word}`" for word in schema.get("enum", ())) or schema["type"]
            rows.append(f"| `{name}`{' (required)' * (name in tool.required)} | {kind} |")
        yield "\n".join(rows)
        yield fenced([tool.example])


def settings_page() -> Iterator[str]:
    yield "# Settings"
    yield (
        "They go in `config.toml` in the store: `$STRATA_HOME`, else `~/.strata`. `strata config` "
        "shows each one's value and origin. `STRATA_BACKFILL_AUTOFIRE` overrides "
        "`backfill.automatic`. [Laws and exceptions](../laws.md) have a page of their own."
    )
    rows = (
        f"| `{key}` | `{json.dumps(value)}` | {use} |" for key, (value, use) in SETTINGS.items()
    )
    yield "\n".join(["| Key | Default | What it does |", "|---|---|---|", *rows])


def public_callables() -> Iterator[tuple[str, object]]:
    for package in PACKAGES:
        for name in (module := import_module(package)).__all__:
            yield f"{package}.{name}", (found := getattr(module, name))
            if hasattr(found, "_fields"):
                continue  # a plain value, of which only the fields are public
            for member, value in inspect.getmembers(found, inspect.isfunction):
                if member[0] != "_":
                    yield f"{package}.{name}.{member}", value


def signature(function: object) -> inspect.Signature:
    """Without annotations, which each version of Python spells its own way."""
    given = inspect.signature(function).parameters.values()
    return inspect.Signature([p.replace(annotation=p.empty) for p in given if p.name != "self"])


def python_page() -> Iterator[str]:
    yield "# Python signatures"
    yield "[The Python API](../python.md) has examples."
    for path, found in public_callables():
        name, said = path.rpartition(".")[2], inspect.getdoc(found) or ""
        said = "" if said.startswith(f"{name}(") else re.sub(r"\s+", " ", said.split("\n\n")[0])
        if path.count(".") == 1:
            yield f"## {path}"
        yield f"`{name}{signature(found)}`" + (f"\\\n{said}" if said else "")


PAGES = {
    "rules": rules_page,
    "programs": lambda: iter([program_list.markdown().rstrip()]),
    "commands": commands_page,
    "mcp-tools": tools_page,
    "settings": settings_page,
    "python": python_page,
}


def pages() -> dict[Path, str]:
    notice = "<!-- Written by generate.py, from the code. -->"
    here = Path(__file__).parent
    return {
        here / f"{name}.md": "\n\n".join([notice, *page()]) + "\n" for name, page in PAGES.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
