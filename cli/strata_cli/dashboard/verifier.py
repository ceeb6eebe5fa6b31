"""The ledger's page, and the verdict that every page shows. Verifying here writes nothing."""

import re

from strata.ledger import Ledger
from strata.ledger.verification.origins import former_head
from strata.ledger.verification.verify import verify
from strata.maintenance.status import (
    check_head,
    check_history,
    check_key_and_disk,
    last_verification,
    list_keys,
    list_segments,
)
from strata.record import Json
from strata.times import format_time, now
from strata_cli.dashboard.paging import Page, Query
from strata_cli.views.reading import ForgivingIndex

_VERIFIED_UNASKED = 20_000  # frames: so few are checked sooner than a person notices


class Verifier:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._report: Json | None = None
        self._head: Json = {}  # of the log that the report is about
        self._history: Json = {}
        self._verify(asked=False)

    def health(self, index: ForgivingIndex) -> Json:
        """Add to what the index has met the checks that `strata status` makes."""
        head = check_head(self._ledger)
        # It was repaired, restored or ruined, or an older copy was put in its place.
        if head["origin"] != self._head["origin"] or head["frames"] < self._head["frames"]:
            self._report = None
            self._verify(asked=False)
        self._head = head
        found = index.health(self._latest())
        signed = former_head(self._ledger.files)
        checks = check_key_and_disk(self._ledger, signed) if signed else []
        if signed and (found["ok"] or not self._history["ok"]):  # damage may hide a rollback
            checks.append(self._history)
        return found | {"checks": checks, "failed": [each for each in checks if not each["ok"]]}

    def page(self, index: ForgivingIndex, query: Query) -> Json:
        self._verify(asked="verify" in query)
        segments = index.attempt(lambda: list_segments(self._ledger), [])
        problems = " ".join((self._latest() or {}).get("problems", ()))
        marked = [each | {"damaged": _is_named(each, problems)} for each in reversed(segments)]
        return {
            "store": self._ledger.path,
            "segments": Page.asked_for(query).of(marked),
            "signers": index.attempt(lambda: list_keys(self._ledger), []),
        }

    def _latest(self) -> Json | None:
        """Return the newer of this run's verdict and the one that a command left."""
        reports = filter(None, (self._report, last_verification(self._ledger)))
        return max(reports, key=lambda report: report["time"], default=None)

    def _verify(self, *, asked: bool) -> None:
        self._head = check_head(self._ledger)
        self._history = check_history(self._ledger)
        if asked or self._head["frames"] <= _VERIFIED_UNASKED:
            self._report = verify(self._ledger.path, missing_ok=True) | {"time": format_time(now())}


def _is_named(segment: Json, problems: str) -> bool:
    """The verifier names a fault by its segment's file, or by its frame's number."""
    own = range(segment["first_frame"], segment["first_frame"] + segment["frames"])
    frames = map(int, re.findall(r"\bframe (\d+)", problems))
    return segment["name"] in problems or any(frame in own for frame in frames)
