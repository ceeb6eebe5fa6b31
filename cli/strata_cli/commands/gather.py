import click

from strata.causes.gather import Gathered, gather
from strata.index import Index
from strata.ledger import Ledger
from strata.text import counted
from strata_cli.cause_tree import show_missing, show_walk
from strata_cli.output import PATH, answer, json_option, progress, say


@click.command("gather")
@click.argument("issue_url", required=False)
@click.option("--repo", type=PATH, metavar="DIR", help="Record the commits of this checkout.")
@click.option("--worked-in", metavar="REVISION", help="Only commits after this one.")
@click.option("--broke-in", metavar="REVISION", help="Only commits up to this one, not HEAD.")
@json_option
def command(
    issue_url: str | None, repo: str | None, worked_in: str | None, broke_in: str | None
) -> None:
    """Record a GitHub issue or a checkout's commits, for causal-walk.

    An issue is read through `gh`, with its comments and the pull requests that refer to it, and
    is then walked. Running it again records only what is new.

    \b
    Examples:
      strata gather --repo .
      strata gather https://github.com/acme/shop/issues/7 --repo . --worked-in v1.4
    """
    with progress("Recording commits") as report:
        result = gather(
            Index(Ledger()),
            issue_url,
            repo=repo,
            worked_in=worked_in,
            broke_in=broke_in,
            report=report,
        )
    answer(result, _show)


def _show(result: Gathered) -> None:
    counts = result["counts"].items()
    new = [counted(count, kind.replace("_", " ")) for kind, count in counts if count]
    say(f"Recorded {', '.join(new)}." if new else "Nothing new to record.")
    if result["walk"]:
        say()
        show_walk(result["walk"] | {"missing": result["missingReceipts"]})
    else:
        show_missing(result["missingReceipts"])
