import click

from strata.memory.memory import ENCRYPT_ACTIONS
from strata.memory.results import Encryption
from strata.text import counted
from strata_cli.commands._memory import opened
from strata_cli.output import answer, json_option, progress, require_terminal, say, warn

_HOLDERS = {"keychain": "the system's keychain", "command": "`memory.key_command`"}
_STILL_CLEAR = (
    "Earlier backups and exports still hold your memories in the clear. The gate's receipts, and "
    "the snapshots of your files, are not encrypted."
)
_OLD_BACKUPS = "The old recovery key opens only the backups made before now. Keep it with those."


@click.command("encrypt")
@click.argument("action", type=click.Choice(ENCRYPT_ACTIONS, case_sensitive=False), required=False)
@json_option
def command(action: str | None) -> None:
    """Encrypt the memories, or show whether they are.

    This protects a stolen copy of the store, but not against programs that run as you. The key is
    in the system's keychain, or is printed by the setting memory.key_command.

    \b
    on       Encrypt every memory, and print a recovery key.
    off      Decrypt every memory.
    rotate   Replace the key in the keychain, and the recovery key.
    recover  Ask for the recovery key, after the other was lost or changed.

    \b
    Example:
      strata encrypt on
    """
    if action:
        require_terminal("change the encryption of memory")
    typed = _ask_for_recovery_key() if action == "recover" else None
    with opened() as memory, progress("Rewriting memories") as report:
        result = memory.encrypt(action, recovery_key=typed, progress=report)
    answer(result, _show)


def _ask_for_recovery_key() -> str:
    return str(click.prompt("Recovery key", err=True))


def _show(result: Encryption) -> None:
    if result["cause"]:
        say(result["cause"], "red")
    elif result["holder"]:
        say(f"Memory is encrypted. Its key comes from {_HOLDERS[result['holder']]}.", "green")
    else:
        say("Memory is not encrypted. `strata encrypt on` encrypts it.")
    if receipt := result.get("receipt"):
        carried = f"Rewrote {counted(result['carried'], 'record')}. " if "carried" in result else ""
        say(f"{carried}Receipt {receipt}.")
    if "recovery_key" in result:
        say(f"\nRecovery key: {result['recovery_key']}\n", "bold")
        say("It is shown only this once. Keep it away from this machine: if the other key is lost,")
        say("nothing else can read your memories.")
        say(_STILL_CLEAR if "carried" in result else _OLD_BACKUPS)
    elif result["holder"] and result.get("carried") == 0:
        say("It was on already. `strata encrypt rotate` prints a new recovery key.")
    for warning in result.get("warnings", ()):
        warn(warning)
