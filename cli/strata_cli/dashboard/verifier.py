"""The ledger's page, and the verdict that every page shows. Verifying here writes nothing."""

from collections.abc import Mapping

from strata.ledger import Ledger
from strata.ledger.verification.verify import verify
from strata.maintenance.status import check_head, last_verification, list_keys, list_segments
from strata.record import Json
from strata.times import format_time, now
from strata_cli.views.reading import ForgivingIndex

_VERIFIED_UNASKED = 20_000  # frames: so few are checked sooner than a person notices


class Verifier:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._report: Json | None = None
        self._origin: str | None = None  # of the log that the report is about
        self._verify(asked=False)

    def latest(self) -> Json | None:
        """Return the newer of this run's verdict and the one that a command left."""
        if check_head(self._ledger)["origin"] != self._origin:  # repaired, restored or ruined
            self._report = None
            self._verify(asked=False)
        reports = filter(None, (self._report, last_verification(self._ledger)))
        return max(reports, key=lambda report: report["time"], default=None)

    def page(self, index: ForgivingIndex, query: Mapping[str, str]) -> Json:
        self._verify(asked="verify" in query)
        return {
            "store": self._ledger.path,
            "segments": index.attempt(lambda: list_segments(self._ledger), []),
            "signers": index.attempt(lambda: list_keys(self._ledger), []),
        }

    def _verify(self, *, asked: bool) -> None:
        head = check_head(self._ledger)
        self._origin = head["origin"]
        if asked or head["frames"] <= _VERIFIED_UNASKED:
            self._report = verify(self._ledger.path, missing_ok=True) | {"time": format_time(now())}
