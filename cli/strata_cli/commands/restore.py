import click

from strata.ledger import Ledger
from strata.maintenance.restore import restore
from strata.record import Json
from strata.text import counted
from strata_cli.output import PATH, answer, json_option, progress, say


@click.command("restore")
@click.argument("file", type=PATH)
@json_option
def command(file: str) -> None:
    """Verify a backup and make it the ledger. The log that it replaces is kept aside.

    Permits become void. What this store has erased since the backup is erased again.

    \b
    Example:
      strata restore ~/Backups/strata.zip
    """
    with progress("Verifying the backup") as report:
        result = restore(Ledger(), file, report)
    answer(result, _show)


def _show(result: Json) -> None:
    say(f"Restored {counted(result['frames'], 'frame')}. Receipt {result['receipt']}.", "green")
    say("All permits are void.")
    if result["erased_again"]:
        records = counted(result["erased_again"], "record")
        say(f"Erased again: {records} that this store had erased and the backup still holds.")
    if result["kept_aside"]:
        say(f"The log that was here is kept in {result['kept_aside']}")
    else:
        say("There was no log here, so anything erased since the backup was taken is back.")
    if result["config_restored"]:
        say("config.toml was restored too.")
    if result["takeover"]:
        say(f"The backup's private key was not at hand, so this one took over: {result['key']}")
    say("Keep a new checkpoint: `strata checkpoint`.")
