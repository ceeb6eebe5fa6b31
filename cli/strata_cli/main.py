"""The `strata` command. Only the subcommand that runs is imported."""

import os
from importlib import import_module
from typing import Any

import click

from strata import __version__
from strata_cli import commands
from strata_cli.output import refusals


class LazyCommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        files = os.listdir(commands.__path__[0])
        modules = (file[:-3] for file in files if file.endswith(".py") and file[0] != "_")
        return sorted(module.rstrip("_").replace("_", "-") for module in modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = "import_" if cmd_name == "import" else cmd_name.replace("-", "_")
        command: click.Command = import_module(f"{commands.__name__}.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        if os.environ.get("NO_COLOR"):
            ctx.color = False
        with refusals():
            return super().invoke(ctx)


@click.group("strata", cls=LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="strata %(version)s")
def main() -> None:
    """A gate, a memory and a signed ledger for AI agents.

    Start with `strata replay` to see what the gate would have stopped last month, or
    `strata demo` for the whole story. `strata init` sets up your agents.
    """
