"""What `strata init` finds of other tools' memories, and its offer to import them."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from shlex import join
from typing import NamedTuple

import click

from strata.errors import StrataError
from strata.system import paths
from strata.text import counted
from strata_cli.commands._memory import opened
from strata_cli.commands.import_ import show_imported
from strata_cli.output import say, warn
from strata_hooks.host import application_folder, settings_home

# Where `npx` keeps the server, which writes beside itself unless it is told otherwise.
_NPX_FILES = ".npm/_npx/*/node_modules/@modelcontextprotocol/server-memory/dist/memory.json*"


class _Source(NamedTuple):
    owner: str
    path: str
    scope: str | None = None

    @property
    def command(self) -> str:
        return join(
            ["strata", "import", self.path, *(["--scope", self.scope] if self.scope else [])]
        )


def offer() -> None:
    """Ask about each source that has something new, and import it on a yes."""
    for source, count in _unimported():
        say(f"{source.owner} has {counted(count, 'memory', 'memories')} in {source.path}.")
        if not click.confirm("Import them? The files stay as they are.", default=False, err=True):
            say(f"To do so later, run `{source.command}`.", "dim")
            continue
        try:
            with opened() as memory:
                show_imported(memory.import_files(source.path, scope=source.scope))
        except StrataError as error:
            warn(error.message)


def hint() -> str:
    """Return what to say where nobody can be asked. It is empty if there is nothing to import."""
    return "\n".join(
        f"{source.owner} has {counted(count, 'memory', 'memories')} to import: `{source.command}`"
        for source, count in _unimported()
    )


def _unimported() -> Iterator[tuple[_Source, int]]:
    for source in _sources():
        count = 0
        with suppress(StrataError), opened() as memory:  # set-up is done, and must not fail here
            count = memory.import_files(source.path, scope=source.scope, dry_run=True)["imported"]
        if count:
            yield source, count


def _sources() -> Iterator[_Source]:
    """Instruction files such as CLAUDE.md are left out, since their hosts already read them."""
    projects = Path(settings_home("CLAUDE_CONFIG_DIR", "~/.claude"), "projects")
    if any(projects.glob("*/memory/*.md")):
        yield _Source("Claude Code", projects.as_posix())
    files = [*_configured_graphs(), *map(str, Path.home().glob(_NPX_FILES))]
    for file in filter(os.path.isfile, dict.fromkeys(files)):
        yield _Source("The server-memory MCP server", file, "user")


def _configured_graphs() -> Iterator[str]:
    for settings in (
        Path(settings_home("CLAUDE_CONFIG_DIR", "~"), ".claude.json"),
        Path(application_folder("Claude"), "claude_desktop_config.json"),
        Path.home() / ".cursor/mcp.json",
    ):
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            for server in json.loads(settings.read_bytes())["mcpServers"].values():
                if file := server.get("env", {}).get("MEMORY_FILE_PATH"):
                    yield paths.expanduser(file)
