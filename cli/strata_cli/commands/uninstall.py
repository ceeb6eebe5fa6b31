import sys

import click

from strata.record import Json
from strata_cli.output import answer, json_option, say
from strata_cli.settings_changes import ask, preview, short_path, show_done, show_problems
from strata_hooks.setup.changes import carry_out, configurable_hosts, plan_uninstall
from strata_hooks.setup.launch import Launch
from strata_hooks.setup.summary import summary


@click.command("uninstall")
@click.option("--yes", is_flag=True, help="Do not ask.")
@json_option
def command(yes: bool) -> None:
    """Take Strata's entries out of every host's settings.

    Your own entries and later edits stay, and so does the store.

    \b
    Example:
      strata uninstall --yes
    """
    launch = Launch(guard=True)
    plans = [plan_uninstall(host, launch) for host in configurable_hosts()]
    plans = [plan for plan in plans if plan.changes or plan.problems]
    if not yes and any(plan.changes for plan in plans):
        preview(summary(plans))
        ask("Remove these entries? (yes, no)", "no")
        plans = [plan_uninstall(plan.host, launch) for plan in plans]  # hosts save changes too
    result = summary([carry_out(plan) for plan in plans]) | {"store": launch.store}
    answer(result, _show)
    sys.exit(0 if result["ok"] else 1)


def _show(result: Json) -> None:
    show_done(result)
    if result["hosts"]:
        say(f"Restart your agents. The store is kept, in {short_path(result['store'])}.")
    else:
        say("No host's settings mention Strata. Nothing was changed.")
    show_problems(result)
