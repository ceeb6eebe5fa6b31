import click

from strata.ledger import Ledger
from strata.maintenance.age_files import needs_passphrase
from strata.maintenance.restore import Restored, restore
from strata.system import paths
from strata.text import counted
from strata_cli.output import PATH, answer, json_option, progress, read_passphrase, say, warn


@click.command("restore")
@click.argument("file", type=PATH)
@click.option(
    "--identity",
    type=PATH,
    metavar="FILE",
    help="The private key of the recipient to whom the backup is encrypted.",
)
@json_option
def command(file: str, identity: str | None) -> None:
    """Verify a backup and make it the ledger. The log that it replaces is kept aside.

    Permits become void. What this store has erased since the backup is erased again. If the
    backup has a passphrase, that is asked for, or read from standard input.

    \b
    Example:
      strata restore ~/Backups/strata.zip
    """
    words = read_passphrase(is_new=False) if needs_passphrase(paths.expanduser(file)) else None
    with progress("Verifying the backup") as report:
        result = restore(Ledger(), file, report, identity=identity, passphrase=words)
    answer(result, _show)


def _show(result: Restored) -> None:
    say(f"Restored {counted(result['frames'], 'frame')}. Receipt {result['receipt']}.", "green")
    say("All permits are void.")
    if result["erased_again"]:
        records = counted(result["erased_again"], "record")
        say(f"Erased again: {records} that this store had erased and the backup still holds.")
    if result["kept_aside"]:
        say(f"The log that was here is kept in {result['kept_aside']}")
    else:
        say("There was no log here, so anything erased since the backup was taken is back.")
    if result["encryption_lost"]:
        warn("This backup is from before memory was encrypted. Run `strata encrypt on` again.")
    if result["config_restored"]:
        say("config.toml was restored too.")
    if result["takeover"]:
        say(f"The backup's private key was not at hand, so this one took over: {result['key']}")
    say("Keep a new checkpoint: `strata checkpoint`.")
