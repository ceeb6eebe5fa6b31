from typing import Any

import click

from operator_gate.records.precedent import precedent
from strata.index import Index
from strata.ledger import Ledger
from strata.record import Json
from strata.text import counted, shorten, visible
from strata_cli.output import VERDICT_COLOURS, answer, json_option, say, to_second


@click.command("precedent")
@click.option("--rule", help="Only this rule, such as OP-011.")
@click.option(
    "--verdict",
    type=click.Choice(list(VERDICT_COLOURS), case_sensitive=False),
    help="Only this verdict. Passes are shown only when asked for.",
)
@click.option("--session", help="Only this session id.")
@click.option("--project", help="Only this project: its folder or its name.")
@click.option("--host", help="Only this host, such as claude.")
@click.option("--contains", help="Only commands or reasons that hold this text.")
@click.option("--since", help="Only since a date, a time, or a span such as 7d.")
@click.option("--team", is_flag=True, help="From every machine of the team, as last pushed.")
@click.option("--machine", help="Only this machine of the team: its name, or its log's id.")
@click.option(
    "--limit", type=click.IntRange(0), default=20, show_default=True, help="At most this many."
)
@click.option("--offset", type=click.IntRange(0), default=0, help="Skip this many first.")
@json_option
def command(**filters: Any) -> None:
    """List the gate's earlier decisions, newest first.

    \b
    Examples:
      strata precedent --verdict stop --since 7d
      strata precedent --team --rule OP-011
    """
    answer(precedent(Index(Ledger()), **filters), _show)


def _show(result: Json) -> None:
    for item in result["items"]:
        verdict = "would stop" if item.get("shadowed") else item["verdict"]
        heading = [item["id"], to_second(item["time"]), verdict, item["rule"], item.get("machine")]
        say(visible("  ".join(filter(None, heading))), VERDICT_COLOURS[item["verdict"]])
        say(f"  {shorten(visible(item['command'] or ''), 300)}")
        say(f"  {item['host']} in {visible(item['cwd'] or '?')}", "dim")
        if item["reason"]:
            say(f"  {visible(item['reason'])}")
        if item["permit"]:
            where = f" on {item['machine']}, and for there only" if "machine" in item else ""
            say(f"  permit {item['permit']}: {item['permit_state']}{where}")
        if item.get("key_replaced"):
            say("  Signed by a key that took over from a lost one.", "yellow")
    if result.get("unverified"):
        withheld = counted(result["unverified"], "row")
        say(f"Withheld {withheld} that failed a check. Run `strata team verify`.", "red")
    if result["total"]:
        say(f"{len(result['items'])} of {result['total']:,} shown.")
    elif "unverified" in result:
        say("No machine of the team has pushed such a decision.")
    else:
        say("No such decisions. Passed calls are listed with `--verdict pass`.")
