"""How `init` and `uninstall` show their changes and ask for consent."""

import click

from strata.errors import StrataError
from strata.system import paths
from strata_cli.output import say, wants_json
from strata_hooks.setup.installer import UninstallReport

_COLOURS = {"+": "green", "-": "red", "@": "dim"}


def short_path(path: str) -> str:
    home = paths.expanduser("~").rstrip("/")
    return "~" + path.removeprefix(home) if f"{path}/".startswith(f"{home}/") else path


def has_changes(result: UninstallReport) -> bool:
    return any(host["changes"] for host in result["hosts"])


def preview(result: UninstallReport) -> None:
    aside = wants_json()
    for host in result["hosts"]:
        for change in host["changes"]:
            heading = f"{host['title']}: {change['action']} {short_path(change['path'])}"
            say(heading, "bold", err=aside)
            for line in change["diff"].splitlines():
                say(f"  {line.expandtabs(4)}", _COLOURS.get(line[:1], ""), err=aside)
            say(err=aside)


def ask(question: str, default: str, *others: str) -> str:
    """Return "yes" or one of `others`, or refuse to go on. A first letter will do."""
    words = {key: word for word in ("yes", "no", *others) for key in (word, word[0])}
    kind = click.Choice(list(words), case_sensitive=False)
    try:
        chosen = words[click.prompt(question, default, type=kind, show_choices=False, err=True)]
    except click.Abort:
        say(err=True)
        chosen = "no"
    if chosen == "no":
        raise StrataError("not_confirmed", "Nothing was changed. To go ahead unasked, add --yes.")
    return chosen


def show_done(result: UninstallReport) -> None:
    changes = [change for host in result["hosts"] for change in host["changes"]]
    for change in changes:
        say(f"{change['action'].capitalize()}d {short_path(change['path'])}")
    if changes:
        say()


def show_problems(result: UninstallReport) -> None:
    for host in result["hosts"]:
        for warning in host["warnings"]:
            say(f"warning: {host['title']}: {warning}", "yellow", err=True)
        for problem in host["problems"]:
            say(f"error: {host['title']}: {problem}", "red", err=True)
