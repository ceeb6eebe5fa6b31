"""What taking back some calls would write. Nothing here changes the project."""

import os
from collections.abc import Collection, Sequence
from typing import NamedTuple

from operator_gate.snapshots.contents import Contents
from operator_gate.snapshots.journal import Details, Watched
from operator_gate.snapshots.versions import Change, Version, database_of, database_parts, is_same
from operator_gate.world.paths import parent_of, upward, within
from strata import system
from strata.errors import StrataError

Call = tuple[Watched, Details]


class Left(NamedTuple):
    """Why a path is left alone."""

    code: str
    reason: str


NEWER = Left("newer_work", "it has been changed since, in a way that conflicts")
IN_THE_WAY = Left("newer_work", "something else stands where a folder was")
EXPIRED = Left("expired", "its copy has expired")
_UNCERTAIN = Left("newer_work", "the call may not be what changed it; name it with --path")
_DATABASE = Left("database", "it is a database that merely changed; name it with --path")
_OPEN = Left("database", "a program has this database open; stop it and try again")


class Wish(NamedTuple):
    """How far the user wants it to go."""

    paths: Sequence[str] = ()  # only these, and these whatever the doubt
    is_undo: bool = False  # of one call that the user has picked, so doubts count for less
    overwrite: bool = False  # newer work goes too, after a copy


def by_path(calls: Sequence[Call], only: Sequence[str] = ()) -> dict[str, list[Change]]:
    """Return each path's changes, oldest first.

    A change that either of two overlapping calls may have made is certain if both are here, and
    then it counts once.
    """
    chosen = {record.id for record, _ in calls}
    history: dict[str, list[Change]] = {}
    for record, details in calls:
        is_settled = (
            record.rivals and chosen.issuperset(record.rivals) and record.id not in record.rivals
        )
        for change in details.changes:
            if only and not any(_is_chosen(change, top) for top in only):
                continue
            earlier = history.setdefault(change.path, [])
            if not (record.rivals and earlier and is_same(earlier[-1].after, change.after)):
                is_sure = is_settled and not record.unreported
                earlier.append(change._replace(uncertain=False) if is_sure else change)
    return history


def _is_chosen(change: Change, top: str) -> bool:
    is_above = within(top, change.path) and change.before is not None and change.before.is_folder
    return is_above or within(change.path, top) or change.path in database_parts(top)


def reversed_version(
    current: Version | None, changes: Sequence[Change], contents: Contents, wish: Wish
) -> Version | Left | None:
    """Take one path's changes back from `current`, newest first, and spare all other changes."""
    for at in reversed(range(len(changes))):
        path, before, after, uncertain, _, also = changes[at]
        is_trusted = not uncertain or bool(wish.paths)
        is_blank = current is None or (current.is_file and not current.size and not current.blob)
        is_from_git = current is not None and any(
            contents.have_one_content(path, current, Version(current.mode, blob)) for blob in also
        )
        if contents.are_same(path, current, before):
            continue
        if is_from_git or (is_trusted and contents.are_same(path, current, after)):
            current = before
        elif wish.is_undo and is_blank and before:
            current = before  # nothing is lost by it
        elif any(contents.are_same(path, current, older.before) for older in changes[:at]):
            continue  # this much has been taken back already
        elif current and before and current.is_folder and before.is_folder:
            continue
        elif not is_trusted:
            return NEWER if wish.is_undo else _UNCERTAIN
        elif (
            not (current and before and after)
            or (current := contents.merged(path, current, after, before)) is None
        ):
            return NEWER
    return current


class Plan:
    """`writes` are changes from what is there now to what is wanted."""

    def __init__(
        self, calls: Sequence[Call], contents: Contents, wish: Wish, largest: float
    ) -> None:
        self.writes: dict[str, Change] = {}
        self.left: dict[str, Left] = {}
        self._contents, self._wish, self._largest = contents, wish, largest
        self._history = by_path(calls, wish.paths)
        self._obstacles: dict[str, str | None] = {}
        changes = [change for each in self._history.values() for change in each]
        contents.fetch((c.path, side) for c in changes for side in (c.before, c.after))
        expired = {c.path for record, details in calls if record.expired for c in details.changes}
        for path in sorted(self._history):  # so a folder comes before what is in it
            self._plan(path, is_expired=path in expired)
        self._keep_databases_whole()

    def _plan(self, path: str, *, is_expired: bool) -> None:
        changes, wish = self._history[path], self._wish
        obstacle = self._obstacle_above(path)
        if obstacle and not self._is_cleared(obstacle):
            if changes[0].before:
                self.left.setdefault(obstacle, IN_THE_WAY)
            return
        current = None if obstacle else self._contents.look(path, self._largest)
        try:
            wanted = reversed_version(current, changes, self._contents, wish)
            if isinstance(wanted, Left) and wish.overwrite:
                wanted = changes[0].before
            if isinstance(wanted, Left):
                if any(change.is_listed for change in changes) or not (
                    current and current.is_folder
                ):
                    self.left[path] = wanted
            elif not self._contents.are_same(path, current, wanted):
                self._check(path, wanted)
                self.writes[path] = Change(path, current, wanted)
        except StrataError as error:
            reason = error.message[0].lower() + error.message[1:].rstrip(".")
            self.left[path] = (
                EXPIRED if is_expired or error.code == "expired" else Left(error.code, reason)
            )

    def _check(self, path: str, wanted: Version | None) -> None:
        if wanted and not wanted.is_folder:
            for _ in self._contents.chunks(path, wanted):
                pass

    def _obstacle_above(self, path: str) -> str | None:
        """Return a file or a link that stands where the path needs a folder. None is followed."""
        folder = parent_of(path)
        if folder not in self._obstacles:
            above = (top for top in reversed(list(upward(folder))) if os.path.lexists(top))
            no_folders = (top for top in above if os.path.islink(top) or not os.path.isdir(top))
            self._obstacles[folder] = next(no_folders, None)
        return self._obstacles[folder]

    def _is_cleared(self, obstacle: str) -> bool:
        if obstacle not in self.writes and self._wish.overwrite:
            current = self._contents.look(obstacle, self._largest)
            self.writes[obstacle] = Change(obstacle, current, Version(0o40755))
        wanted = self.writes[obstacle].after if obstacle in self.writes else Version(0)
        return wanted is None or wanted.is_folder

    def _keep_databases_whole(self) -> None:
        """A database and its journal come back together or not at all."""
        mains = set(filter(None, map(database_of, self.writes)))
        busy = (
            system.open_among([part for main in mains for part in database_parts(main)])
            if mains
            else ()
        )
        for main in mains:
            parts = database_parts(main)
            if why := self._why_not(main, parts, busy):
                for part in parts:
                    self.writes.pop(part, None)
                self.left[main] = why
            elif self._wish.overwrite:
                for part in (p for p in parts if p not in self._history and os.path.lexists(p)):
                    self.writes[part] = Change(part, self._contents.look(part, self._largest), None)

    def _why_not(self, main: str, parts: list[str], busy: Collection[str]) -> Left | None:
        if any(part in busy for part in parts):
            return _OPEN
        write = self.writes.get(main)
        stays = write is None or bool(write.before and write.before.size and write.after)
        is_asked_for = self._wish.is_undo or any(path in parts for path in self._wish.paths)
        if stays and os.path.lexists(main) and not is_asked_for:
            return _DATABASE
        newer = (part for part in parts if part not in self._history and os.path.lexists(part))
        if any(newer) and not self._wish.overwrite:
            return NEWER
        return next((self.left[part] for part in parts if part in self.left), None)
