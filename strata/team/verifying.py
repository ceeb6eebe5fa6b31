"""Checking this machine against the database, and the database against what was seen before."""

from collections import defaultdict
from collections.abc import Callable

from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json
from strata.team.lines import Line, load_lines, push_time, title
from strata.team.log_audit import LogAudit
from strata.team.membership import Pushed, backlog, last_pushed, save
from strata.team.reading import Snapshot, open_team
from strata.team.results import Member, TeamVerified
from strata.team.seen import Sighting, last_rollback, remember, sightings
from strata.team.witness import require_extension
from strata.text import counted
from strata.times import format_time, now

_WORST_FIRST = ("forked", "truncated", "damaged")
_STRAY = """
SELECT id FROM strata.records r WHERE NOT EXISTS (SELECT FROM strata.lines WHERE line = r.line)
LIMIT 20
"""


def verify(
    ledger: Ledger, progress: Callable[[int, int], None] | None = None, machine: str | None = None
) -> TeamVerified:
    """Check every member's rows, or only those of `machine`, and remember what is sound."""
    # Read before the database, which can then only be ahead of them.
    seen, pushed = sightings(ledger.path), last_pushed(ledger.path)
    with open_team(ledger) as team:
        verification = _Verification(team, seen)
        lines = load_lines(team.connection)
        wanted = team.logs_of(machine) if machine else None
        logs: dict[str, list[Line]] = defaultdict(list)
        for line in lines:
            if wanted is None or line.name in wanted:
                logs[line.name].append(line)
        if not team.joined.auditor:
            verification.check_this_machine(ledger, pushed)
        verification.check_none_is_gone(lines)
        verification.check_none_is_stray()
        for done, log in enumerate(logs.values(), 1):
            verification.check_log(log)
            if progress:
                progress(done, len(logs))
    report = verification.report()
    try:
        remember(ledger.path, verification.sound)
        if not machine or not report["ok"]:  # a sound part says nothing of the whole
            save(
                ledger.path, "verified", {key: report.get(key) for key in ("ok", "verdict", "time")}
            )
    except OSError as error:
        report["notes"].append(f"What was seen could not be remembered: {error.strerror}.")
    return report


class _Verification:
    def __init__(self, team: Snapshot, seen: dict[str, Sighting]) -> None:
        self.sound: dict[str, Sighting] = {}
        self._team, self._seen = team, seen
        self._problems: list[tuple[str, str]] = []  # a verdict and its cause
        self._notes: list[str] = []
        self._members: list[Member] = []
        self._last_good: Json | None = None

    def check_this_machine(self, ledger: Ledger, pushed: Pushed | None) -> None:
        try:
            head, lines = require_extension(self._team.connection, ledger, self._team.joined)
        except StrataError as error:
            self._problems.append((error.details.get("verdict", "damaged"), error.message))
            self._last_good = error.details.get("last_good")
            return
        if rollback := last_rollback(ledger.path):
            self._notes.append(rollback)
        held = lines[pushed.origin].size if pushed and pushed.origin in lines else 0
        if not lines or (pushed and pushed.origin.startswith(head.name) and held < pushed.size):
            cause = (
                "The database was rolled back or edited: it has lost some of what it accepted from "
                f"this machine, and holds {counted(held, 'frame')}. A push sends the rest again."
            )
            self._problems.append(("truncated", cause))
        elif waiting := backlog(ledger)["frames"]:
            self._notes.append(f"This machine has {counted(waiting, 'frame')} to push.")

    def check_none_is_gone(self, lines: list[Line]) -> None:
        for origin in sorted(self._seen.keys() - {line.origin for line in lines}):
            seen = self._seen[origin]
            cause = f"{counted(seen.size, 'frame')} of it were seen, and the database has lost it."
            self._problems.append(("truncated", f"{title(seen.machine, origin)}: {cause}"))

    def check_none_is_stray(self) -> None:
        for (stray,) in self._team.connection.execute(_STRAY):
            self._problems.append(("damaged", f"Record {stray} belongs to no member."))

    def check_log(self, lines: list[Line]) -> None:
        audit = LogAudit(self._team.connection, lines, self._seen)
        self._notes += audit.notes()
        for line in lines:
            fault, good = audit.faults.get(line.origin), audit.good[line.origin]
            verdict, cause = (fault.verdict, str(fault)) if fault else ("intact", "")
            if not self._team.has_known_key(line):
                verdict, cause, good = "forked", "its key is not the one that was seen before", 0
            if cause:
                last_good = f"Its chain is good for {counted(good, 'frame')}."
                self._problems.append((verdict, f"{line.title}: {cause}. {last_good}"))
            else:
                self.sound[line.origin] = Sighting(
                    line.machine, line.name, line.first_key.hex(), line.named, good, line.root.hex()
                )
            self._members.append(
                {
                    "machine": line.machine,
                    "log": line.name,
                    "origin": line.origin,
                    "verdict": verdict,
                    "frames": line.size,
                    "last_good": good,
                    "last_push": push_time(line.pushed),
                    "left": not line.present,
                }
            )

    def report(self) -> TeamVerified:
        verdicts = {verdict for verdict, _ in self._problems}
        return {
            "ok": not verdicts,
            "verdict": next((each for each in _WORST_FIRST if each in verdicts), "intact"),
            "time": format_time(now()),
            "frames": sum(member["frames"] for member in self._members),
            "last_good": self._last_good,
            "members": self._members,
            "problems": [cause for _, cause in self._problems],
            "notes": self._notes,
        }
