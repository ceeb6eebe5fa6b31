import sys
from itertools import groupby

import click

from strata.ledger import Ledger
from strata.text import counted, visible
from strata_cli.output import answer, json_option, say
from strata_hooks.doctor import Diagnosis, doctor
from strata_hooks.hosts import load_host

_COLOURS = {"ok": "green", "note": "yellow", "problem": "red"}


@click.command("doctor")
@json_option
def command() -> None:
    """Check that each agent is set up, and whether it has been seen working.

    Runs each guard's entry with the canary, and checks the store and memory. Run it inside a
    project, whose own settings can switch hooks off. Exits 1 if there is a problem.

    \b
    Example:
      strata doctor
    """
    result = doctor(Ledger())
    answer(result, _show)
    sys.exit(0 if result["ok"] else 1)


def _show(result: Diagnosis) -> None:
    for host, checks in groupby(result["checks"], key=lambda check: check["host"]):
        say(load_host(host).title if host else "Strata", "bold")
        for check in checks:
            say(f"  {check['status']:<8} {visible(check['message'])}", _COLOURS[check["status"]])
            if check["mend"]:
                say(f"  {'':<8} {visible(check['mend'])}")
    statuses = [check["status"] for check in result["checks"]]
    problems, notes = statuses.count("problem"), statuses.count("note")
    total = f"{counted(problems, 'problem')}." if problems else "No problems."
    if not problems and all(check["name"] != "probe" for check in result["checks"]):
        total = "No agent is guarded. There is no other problem."
    unproven = f" See the {counted(notes, 'note')} for what is unproven or not set up."
    say(f"\n{total}{unproven if notes else ''}")
