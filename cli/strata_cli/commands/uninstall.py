import sys

import click

from strata.system import paths
from strata_cli.output import answer, json_option, say, warn
from strata_cli.settings_changes import (
    ask,
    has_changes,
    preview,
    short_path,
    show_done,
    show_problems,
)
from strata_hooks.setup.changes import configurable_hosts
from strata_hooks.setup.installer import UninstallReport, uninstall
from strata_hooks.setup.launch import Launch
from strata_hooks.twice import project_has_entry


@click.command("uninstall")
@click.option("--yes", is_flag=True, help="Do not ask.")
@click.option("--dry-run", is_flag=True, help="Show each file's change, and write nothing.")
@json_option
def command(yes: bool, dry_run: bool) -> None:
    """Take Strata's entries out of every host's settings.

    Your own entries and later edits stay, and so does the store.

    \b
    Example:
      strata uninstall --yes
    """
    launch = Launch(guard=True)
    planned = uninstall(launch, dry_run=True)
    if dry_run:
        answer(planned, _show_plan)
        sys.exit(0 if planned["ok"] else 1)
    if not yes and has_changes(planned):
        preview(planned)
        ask("Remove these entries? (yes, no)", "no")
    result = uninstall(launch)  # planned anew: a running host saves its own changes
    answer(result, _show)
    sys.exit(0 if result["ok"] else 1)


def _show_plan(planned: UninstallReport) -> None:
    preview(planned)
    say("This was a dry run: nothing was written.")
    show_problems(planned)


def _show(result: UninstallReport) -> None:
    show_done(result)
    if result["hosts"]:
        say(f"Restart your agents. The store is kept, in {short_path(result['store'])}.")
    else:
        say("No host's settings mention Strata. Nothing was changed.")
    if any(project_has_entry(host, paths.abspath(".")) for host in configurable_hosts()):
        warn("this project has entries of its own, which stay. They need Strata to be installed.")
    show_problems(result)
