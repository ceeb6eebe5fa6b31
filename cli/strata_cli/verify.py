"""The `strata-verify` command."""

import json
import os
import sys
from typing import BinaryIO

import click

from strata import __version__
from strata.ledger.format.signed_notes import MAX_NOTE
from strata.ledger.verification.proofs import MAX_PROOF, verify_proof
from strata.ledger.verification.verify import verify
from strata.record import Json
from strata.text import counted, visible
from strata_cli.output import PATH, answer, json_option, progress, say, to_second
from strata_cli.process import Program


@click.command("strata-verify", cls=Program)
@click.argument("store", type=PATH, required=False)
@click.option("--key", help="A verifier key that you trust, or a file that holds it.")
@click.option(
    "--against",
    type=click.File("rb"),
    metavar="CHECKPOINT",
    help="A checkpoint file: the log must have only grown since.",
)
@click.option(
    "--proof", type=click.File("rb"), metavar="FILE", help="Check this proof, with no store."
)
@click.version_option(__version__, message="strata-verify %(version)s")
@json_option
def main(
    store: str | None, key: str | None, against: BinaryIO | None, proof: BinaryIO | None
) -> None:
    """Check every byte of a store or a backup, or one receipt's proof. Nothing is written.

    Exits 0 if the verdict is intact or torn_tail, and 1 otherwise.

    \b
    Examples:
      strata-verify
      strata-verify --key "$KEY" --against monday.checkpoint
      strata-verify --key "$KEY" --proof stop.tlog-proof
    """
    if proof and (key is None or store or against):
        raise click.UsageError("--proof goes with --key, and with no store or checkpoint.")
    key = key and _read_key(key)
    if proof:
        result = verify_proof(proof.read(MAX_PROOF + 1), key or "")
    else:
        with progress("Verifying") as report:
            result = verify(store, key, against.read(MAX_NOTE + 1) if against else None, report)
    answer(result, _show)
    sys.exit(0 if result["ok"] else 1)


def _read_key(key: str) -> str:
    if not os.path.isfile(key):
        return key
    with open(key, encoding="utf-8-sig", errors="replace") as file:
        return file.read(MAX_NOTE)


def _show(result: Json) -> None:
    if proved := result.get("receipt"):
        say(f"intact: {proved['kind']} {proved['id']} is in {visible(result['origin'])}", "green")
        say(f"Frame {proved['seq']} of {result['frames']:,}, written {to_second(proved['time'])}:")
        say(json.dumps(proved["body"], indent=2, ensure_ascii=False))
        return
    headline = result["verdict"]
    if segments := result["segments"]:
        headline += f": {counted(result['frames'], 'frame')} in {counted(segments, 'segment')}"
    say(headline, "green" if result["ok"] else "red")
    for problem in result["problems"]:
        say(f"  {visible(problem)}")
    for line in [*result["notes"], result["key"] and f"Key: {result['key']}", result["advice"]]:
        if line:
            say(line)
