"""`strata undo` and `strata rewind`. Each is recorded as a call is, and so can itself be undone."""

import os
from collections.abc import Sequence
from typing import TypedDict

from operator_gate.snapshots import limits
from operator_gate.snapshots.choosing import Calls, Choice, records_of
from operator_gate.snapshots.contents import Contents
from operator_gate.snapshots.copying import NO_LIMIT, Copier
from operator_gate.snapshots.git_undo import (
    NEW_REPOSITORY,
    Commits,
    commits_since,
    lost_repositories,
    new_repositories,
    refs_to_restore,
    restore_refs,
    restore_staged,
    revive,
)
from operator_gate.snapshots.journal import Details, Watched, new_id
from operator_gate.snapshots.quota import make_room
from operator_gate.snapshots.restoring import write_changes
from operator_gate.snapshots.reversal import EXPIRED, NEWER, Call, Left, Plan, Wish
from operator_gate.snapshots.versions import (
    MEGABYTE,
    Change,
    change_json,
    is_same,
    object_names,
    relative,
)
from strata import times
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Entry, Json, Link, Record
from strata.secrets import mask
from strata.text import counted
from strata.times import format_time

_NAMED = 5
_IN_RECEIPT = 50
_CHANGES_IN_RECEIPT = 200
_NO_COPY = Left("not_copied", "what is there now could not be copied first")


class LeftJson(TypedDict):
    path: str
    reason: str


class Undone(TypedDict):
    receipt: str
    undone: str
    time: str  # of what was undone
    paths: list[str]
    removed: list[str]  # those of the paths that the call had added
    staged: list[str]
    refs: list[str]
    commits: list[Commits]


class Rewound(TypedDict):
    receipt: str | None  # None for a dry run, or if nothing was to be done
    calls: int
    paths: list[str]
    removed: list[str]
    left: list[LeftJson]
    refs: list[str]
    commits: list[Commits]


class _TakingBack:
    """Make this inside `with calls.objects:`."""

    def __init__(
        self, calls: Calls, chosen: list[Call], wish: Wish, *, dry_run: bool = False
    ) -> None:
        self._calls, self._wish, self._config = calls, wish, limits(calls.objects.store)
        self._contents = Contents(calls.objects, filters=True)
        self.root = chosen[-1][0].root
        self.staged: list[str] = []
        self.refs: list[str] = []
        links = (f"{move.root}/.git" for _, each in chosen for move in lost_repositories(each))
        self.missing_repositories = [link for link in links if not os.path.lexists(link)]
        revived = [revive(call, calls.objects, dry_run=dry_run) for call in chosen]
        self.chosen, self._as_recorded = [call for call, _ in revived], chosen
        self.left = {path: why for _, left in revived for path, why in left.items()}
        largest = (
            NO_LIMIT if wish.is_undo else self._config["snapshots.max_file_megabytes"] * MEGABYTE
        )
        plan = Plan(self.chosen, self._contents, wish, largest)
        self.writes, self.left = plan.writes, self.left | plan.left
        self.left |= {} if wish.paths else new_repositories(chosen)
        for record, details in chosen:
            if record.expired and any(details) and not details.changes:
                self.left[f"the call {record.receipt}"] = EXPIRED

    @property
    def paths(self) -> list[str]:
        return [path for path, write in self.writes.items() if write.is_listed]

    @property
    def removed(self) -> list[str]:
        return [path for path in self.paths if self.writes[path].kind == "deleted"]

    def carry_out(self) -> Watched:
        """The record comes before the first write, so that even half of this can be undone."""
        calls, objects = self._calls, self._calls.objects
        self._copy_what_goes()
        session = calls.caller.record.session if calls.caller else ""
        seq = max(record.seq for record in calls.records)
        record = Watched(new_id(), times.now(), self.root, session, "undo", seq=seq, keep="day")
        if self.writes:
            calls.journal.add(self._with_writes(record), durably=True)
        failed = write_changes(self.writes.values(), self._contents)
        self.left |= failed
        self.writes = {path: write for path, write in self.writes.items() if path not in failed}
        if not self._wish.paths:
            self.staged = restore_staged(self.chosen, self.left, objects)
            self.refs, gone = restore_refs(self.chosen, objects)
            why = Left("commit_gone", "git no longer has it; look in a clone")
            self.left |= {f"commit {commit}": why for commit in gone}
        # What a second try would leave as well must not hold up a plain undo for ever.
        lasting = (_NO_COPY.code, NEW_REPOSITORY.code)
        is_all = all(why.code in lasting and why != _NO_COPY for why in self.left.values())
        if is_all and not self._wish.paths:
            for undone, details in self._as_recorded:
                if (undone.lost or undone.keep) and (any(details) or self._wish.is_undo):
                    calls.mark_undone(undone, details)
        return self._with_writes(record)

    def _copy_what_goes(self) -> None:
        objects = self._calls.objects
        copier = Copier.without_limits(objects)
        going = [path for path, write in self.writes.items() if write.before]
        for path, copy in copier.versions(going).items():
            seen = self.writes[path].before
            if copy and not copy.why_not_copied and is_same(copy, seen):
                self.writes[path] = self.writes[path]._replace(before=copy)
            else:
                self.left[path] = _NO_COPY if copy and copy.why_not_copied else NEWER
                del self.writes[path]
        for path, _, after, *_ in self.writes.values():
            if after and after.name and not objects.has(after.name):  # it was just merged
                objects.write(self._contents.chunks(path, after))
        objects.sync(object_names(write.before for write in self.writes.values()))

    def _with_writes(self, record: Watched) -> Watched:
        writes = list(self.writes.values())
        replaced = [w for w in writes if w.before and w.is_listed] if self._wish.overwrite else []
        record = record._replace(
            lost=[write.path for write in replaced[:_IN_RECEIPT]],
            size=sum(write.before.size for write in replaced if write.before),
            took=times.now() - record.time,
        )
        return record.with_details(Details(writes), self._calls.objects)

    def record(self, ledger: Ledger, record: Watched) -> str:
        """Leave the receipt. If the ledger refuses it, the files are back all the same."""
        undone = [each.receipt for each, details in self.chosen if any(details) or each.lost]
        things = counted(
            len({*self.paths, *self.staged, *self.refs}), "item" if self.refs else "file"
        )
        what = "a call" if self._wish.is_undo else counted(len(undone), "call")
        summary = f"brought back {things} from before {what}"
        changes = [self.writes[path] for path in self.paths]
        data = {"undone": undone[0], "trash": record.id, "left": len(self.left)}
        links = tuple(Link("undoes", receipt) for receipt in undone[:_CHANGES_IN_RECEIPT])
        try:
            entry = append_receipt(ledger, record, summary, self.paths, changes, data, links)
        except StrataError as error:
            why = f"Undo {summary}, but that has no receipt. {error.message}"
            raise StrataError(error.code, why, paths=self.paths) from error
        if self.writes:
            self._calls.journal.add(record._replace(receipts=[entry.id], seq=entry.seq))
        return entry.id


def append_receipt(
    ledger: Ledger,
    record: Watched,
    summary: str,
    named: Sequence[str],
    changes: Sequence[Change],
    data: Json,
    links: tuple[Link, ...] = (),
) -> Entry:
    """Record an undo, a move to the trash or a deletion from it."""
    listed = (change_json(change, record.root) for change in changes[:_CHANGES_IN_RECEIPT])
    data = data | {
        "paths": [mask(path) for path in named[:_IN_RECEIPT]],
        "count": len(named),
        "root": mask(record.root),
        "changes": [change | {"path": mask(change["path"])} for change in listed],
    }
    handles = (f"changed:{data['root']}",) * bool(changes)
    handles += (f"session:{record.session}",) * bool(record.session)
    kind = "undo" if record.kind == "undo" else "trash"
    return ledger.append(Record(kind, summary, data, handles, links))[0]


def undo(ledger: Ledger, receipt: str | None, cwd: str, *, overwrite: bool = False) -> Undone:
    """Reverse one call, or the latest loss in this project.

    Whatever is not in the way of newer work comes back. With `overwrite` the rest does too, after
    a copy of the newer work; without it, that is reported as a refusal.
    """
    calls = Calls(ledger.path, cwd)
    if receipt is None:
        # The gate has judged an agent's undo by the losses on record, so it gets no others.
        candidates = calls.latest_loss(or_open=calls.caller is None)
    else:
        candidates = records_of(calls, Choice(receipt), ledger)
    if not candidates:
        raise _nothing_to_undo(receipt)
    with calls.objects:
        read = (call for record in candidates for call in calls.read([record]))
        chosen = next((call for call in read if receipt or _has_lost_something(*call)), None)
        if chosen is None or not (any(chosen[1]) or chosen[0].lost):
            raise _nothing_to_undo(receipt)
        work = _TakingBack(calls, [chosen], Wish(is_undo=True, overwrite=overwrite))
        if chosen[0].expired and not work.writes:
            why = f"The copies for {chosen[0].receipt} have expired. Look for a backup."
            raise StrataError("expired", why)
        record = work.carry_out()
        result: Undone = {
            "receipt": work.record(ledger, record),
            "undone": chosen[0].receipt,
            "time": format_time(chosen[0].time),
            "paths": work.paths,
            "removed": work.removed,
            "staged": work.staged,
            "refs": work.refs,
            "commits": commits_since(work.chosen, work.root),
        }
    if chosen[0].keep == "always" and not work.left:
        _free_its_share(calls)
    if work.left:
        raise _refusal(work.left, result)
    return result


def _has_lost_something(record: Watched, details: Details) -> bool:
    """A call that the owner declined has a copy, but has lost nothing."""
    return bool(record.lost) and any(details)


def _free_its_share(calls: Calls) -> None:
    try:
        make_room(calls.objects, limits(calls.objects.store), seconds=1)
    except (StrataError, OSError):
        pass  # the next sweep does it


def _nothing_to_undo(receipt: str | None) -> StrataError:
    if receipt is None:
        why = "There is nothing to undo in this project. To reverse an edit, give its receipt."
        return StrataError("nothing_to_undo", f"{why} `strata sessions last` lists them.")
    return StrataError(
        "nothing_to_undo",
        f"There is nothing to undo for {receipt.strip()[:16]}: the call changed no files, or its "
        "copies have expired or been deleted. See `strata trash --list`.",
    )


def _refusal(left: dict[str, Left], result: Undone) -> StrataError:
    code = next((why.code for why in left.values() if why.code != NEWER.code), NEWER.code)
    newer = [path for path, why in left.items() if why.code == NEWER.code]
    others = [f"{path}: {why.reason}" for path, why in left.items() if why.code != NEWER.code]
    parts = [f"Not brought back: {_some(others, '; ')}."] if others else []
    if newer:
        parts.append(
            f"Newer work stands at {_some(newer, ', ')}, in a way that conflicts, and was "
            f"left alone. Reverse by hand what `strata diff {result['undone']}` shows, or run "
            f"`strata undo {result['undone']} --overwrite`, which replaces all the newer work "
            "there and keeps a copy of it."
        )
    count = len(result["paths"])
    parts.append(f"{counted(count, 'other path')} came back." if count else "No file came back.")
    listed = [{"path": path, "reason": why.reason} for path, why in left.items()]
    return StrataError(code, " ".join(parts), **result, skipped=list(left), left=listed)


def _some(items: list[str], separator: str) -> str:
    more = f" and {len(items) - _NAMED:,} more" if len(items) > _NAMED else ""
    return separator.join(items[:_NAMED]) + more


def rewind(ledger: Ledger, choice: Choice, cwd: str, *, dry_run: bool = False) -> Rewound:
    """Reverse several calls, and spare what anybody else has changed since."""
    calls = Calls(ledger.path, cwd)
    records = records_of(calls, choice, ledger)
    result: Rewound = {
        "receipt": None, "calls": 0, "paths": [], "removed": [], "left": [], "refs": [],
        "commits": [],
    }  # fmt: skip
    if not records:
        return result
    with calls.objects:
        # A call that changed nothing stays in, since it may have overlapped one that did.
        chosen = calls.read(records)
        changing = sum(any(details) for _, details in chosen)
        if not changing:
            return result
        work = _TakingBack(calls, chosen, Wish(choice.paths), dry_run=dry_run)
        if dry_run:
            result["refs"] = [] if choice.paths else refs_to_restore(chosen)
        else:
            record = work.carry_out()
            result["refs"] = work.refs
            if work.writes or work.refs or work.staged:
                result["receipt"] = work.record(ledger, record)
    root = next((r.root for r, _ in reversed(chosen) if calls.is_here(r)), work.root)
    repositories = (link for link in work.missing_repositories if link not in work.left)
    return result | {
        "calls": changing,
        "paths": [relative(path, root) for path in (*repositories, *work.paths)],
        "removed": [relative(path, root) for path in work.removed],
        "left": [{"path": relative(p, root), "reason": why.reason} for p, why in work.left.items()],
        "commits": commits_since(work.chosen, root),
    }
