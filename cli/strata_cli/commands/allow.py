import click

from operator_gate.records import permits
from operator_gate.records.precedent import waiting
from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger
from strata.record import Entry, Json
from strata.text import counted, shorten, visible
from strata.times import format_time
from strata_cli.output import answer, json_option, require_terminal, say, to_second

_CONSENT = "ALLOW ONCE"
_ABRIDGED = "Part of this call is masked, withheld or cut short. The findings cover all of it."
_NO_LOCAL_LOSS = "Undo will NOT be possible. It covers only local work, and none was seen at stake."


@click.command("allow")
@click.argument("receipt", required=False)
@click.option("--revoke", is_flag=True, help="Cancel the unspent permit; with no RECEIPT, all.")
@json_option
def command(receipt: str | None, revoke: bool) -> None:
    """Let one stopped call run, once, within 15 minutes.

    Works only at a terminal. With no RECEIPT, pick from the stops that wait.

    \b
    Example:
      strata allow 3f9a1c2e
    """
    index = Index(Ledger())
    if revoke:
        result = permits.revoke(index.ledger, index.get(receipt).id if receipt else None)
        answer(result, lambda done: say(f"Revoked {counted(len(done['revoked']), 'permit')}."))
        return
    require_terminal("permit a stopped call")
    receipt = receipt or _pick(waiting(index))
    if receipt is None:
        answer({"permit": None}, lambda _: say("No stop is waiting."))
        return
    stop = index.get(receipt)
    permits.check_permittable(stop)
    _show_stop(stop)
    typed = click.prompt(f"Type {_CONSENT} to let it run", "", show_default=False, err=True)
    if typed.strip() != _CONSENT:
        raise StrataError("not_confirmed", f"Nothing was permitted. To permit, type {_CONSENT}.")
    answer(permits.allow(index.ledger, stop), _show_permit)


def _pick(stops: list[Json]) -> str | None:
    if not stops:
        return None
    for number, stop in enumerate(stops, 1):
        call = shorten(visible(stop["command"]), 80)
        say(
            f"{number:>3}  {stop['id']}  {to_second(stop['time'])}  {stop['rule']}  {call}",
            err=True,
        )
    chosen = click.prompt("Which one", type=click.IntRange(1, len(stops)), err=True)
    return str(stops[chosen - 1]["id"])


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
    say(data["undo"]["summary"] if data.get("undo") else _NO_LOCAL_LOSS, err=True)


def _show_permit(permit: Json) -> None:
    say(f"Permit {permit['permit']} is good for one run until {to_second(permit['expires'])}.")
    say("Tell the agent to resend the same call.")
