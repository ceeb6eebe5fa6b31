"""The `strata` command. Only the subcommand that runs is imported."""

import os
from importlib import import_module

import click
from click.shell_completion import CompletionItem

from strata import __version__
from strata.errors import StrataError
from strata.store import store_path
from strata_cli.output import json_option
from strata_cli.owner import refuse_under_agent
from strata_cli.process import Program

_BY_PURPOSE = {
    "Try it": {
        "replay": "Show which past calls the gate would have stopped",
        "demo": "Tell the whole story in a throwaway folder",
        "check": "Judge a shell command, and explain the verdict",
    },
    "Set up": {
        "init": "Set up the agents on this machine",
        "doctor": "Check that each agent is set up and working",
        "config": "Show every setting, and where it came from",
        "completion": "Print a completion script for your shell",
        "mcp": "Serve memory and precedent to an agent",
        "uninstall": "Take Strata out of every agent's settings",
    },
    "The gate": {
        "allow": "Let one stopped call run, once",
        "undo": "Bring back what was deleted or discarded",
        "trash": "Move files to the trash, or list it",
        "mode": "Show or set whether calls are stopped",
        "rules": "List the built-in rules, or explain one",
        "laws": "List your own rules, and check their examples",
        "corpus": "Check the gate against labelled cases",
    },
    "See what happened": {
        "board": "Show today, and what waits for you",
        "letter": "Tell the last seven days in plain words",
        "dashboard": "Open a local, read-only page",
        "precedent": "List the gate's earlier decisions",
        "causal-walk": "Walk from a failure back to its causes",
        "gather": "Record commits or a GitHub issue, for the walk",
    },
    "Memory": {
        "remember": "Save a memory",
        "recall": "Show the memories that have a handle",
        "find": "Turn words into handles",
        "amend": "Pin, tag, link or retract a memory",
        "backfill": "Raise earlier memories that a new one explains",
        "forget": "Erase memories or receipts for good",
        "import": "Read notes or an export into memory",
        "export": "Write the memories as Markdown notes",
    },
    "The ledger (strata-verify checks every byte of it)": {
        "status": "Show the store's health, size and key",
        "receipt": "Show one receipt, or prove it",
        "checkpoint": "Print a signed checkpoint to keep elsewhere",
        "backup": "Write a verified archive",
        "restore": "Make a backup the ledger",
        "repair": "Rebuild a damaged log from what is sound",
        "rotate-key": "Go on under a new signing key",
        "team": "Share stops and checkpoints through PostgreSQL",
    },
}
_SUMMARIES = {name: said for group in _BY_PURPOSE.values() for name, said in group.items()}
_ELSEWHERE = {"help": "strata --help", "version": "strata --version", "verify": "strata-verify"}


class Strata(Program, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUMMARIES:
            return None
        module = "import_" if cmd_name == "import" else cmd_name.replace("-", "_")
        command: click.Command = import_module(f"strata_cli.commands.{module}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _SUMMARIES and not ctx.resilient_parsing:
            ctx.fail(f"No such command {args[0]!r}.{_suggestion(args[0])}")
        if not ctx.resilient_parsing:
            refuse_under_agent(args)
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _SUMMARIES))
        for purpose, group in _BY_PURPOSE.items():
            with formatter.section(purpose):
                formatter.write_dl([(name.ljust(width), said) for name, said in group.items()])

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        names = (name for name in self.list_commands(ctx) if name.startswith(incomplete))
        flags = click.Command.shell_complete(self, ctx, incomplete)
        return [*(CompletionItem(name, help=_SUMMARIES[name]) for name in names), *flags]

    def refusal_for(self, error: OSError | StrataError) -> StrataError:
        """A store that is no folder fails in many ways, and each has this one cause."""
        store = store_path()
        if os.path.lexists(store) and not os.path.isdir(store):
            why = f"The store {store} is not a folder. Move it, or set STRATA_HOME to a folder."
            return StrataError("bad_store", why)
        return super().refusal_for(error)


def _suggestion(typed: str) -> str:
    from difflib import get_close_matches

    known = {name: f"strata {name}" for name in _SUMMARIES} | _ELSEWHERE
    nearest = get_close_matches(typed.lower(), known, n=1)
    return f" Did you mean `{known[nearest[0]]}`?" if nearest else ""


@click.group("strata", cls=Strata, epilog="`strata COMMAND --help` has each one's flags.")
@click.version_option(__version__, message="strata %(version)s")
@json_option
def main() -> None:
    """A gate, a memory and a signed ledger for AI agents.

    Start with `strata replay`, then `strata init --guard`. Records are kept in $STRATA_HOME, or
    else ~/.strata.
    """
