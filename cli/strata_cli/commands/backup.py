import click

from strata.ledger import Ledger
from strata.maintenance.backup import BackedUp, backup
from strata.text import counted
from strata_cli.output import PATH, answer, json_option, progress, read_passphrase, say


@click.command("backup")
@click.argument("path", type=PATH)
@click.option(
    "--keep",
    type=click.IntRange(1),
    metavar="N",
    help="PATH is a folder: keep this log's last N backups there.",
)
@click.option("--no-key", is_flag=True, help="Leave the private key out of the archive.")
@click.option(
    "--recipient",
    multiple=True,
    metavar="AGE_KEY",
    help="Encrypt to this age or SSH public key. May be repeated.",
)
@click.option(
    "--passphrase",
    is_flag=True,
    help="Encrypt under a passphrase, which is asked for, or read from standard input.",
)
@json_option
def command(
    path: str, keep: int | None, no_key: bool, recipient: tuple[str, ...], passphrase: bool
) -> None:
    """Write one verified, owner-only archive of the ledger, while others go on writing.

    It holds the log, config.toml and, unless --no-key is given, the private key. In a folder it
    is named by date. An encrypted one is an age file, which the `age` program also opens.

    \b
    Example:
      strata backup ~/Backups/strata --keep 14
    """
    if recipient and passphrase:
        raise click.UsageError("Give --recipient or --passphrase, not both.")
    words = read_passphrase(is_new=True) if passphrase else None
    with progress("Verifying the backup") as report:
        result = backup(
            Ledger(), path, keep, not no_key, report, recipients=recipient, passphrase=words
        )
    answer(result, lambda done: _show(done, "the passphrase" if passphrase else "your age key"))


def _show(result: BackedUp, opener: str) -> None:
    say(f"Backed up and verified {counted(result['frames'], 'frame')}: {result['path']}", "green")
    if result["encrypted"]:
        say(f"It is encrypted. Nothing but {opener} opens it, so keep that safe.")
    elif result["holds_private_key"]:
        say("It holds the private key and is not encrypted: whoever reads it can sign as this log.")
        say("To encrypt it, add --recipient or --passphrase.")
    if not result["holds_private_key"]:
        say("It does not hold the private key. Restored elsewhere, the log gets a new one.")
    if not result["receipt"]:
        say("The store takes no writes, so this backup has no receipt. See `strata status`.")
    if result["removed"]:
        say(f"Removed {counted(len(result['removed']), 'older backup')}.")
