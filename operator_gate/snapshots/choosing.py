"""Find the calls that a command means: by receipt, by session or by time."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from operator_gate.snapshots import limits
from operator_gate.snapshots.closing import possible_losses
from operator_gate.snapshots.ending import Ending
from operator_gate.snapshots.journal import Details, Journal, Opening, Watched
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.released import is_released, released_items, take_in
from operator_gate.snapshots.reversal import Call
from operator_gate.snapshots.versions import Change, Version
from operator_gate.world.paths import within
from strata import times
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.repository import find_root
from strata.system import paths
from strata.times import MINUTE

_SHORTEST_ID = 8
_LONGEST_RUN = 10 * MINUTE  # from the gate's leave to the start of an agent's `strata` command
_SECONDS_TO_SETTLE = 60


class Choice(NamedTuple):
    """At most one of the first four is given."""

    receipt: str | None = None  # that call alone
    session: str | None = None  # an id, the start of one, or "last"
    to: str | None = None  # that call, and all later ones in its project
    since: int | None = None
    paths: Sequence[str] = ()  # absolute


def choice_of(
    cwd: str,
    only: Sequence[str] = (),
    *,
    receipt: str | None = None,
    session: str | None = None,
    to: str | None = None,
    since: str | None = None,
) -> Choice:
    """Read a choice as a user gives it. A link in `only` means itself, not what it leads to."""
    if "" in (receipt, session, to):
        raise StrataError("bad_argument", "An id is empty. `strata sessions` lists them.")
    named = (os.path.split(paths.normpath(paths.join(paths.realpath(cwd), path))) for path in only)
    resolved = [paths.join(paths.realpath(folder), name) for folder, name in named]
    return Choice(
        receipt, session, to, None if since is None else times.parse_time(since), resolved
    )


class Calls:
    """All that the store has watched, oldest first, as seen from one folder."""

    def __init__(self, store: str, cwd: str) -> None:
        self.objects = Objects(store)
        self.journal = Journal(self.objects)
        self.cwd = paths.realpath(cwd)
        self._openings = {each.record.id: each for each in self.journal.openings()}

    @cached_property
    def records(self) -> list[Watched]:
        waiting = (opening.record for opening in self._openings.values())
        every = (*released_items(self.objects.store), *self.journal.records())
        by_id = {record.id: record for record in every}
        return [*by_id.values(), *(record for record in waiting if record.id not in by_id)]

    @cached_property
    def caller(self) -> Opening | None:
        """The agent's call that has started this very command, if one has."""
        now = times.now()
        running = (each for each in reversed(self._openings.values()) if each.runs_strata)
        recent = (each for each in running if now - each.record.time < _LONGEST_RUN)
        return next((each for each in recent if self._is_near(each.record.root)), None)

    def is_open(self, record: Watched) -> bool:
        return record.id in self._openings

    def _is_near(self, root: str) -> bool:
        return within(self.cwd, root) or within(root, find_root(self.cwd) or self.cwd)

    def is_here(self, record: Watched) -> bool:
        project = find_root(self.cwd)
        if project is None:
            return self._is_near(record.root)
        roots = (record.root, *record.before)
        return project in roots or any(within(path, project) for path in record.lost)

    def named(self, receipt: str) -> Watched | None:
        prefix = receipt.strip().lower()
        if not _SHORTEST_ID <= len(prefix) <= 16 or prefix.strip("0123456789abcdef"):
            why = f"That is not an id. Give {_SHORTEST_ID} to 16 of its hex digits."
            raise StrataError("bad_id", why)
        return next((r for r in reversed(self.records) if r.is_named(prefix)), None)

    def latest_loss(self, *, or_open: bool = False) -> list[Watched]:
        """Return the losses here, or outside a repository anywhere, from the latest back.

        With `or_open`, add the calls here that have not ended, since one may have been interrupted.
        """
        anywhere = find_root(self.cwd) is None
        losses = (r for r in self.records if r.lost and not (r.undone or r.expired))
        chosen = [record for record in losses if anywhere or self.is_here(record)]
        waiting = (r for r in self.records if or_open and self.is_open(r) and r.before)
        chosen += (record for record in waiting if not record.lost and self.is_here(record))
        return sorted(chosen, key=lambda record: record.seq)[::-1]

    def chosen(self, choice: Choice) -> list[Watched]:
        """Return the calls of a choice that is not empty. An unknown receipt gives none."""
        caller = self.caller.record.id if self.caller else None
        records = [record for record in self.records if record.id != caller]
        if choice.receipt is not None:
            return list(filter(None, [self.named(choice.receipt)]))
        if choice.to is not None:
            first = self.named(choice.to)
            if first is None:
                return []
            ids = {record.id for record in (first, *self.later_than(first.seq, first.root))}
            return [record for record in records if record.id in ids]
        if choice.since is not None:
            return [
                r for r in records if r.time >= choice.since and _is_agents(r) and self.is_here(r)
            ]
        session = self.session(choice.session or "last")
        return [record for record in records if record.session == session and session]

    def later_than(self, seq: int, folder: str | None) -> list[Watched]:
        """Return the agents' calls after a receipt, in the project around its folder."""
        folder = paths.realpath(folder or self.cwd)
        root, caller = find_root(folder) or folder, self.caller and self.caller.record.id
        later = (r for r in self.records if r.seq >= seq and r.id != caller)
        return [record for record in later if record.root == root and _is_agents(record)]

    def session(self, name: str) -> str | None:
        calls = [
            r
            for r in self.records
            if r.session and not (self.caller and r.id == self.caller.record.id)
        ]
        if name == "last":
            here = [record for record in calls if self.is_here(record)]
            return max(here, key=lambda record: record.seq).session if here else None
        found = {record.session for record in calls if record.session.startswith(name)}
        if len(found) > 1 and name not in found:
            raise StrataError("ambiguous", f"Several sessions start with {name}. Give more of it.")
        return name if name in found else next(iter(found), None)

    def read(self, records: Sequence[Watched]) -> list[Call]:
        """Return what each did. Call this inside `with objects:`."""
        return [self._read(record) for record in records]

    def _read(self, record: Watched) -> Call:
        objects = self.objects
        if opening := self._openings.get(record.id):
            config = limits(objects.store)
            ending = Ending(opening, objects, config, reported=False, seconds=_SECONDS_TO_SETTLE)
            lost = possible_losses(ending)
            return ending.as_loss(lost) if lost else ending.record, ending.details
        if is_released(record, objects.store):
            record = take_in(record, self.journal)
        return record, record.read_details(objects)

    def foresee(self, record: Watched) -> Details:
        """Return at least the paths that `read` would, and write nothing."""
        if opening := self._openings.get(record.id):
            return Details([Change(path, v, None) for path, v in opening.files.items()])
        if is_released(record, self.objects.store):
            named = filter(paths.isabs, record.lost)
            return Details([Change(path, Version(0), None) for path in named])
        return record.read_details(self.objects)

    def mark_undone(self, record: Watched, details: Details) -> None:
        if opening := self._openings.get(record.id):
            record = record.with_details(details, self.objects)
        # A file that is back where it was needs no keeping.
        self.journal.add(record._replace(undone=True, keep=""))
        if opening:
            self.journal.close(opening.key)


def records_of(calls: Calls, choice: Choice, ledger: Ledger) -> list[Watched]:
    """Like `Calls.chosen`, but the ledger is asked about a name that the journal lacks.

    That is the receipt of an outcome or of a call that only read, or a session without changes.
    """
    records, named = calls.chosen(choice), choice.receipt or choice.to
    if records or not (named or choice.session not in (None, "last")):
        return records
    from strata.index import Index

    index = Index(ledger)
    try:
        if not named:
            if not index.handles(f"session:{choice.session}", limit=1):
                why = (
                    f"No session starts with {(choice.session or '')[:40]}. See `strata sessions`."
                )
                raise StrataError("unknown_session", why)
            return []
        if choice.receipt and not os.path.isdir(ledger.path):
            return []
        entry = index.get(named)
    except StrataError as error:
        if choice.receipt and error.code == "unknown_id":
            return []
        raise
    finally:
        index.close()
    linked = (link.target for link in entry.record.links if link.type == "question")
    if (own := entry.record.data.get("receipt") or next(linked, None)) and calls.named(own):
        return calls.chosen(Choice(own) if choice.receipt else Choice(to=own))
    return [] if choice.receipt else calls.later_than(entry.seq, entry.record.data.get("cwd"))


def can_undo(store: str, receipt: str) -> bool:
    """Say whether `strata undo` has something to bring back for this receipt."""
    records = (record for record in Calls(store, "/").records if receipt in record.receipts)
    return any((r.details or r.lost) and not (r.undone or r.expired) for r in records)


def _is_agents(record: Watched) -> bool:
    """The owner's own undos and moves to the trash are spared, as their edits are."""
    return record.kind == "call" or bool(record.session)
