"""The scenes that the story and a real stop have in common. Each checks what it claims."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from blake3 import blake3

from strata.errors import StrataError
from strata.ledger.format.frames import HASHED_SIZE
from strata.text import counted


class Scene(NamedTuple):
    title: str
    lines: list[str]  # one that starts with "$ " is a command; the rest is what came of it


def require(holds: object, claim: str) -> None:
    if not holds:
        raise StrataError(
            "demo_failed",
            f"This step of the demo did not hold: {claim}. Run `strata doctor` to find out why.",
        )


def rederived(receipt: Mapping[str, Any]) -> Scene:
    """Hash the frame's bytes again here, and compare with what the ledger says of them."""
    body = bytes.fromhex(receipt["salt"]) + receipt["body_text"].encode()
    header = bytes.fromhex(receipt["header"])
    body_hash, frame_hash = blake3(body).hexdigest(), blake3(header[:HASHED_SIZE]).hexdigest()
    require(body_hash.startswith(receipt["id"]), "the receipt's id is the hash of its body")
    require(body_hash in header.hex(), "the header commits to the body")
    require(frame_hash == receipt["hash"], "the frame's hash is the hash of its header")
    require(json.loads(receipt["body_text"]) == receipt["body"], "the body is what was hashed")
    return Scene(
        "Every decision has a receipt, which anyone can check from its own bytes",
        [
            f"$ strata receipt {receipt['id']}",
            f"BLAKE3 of its {len(body):,} bytes starts {body_hash[:16]}: that is its id.",
            f"BLAKE3 of its header starts {frame_hash[:16]}: the signed chain names that.",
        ],
    )


def walked_back(
    stop: Mapping[str, Any], found: Mapping[str, Any], walk: Mapping[str, Any]
) -> Scene:
    rules = [cause for cause in walk["causes"] if cause["kind"] == "rule"]
    require(stop["id"] in (item["id"] for item in found["items"]), "precedent lists the stop")
    require(stop["rule"] in (rule["id"] for rule in rules), "the walk reaches the stop's rule")
    return Scene(
        "A second agent finds it, and walks it back to its rule",
        [
            f"$ strata precedent --verdict stop --rule {stop['rule']}",
            f"{counted(found['total'], 'stop')}; the newest is {stop['id']}, from {stop['host']}.",
            f"$ strata causal-walk {stop['id']}",
            *(f"{rule['why'].capitalize()}: {rule['summary']}" for rule in rules),
        ],
    )


def verdict_of(report: Mapping[str, Any]) -> list[str]:
    return [f"{report['verdict']}: {counted(report['frames'], 'frame')}", *report["problems"][:1]]
