import sys

import click

from strata.record import Json
from strata_cli.output import answer, json_option, say
from strata_cli.settings_changes import ask, not_confirmed, preview, short_path, show_problems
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
        if ask("Remove these entries", ["yes", "y", "no", "n"], "no")[0] != "y":
            raise not_confirmed()
    result = summary([carry_out(plan) for plan in plans]) | {"store": launch.store}
    answer(result, _show)
    sys.exit(0 if result["ok"] else 1)


def _show(result: Json) -> None:
    for host in result["hosts"]:
        for change in host["changes"]:
            deed = "deleted" if change["action"] == "delete" else "removed Strata from"
            say(f"{host['title']}: {deed} {short_path(change['path'])}")
    if result["hosts"]:
        say(f"Restart your agents. The store is kept, in {short_path(result['store'])}.")
    else:
        say("No host's settings mention Strata. Nothing was changed.")
    show_problems(result)
