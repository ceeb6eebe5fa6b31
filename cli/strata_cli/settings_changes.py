"""How `init` and `uninstall` show their changes and ask for consent."""

import os

import click

from strata.errors import StrataError
from strata.record import Json
from strata_cli.output import say, wants_json

_COLOURS = {"+": "green", "-": "red", "@": "dim"}


def short_path(path: str) -> str:
    home = os.path.expanduser("~").rstrip("/")
    return "~" + path.removeprefix(home) if f"{path}/".startswith(f"{home}/") else path


def preview(result: Json) -> None:
    aside = wants_json()
    for host in result["hosts"]:
        for change in host["changes"]:
            heading = f"{host['title']}: {change['action']} {short_path(change['path'])}"
            say(heading, "bold", err=aside)
            for line in change["diff"].splitlines():
                say(f"  {line.expandtabs(4)}", _COLOURS.get(line[:1], ""), err=aside)
            say(err=aside)


def ask(question: str, choices: list[str], default: str) -> str:
    try:
        kind = click.Choice(choices, case_sensitive=False)
        return str(click.prompt(question, default, type=kind, err=True))
    except click.Abort:
        say(err=True)
        raise not_confirmed() from None


def not_confirmed() -> StrataError:
    return StrataError("not_confirmed", "Nothing was changed. To go ahead unasked, add --yes.")


def show_problems(result: Json) -> None:
    for host in result["hosts"]:
        for problem in host["problems"]:
            say(f"error: {host['title']}: {problem}", "red", err=True)
