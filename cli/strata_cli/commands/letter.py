import click

from strata.ledger import Ledger
from strata_cli.output import answer, json_option, progress, say
from strata_cli.views.letter import letter
from strata_cli.views.letter_text import as_html, as_markdown, save_html


@click.command("letter")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, allow_dash=True),
    is_flag=False,
    flag_value="-",
    metavar="[FILE]",
    help="Write one HTML file instead; with no FILE, to stdout.",
)
@json_option
def command(html: str | None) -> None:
    """Write the last seven days in plain words, as Markdown, ending with a checkpoint to keep.

    \b
    Examples:
      strata letter
      strata letter --html week.html
    """
    with progress("Verifying") as report:
        week = letter(Ledger(), report)
    if html and html != "-":
        save_html(week, html)
        answer(week | {"file": html}, lambda _: say(f"Wrote {html}."))
    else:
        write = as_html if html else as_markdown
        answer(week, lambda _: click.echo(write(week).rstrip("\n").encode()))
