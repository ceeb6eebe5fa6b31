"""Follow the newest real stop. Nothing is run or permitted, and no file is written."""

from collections.abc import Iterator, Mapping
from typing import Any

from operator_gate.records.precedent import precedent
from strata.causes.walk import causal_walk
from strata.errors import StrataError
from strata.index import Index
from strata.ledger.verification.proofs import receipt
from strata.ledger.verification.verify import verify
from strata_cli.demo.scenes import Scene, rederived, require, verdict_of, walked_back
from strata_cli.views.decisions import aftermath


def follow_last(index: Index) -> Iterator[Scene]:
    index.go_private()
    stops = precedent(index, verdict="stop", limit=1)["items"]
    if not stops:
        raise StrataError(
            "no_stop",
            "The gate has stopped nothing on this machine yet. "
            "Run `strata demo` for a made-up stop, or `strata init` to guard your agents.",
        )
    stop = stops[0]
    entry = index.get(stop["id"], ["stop"])
    yield _stopped(stop)
    yield rederived(receipt(index.ledger, entry))
    found = precedent(index, verdict="stop", rule=stop["rule"], limit=1)
    yield walked_back(stop, found, causal_walk(index, stop["id"]))
    yield _answered(stop, aftermath(index, entry))
    report = verify(index.ledger.path)
    yield Scene("The ledger that holds it is verified", ["$ strata-verify", *verdict_of(report)])
    require(report["ok"], "the ledger verifies")


def _stopped(stop: Mapping[str, Any]) -> Scene:
    lines = [f"At {stop['time'][:19]}Z, in {stop['cwd']}:", f"$ {stop['command']}"]
    for finding in stop["findings"]:
        lines.append(f"{finding['rule']}: {finding['reason']}")
        lines += (f"  {path}" for path in finding["paths"])
    return Scene(f"{stop['host']} was stopped", lines)


def _answered(stop: Mapping[str, Any], after: Mapping[str, Any]) -> Scene:
    lines = [f"{event['time'][:19]}Z  {event['id']}  {event['what']}" for event in after["events"]]
    if after["can_permit"]:
        lines.append(f"To let it run once: strata allow {stop['id']}")
    if after["can_undo"]:
        lines.append(f"To bring back what it took: strata undo {stop['id']}")
    return Scene("What became of it", lines or ["No permit can answer this stop."])
