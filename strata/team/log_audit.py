"""Checking all that the database holds of one log, and telling its story."""

from collections.abc import Iterator

from strata.kinds import PERMANENT
from strata.ledger.format.signed_notes import VerifierKey
from strata.record import Entry, Json
from strata.team.chain_audit import ChainAudit, Fault
from strata.team.database import Connection, stream_rows
from strata.team.lines import Line
from strata.team.records import check
from strata.team.seen import Sighting
from strata.text import counted
from strata.times import format_time

_RECORDS = """
SELECT r.*, (SELECT header FROM strata.frames WHERE line = r.line AND seq = r.seq) AS chained
FROM strata.records r WHERE line = %(line)s
"""
_COMMON_FRAMES = """
SELECT coalesce(min(old.seq), %(size)s) FROM strata.frames old
WHERE line = %(old)s AND NOT EXISTS (
    SELECT FROM strata.frames WHERE line = %(new)s AND seq = old.seq AND header = old.header)
"""
_RECOVERIES = {
    "restore": "was restored from a backup",
    "repair": "was repaired",
    "rollback": "went on from an older or cloned copy",
}


class LogAudit:
    """`faults` holds each line's first, by origin; `good` how far its chain is sound."""

    def __init__(
        self, connection: Connection, lines: list[Line], seen: dict[str, Sighting]
    ) -> None:
        self.faults: dict[str, Fault] = {}
        self.good: dict[str, int] = {}
        self._connection, self._lines = connection, lines
        self._held: set[str] = set()
        self._erasable: set[str] = set()
        self._erased: set[str] = set()
        self._recoveries: dict[str, Entry] = {}
        chains = [ChainAudit(connection, line, seen.get(line.origin)) for line in lines]
        for line, chain in zip(lines, chains, strict=True):
            try:
                chain.run()
                self._read_records(line)
            except Fault as fault:
                self.faults[line.origin] = fault
            self.good[line.origin] = chain.good
        # A body is kept once for all lines, so only now is it known what is missing.
        for line, chain in zip(lines, chains, strict=True):
            if not self.faults and (cause := self._missing_or_revived(chain.shared)):
                self.faults[line.origin] = Fault(cause)
        self.erased = len({each for chain in chains for each in chain.shared} - self._held)

    def _read_records(self, line: Line) -> None:
        for row in stream_rows(self._connection, _RECORDS, {"line": line.number}):
            shared = check(row, line)
            if not shared:
                raise Fault(f"record {row['id']} (frame {row['seq']:,}) was edited")
            entry, kind = shared.entry, shared.entry.record.kind
            was_sent_ahead = kind == "forget" and entry.seq >= line.size
            if row["chained"] != row["header"] and not was_sent_ahead:
                raise Fault(f"record {entry.id} is not in its chain")
            self._held.add(entry.id)
            if kind not in PERMANENT:
                self._erasable.add(entry.id)
            elif kind == "forget":
                self._erased.update(str(link.target) for link in entry.record.links)
            elif kind == "recovery":
                self._recoveries[f"{line.name}/{entry.id}"] = entry

    def _missing_or_revived(self, shared: list[str]) -> str | None:
        for each in shared:
            if each not in self._held and each not in self._erased:
                return f"record {each} was deleted, though its machine never erased it"
            if each in self._erasable and each in self._erased:
                return f"record {each} is still there, though its machine erased it"
        return None

    def notes(self) -> Iterator[str]:
        """Tell what is not a fault, but that a reader should know of."""
        latest = self._lines[-1]
        for seal in sorted(latest.keyring.seals, key=lambda seal: seal.frames):
            key, where = VerifierKey(latest.name, seal.successor), f"at frame {seal.frames:,}"
            if seal.takeover:
                yield (
                    f"{latest.title}: a new key took over from a lost one {where}. The old key "
                    f"does not vouch for it, so ask the machine's owner to confirm {key}"
                )
            else:
                yield f"{latest.title}: its key was rotated {where}, signed by the old one."
        for before, line in zip([None, *self._lines], self._lines, strict=False):
            if entry := self._recoveries.get(line.origin):
                action = _RECOVERIES.get(str(entry.record.data.get("action")), "started anew")
                when = format_time(entry.time)[:19] + "Z"
                yield f"{line.title} {action} at {when}.{self._dropped(before, line)}"
        if self.erased and not self.faults:
            yield f"{latest.title} has erased {counted(self.erased, 'record')}."

    def _dropped(self, before: Line | None, line: Line) -> str:
        if not before:
            return ""
        given: Json = {"old": before.number, "new": line.number, "size": before.size}
        [(common,)] = self._connection.execute(_COMMON_FRAMES, given)
        if common == before.size:
            return " It has every frame that the team had seen."
        return (
            f" The first {common:,} frames agree with its earlier history, of which the team "
            f"keeps {counted(before.size - common, 'more frame')}."
        )
