import click

from strata.ledger import Ledger
from strata.maintenance import repair
from strata.maintenance.repair import Repair
from strata.record import Json
from strata.text import counted, visible
from strata_cli.output import answer, confirm, json_option, say, wants_json

_SHOWN = 10
_ACCEPT = "Go on from this copy under a new origin, and void all permits?"
_ROLLED_BACK = (
    "The log verifies, but is an older copy than this store has seen. "
    "Put the newer one back, or run `strata repair --accept-rollback`."
)


@click.command("repair")
@click.option("--dry-run", is_flag=True, help="Show the plan and change nothing.")
@click.option("--yes", is_flag=True, help="Do not ask.")
@click.option(
    "--accept-rollback", is_flag=True, help="Go on from an older copy that you put in place."
)
@json_option
def command(dry_run: bool, yes: bool, accept_rollback: bool) -> None:
    """Show what is damaged and what can be kept; once you confirm, rebuild the log from that.

    The damaged log is kept aside, and the new one records what was lost.

    \b
    Example:
      strata repair --dry-run
    """
    ledger = Ledger()
    plan = repair.plan(ledger)
    if dry_run or not (plan["needed"] or accept_rollback):
        answer(plan, _show_plan)
        return
    if plan["needed"] and not (yes and wants_json()):
        _show_plan(plan, err=wants_json())
    if not yes:
        confirm("Repair the log?" if plan["needed"] else _ACCEPT)
    answer(repair.repair(ledger, plan) if plan["needed"] else repair.accept_rollback(ledger), _show)


def _show_plan(plan: Repair, err: bool = False) -> None:
    for line in _describe(plan):
        say(line, err=err)


def _describe(plan: Repair) -> list[str]:
    if not plan["needed"]:
        return [_ROLLED_BACK if plan["rolled_back"] else "The log verifies: nothing to repair."]
    lines = [f"The ledger is {plan['verdict']}:", *(f"  {visible(p)}" for p in plan["problems"])]
    lines.append(f"A repair keeps {counted(plan['keeps'], 'frame')} and loses {plan['lost']:,}.")
    for first, last in plan["lost_frames"][:_SHOWN]:
        lines.append(f"  lost: frame {first}" + (f" to frame {last}" if last > first else ""))
    lines += [f"  lost: the text of {id_}" for id_ in plan["lost_bodies"][:_SHOWN]]
    if plan["unproven"]:
        lines.append(
            f"{plan['unproven']:,} of those kept match their own hashes, but the damage parts "
            "them from their signature."
        )
    if plan["voids_handover"]:
        lines.append(
            "The loss comes before a change of key: older keys will not vouch for the log."
        )
    if not plan["end_known"]:
        lines.append("With no signed head, a loss at the log's end cannot be seen.")
    return lines


def _show(result: Json) -> None:
    say(f"Done. Receipt {result['receipt']}. All permits are void.", "green")
    if result.get("kept_aside"):
        say(f"The damaged log is kept in {result['kept_aside']}")
    if result.get("takeover"):
        say(f"An old key was not at hand, so this one took over: {result['key']}")
    say("Keep a new checkpoint: `strata checkpoint`.")
