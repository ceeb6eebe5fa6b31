"""Building a sound log from a damaged one, which is kept aside."""

from typing import NotRequired, TypedDict

from strata.errors import StrataError
from strata.ledger.building import replace_log, replacing
from strata.ledger.ledger import Ledger, Writing
from strata.ledger.verification.origins import recovery_record
from strata.ledger.verification.succession import verifier_key
from strata.ledger.verification.verify import verify
from strata.maintenance.rebuilding import Rebuilding
from strata.maintenance.rollback import find_rollback
from strata.maintenance.salvage import Salvage
from strata.record import Json

_MAX_LISTED = 1000  # losses that the recovery frame names one by one


class Salvaged(TypedDict, total=False):
    """What a repair keeps and loses."""

    keeps: int
    unproven: int
    lost: int
    lost_frames: list[list[int]]
    lost_bodies: list[str]
    voids_handover: bool
    end_known: bool


class Repair(Salvaged):
    """A plan, and once it has been carried out, its receipt."""

    needed: bool
    verdict: str
    problems: list[str]
    rolled_back: NotRequired[bool]
    receipt: NotRequired[str]
    origin: NotRequired[str]
    key: NotRequired[str]
    takeover: NotRequired[bool]
    kept_aside: NotRequired[str | None]


def plan(ledger: Ledger) -> Repair:
    """Say what is damaged and what a repair would keep, changing nothing."""
    report = verify(ledger.path, missing_ok=True)
    found: Repair = {
        "needed": not report["ok"],
        "verdict": report["verdict"],
        "problems": report["problems"],
    }
    if found["needed"]:
        return {**found, **_count(Salvage(ledger.files))}
    return {**found, "rolled_back": find_rollback(ledger) is not None}


def repair(ledger: Ledger, confirmed: Repair | None = None) -> Repair:
    """Carry out the plan. If it would now lose more than the one `confirmed`, refuse."""
    if not (planned := plan(ledger))["needed"]:
        return planned
    with replacing(ledger.path, ledger.timeout):
        salvage = Salvage(ledger.files)
        counts = _count(salvage)
        losses = {name: counts.get(name) for name in ("lost", "lost_frames", "lost_bodies")}
        if confirmed and any(confirmed.get(name) != losses[name] for name in losses):
            raise StrataError("plan_changed", "The damage has changed. Run `strata repair` again.")
        rebuilding = Rebuilding(ledger.path, salvage)
        more = losses | {"unproven": counts["unproven"], "verdict": planned["verdict"]}
        builder = rebuilding.builder
        builder.append(recovery_record("repair", salvage.signed, rebuilding.unchanged, more))
        builder.finish(rebuilding.key)
        kept_aside = replace_log(ledger.path)
    return {
        **planned,
        **counts,
        "receipt": builder.head.epoch.hex(),
        "origin": builder.head.origin,
        "key": str(verifier_key(builder.head)),
        "takeover": rebuilding.took_over,
        "kept_aside": kept_aside,
    }


def accept_rollback(ledger: Ledger) -> Json:
    """Go on from an older copy that was put in place, under a new origin."""
    ledger.require_head()
    with Writing(ledger) as writer:
        [frame] = writer.append(recovery_record("rollback", writer.head, writer.head.frames))
    return {"receipt": frame.id, "origin": writer.head.origin}


def _count(salvage: Salvage) -> Salvaged:
    gaps, bodies, kept, unproven, expected = [], [], 0, 0, 0
    voids_handover = False  # a seal that changed the key holds only while all before it stands
    reach = max((head.frames for head in (salvage.signed, salvage.head) if head), default=0)
    for scan, saved in salvage.segments():
        unproven += scan.unproven
        reach = max(reach, scan.seal.frames if scan.seal else 0)
        for frame, body in saved:
            if frame.seq > expected:
                gaps.append([expected, frame.seq - 1])
            expected = frame.seq + 1
            if body is None and frame.id not in salvage.erased:
                bodies.append(frame.id)
            else:
                kept += 1
        if scan.seal and scan.seal.successor != scan.seal.key:
            voids_handover |= bool(gaps) or expected < scan.seal.frames
    if reach > expected:
        gaps.append([expected, reach - 1])
    return {
        "keeps": kept,
        "unproven": unproven,
        "lost": len(bodies) + sum(last - first + 1 for first, last in gaps),
        "lost_frames": gaps[:_MAX_LISTED],
        "lost_bodies": bodies[:_MAX_LISTED],
        "voids_handover": voids_handover,
        "end_known": salvage.signed is not None,
    }
