"""Append a call's outcome. This is the post-tool hook's path: an ordinary call opens no index."""

from collections.abc import Sequence
from typing import NamedTuple

from operator_gate.call import Shell, ToolCall
from operator_gate.effects import Step
from operator_gate.records.outcomes import reflog
from operator_gate.records.outcomes.activity import Activity, activities_of, steps_of
from operator_gate.records.outcomes.observed import MAX_FILES, Observed
from operator_gate.records.receipts import call_key
from strata.causes import handles
from strata.ledger import Ledger
from strata.record import Entry, Json, Link, Record
from strata.secrets import mask
from strata.text import shorten

_QUOTING = ("passed", "failure")
_REWRITING = frozenset({"checkout", "restore", "reset", "stash"})


class CallResult(NamedTuple):
    """What the host says of a finished call."""

    exit_code: int | None = None
    failed: bool = False
    output: str = ""


def record_outcome(
    call: ToolCall,
    result: CallResult,
    ledger: Ledger,
    observed: Observed | None = None,
    steps: list[Step] | None = None,
) -> list[Entry]:
    """Append, as one commit, a record of each change and each check, or else of the bare result.

    A caller that has already read the call gives its `steps`.
    """
    result = result._replace(failed=result.failed or bool(result.exit_code))
    everywhere = activities_of(call, steps or steps_of(call, ledger.path))
    facts: list[Json] = []
    for activity in everywhere:
        if observed:
            _add_observed(activity, observed)
        pair = [_change(call, result, activity, ledger), _check(call, result, activity)]
        ordered = reversed(pair) if activity.changed_after_check else pair
        facts += [{"root": activity.root, **fact} for fact in ordered if fact]
    facts = facts or [{"root": everywhere[0].root}]
    if observed:
        facts[0] |= observed.data
        facts[:0] = (_outside(root, files) for root, files in observed.outside.items() if files)
    return ledger.append(*(_record(call, result, fact) for fact in facts))


def _add_observed(activity: Activity, observed: Observed) -> None:
    """Where the whole project was watched, what was seen replaces what the command suggested."""
    start = activity.root.rstrip("/") + "/"
    seen = [path.removeprefix(start) for path in observed.files if path.startswith(start)]
    if seen and not activity.files and activity.checks:
        activity.changed_after_check = True  # a check's own output is not what broke it
    is_whole = activity.root == observed.root and "state" in observed.data
    activity.files = seen if is_whole else activity.files + seen


def _outside(root: str, files: Sequence[str]) -> Json:
    named = {"files": [mask(path) for path in files], "packages": [], "commits": []}
    return {"root": root, "change": "outside", "outside": True, **named}


def _change(call: ToolCall, result: CallResult, activity: Activity, ledger: Ledger) -> Json | None:
    is_shell = isinstance(call.action, Shell)
    if result.failed and not is_shell:
        return None
    moved: Json = {"commits": [], "files": []}
    if any(map(reflog.moves_head, activity.git)):
        from operator_gate.records.outcomes.history import head_changes

        moved = head_changes(activity, f"call:{call_key(call)}", ledger)
    files = list(dict.fromkeys(moved["files"] + activity.files))[:MAX_FILES]
    kinds = (
        ("install", activity.packages is not None),
        ("checkout", moved["files"] or (files and _REWRITING.intersection(activity.git))),
        ("write" if is_shell else "edit", files),
        ("commit", moved["commits"]),
    )
    change = next((kind for kind, applies in kinds if applies), None)
    if change is None:
        return None
    return {
        "change": change,
        "files": [mask(path) for path in files],
        "packages": [shorten(mask(name), 100) for name in (activity.packages or [])[:MAX_FILES]],
        "commits": moved["commits"],
    }


def _check(call: ToolCall, result: CallResult, activity: Activity) -> Json | None:
    if not isinstance(call.action, Shell) or not (activity.checks or activity.programs):
        return None
    from operator_gate.records.outcomes.checked import judge_checks

    inputs = call.input or {}
    still_running = inputs.get("run_in_background") or inputs.get("is_background")
    unknown = still_running or (result.exit_code is None and not result.failed)
    exit_ok = None if unknown else not result.failed
    verdict = judge_checks(activity, call.action.command, result.output, exit_ok)
    if not verdict:
        return None
    from operator_gate.records.masking import Masker

    masker = Masker(call.action)  # a check's arguments and test ids may hold the call's secrets
    quoting = {key: masker.within(value) for key, value in verdict.items() if key in _QUOTING}
    return {**verdict, **quoting, "head": reflog.head(activity.root)}


def _record(call: ToolCall, result: CallResult, fact: Json) -> Record:
    if fact.get("outside"):
        result = CallResult()
    failed = result.failed or "failure" in fact
    data = {
        "tool": shorten(call.tool, 100),
        "host": call.host,
        "session": shorten(call.session, 100),
        "success": not failed,
        "exit_code": result.exit_code,
        **fact,
    }
    receipt = f"call:{call_key(call)}"
    found_by = (receipt, *handles.of_outcome(data))
    return Record("outcome", _summary(fact, result), data, found_by, (Link("call", receipt),))


def _summary(fact: Json, result: CallResult) -> str:
    """Say what happened. The command is in the call's receipt."""
    if failure := fact.get("failure"):
        named = failure["tests"] or [f"{path}:{line}" for path, line in failure["frames"][:1]]
        return _listing(f"{failure['check']['runner']} failed", named)
    if "passed" in fact:
        return _listing("passed", [check["runner"] for check in fact["passed"]])
    if fact.get("outside"):
        return _listing("changed", fact["files"])
    if "change" in fact:
        commits = [sha[:7] for sha in fact["commits"]]
        return _listing(fact["change"], fact["packages"] or fact["files"] or commits)
    return "the call failed" if result.failed else "the call finished"


def _listing(lead: str, names: list[str]) -> str:
    more = f" and {len(names) - 2} more" if len(names) > 2 else ""
    return f"{lead}: {', '.join(names[:2])}{more}" if names else lead
