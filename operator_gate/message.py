"""What a stopped agent is told, in at most ten lines."""

from collections.abc import Sequence

from operator_gate.records.redaction import safe
from operator_gate.rules import all_rules, traits
from operator_gate.rules.rule import Finding
from strata.text import visible

_EXPLAINED = 4
_NAMED_PATHS = 8
_LONGEST_LINE = 700


def stop_message(findings: Sequence[Finding], receipt: str | None) -> str:
    stops = [finding for finding in findings if finding.stops]
    firsts: dict[str, Finding] = {}
    for stop in stops:
        firsts.setdefault(stop.rule, stop)
    # Each rule gets a line before any gets a second.
    seconds = (stop for stop in stops if stop is not firsts[stop.rule])
    deciding, *others = [*firsts.values(), *seconds][:_EXPLAINED]
    lines = [f"Strata stopped this call. {_explain(deciding)}"]
    lines += [f"Also {_explain(finding)}" for finding in others]
    if unexplained := list(firsts)[_EXPLAINED:]:
        lines.append(f"Also {', '.join(unexplained)}.")
    said = " ".join(lines)
    paths = list(dict.fromkeys(path for stop in stops for path in stop.paths))
    if any(path not in said for path in paths[:_NAMED_PATHS]):
        more = " and more" if len(paths) > _NAMED_PATHS else ""
        lines.append(f"At stake: {', '.join(paths[:_NAMED_PATHS])}{more}")
    if deciding.step and deciding.step.via:
        lines.append(f"Seen through: {' > '.join(deciding.step.via)}")
    lines.append(f"Way forward: {deciding.advice}")
    if receipt:
        lines.append(f"Receipt {receipt}. {_appeal(stops, receipt)}")
    return "\n".join(visible(safe(line, _LONGEST_LINE)) for line in lines)


def _explain(finding: Finding) -> str:
    rule = all_rules().get(finding.rule)
    name = f"{finding.rule} ({rule.name})" if rule else finding.rule
    return f"{name}: {finding.reason.rstrip('.')}."


def _appeal(stops: Sequence[Finding], receipt: str) -> str:
    if any(traits(stop.rule).owner_only for stop in stops):
        return "No permit covers this: only the owner can do it, at their own terminal."
    return (
        f"If this is really wanted, ask the owner to run `strata allow {receipt}` at their own "
        "terminal, then resend the same call."
    )
