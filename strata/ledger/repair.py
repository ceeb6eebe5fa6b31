"""Building a sound log from a damaged one, which is kept aside."""

import os
from itertools import islice

from strata.errors import StrataError
from strata.ledger.building import Builder, replace_log, replacing, start_building
from strata.ledger.erasure import Targets, forget_record
from strata.ledger.keys import PrivateKey, find_key, new_key
from strata.ledger.ledger import Ledger, Writing
from strata.ledger.origins import recovery_record
from strata.ledger.salvage import Salvage, Saved
from strata.ledger.segments import closes, format_seal
from strata.ledger.succession import verifier_key
from strata.ledger.verify import verify
from strata.record import Json

_MAX_LISTED = 1000  # losses that the recovery frame names one by one
_TARGETS_A_FRAME = 20_000


def plan(ledger: Ledger) -> Json:
    """Say what is damaged and what a repair would keep, changing nothing."""
    report = verify(ledger.path, missing_ok=True)
    found = {"needed": not report["ok"], **{k: report[k] for k in ("verdict", "problems")}}
    return found | (_count(Salvage(ledger.files)) if found["needed"] else {})


def repair(ledger: Ledger, confirmed: Json | None = None) -> Json:
    """Carry out the plan. If it would now lose more than the one `confirmed`, refuse."""
    if not (planned := plan(ledger))["needed"]:
        return planned
    with replacing(ledger.path, ledger.timeout):
        salvage = Salvage(ledger.files)
        counts = _count(salvage)
        losses = {name: counts[name] for name in ("lost", "lost_frames", "lost_bodies")}
        if confirmed and any(confirmed.get(name) != losses[name] for name in losses):
            raise StrataError("plan_changed", "The damage has changed. Run `strata repair` again.")
        rebuilding = Rebuilding(ledger.path, salvage)
        more = losses | {"unproven": counts["unproven"], "verdict": planned["verdict"]}
        builder = rebuilding.builder
        builder.append(recovery_record("repair", salvage.signed, rebuilding.unchanged, more))
        builder.finish(rebuilding.key)
        kept_aside = replace_log(ledger.path)
    return (planned | counts) | {
        "receipt": builder.head.epoch.hex(),
        "origin": builder.head.origin,
        "key": str(verifier_key(builder.head)),
        "takeover": rebuilding.took_over,
        "kept_aside": kept_aside,
    }


def accept_rollback(ledger: Ledger) -> Json:
    """Go on from an older copy that was put in place, under a new origin."""
    with Writing(ledger) as writer:
        [frame] = writer.append(recovery_record("rollback", writer.head, writer.head.frames))
    return {"receipt": frame.id, "origin": writer.head.origin}


def _count(salvage: Salvage) -> Json:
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


class Rebuilding:
    """Copies what was saved. Up to the first lost header, every hash and seal stays as it was."""

    def __init__(self, store: str, salvage: Salvage) -> None:
        self.unchanged, self.took_over = 0, False
        self._store, self._blank = store, Targets()
        files, old = start_building(store), salvage.head
        self.key: PrivateKey = (old and find_key(store, old.key)) or new_key(store)
        self.builder = Builder(files, old.log_id if old else os.urandom(16), self._first(salvage))
        for scan, saved in salvage.segments():
            self._copy(saved)
            if scan.seal and closes(scan.seal, self.builder.head):
                self.builder.seal(scan.seal.raw)
            elif saved:
                self._seal()
        if self.builder.head.key != self.key.public:
            self._seal()
        self._forget()

    def _first(self, salvage: Salvage) -> bytes:
        keys = (scan.seal.key for scan in salvage.scans() if scan.seal)
        return next(keys, salvage.head.key if salvage.head else self.key.public)

    def _copy(self, saved: list[Saved]) -> None:
        for frame, body in saved:
            before = self.builder.head
            if body is None:
                self._blank[frame.id], body = (before.segment, before.offset), bytes(frame.length)
            self.builder.add([(frame.time, frame.kind, frame.flags, body, frame.commitment)])
            self.unchanged += self.builder.head.hash == frame.hash

    def _seal(self) -> None:
        signer = find_key(self._store, self.builder.head.key)
        self.took_over |= signer is None
        self.builder.seal(format_seal(self.builder.head, signer or self.key, self.key.public))

    def _forget(self) -> None:
        """Start the list of erasures again, since the old forget frames name the old places."""
        targets, previous = iter(self._blank.items()), (0, 0)
        is_owed = bool(self.builder.head.forget_segment)
        while (batch := dict(islice(targets, _TARGETS_A_FRAME))) or is_owed:
            self.builder.append(forget_record(batch, previous, {"by": "repair"}))
            previous = self.builder.head.forget_segment, self.builder.head.forget_offset
            is_owed = False
            self._seal()
