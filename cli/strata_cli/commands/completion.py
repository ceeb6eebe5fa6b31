import click
from click.shell_completion import BashComplete, FishComplete, ShellComplete, ZshComplete

from strata_cli.output import answer, json_option

_SHELLS: dict[str, type[ShellComplete]] = {
    "bash": BashComplete,
    "zsh": ZshComplete,
    "fish": FishComplete,
}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(_SHELLS), case_sensitive=False))
@json_option
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that completes commands and flags.

    Save it, and source it from your shell's start-up file: in zsh, after compinit.

    \b
    Example:
      strata completion zsh > ~/.strata-completion.zsh
    """
    strata = context.find_root().command
    script = _SHELLS[shell](strata, {}, "strata", "_STRATA_COMPLETE").source()
    answer({"script": script}, lambda _: click.echo(script))
