import signal
from functools import partial

import click

from operator_gate.review.bisection import Dialogue, Plan
from operator_gate.review.walking import bisected_walk, causal_walk
from strata.causes.walk import DEPTH, LIMIT
from strata.index import Index
from strata.ledger import Ledger
from strata.text import counted
from strata_cli.cause_tree import show_bisection, show_walk
from strata_cli.output import answer, confirm, is_owner, json_option, say


@click.command("causal-walk")
@click.argument("start", required=False)
@click.option("--depth", default=DEPTH, show_default=True, help="At most this many steps.")
@click.option("--limit", default=LIMIT, show_default=True, help="At most this many causes.")
@click.option("--bisect", is_flag=True, help="Prove the cause, by running the check again.")
@click.option("--command", "check", help="With --bisect, run this in place of the recorded check.")
@click.option("--yes", "-y", is_flag=True, help="With --bisect, run it without asking.")
@json_option
def command(
    start: str | None, depth: int, limit: int, bisect: bool, check: str | None, yes: bool
) -> None:
    """Walk from a failure back to what may have caused it.

    START is the id of a memory or a receipt, a failing test's id, a stack frame or file:line, a
    commit, an issue's URL, or a range good..bad. Only recorded edges are followed.

    With --bisect, the failing check runs again on earlier states of the project, rebuilt in a
    temporary folder, until one change is left.

    \b
    Examples:
      strata causal-walk tests/test_cart.py::test_total
      strata causal-walk test_total --bisect
    """
    index = Index(Ledger())
    if bisect:
        _clean_up_when_ended()
        report = partial(say, style="dim", err=True)
        dialogue = Dialogue(_announce, report=report) if yes else Dialogue(_ask, _may_copy, report)
        found = bisected_walk(index, start, None, depth, limit, command=check, dialogue=dialogue)
        answer(found, show_bisection)
    elif check is not None or yes:
        raise click.UsageError("--command and --yes go with --bisect.")
    else:
        answer(causal_walk(index, start, None, depth, limit), show_walk)


def _clean_up_when_ended() -> None:
    """Treat `kill` and a closed terminal as Ctrl-C, so that the check ends and its copy goes."""
    for each in signal.Signals:
        if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) is signal.SIG_DFL:
            signal.signal(each, signal.default_int_handler)


def _announce(plan: Plan) -> None:
    among = counted(len(plan.changes), "change")
    say(f"Looking among {among} for the one that broke {plan.test or 'the check'}.", err=True)
    times = f"about {plan.usual_runs} times, or more to tell a change's files apart"
    say(f"This runs {times}, in a copy of {plan.root}:", err=True)
    say(f"  {plan.command}", "bold", err=True)


def _ask(plan: Plan) -> None:
    _announce(plan)
    confirm("It runs earlier versions of the project's code, with your environment. Go ahead?")


def _may_copy(precious: list[str]) -> bool:
    if not is_owner():
        return False
    say(f"The check behaves differently in the copy, which lacks {', '.join(precious)}.", err=True)
    return click.confirm("With them, old code could reach real services. Put them in?", err=True)
