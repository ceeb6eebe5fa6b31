"""Append a call's outcome. This is the post-tool hook's path: an ordinary call opens no index."""

from typing import NamedTuple

from operator_gate.call import Shell, ToolCall
from operator_gate.records.outcomes import reflog
from operator_gate.records.outcomes.activity import Deeds, deeds_of
from operator_gate.records.receipts import call_key
from strata.causes import handles
from strata.ledger import Ledger
from strata.record import Entry, Json, Link, Record
from strata.secrets import mask
from strata.text import shorten

MAX_FILES = 200
_REWRITING = frozenset({"checkout", "restore", "reset", "stash"})


class CallResult(NamedTuple):
    """What the host says of a finished call."""

    exit_code: int | None = None
    failed: bool = False
    output: str = ""


def record_outcome(call: ToolCall, result: CallResult, ledger: Ledger) -> list[Entry]:
    """Append, as one commit, a record of each change and each check, or else of the bare result."""
    result = result._replace(failed=result.failed or bool(result.exit_code))
    everywhere = deeds_of(call, ledger.path)
    facts: list[Json] = []
    for deeds in everywhere:
        pair = [_change(call, result, deeds, ledger), _check(call, result, deeds)]
        ordered = reversed(pair) if deeds.changed_after_check else pair
        facts += [{"root": deeds.root, **fact} for fact in ordered if fact]
    bare = [{"root": everywhere[0].root}]
    return ledger.append(*(_record(call, result, fact) for fact in facts or bare))


def _change(call: ToolCall, result: CallResult, deeds: Deeds, ledger: Ledger) -> Json | None:
    is_shell = isinstance(call.action, Shell)
    if result.failed and not is_shell:
        return None
    moved: Json = {"commits": [], "files": []}
    if any(map(reflog.moves_head, deeds.git)):
        from operator_gate.records.outcomes.history import head_changes

        moved = head_changes(deeds, f"call:{call_key(call)}", ledger)
    files = list(dict.fromkeys(moved["files"] + deeds.files))[:MAX_FILES]
    kinds = (
        ("install", deeds.packages is not None),
        ("checkout", moved["files"] or (files and _REWRITING.intersection(deeds.git))),
        ("write" if is_shell else "edit", files),
        ("commit", moved["commits"]),
    )
    change = next((kind for kind, applies in kinds if applies), None)
    if change is None:
        return None
    return {
        "change": change,
        "files": [mask(path) for path in files],
        "packages": [shorten(mask(name), 100) for name in (deeds.packages or [])[:MAX_FILES]],
        "commits": moved["commits"],
    }


def _check(call: ToolCall, result: CallResult, deeds: Deeds) -> Json | None:
    if not isinstance(call.action, Shell) or not (deeds.checks or deeds.programs):
        return None
    from operator_gate.records.outcomes.checked import judge_checks

    inputs = call.input or {}
    still_running = inputs.get("run_in_background") or inputs.get("is_background")
    unknown = still_running or (result.exit_code is None and not result.failed)
    exit_ok = None if unknown else not result.failed
    verdict = judge_checks(deeds, call.action.command, result.output, exit_ok)
    return verdict and {**verdict, "head": reflog.head(deeds.root)}


def _record(call: ToolCall, result: CallResult, fact: Json) -> Record:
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
    if "change" in fact:
        commits = [sha[:7] for sha in fact["commits"]]
        return _listing(fact["change"], fact["packages"] or fact["files"] or commits)
    return "the call failed" if result.failed else "the call finished"


def _listing(lead: str, names: list[str]) -> str:
    more = f" and {len(names) - 2} more" if len(names) > 2 else ""
    return f"{lead}: {', '.join(names[:2])}{more}" if names else lead
