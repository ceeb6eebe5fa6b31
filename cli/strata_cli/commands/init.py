import json
import sys

import click

from strata.errors import StrataError
from strata.store import store_path
from strata.system import paths
from strata_cli import import_offer, notifier_offer
from strata_cli.output import answer, json_option, say, table, wants_json, warn
from strata_cli.scoreboard import Sample, score, show_scoreboard
from strata_cli.settings_changes import (
    ask,
    has_changes,
    preview,
    short_path,
    show_done,
    show_problems,
)
from strata_hooks.setup.changes import configurable_hosts
from strata_hooks.setup.installer import HostReport, InitReport, choose_launch, init
from strata_hooks.setup.via_mcp import WARNING

_HOSTS = click.Choice([host.name for host in configurable_hosts()], case_sensitive=False)
_WHAT_THE_ENTRIES_DO = """\
With these entries, your agents show each tool call to Strata before and after it runs, and can
save and recall memories. Your own entries stay, and `strata uninstall` takes these out again."""
_OFFER = """\
memory  agents get your pinned rules and what a prompt names; nothing is ever stopped
guard   that, and the gate stops a call when something would really be lost
        (one more entry, before each tool call; `strata init --guard --dry-run` shows it)"""


@click.command("init")
@click.option("--guard", is_flag=True, help="Add the gate as well as memory.")
@click.option(
    "--host", "names", multiple=True, type=_HOSTS, help="Set up this host, detected or not."
)
@click.option(
    "--project", is_flag=True, help="Write this project's settings, for a team to commit."
)
@click.option(
    "--via-mcp", is_flag=True, help="Add the gate as hooks that call Strata's MCP server."
)
@click.option("--yes", is_flag=True, help="Do not ask. Without --guard, this sets up memory only.")
@click.option("--dry-run", is_flag=True, help="Show each file's change, and write nothing.")
@json_option
def command(
    guard: bool, names: tuple[str, ...], project: bool, via_mcp: bool, yes: bool, dry_run: bool
) -> None:
    """Set up the agents on this machine.

    Shows what it would change in each host's settings, and asks once. Your own entries stay,
    and each file is backed up beside itself. `strata uninstall` undoes it.

    \b
    Example:
      strata init --guard --host claude
    """
    folder, guard = paths.abspath(".") if project else None, guard or via_mcp
    result = init(names, choose_launch(store_path(), guard, via_mcp, folder), dry_run=True)
    if dry_run and not wants_json():
        preview(result)
    is_asking = not (yes or dry_run) and has_changes(result)
    if is_asking:
        preview(result)
        if via_mcp:
            warn(WARNING)
        guard = _wants_guard(guard)
    if not dry_run:
        # Planned anew, since a running host saves changes of its own.
        result = init(names, choose_launch(store_path(), guard, via_mcp, folder))
    if not (dry_run or project) and _is_guarded(result):
        try:
            result["replay"] = score()
        except StrataError as error:  # the set-up stands, and must still be reported
            warn(f"there is no scoreboard. {error.message}")
    answer(result, _show_project if project else _show)
    if not (dry_run or project or wants_json()) and any(host["covers"] for host in result["hosts"]):
        _offer_more(is_asking, guarded=_is_guarded(result))
    sys.exit(0 if result["ok"] else 1)


def _wants_guard(guard: bool) -> bool:
    if guard:
        say(_WHAT_THE_ENTRIES_DO, err=True)
        return ask("Set up memory and the guard? (yes, no)", "yes") == "yes"
    say(_OFFER, err=True)
    return ask("Set up which? (memory, guard, no)", "memory", "memory", "guard") == "guard"


def _offer_more(is_asking: bool, *, guarded: bool) -> None:
    """Offer what goes with a set-up. With nobody to ask, say how to get it."""
    offers = [(import_offer.offer, import_offer.hint)]
    offers += [(notifier_offer.offer, notifier_offer.hint)] if guarded else []
    for offer, hint in offers:
        try:
            if is_asking:
                offer()
            elif line := hint():
                say(line)
        except StrataError as error:  # the set-up stands
            warn(error.message)
        except click.Abort:  # the input has ended, which is a no
            say(err=True)


def _is_guarded(result: InitReport) -> bool:
    return any("guard" in host["covers"] for host in result["hosts"])


def _show(result: InitReport) -> None:
    ready = [host for host in result["hosts"] if host["covers"]]
    if "replay" in result:  # first, so that what remains to do is not scrolled away
        show_scoreboard(result["replay"], Sample.TOTALS)
        say()
    if not result["dry_run"]:
        show_done(result)
    if ready:
        table(["Host", "Covered", "What remains"], map(_row, ready))
        say(f"\nThe store is {short_path(result['store'])}.")
    changes = (change for host in ready for change in host["changes"])
    if any('"mcp__strata__' in change["diff"] for change in changes):
        say("Claude Code may use Strata without asking: see permissions.allow in its settings.")
    if not result["hosts"]:
        say("No agent was found. Name one, as in `strata init --guard --host claude`.")
    say("For any other MCP client, add this server:")
    say(f"  {json.dumps({'mcpServers': {'strata': result['mcp']}})}", "dim")
    if "replay" in result:
        say("\nTo test the guard, ask an agent to run `strata-canary`, which is harmless and is")
        say("always stopped. Then run `strata doctor`.")
    elif result["dry_run"]:
        say("This was a dry run: nothing was written.")
    elif ready and not _is_guarded(result):
        say("Nothing is stopped yet. See `strata replay`, then `strata init --guard`.")
    show_problems(result)


def _show_project(result: InitReport) -> None:
    if result["dry_run"]:
        say("This was a dry run: nothing was written.")
    else:
        show_done(result)
    if ready := [host for host in result["hosts"] if host["covers"]]:
        table(["Host", "Covered", "What remains"], map(_row, ready))
        say("\nCommit these files. Each teammate needs Strata on their PATH.")
    if _is_guarded(result):
        say("For one who lacks it, the agent's calls are stopped with a message that says so.")
    elif ready:
        say("Nothing is stopped yet. For that, run `strata init --project --guard`.")
    if not result["hosts"]:
        say("No agent was found. Name one, as in `strata init --project --host claude`.")
    show_problems(result)


def _row(host: HostReport) -> list[str]:
    title = host["title"] + ("" if host["tested"] else " (untested)")
    return [title, ", ".join(host["covers"]), host["next_step"] or "It was already set up."]
