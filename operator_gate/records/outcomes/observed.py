"""What a call was seen to change: for its outcome, and for the agent if something was lost."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from operator_gate.call import Environment, ToolCall
from operator_gate.records.receipts import call_key, receipt
from operator_gate.values import safe
from strata.ledger import Ledger
from strata.record import Json, Link
from strata.text import visible

if TYPE_CHECKING:
    from operator_gate.snapshots.ending import Ending
    from operator_gate.snapshots.noticing import Loss

MAX_FILES = 200
_NAMED = 5
_LONGEST_LINE = 700


class Observed(NamedTuple):
    root: str = ""
    data: Json = {}  # noqa: RUF012
    files: Sequence[str] = ()  # absolute, of the changes that are surely the call's
    outside: Mapping[str, Sequence[str]] = {}  # by project, what others changed before the call
    notice: str = ""  # for the agent


def observe(
    call: ToolCall, ledger: Ledger, started: int = 0, seconds: float = 2
) -> Observed | None:
    """Close the call. Return None if nothing was watched, as for one that only reads."""
    key = call_key(call)
    if not os.path.exists(f"{ledger.path}/snapshots/open/{key}"):
        return None
    from operator_gate.snapshots import limits
    from operator_gate.snapshots.ending import Ending
    from operator_gate.snapshots.journal import Journal
    from operator_gate.snapshots.noticing import unforeseen_losses
    from operator_gate.snapshots.objects import Objects

    with Objects(ledger.path) as objects:
        opening = Journal(objects).opening(key)
        if opening is None:
            return None
        config = limits(ledger.path)
        ending = Ending(opening, objects, config, reported=True, started=started, seconds=seconds)
        ending.save()  # first, so that the changes are on record even if time runs out below
        environment = call.environment or Environment.of_this_process()
        went = any(change.before for change in ending.details.changes) or ending.details.dropped
        notice = opening.notice if went else ""
        notice = notice and with_way_back(notice, ending.record.receipt, environment)
        if losses := unforeseen_losses(ending):
            notice = f"{notice}\n{_flag(call, ledger, ending, losses, environment)}".strip()
    changes = ending.details.changes
    files = [change.path for change in changes if change.is_listed and not change.uncertain]
    return Observed(ending.record.root, _data(ending), files, opening.outside, notice)


def with_way_back(notice: str, receipt_id: str, environment: Environment) -> str:
    from operator_gate.world.strata_command import strata_command

    command = f"{strata_command(environment.variables)} undo {receipt_id}"
    return f"{visible(safe(notice, _LONGEST_LINE))} To get it back: `{command}`"


def _data(ending: "Ending") -> Json:
    from operator_gate.snapshots.versions import change_json, gaps_json

    record, data = ending.record, Json()
    if changes := [change for change in ending.details.changes if change.is_listed]:
        listed = (change_json(change, record.root) for change in changes[:MAX_FILES])
        data["changes"] = [change | {"path": safe(change["path"], 4096)} for change in listed]
        data["changed"] = len(changes)
    for move in ending.details.moves:
        if move.root == record.root and move.old != move.new:
            data["moved"] = [move.old, move.new]
    if state := ending.states.get(record.root):
        data["state"] = state.name
        if gaps := state.gaps():
            data["uncovered"] = gaps_json(gaps, record.root)
    return data | {"receipt": record.receipt}


def _flag(
    call: ToolCall, ledger: Ledger, ending: "Ending", losses: list["Loss"], environment: Environment
) -> str:
    """Record the loss, tell the owner, and return what the agent is told."""
    from operator_gate.judge import Verdict
    from operator_gate.records.notifying import notify
    from operator_gate.records.outcomes.activity import steps_of
    from operator_gate.rules.loss import SMALL_LOSS
    from operator_gate.snapshots.versions import UNLISTED, relative
    from operator_gate.world.strata_command import strata_command

    record = ending.record
    names = [relative(loss.change.path, record.root) for loss in losses]
    by_verb: dict[str, list[str]] = {}
    for loss, name in zip(losses[:_NAMED], names, strict=False):
        by_verb.setdefault(loss.verb, []).append(name)
    reason = "; ".join(f"{verb} {', '.join(some)}" for verb, some in by_verb.items())
    reason += f" and {len(losses) - _NAMED:,} more" if len(losses) > _NAMED else ""
    advice = _advice(losses, f"{strata_command(environment.variables)} undo {record.receipt}")
    if unlisted := [change.path for change in ending.details.changes if change.before == UNLISTED]:
        folder = relative(os.path.dirname(unlisted[0]), record.root)
        advice += f" Only some files of {folder} were listed, and the others have no copy."
    finding = SMALL_LOSS.finding(
        f"{reason}, which the gate had not foreseen", record.root, advice, tuple(names)
    )
    verdict = Verdict((finding,), tuple(steps_of(call, ledger.path)))
    extra = {"noticed": True, "receipt": record.receipt, "trash": record.id}
    flag = receipt("flag", call, verdict, extra, (Link("noticed", record.receipt),))
    ending.keep_as_loss([loss.change for loss in losses])
    (entry,) = ledger.append(flag._replace(handles=(*flag.handles, "noticed")))
    ending.keep_as_loss([loss.change for loss in losses], entry.id)
    notify(ledger.path, entry, environment)
    doubt = ", or one running beside it," * all(loss.change.uncertain for loss in losses)
    told = f"Strata noticed a loss (OP-S01): this call{doubt} {reason}."
    return visible(f"{safe(told, _LONGEST_LINE)} {advice}")


def _advice(losses: list["Loss"], command: str) -> str:
    befores = (loss.change.before for loss in losses)
    uncopied = [before.why_not_copied for before in befores if before and before.why_not_copied]
    if len(uncopied) == len(losses):
        return f"There is no copy ({uncopied[0]}). Tell the owner now."
    if any(loss.is_guarded for loss in losses):
        return f"Tell the owner now. Only they can take it back, with `{command}`."
    partial = f" {len(uncopied):,} of them have no copy ({uncopied[0]})." if uncopied else ""
    return f"That was not this session's work. Unless it was meant, run `{command}`.{partial}"
