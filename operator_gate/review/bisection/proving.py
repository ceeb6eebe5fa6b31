"""A bisection from its start to its record: plan, ask, search, and write the proof down."""

import tempfile
from typing import Literal, TypedDict

from operator_gate.review.bisection.candidates import Candidate
from operator_gate.review.bisection.halving import Unproven
from operator_gate.review.bisection.plan import Plan, make_plan
from operator_gate.review.bisection.rebuilt_copy import RebuiltCopy
from operator_gate.review.bisection.search import Dialogue, Search
from operator_gate.values import safe
from strata.causes import handles
from strata.causes.commits import find_commit
from strata.errors import StrataError
from strata.index import Index, calls
from strata.record import Entry, Link, Record
from strata.system import paths


class Proven(TypedDict):
    receipt: str | None  # of the call; None for what was done outside an agent
    paths: list[str]
    by: Literal["call", "commit", "outside"]
    commit: str | None
    command: str | None  # of the call
    summary: str
    proof: str  # the id of the proof's own record


class Bisection(TypedDict):
    proven: Proven | None
    runs: int
    candidates: int
    unprovenBecause: str | None


def bisect(
    index: Index, failed: Entry | None, start: str, command: str | None, dialogue: Dialogue
) -> Bisection:
    """Find the change that caused a recorded failure, which `start` named."""
    search, count = None, 0
    try:
        plan = make_plan(index, failed, start, command)
        count = len(plan.changes)
        dialogue.confirm(plan)
        with tempfile.TemporaryDirectory(prefix="strata-bisect-") as scratch:
            copy = RebuiltCopy(index.ledger, plan.past, plan.root, paths.realpath(scratch))
            search = Search(plan, copy, dialogue)
            culprit, files = search.find()
        proven = _record(index, plan, culprit, list(files), search.runs)
    except StrataError as error:
        if error.code not in ("unproven", "expired", "no_state"):
            raise
        runs = search.runs if search else 0
        return {"proven": None, "runs": runs, "candidates": count, "unprovenBecause": error.message}
    return {"proven": proven, "runs": search.runs, "candidates": count, "unprovenBecause": None}


def _maker(index: Index, culprit: Candidate, files: list[str]) -> tuple[Entry, Entry] | None:
    """Return the receipt and the outcome of the call that made the change, if one did."""
    makers = []
    for receipt in culprit.calls:
        ends = [each for each in calls.outcomes_of(index, receipt) if "change" in each.record.data]
        for outcome in (each for each in ends if not each.record.data.get("outside")):
            listed = [c for c in outcome.record.data.get("changes", ()) if c["path"] in files]
            is_sure = not any(change.get("uncertain") for change in listed)
            if is_sure and (listed or len(culprit.calls) == 1):
                makers.append((receipt, outcome))
                break
    if culprit.calls and len(makers) != 1:
        raise Unproven(
            f"A change to {', '.join(files[:5])} causes the failure, but it is not certain who "
            f"made it. These calls were running: {', '.join(call.id for call in culprit.calls)}."
        )
    return makers[0] if makers else None


def _record(index: Index, plan: Plan, culprit: Candidate, files: list[str], runs: int) -> Proven:
    receipt, change = _maker(index, culprit, files) or (None, None)
    if culprit.commit:
        change = find_commit(index, culprit.commit) or change
    elif change is None:
        wanted = [handles.outside(plan.root), handles.file(files[0])]
        change = next(
            index.select(["outcome"], wanted, culprit.time, plan.failed.time, oldest_first=True),
            None,
        )
    what = culprit._replace(calls=(receipt,) if receipt else ()).name
    summary = f"{what} broke {plan.test or plan.failed.record.data['failure']['check']['runner']}"
    proof = {
        "failure": plan.failed.id,
        "test": plan.test,
        "receipt": receipt and receipt.id,
        "change": change and change.id,
        "commit": culprit.commit,
        "paths": [safe(path, 4096) for path in files],
        "made": min(culprit.time, plan.failed.time),
        "runs": runs,
    }
    links = [Link("explains", plan.failed.id), Link("explains", plan.call.id)]
    links += [Link("caused_by", each.id) for each in (receipt, change) if each]
    data = {"root": plan.root, "success": True, "proof": proof}
    record = Record("outcome", summary, data, (handles.proof(plan.root),), tuple(links))
    (entry,) = index.ledger.append(record)
    return {
        "receipt": receipt.id if receipt else None,
        "paths": files,
        "by": "commit" if culprit.commit else "call" if receipt else "outside",
        "commit": culprit.commit,
        "command": receipt.record.data["command"] if receipt else None,
        "summary": summary,
        "proof": entry.id,
    }
