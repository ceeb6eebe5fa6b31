"""The `strata` command. Only the subcommand that runs is imported."""

import os
from importlib import import_module

import click
from click.shell_completion import CompletionItem

from strata import __version__
from strata.errors import StrataError
from strata.store import store_path
from strata.system import paths
from strata_cli.output import answer, json_option, say
from strata_cli.owner import refuse_under_agent
from strata_cli.process import Program

_BY_PURPOSE = {
    "Start": {
        "demo": "See what Strata does, in a throwaway folder",
        "replay": "Show which past calls would have been stopped",
        "init": "Set up the agents on this machine",
        "doctor": "Check that each agent is set up and guarded",
        "config": "Show every setting, and where it came from",
        "completion": "Print a completion script for your shell",
        "mcp": "Serve an agent its memory, and answer its hooks",
        "uninstall": "Take Strata out of every agent's settings",
    },
    "Answer a stop": {
        "allow": "Let a stopped call run",
        "board": "Show today, and what waits for you",
        "check": "Judge a shell command, and explain the verdict",
        "mode": "Show or set whether calls are stopped",
        "rules": "List the built-in rules, or explain one",
        "laws": "List your own rules, and check their examples",
        "corpus": "Check the gate against labelled cases",
    },
    "See what happened": {
        "sessions": "List the agents' sessions, or tell what one did",
        "diff": "Show what an agent changed, as a patch",
        "causal-walk": "Find the call that broke a test",
        "letter": "Sum up the last seven days in plain words",
        "dashboard": "Open a local, read-only web page",
        "precedent": "Search the gate's earlier decisions",
        "gather": "Record commits or a GitHub issue, as causes",
    },
    "Take it back": {
        "undo": "Take back one call, by default the latest loss",
        "rewind": "Take back several calls, or a whole session",
        "trash": "Move files to the trash, or list it",
    },
    "Remember": {
        "remember": "Save a memory",
        "recall": "Show memories by tag, file, kind or time",
        "find": "Search the memories for words",
        "amend": "Pin, tag, link or retract a memory",
        "backfill": "Raise earlier memories that a new one explains",
        "forget": "Erase memories or receipts for good",
        "encrypt": "Encrypt the memories, or show whether they are",
        "import": "Read notes or an export into memory",
        "export": "Write the memories as Markdown notes",
    },
    "Prove and keep the record (strata-verify checks every byte of it)": {
        "status": "Show the store's health, size and key",
        "receipt": "Show one receipt, or prove it",
        "checkpoint": "Print a signed checkpoint to keep elsewhere",
        "backup": "Write a verified archive",
        "restore": "Put a backup in the place of the ledger",
        "repair": "Rebuild a damaged log from what is sound",
        "rotate-key": "Go on under a new signing key",
        "team": "Share stops and checkpoints through PostgreSQL",
    },
}
_EVERYDAY = (
    "demo", "replay", "init", "doctor", "allow", "sessions", "diff", "causal-walk", "undo",
    "rewind", "remember", "recall",
)  # fmt: skip
_FIRST_STEPS = """\
Nothing has been recorded on this machine yet.

  strata demo           see what Strata does, in a throwaway folder
  strata init --guard   set up your agents, after showing you each change

`strata --help` lists the everyday commands."""
LISTS_ALL = "strata.lists_all"
_SUMMARIES = {name: said for group in _BY_PURPOSE.values() for name, said in group.items()}
_ELSEWHERE = {
    "help": "strata --help",
    "version": "strata --version",
    "verify": "strata-verify",
    "log": "strata sessions",
    "history": "strata sessions",
    "revert": "strata rewind",
    "rollback": "strata rewind",
    "bisect": "strata causal-walk START --bisect",
    "search": "strata find",
    "setup": "strata init",
    "install": "strata init",
    "approve": "strata allow",
    "permit": "strata allow",
}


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
        listed = _SUMMARIES if ctx.meta.get(LISTS_ALL) else _EVERYDAY
        width = max(map(len, listed))
        for purpose, group in _BY_PURPOSE.items():
            if rows := [(name.ljust(width), group[name]) for name in group if name in listed]:
                with formatter.section(purpose):
                    formatter.write_dl(rows)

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
    if not nearest:
        return " `strata --help-all` lists them."
    return f" Did you mean `{known[nearest[0]]}`?"


def _help_all(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted and not context.resilient_parsing:
        context.meta[LISTS_ALL] = True
        click.echo(context.get_help(), color=context.color)
        context.exit()


@click.group(
    "strata",
    cls=Strata,
    invoke_without_command=True,
    epilog="`strata COMMAND --help` has each one's flags.",
)
@click.version_option(__version__, message="strata %(version)s")
@click.option(
    "--help-all", is_flag=True, is_eager=True, expose_value=False, callback=_help_all,
    help="List every command, not only the everyday ones.",
)  # fmt: skip
@json_option
def main() -> None:
    """Strata stops what an AI agent could not undo, makes the rest undoable, remembers what you
    learned, and can prove what happened.

    With no command, it shows what waits for you. Records are kept in $STRATA_HOME, or else
    ~/.strata.
    """
    context = click.get_current_context()
    if context.invoked_subcommand:
        return
    if os.path.lexists(paths.join(store_path(), "log")):
        from strata_cli.commands.board import command as board

        context.invoke(board)
    else:
        answer({"next": "strata init --guard"}, lambda _: say(_FIRST_STEPS))
