"""How every command answers: one JSON object, or text for a person."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import click

from strata.errors import StrataError
from strata.text import visible

_JSON = "strata.json"


def _remember_json(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    context.meta[_JSON] = wanted or context.meta.get(_JSON, False)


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
    safe = visible(text, keep="\n")
    if style:
        emphasis = style in ("bold", "dim")
        safe = click.style(safe, None if emphasis else style, bold=style == "bold" or None,
                           dim=style == "dim" or None)  # fmt: skip
    click.echo(safe, err=err)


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


def require_terminal(deed: str) -> None:
    if not sys.stdin.isatty():
        raise StrataError(
            "needs_terminal",
            f"Only the owner may {deed}. Run this command yourself, at a terminal.",
        )


@contextmanager
def refusals() -> Iterator[None]:
    """Turn a refusal, or the system's, into a message and exit status 1."""
    try:
        yield
    except BrokenPipeError:
        raise  # click ends quietly on a closed pipe
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        advice = "Check the path, its permissions and the free space, then try again."
        _refuse(StrataError("os_error", f"{error.strerror or error}{where}. {advice}"))
    except StrataError as error:
        _refuse(error)


def _refuse(error: StrataError) -> None:
    answer(error.to_json(), lambda _: say(f"error: {error.message}", err=True))
    sys.exit(1)
