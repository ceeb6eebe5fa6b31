import json

import click

from strata.index import Index
from strata.ledger import Ledger
from strata.ledger.verification.proofs import prove, receipt
from strata.record import Json
from strata_cli.output import answer, json_option, say, to_second


@click.command("receipt")
@click.argument("id_", metavar="ID")
@click.option("--proof", is_flag=True, help="Print a proof that can be checked with no store.")
@json_option
def command(id_: str, proof: bool) -> None:
    """Re-derive a receipt from its own bytes, or prove it to someone else.

    A proof holds this record's whole text, and nothing but hashes of any other.

    \b
    Examples:
      strata receipt 3fa9c2d1
      strata receipt 3fa9c2d1 --proof > stop.tlog-proof
    """
    ledger = Ledger()
    entry = Index(ledger).get(id_)
    result = receipt(ledger, entry)
    if proof:
        text = prove(ledger, entry)
        answer(result | {"proof": text.decode()}, lambda _: click.echo(text, nl=False))
    else:
        answer(result, _show)


def _show(result: Json) -> None:
    when = to_second(result["time"])
    say(f"{result['kind']} {result['id']}, frame {result['seq']}, {when}", "bold")
    if result["erased"]:
        say("Its body was erased. Its header is still in the chain.")
    else:
        say(json.dumps(result["body"], indent=2, ensure_ascii=False))
        say(f"BLAKE3 of the body    {result['commitment']}  (its header commits to this)")
    say(f"BLAKE3 of the header  {result['hash']}  (the chain names this)")
