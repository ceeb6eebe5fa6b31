"""What the gate answers, and the words in which the agent and the owner are told."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from operator_gate.rules import all_rules, traits
from operator_gate.rules.rule import Finding
from operator_gate.values import safe
from strata.record import Entry
from strata.text import visible
from strata.times import format_time

NO_LOCAL_LOSS = "Undo will NOT be possible: it covers local work only, and none was found at risk."
_EXPLAINED = 4
_NAMED_PATHS = 8
_LONGEST_LINE = 700
_LONGEST_FOR_OWNER = 240


class Decision(NamedTuple):
    stop: bool
    message: str = ""  # why it was stopped, or a warning on a call that runs
    receipt: str | None = None
    ask: bool = False  # a stop that the host is to put to the owner, in the words of `message`
    notice: str = ""  # one line about a stop, for the owner's screen


def stopped(
    findings: Sequence[Finding], receipt: str | None, *, offers_to_ask: bool = False
) -> Decision:
    """Tell the agent in at most ten lines, and the owner in one."""
    stops = [finding for finding in findings if finding.stops]
    first, *lines = _explained(stops)
    deciding, notice = stops[0], safe(f"Strata stopped a call. {first}", _LONGEST_FOR_OWNER)
    lines.insert(0, f"Strata stopped this call. {first}")
    if deciding.step and deciding.step.via:
        lines.append(f"Runs through: {' > '.join(deciding.step.via)}")
    lines.append(f"Way forward: {deciding.advice}")
    if receipt and any(traits(stop.rule).owner_only for stop in stops):
        lines.append(f"Receipt {receipt}. {_NO_PERMIT}")
    elif receipt:
        appeal = _RESEND_TO_ASK if offers_to_ask else _ASK_FOR_PERMIT
        lines.append(f"Receipt {receipt}. {appeal.format(receipt)}")
        notice += f" To permit it: strata allow {receipt}"
    return Decision(True, _printable(lines, _LONGEST_LINE), receipt, notice=visible(notice))


_NO_PERMIT = "No permit covers this: only the owner can do it, at their own terminal."
_ASK_FOR_PERMIT = (
    "If this is really wanted, ask the owner to run `strata allow {}` at their own terminal, "
    "then resend the same call."
)
_RESEND_TO_ASK = (
    "If this is really wanted, send the same call again, and the owner will be asked. "
    "They can also run `strata allow {}` at their own terminal."
)


def question(findings: Sequence[Finding], receipt: Entry) -> Decision:
    """Ask the owner in at most ten lines. A host may cut them, so the way back comes early."""
    first, *others = _explained([finding for finding in findings if finding.stops])
    undo = receipt.record.data.get("undo") or {"possible": False, "summary": NO_LOCAL_LOSS}
    way_back = undo["summary"]
    if undo["possible"]:
        time = format_time(receipt.time)[11:19]
        way_back = (
            f"This can be undone with `strata undo {receipt.id}`, from a copy made at {time} UTC. "
            "Later changes are not in that copy."
        )
    lines = [f"Strata: run this once? {first}", way_back, *others]
    return Decision(True, _printable(lines, _LONGEST_FOR_OWNER), receipt.id, ask=True)


def warning(fault: Finding) -> str:
    return visible(safe(f"Strata let this call run, but has a fault (OP-ERR): {fault.reason}"))


def _explained(stops: Sequence[Finding]) -> list[str]:
    """Return at most six lines, with the deciding finding first."""
    firsts: dict[str, Finding] = {}
    for stop in stops:
        firsts.setdefault(stop.rule, stop)
    # Each rule gets a line before any gets a second.
    seconds = [stop for stop in stops if stop is not firsts[stop.rule]]
    deciding, *others = [*firsts.values(), *seconds][:_EXPLAINED]
    lines = [_explain(deciding), *(f"Also {_explain(finding)}" for finding in others)]
    if unexplained := list(firsts)[_EXPLAINED:]:
        lines.append(f"Also {', '.join(unexplained)}.")
    elif len(stops) > _EXPLAINED:
        lines.append(f"Also {len(stops) - _EXPLAINED:,} more like these.")
    said = " ".join(lines)
    paths = list(dict.fromkeys(path for stop in stops for path in stop.paths))
    if any(path not in said for path in paths[:_NAMED_PATHS]):
        more = " and more" if len(paths) > _NAMED_PATHS else ""
        lines.append(f"At risk: {', '.join(paths[:_NAMED_PATHS])}{more}")
    return lines


def _explain(finding: Finding) -> str:
    rule = all_rules().get(finding.rule)
    name = f"{finding.rule} ({rule.name})" if rule else finding.rule
    return f"{name}: {finding.reason}{'' if finding.reason.endswith(('.', '?')) else '.'}"


def _printable(lines: Iterable[str], longest: int) -> str:
    return "\n".join(visible(safe(line, longest)) for line in lines)
