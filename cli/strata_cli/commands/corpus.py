import json
import sys
from pathlib import Path

import click

from operator_gate.evaluation.corpus import load_cases, run_corpus, shipped_files
from strata.record import Json
from strata.text import counted
from strata_cli.output import answer, json_option, progress, say
from strata_hooks.hosts.claude import HOST


@click.command("corpus")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
def command(files: tuple[Path, ...]) -> None:
    """Check the gate against labelled cases.

    Judges the shipped cases, or those in FILES, in a throwaway home. No case is run.
    Exits 1 on any wrong verdict that is not marked as known.

    \b
    Example:
      strata corpus
    """
    cases = load_cases(files or shipped_files())
    with progress("Judging") as report:
        result = run_corpus(cases, HOST.tool_call, report)
    answer(result, _show)
    if result["wrong"]:
        sys.exit(1)


def _show(result: Json) -> None:
    for fault in result["faults"]:
        call = fault.get("command") or f"{fault['tool']} {json.dumps(fault['input'])}"
        say(f"{fault['place']} in ~/{fault['cwd']}: {call}", "bold")
        say(f"  wanted {' '.join([fault['expect'], *fault['rules']])}, got {fault['verdict']}")
        for finding in fault["findings"]:
            say(f"  {finding}")
    known = f", besides {result['known']} known to be" if result["known"] else ""
    say(
        f"{counted(result['cases'], 'case')}, {result['wrong']} wrong{known}. "
        f"Harmless ones flagged: {result['harmless_flagged']}."
    )
