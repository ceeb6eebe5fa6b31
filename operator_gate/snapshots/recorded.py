"""The journal's answers to the rules, for one session."""

from collections.abc import Sequence

from operator_gate.snapshots.journal import Watched
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.ownership import Ownership
from operator_gate.world.recorded import Reach, TakeBack
from strata.errors import StrataError
from strata.ledger import Ledger


class SessionRecord(Ownership):
    """This is the World's `Recorded`."""

    def __init__(self, store: str, session: str) -> None:
        super().__init__(Objects(store), session)

    def reach(self, command: TakeBack) -> Reach:
        """Say what an undo or a rewind would write, if this session ran it."""
        from operator_gate.snapshots.choosing import Calls, choice_of, records_of
        from operator_gate.snapshots.reversal import by_path

        calls = Calls(self._objects.store, command.folder)
        calls.caller, ledger = None, Ledger(self._objects.store)
        try:
            choice = choice_of(
                command.folder, command.paths, receipt=command.receipt, session=command.session,
                to=command.to, since=command.since,
            )  # fmt: skip
            is_latest = all(field is None for field in choice[:4])
            records = calls.latest_loss()[:1] if is_latest else records_of(calls, choice, ledger)
            chosen = [(record, calls.foresee(record)) for record in records]
        except StrataError:
            return Reach()  # the command fails in the same way
        history = by_path(chosen, command.paths)
        listed = {path: each[0] for path, each in history.items() if any(c.is_listed for c in each)}
        touched = [
            r
            for r, details in chosen
            if not command.paths or by_path([(r, details)], command.paths)
        ]
        return Reach(
            [path for path, first in listed.items() if first.before],
            [path for path, first in listed.items() if not first.before],
            self._whose([record for record in touched if record.details or record.lost]),
        )

    def _whose(self, records: Sequence[Watched]) -> str:
        if any(record.session not in ("", self._session) for record in records):
            return "another session's calls"
        is_owners = any(record.kind == "undo" and not record.session for record in records)
        return "an undo or a rewind by the owner" if is_owners else ""
