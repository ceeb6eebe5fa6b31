import sys
from contextlib import suppress
from importlib.util import find_spec

import click

from strata.errors import StrataError
from strata.ledger import Ledger
from strata_cli.output import answer, json_option, say, wants_json


@click.command("dashboard")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, a free one.")
@click.option("--no-open", is_flag=True, help="Print the address, and start no browser.")
@json_option
def command(port: int, no_open: bool) -> None:
    """Open a local, read-only page: decisions, memory, causes and the ledger.

    It listens on 127.0.0.1 only, and its address holds a token made for this run.

    \b
    Example:
      strata dashboard --port 8350
    """
    if not all(map(find_spec, ("flask", "grandalf"))):
        raise StrataError(
            "missing_extra",
            "The dashboard needs an extra. Install `strata-ledger[dashboard]` the way that you "
            "installed Strata. `strata board` works without it.",
        )
    from strata_cli.dashboard.server import listen

    server, url = listen(Ledger(), port)
    with server, suppress(KeyboardInterrupt):
        answer({"url": url, "port": server.port}, lambda _: say(f"{url}\nCtrl-C ends it."))
        if sys.stdout.isatty() and not (no_open or wants_json()):
            click.launch(url)
        server.serve_forever()
