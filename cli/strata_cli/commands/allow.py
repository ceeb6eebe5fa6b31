import click

from operator_gate.decision import NO_LOCAL_LOSS
from operator_gate.policy.exceptions import AllowedAlways, allow_always, as_toml, proposals_for
from operator_gate.records import permits
from operator_gate.waiting import WaitingStop, waiting
from strata.config import config_path
from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger
from strata.record import Entry
from strata.text import counted, shorten, visible
from strata.times import format_time
from strata_cli.output import answer, json_option, require_phrase, require_terminal, say, to_second
from strata_cli.views.wording import minute

_ABRIDGED = "Part of this call is masked, withheld or cut short. The findings cover all of it."
_FOR_SESSION = (
    "This will be permitted for the rest of that session, whatever else is on the line. "
    "Other arguments, another target, or more work at risk are stopped again."
)


@click.command("allow")
@click.argument("receipt", required=False)
@click.option(
    "--session", is_flag=True, help="Permit the same finding for the rest of its session."
)
@click.option("--always", is_flag=True, help="Write the narrowest exception for it to config.toml.")
@click.option("--revoke", is_flag=True, help="Cancel the open permit; with no RECEIPT, all.")
@json_option
def command(receipt: str | None, session: bool, always: bool, revoke: bool) -> None:
    """Let a stopped call run: once within 15 minutes, for its session, or always.

    Works only at your own terminal. With no RECEIPT, pick from the stops that wait.

    \b
    Example:
      strata allow 3f9a1c2e
      strata allow 3f9a1c2e --session
    """
    if session + always + revoke > 1:
        raise click.UsageError("Give only one of --session, --always and --revoke.")
    index = Index(Ledger())
    if revoke:
        result = permits.revoke(index.ledger, index.get(receipt).id if receipt else None)
        answer(result, lambda done: say(f"Revoked {counted(len(done['revoked']), 'permit')}."))
        return
    require_terminal("permit a stopped call")
    receipt = receipt or _pick(waiting(index))
    if receipt is None:
        answer({"permit": None}, lambda _: say("No stop is waiting."))
    elif always:
        _allow_always(index.ledger, index.get(receipt))
    else:
        _allow(index.ledger, index.get(receipt), session)


def _allow(ledger: Ledger, stop: Entry, session: bool) -> None:
    permits.check_permittable(stop, session=session)
    _show_stop(stop)
    if session:
        say(_FOR_SESSION, err=True)
    require_phrase("ALLOW" if session else "ALLOW ONCE", "let it run")
    answer(permits.allow(ledger, stop, session=session), _show_permit)


def _allow_always(ledger: Ledger, stop: Entry) -> None:
    exception = as_toml(proposals_for(stop))
    _show_stop(stop)
    say(f"\nThis will be added to {config_path(ledger.path)}:\n\n{exception}", err=True)
    say("From then on that command runs there, whatever it would lose, and is flagged.", err=True)
    require_phrase("ALLOW", "write it")
    answer(allow_always(ledger, stop), _show_exception)


def _pick(stops: list[WaitingStop]) -> str | None:
    if not stops:
        return None
    for number, stop in enumerate(stops, 1):
        times = f"  (stopped {stop['repeats']} times)" if stop["repeats"] > 1 else ""
        heading = f"{number:>3}  {stop['id']}  {to_second(stop['time'])}  {stop['project']}{times}"
        say(visible(heading), "bold", err=True)
        say(visible(f"     {stop['excerpt']}"), err=True)
        say(visible(f"     {stop['rule']}: {shorten(stop['reason'] or '', 160)}"), "dim", err=True)
    numbers = click.IntRange(0, len(stops))
    chosen: int = click.prompt(
        "Which one (Enter for none)", 0, type=numbers, show_default=False, err=True
    )
    if not chosen:
        raise StrataError("not_confirmed", "Nothing was permitted.")
    return stops[chosen - 1]["id"]


def _show_stop(stop: Entry) -> None:
    data = stop.record.data
    when = to_second(format_time(stop.time))
    say(visible(f"{data['host']} was stopped at {when}, in {data['cwd']}:"), "bold", err=True)
    for line in data["command"].split("\n"):
        say(f"  | {line}", err=True)
    if data.get("abridged"):
        say(_ABRIDGED, "dim", err=True)
    for finding in data["findings"]:
        say(visible(f"{finding['rule']}: {finding['reason']}"), "yellow", err=True)
        for path in finding["paths"]:
            say(f"    {visible(path)}", err=True)
        if (unlisted := finding.get("count", 0) - len(finding["paths"])) > 0:
            say(f"    and at least {unlisted:,} more", err=True)
    say(data["undo"]["summary"] if data.get("undo") else NO_LOCAL_LOSS, err=True)


def _show_permit(permit: permits.Allowed) -> None:
    what = "that session" if permit["scope"] == "session" else "one run"
    say(f"Permit {permit['permit']} is good for {what} until {minute(permit['expires'])}.")
    say("Tell the agent to resend the call.")


def _show_exception(result: AllowedAlways) -> None:
    say(f"The exception is in {result['file']}. To take it back, delete it there.")
    say("Tell the agent to resend the call.")
