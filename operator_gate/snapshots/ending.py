"""The look after a call: what changed, and how much of it was the call's doing."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from operator_gate.snapshots.copying import MOST_LISTED, SECONDS_FOR_STATE, Copier, list_files
from operator_gate.snapshots.journal import BACKGROUND, Details, Journal, Opening, Watched, new_id
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.shares import Shares
from operator_gate.snapshots.versions import (
    Change,
    Version,
    Versions,
    database_parts,
    is_same,
    status_of,
)
from operator_gate.world.paths import below, name_of, upward, within
from strata import times
from strata.record import Json
from strata.repository import common_git_folder, pointed_at
from strata.times import MINUTE, SECOND

if TYPE_CHECKING:
    from operator_gate.snapshots.state import State

_LONGEST_CALL = 30 * MINUTE  # after that, one that never reported its end is no longer a rival
_NAMED = 50
_SLACK = SECOND  # for the start of this hook, and for a disk whose clock is not quite ours
_FROM_A_COPY = "the trash"  # as an origin: what an undo brings back is whose it was


class Ending:
    """Make this inside `with objects:`.

    `started` is when the call really began, if the host says: it may have waited for the owner
    for hours. Where the end was not `reported`, the call may never have run at all.
    """

    def __init__(
        self,
        opening: Opening,
        objects: Objects,
        config: Json,
        *,
        reported: bool,
        started: int = 0,
        seconds: float = SECONDS_FOR_STATE,
    ) -> None:
        opening = _with_removed_worktrees(opening)
        self.opening, self.objects, self._journal = opening, objects, Journal(objects)
        self.states: dict[str, State] = {}  # as they are now
        self.staged_before: Versions = {}
        self._before: Versions = {}
        record, now = opening.record, times.now()
        room, until = Shares(objects, config).room, time.monotonic() + seconds
        self._copier = Copier(objects, config, record.root, room, until)
        if reported and record.before:
            with suppress(OSError):  # on a full disk the look may still succeed
                self._journal.note_end(opening, now)
        foreseen = Details.load(opening.details, "")
        details = self._compare_states(foreseen)
        if not reported:  # since then, anybody may have used git
            lost = [move for move in details.moves if move.lost]
            dropped = details.dropped if lost else foreseen.dropped
            details = foreseen._replace(changes=details.changes, dropped=dropped, moves=lost)
        changes = {c.path: c for c in details.changes if c.path not in opening.files}
        changes |= self._compare_files(changes)
        kept = self._not_older(changes, started)
        kept, rivals = self._not_others(kept, now)
        if not reported and not opening.is_remainder:
            kept = list(filter(None, map(self._as_unreported, kept)))
        self.details = details._replace(changes=self._completed(kept))
        self.record = record._replace(
            after={root: state.name for root, state in self.states.items()},
            took=record.took or max(0, now - record.time),
            unreported=not reported,
            rivals=rivals if any(change.uncertain for change in kept) else (),
        )

    def save(self) -> None:
        """Close the call. One that goes on in the background stays open under another name."""
        record, opening = self.record.with_details(self.details, self.objects), self.opening
        if record.details or (record.after and (not record.unreported or self._was_a_rival())):
            self._journal.add(record, durably=bool(record.lost))
        if opening.background and record.after and not record.unreported:
            rest = Watched(new_id(), times.now(), record.root, record.session, seq=record.seq)
            rest = rest._replace(before=record.after)
            key, offset = opening.key + BACKGROUND, self._journal.length()
            self._journal.open(Opening(key, rest, {}, guarded=opening.guarded, offset=offset))
        self._journal.close(opening.key)

    def _was_a_rival(self) -> bool:
        """If so, a rewind must be able to choose this call, to settle the doubt that it cast."""
        later = self._journal.records(offset=self.opening.offset)
        return any(self.record.id in record.rivals for record in later)

    def as_loss(self, lost: Sequence[Change]) -> Watched:
        """Return the record as one that is kept for a day, and that a plain `strata undo` finds."""
        record = self.record
        lost = [change for change in lost if not (change.before and change.before.why_not_copied)]
        return record._replace(
            lost=[*record.lost, *(change.path for change in lost[:_NAMED])],
            size=record.size + sum(change.before.size for change in lost if change.before),
            keep="day",
        )

    def keep_as_loss(self, lost: Sequence[Change], *receipts: str) -> None:
        """Call this after `save`."""
        record = self.as_loss(lost).with_details(self.details, self.objects)
        self._journal.add(record._replace(receipts=[*record.receipts, *receipts]), durably=True)

    def _compare_states(self, details: Details) -> Details:
        names: dict[str, str | None] = dict(self.opening.record.before)
        if not names:
            return details
        from operator_gate.snapshots.comparing import Comparison
        from operator_gate.snapshots.state import NOTHING, LatestState

        new = filter(self._is_new_checkout, self.opening.walked)
        names |= {top: None for top in new if names.keys().isdisjoint(upward(top))}
        for root, name in names.items():
            tree = LatestState(self.objects, root)
            before = tree.state(name) if name else NOTHING
            self.states[root] = after = tree.take(
                self._copier, self.opening.guarded if name else ()
            )
            self._before |= before.files
            self.staged_before |= before.staged
            found = Comparison(before, after, self._copier)
            named = {ref[:3] for ref in details.dropped}
            dropped = [ref for ref in found.dropped if ref[:3] not in named]
            staged = {each.path: each for each in (*details.staged, *found.staged)}
            details = Details(
                [*details.changes, *found.changes],
                list(staged.values()),
                [*details.dropped, *dropped],
                list(dict.fromkeys([*details.moves, *found.moves])),
                [*details.made, *found.made],
                [*details.applied, *(ref.commit for ref in dropped if ref.branch is None)],
            )
        return details

    def _compare_files(self, in_states: dict[str, Change]) -> dict[str, Change]:
        """Compare the paths that were copied one by one, which knows their modes exactly."""
        opening = self.opening
        self._before |= opening.files
        # A clone or a new worktree is git's to bring back.
        tops = [t for t in opening.walked if not (self._is_new_checkout(t) or self._is_new_git(t))]
        listed = list_files(tops, MOST_LISTED) or {}
        new = listed.keys() - opening.files.keys() - in_states.keys()
        now = self._copier.versions(p for p in (*opening.files, *new) if not self._is_new_git(p))
        changes = (Change(path, opening.files.get(path), after) for path, after in now.items())
        return {
            change.path: change for change in changes if not is_same(change.before, change.after)
        }

    def _is_new_git(self, path: str) -> bool:
        """A rewind that took a new repository's own files away would break its later commits."""
        root, marker, _ = f"{path}/".partition("/.git/")
        opening, top = self.opening, f"{root}/.git"
        if (
            not marker
            or opening.files.get(top)
            or not opening.origins.keys().isdisjoint(upward(top))
        ):
            return False
        return top in opening.files or path not in opening.files

    def _is_new_checkout(self, top: str) -> bool:
        is_moved = top in self.opening.origins
        return (
            self.opening.files.get(top) is None and not is_moved and os.path.lexists(f"{top}/.git")
        )

    def _not_older(self, changes: dict[str, Change], started: int) -> list[Change]:
        """Leave out what the disk shows to be older than the call."""
        opened = status_of(f"{self.objects.folder}/open/{self.opening.key}")
        asked = min(self.opening.record.time, opened.st_mtime_ns // 1000 if opened else 0)
        has_waited = started - _SLACK > asked
        start = (max(started, asked) - _SLACK) * 1000

        def is_recent(status: os.stat_result) -> bool:
            # The times on one disk come from one clock, so they need no slack.
            changed = max(status.st_ctime_ns, status.st_mtime_ns)
            if opened and opened.st_dev == status.st_dev and not has_waited:
                return changed >= opened.st_mtime_ns
            return changed >= start

        def is_new(change: Change) -> bool:
            for place in upward(change.path):
                status = status_of(place)
                if status is None:
                    continue
                is_itself = place == change.path or place in changes or change.after is None
                is_renamed = status.st_ctime_ns != status.st_mtime_ns
                if is_recent(status) and (is_itself or is_renamed):
                    return True
                if change.after is None or place == self.opening.record.root:
                    break
            return False

        # A file that seems added may only have stopped being ignored as build output.
        asked_about = (c for c in changes.values() if has_waited or c.before is None)
        # A busy machine can start this hook late, and neither what the call was to do nor a loss
        # must go unrecorded for that.
        old = {c.path for c in asked_about if not (_is_expected(c, self.opening) or is_new(c))}
        doubted = (c._replace(uncertain=True) for p in old if (c := changes[p]).after is None)
        return [*(change for change in changes.values() if change.path not in old), *doubted]

    def _not_others(self, changes: list[Change], now: int) -> tuple[list[Change], list[str]]:
        """Settle whose the changes are that this call is not known to make."""
        opening, record = self.opening, self.opening.record
        mine = {*opening.targets, *opening.at_risk}
        unknown = {
            c.path
            for c in changes
            if mine.isdisjoint(upward(c.path)) and c.path not in opening.files
        }
        if not unknown:
            return changes, []
        end = record.time + record.took if record.took else now
        claimed: set[str] = set()  # folders too
        finished: dict[str, Version | None] = {}
        rivals = [record] if opening.is_remainder else []
        for other in self._journal.openings():
            is_running = not other.record.took and now - other.record.time < _LONGEST_CALL
            if other.key != opening.key and is_running and other.record.time <= end:
                claimed.update(other.targets)
                rivals += [other.record] * bool(other.record.before)
        for ended in self._journal.records(offset=opening.offset):
            if ended.time + ended.took >= record.time and not (ended.expired or ended.unreported):
                theirs = ended.read_details(self.objects).changes
                finished |= {change.path: change.after for change in theirs if not change.uncertain}
                rivals += [ended] * bool(ended.before and ended.time <= end)
        settled, rivals_trees = [], {top for rival in rivals for top in rival.before}
        for change in changes:
            if change.path in unknown:
                if change.path in finished and is_same(finished[change.path], change.after):
                    continue
                if change.path in finished:
                    change = change._replace(before=finished[change.path])
                is_shared = any(self._covers(top, change.path) for top in rivals_trees)
                is_claimed = not claimed.isdisjoint(upward(change.path))
                if is_claimed and self._is_expected_of_another(change):
                    continue
                change = change._replace(uncertain=change.uncertain or is_shared or is_claimed)
            settled.append(change)
        return settled, [rival.id for rival in rivals]

    def _covers(self, top: str, path: str) -> bool:
        """A call in a project is no rival of one in a worktree that lies inside that project."""
        inner = (root for root in self.states if below(root, top or root) and within(path, root))
        is_apart = any(common_git_folder(root) == common_git_folder(top) for root in inner)
        return within(path, top or "/") and not is_apart

    def _is_expected_of_another(self, change: Change) -> bool:
        others = (each for each in self._journal.openings() if each.key != self.opening.key)
        return any(_is_expected(change, other) for other in others)

    def _as_unreported(self, change: Change) -> Change | None:
        """Keep what the call was to do, and as uncertain what it may have done."""
        opening, after = self.opening, change.after
        if _is_expected(change, opening) or self._is_from_before_its_end(change):
            return change
        expected = opening.expected.get(change.path)
        is_copied = change.path in opening.files and not (expected and not opening.record.lost)
        is_wiped = after is None or bool(change.before and after.name and not after.size)
        return change._replace(uncertain=True) if is_copied or is_wiped else None

    def _is_from_before_its_end(self, change: Change) -> bool:
        """The hook after the call may have noted its end, and then run out of time."""
        record = self.opening.record
        status = next(filter(None, map(status_of, upward(change.path))), None)
        changed = max(status.st_ctime_ns, status.st_mtime_ns) // 1000 if status else 0
        return bool(record.took) and changed <= record.time + record.took

    def _completed(self, changes: list[Change]) -> list[Change]:
        """Add what later readers need: where a content came from, and a database's other parts."""
        opening = self.opening
        copied = {
            (c.after.size, c.after.modified): c.after for c in changes if c.after and c.after.name
        }
        # A program that moves a file may change it too, as it does a module's imports.
        gone = {name_of(c.path): c.path for c in changes if c.is_listed and c.kind == "deleted"}
        done = {}
        for change in changes:
            before, path = change.before, change.path
            if before and before.why_not_copied:  # it may have been moved, and copied since
                before = copied.get((before.size, before.modified), before)
            top = next((top for top in upward(path) if top in opening.origins), None)
            origin = opening.origins[top] + path[len(top) :] if top else ""
            origin = origin or change.origin or _FROM_A_COPY * opening.runs_strata
            if not origin and change.is_listed and change.kind == "added":
                origin = gone.get(name_of(path), "")
            also = tuple(each for each in opening.expected.get(path, ()) if each.startswith("git:"))
            done[path] = change._replace(before=before, origin=origin, also=also)
        for part in {part for path in done for part in database_parts(path)} - done.keys():
            if version := self._before.get(part):
                done[part] = Change(part, version, version)
        return [done[path] for path in sorted(done)]


def _with_removed_worktrees(opening: Opening) -> Opening:
    """Count in those of the project's inner worktrees that are gone, and were not just moved."""
    record, removed = opening.record, {}
    for root, (state, git_dir) in opening.worktrees.items():
        if not os.path.lexists(pointed_at(f"{git_dir}/gitdir") or f"{root}/.git"):
            removed[root] = state
    return opening._replace(record=record._replace(before={**record.before, **removed}))


def _is_expected(change: Change, opening: Opening) -> bool:
    return (change.after.content if change.after else "") in opening.expected.get(change.path, ())
