"""How every command answers: one JSON object, or text for a person."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import click

from strata import system
from strata.agent_shell import MARKERS, agent_marker
from strata.errors import StrataError
from strata.text import visible

VERDICT_COLOURS = {"stop": "red", "flag": "yellow", "permitted": "cyan", "pass": "green"}
_EMPHASES: dict[str, dict[str, Any]] = {"bold": {"bold": True}, "dim": {"dim": True}}
_JSON = "strata.json"


def _remember_json(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    context.meta[_JSON] = wanted or context.meta.get(_JSON, False)


# Completed as a path by the shell. Whether it is a sound one is for the command to say.
PATH = click.Path(readable=False)

json_option = click.option(
    "--json",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=_remember_json,
    help="Print one JSON object.",
)


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get(_JSON))


def answer(data: Mapping[str, Any], show: Callable[[Any], None]) -> None:
    """Print `data` as JSON if that was asked for; else let `show` put it in words."""
    if wants_json():
        click.echo(json.dumps(data))
    else:
        show(data)


def say(text: str = "", style: str = "", *, err: bool = False) -> None:
    """Print text that may be anyone's. `style` is a colour, `bold` or `dim`."""
    looks = _EMPHASES.get(style, {"fg": style})
    safe = visible(text, keep="\n")
    click.echo(click.style(safe, **looks) if style else safe, err=err)


def warn(text: str) -> None:
    say(f"warning: {text}", "yellow", err=True)


def to_second(time: str) -> str:
    """Shorten a time from the JSON for a person."""
    return time.partition(".")[0].removesuffix("Z") + "Z"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    grid = Table(*(Column(name, overflow="fold") for name in headings), box=None, pad_edge=False)
    for row in rows:
        grid.add_row(*(Text(visible(str(cell))) for cell in row))
    # A pipe has no width, and a script should find each row on one line.
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    with console.capture() as drawn:
        console.print(grid)
    click.echo("\n".join(line.rstrip() for line in drawn.get().splitlines()))


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yield `report(done, total)`, which draws a bar if stderr is a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def is_owner() -> bool:
    """Say whether this is a terminal that no host has marked as its agent's."""
    return system.is_terminal(sys.stdin) and not agent_marker(os.environ)


def refuse_agent(action: str) -> None:
    if marker := agent_marker(os.environ):
        raise StrataError(
            "agent_shell",
            f"Only the owner may {action}, and this shell belongs to {MARKERS[marker]} "
            f"({marker} is set). The owner can run it in a terminal of their own.",
        )


def require_terminal(action: str) -> None:
    if not system.is_terminal(sys.stdin):
        raise StrataError(
            "needs_terminal",
            f"Only the owner may {action}. Run this command yourself, at a terminal.",
        )
    refuse_agent(action)


def require_phrase(phrase: str, purpose: str) -> None:
    """Go on only if the owner types exactly this."""
    typed = click.prompt(f"Type {phrase} to {purpose}", "", show_default=False, err=True)
    if typed.strip() != phrase:
        raise StrataError("not_confirmed", f"Nothing was changed. To {purpose}, type {phrase}.")


def read_passphrase(*, is_new: bool) -> str:
    """Ask at a terminal without showing it. A script gives it as one line on standard input."""
    if not system.is_terminal(sys.stdin):
        return sys.stdin.readline().rstrip("\r\n")
    typed: str = click.prompt("Passphrase", hide_input=True, confirmation_prompt=is_new, err=True)
    return typed


def confirm(question: str) -> None:
    """Go on only if someone at a terminal says yes."""
    if not system.is_terminal(sys.stdin):
        why = "There is no terminal to ask at, so nothing was changed. To go ahead, add --yes."
        raise StrataError("not_confirmed", why)
    if not click.confirm(question, err=True):
        raise StrataError("not_confirmed", "Nothing was changed.")
