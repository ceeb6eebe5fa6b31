"""The look before a call. A file tool's hook loads this, so git's code is imported late."""

import os
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, NotRequired, TypedDict

from operator_gate.call import EditFile, Shell, ToolCall
from operator_gate.effects.git import Keep
from operator_gate.snapshots.copying import MOST_LISTED, SECONDS_FOR_STATE, Copier, list_files
from operator_gate.snapshots.journal import Details, Journal, Opening, Watched, new_id
from operator_gate.snapshots.objects import CHUNK, Objects
from operator_gate.snapshots.shares import Shares
from operator_gate.snapshots.targets import Targets, edited_text
from operator_gate.snapshots.versions import (
    Change,
    Gap,
    Version,
    Versions,
    database_parts,
    file_chunks,
    gaps_json,
    object_names,
    relative,
    status_of,
)
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.paths import parent_of, upward
from strata.errors import StrataError
from strata.record import Json
from strata.repository import git_folder

if TYPE_CHECKING:
    from operator_gate.snapshots.doomed import Doomed
    from operator_gate.snapshots.state import State

_MOST_WITHOUT_GIT = 2000  # past that, the project's state is cheaper: it skips what git holds
_NAMED = 50
_JOURNAL_TAIL = 1 << 18
_MOST_OPEN = 64
_MOST_WORKTREES = 3
_OTHER_WORKTREE = "it is another worktree, covered only by the calls that run in it"


class Snapshot(TypedDict):
    """What a receipt says of the look before its call."""

    states: NotRequired[list[str]]  # their names, the project's first
    files: NotRequired[str]  # a keyed hash of the paths that were copied one by one
    uncovered: NotRequired[list[Gap]]  # the first few
    uncovered_count: NotRequired[int]


class Watch:
    """One call, from the look before it until it has its receipt.

    `key` names the call, and `world` is as its steps left it.
    """

    def __init__(
        self, call: ToolCall, key: str, session: str, targets: Targets, world: World, config: Json
    ) -> None:
        self._call, self._key, self._targets = call, key, targets
        self._world, self._config = world, config
        self.objects = Objects(world.store)
        self._journal = Journal(self.objects)
        self._root = world.project or world.cwd
        self._record = Watched(new_id(), world.environment.now, self._root, session)
        self._earlier: Opening | None = None
        self._gaps: dict[str, str] = {}
        self.is_open = False
        self.missing: dict[str, str] = {}  # the doomed paths that have no copy, and why

    @property
    def id(self) -> str:
        return self._record.id

    def look(self, until: float, doomed: "Doomed | None" = None, notice: str = "") -> Snapshot:
        """Record how things stand. What is `doomed` is copied first, with care, and synced."""
        enabled, targets = self._config["snapshots.enabled"], self._targets
        if doomed is None and not (enabled and (targets.paths or not targets.are_all)):
            return {}
        self._tidy(sum(doomed.needed.values()) if doomed else 0)
        with self.objects:
            room = Shares(self.objects, self._config).room
            opening = Opening(self._key, self._record, {}, offset=self._journal.length())
            if doomed:
                copier = Copier(self.objects, self._config, self._root, room, until, careful=True)
                opening = self._with_copy(opening, doomed, copier)._replace(notice=notice)
                room = Shares(self.objects, self._config).room
            soon = min(until, time.monotonic() + SECONDS_FOR_STATE)
            copier = Copier(self.objects, self._config, self._root, room, soon)
            opening = self._with_states(self._with_targets(opening, copier), copier)
            self._open(opening, durably=doomed is not None)
        return self._snapshot(opening)

    def label(self, seq: int, *receipts: str) -> None:
        """Name the receipts that `strata undo` finds the call by, its own first."""
        try:
            if self.is_open:
                self._journal.label(self._key, [*self._record.receipts, *receipts], seq)
        except OSError:
            pass  # it is still listed, and can be undone by its own id

    def abandon(self) -> None:
        """The call will not run after all."""
        if self.is_open and self._earlier is None:
            self._journal.close(self._key)
        self.is_open = False

    def _tidy(self, size: int) -> None:
        """Close the calls that will never report their end, and make room."""
        keys = self._journal.keys()
        self._earlier = self._journal.opening(self._key) if self._key in keys else None
        is_stale = self._earlier is not None and not self._call.call_id
        if is_stale or len(keys) > _MOST_OPEN:
            from operator_gate.snapshots.closing import close_calls

            stale = [self._earlier] if is_stale and self._earlier else []
            close_calls(
                self.objects, self._config, stale or self._journal.openings()[: _MOST_OPEN // 2]
            )
            self._earlier = None if is_stale else self._earlier
        shares = Shares(self.objects, self._config)
        if size > max(shares.room, 0) or shares.needs_sweep(self._record.time):
            from operator_gate.snapshots.quota import make_room

            try:
                make_room(self.objects, self._config, size, seconds=2 if size else 0)
            except StrataError:
                pass  # another hook is at work, and the next call sweeps

    def _with_copy(self, opening: Opening, doomed: "Doomed", copier: Copier) -> Opening:
        needed = doomed.needed
        files = copier.versions(needed)
        self.missing = {p: v.why_not_copied for p, v in files.items() if v and v.why_not_copied}
        details = doomed.copy_from_git(copier)
        no_room = "no room was left for a copy"
        self.missing |= {each.path: no_room for each in details.staged if not each.copy}
        self.missing |= {ref.commit[:8]: no_room for ref in details.dropped if not ref.packs}
        self.objects.sync(object_names(files.values()) | details.object_names())
        folders = {
            top for inner in set(map(parent_of, needed)) for top in upward(inner, self._root)
        }
        beside = [part for path in doomed.unique for part in database_parts(path)]
        spare = copier.versions({*doomed.spare, *folders, *beside} - needed.keys())
        kept = {path: size for path, size in doomed.unique.items() if path not in self.missing}
        lost = [*kept, *(each.path for each in details.staged)][:_NAMED]
        self._record = self._record._replace(
            lost=[*dict.fromkeys(lost), *(ref.commit for ref in details.dropped)],
            size=sum(kept.values()),
            keep="day",
        )
        return opening._replace(
            files=spare | files,
            at_risk=list(doomed.unique),
            expected=doomed.checked_out(),
            details=details.stored(""),
        )

    def _with_targets(self, opening: Opening, copier: Copier) -> Opening:
        targets, world = self._targets, self._world
        opening = opening._replace(
            targets=list(targets.paths),
            foreseen=list(targets.foreseen),
            background=targets.background,
            runs_strata=targets.runs_strata,
        )
        walked = list(targets.paths) if self._config["snapshots.enabled"] else []
        listed = list_files(walked, _MOST_WITHOUT_GIT)
        if listed is None:
            projects = {path: world.places.checkout_of(path) for path in walked}
            targets.projects |= dict.fromkeys(filter(None, projects.values()))
            walked = [path for path in walked if not (projects[path] and os.path.isdir(path))]
            listed = list_files(walked, MOST_LISTED)
        if listed is None:
            self._gaps |= dict.fromkeys(filter(os.path.isdir, walked), "it holds too many files")
            walked = [path for path in walked if path not in self._gaps]
            listed = dict.fromkeys(walked)
        if not isinstance(self._call.action, Shell):
            listed |= dict.fromkeys(walked)  # what a file tool writes is no program's output
        for folder in set(map(parent_of, walked)):
            listed |= {top: None for top in upward(folder) if not os.path.lexists(top)}
        files = copier.versions(listed.keys() - opening.files.keys()) | opening.files
        opening = opening._replace(files=files, walked=walked)
        return self._with_expected(opening)

    def _with_expected(self, opening: Opening) -> Opening:
        """Note what the call should leave, for the case that its end is never reported."""
        expected, origins = dict(opening.expected), {}
        for path in (*opening.targets, *opening.at_risk):
            node = self._world.overlay.at(path)
            source = node.origin if node.origin != path else None
            if source and self._world.overlay.at(source).kind == "absent":
                origins[path] = source
            if (content := self._content_after(path, opening.files)) is not None:
                expected[path] = [*expected.get(path, ()), content]
        return opening._replace(expected=expected, origins=origins)

    def _content_after(self, path: str, files: Versions) -> str | None:
        node, before = self._world.overlay.at(path), files.get(path)
        if node.kind == "absent":
            return ""
        if node.kind == "file" and node.text is not None and is_known(node.text):
            return self.objects.name_of([node.text.encode(errors="replace")])
        is_small = before is not None and before.is_file and before.size <= CHUNK
        try:
            if isinstance(self._call.action, EditFile) and is_small:
                text = edited_text(self._call, b"".join(file_chunks(path)))
                return None if text is None else self.objects.name_of([text])
            source = node.origin if not node.kind and node.origin != path else None
            if source and os.path.isfile(source) and os.path.getsize(source) <= 16 * CHUNK:
                return self.objects.name_of(file_chunks(source))
        except OSError:
            pass  # the call will fail in the same way
        return None

    def _with_states(self, opening: Opening, copier: Copier) -> Opening:
        targets, guarded = self._targets, []
        roots = list(targets.removed_trees)
        if self._config["snapshots.enabled"] and (targets.projects or not targets.are_all):
            roots, guarded = [*(targets.projects or [""]), *roots], _guarded_files(self._world)
        if not roots:
            return opening
        from operator_gate.snapshots.comparing import Comparison
        from operator_gate.snapshots.state import LatestState

        states, outside, inner = {}, {}, list[str]()
        for root in dict.fromkeys(roots):
            tree = LatestState(self.objects, root)
            latest, state = tree.load(), tree.take(copier, guarded, self._world.statuses())
            states[root] = state.name
            self._gaps |= state.gaps()
            inner += (each for each in state.inner_worktrees() if each not in roots)
            opening = opening._replace(foreseen=[*opening.foreseen, *self._left_by_a_merge(state)])
            if root and latest and latest.name != state.name:
                outside[root] = self._unrecorded(Comparison(latest, state, copier).changes, root)
        if "" in states:
            self._gaps[self._world.cwd] = "this folder is not a project"
        self._record = self._record._replace(before=states)
        details = opening.details | Details(applied=self._applied_stashes()).stored("")
        opening = opening._replace(details=details, guarded=guarded, outside=outside)
        return opening._replace(worktrees=self._inner_worktrees(inner, copier))

    def _inner_worktrees(self, roots: list[str], copier: Copier) -> dict[str, list[str]]:
        """Take the states of those last used, in case the call removes one. Each costs time."""
        from operator_gate.snapshots.state import LatestState

        def last_use(root: str) -> int:
            status = status_of(f"{git_folder(root)}/index")
            return status.st_mtime_ns if status else 0

        roots, taken = sorted(roots, key=last_use, reverse=True), {}
        self._gaps |= dict.fromkeys(roots[_MOST_WORKTREES:], _OTHER_WORKTREE)
        for root in roots[:_MOST_WORKTREES]:
            state = LatestState(self.objects, root).take(copier)
            self._gaps |= state.gaps()
            taken[root] = [state.name, git_folder(root)]
        return taken

    def _left_by_a_merge(self, state: "State") -> list[str]:
        """Return the changed files that are nobody's work, since git itself wrote them."""
        merging = (r for r in state.checkouts if os.path.exists(f"{git_folder(r)}/MERGE_MSG"))
        files = [(path, file) for path in state.committed if (file := state.files.get(path))]
        return [
            path
            for repository in filter(None, map(self._world.repository, merging))
            for path, file in files
            if repository.is_as_merge_left(path, file.modified)
        ]

    def _unrecorded(self, changes: Sequence[Change], root: str) -> list[str]:
        """Return which of the changes since the last state no call or undo has made."""
        from operator_gate.snapshots.commits import is_among

        running = {path for each in self._journal.openings() for path in each.targets}
        listed = [c for c in changes if c.is_listed and c.path not in running]
        wanted = {change.path for change in listed}
        recorded: Versions = {}
        # As a rule the last few edits account for all of it.
        for record in self._journal.latest(_JOURNAL_TAIL) if wanted else ():
            made = () if record.expired else record.read_details(self.objects).changes
            recorded = {c.path: c.after for c in made if c.path in wanted} | recorded
            if len(recorded) == len(wanted):
                break

        def is_recorded(path: str, now: Version | None) -> bool:
            then = recorded[path]
            if then and then.blob and now:
                return is_among(now, [then.blob], self.objects)
            return (then and then.content) == (now and now.content)

        others = (
            c.path for c in listed if c.path not in recorded or not is_recorded(c.path, c.after)
        )
        return [name for path in others if (name := relative(path, root)) != path][:200]

    def _applied_stashes(self) -> list[str]:
        world = self._world
        applying = (
            r for r, s in world.git_steps if isinstance(s, Keep) and s.how in ("apply", "pop")
        )
        repositories = list(filter(None, map(world.repository, set(applying))))
        if not repositories:
            return []
        from operator_gate.world.git_state import Timeline

        applied = (stash for each in repositories for stash in Timeline(each, world).applied)
        return [stash for stash in applied if isinstance(stash, str)]

    def _open(self, opening: Opening, *, durably: bool) -> None:
        if earlier := self._earlier:  # a host may fire twice for one call
            self._record = self._record._replace(
                id=earlier.record.id,
                receipts=earlier.record.receipts,
                before={**self._record.before, **earlier.record.before},
            )
            if earlier.record.lost and not self._record.lost:
                opening, self._record = earlier, earlier.record
        self._journal.open(opening._replace(record=self._record), durably=durably)
        self.is_open = True

    def _snapshot(self, opening: Opening) -> Snapshot:
        snapshot: Snapshot = {}
        if self._record.before:
            snapshot["states"] = list(self._record.before.values())
        if opening.files:
            snapshot["files"] = self.objects.name_of([repr(opening.files).encode(errors="replace")])
        files = opening.files.items()
        gaps = {p: v.why_not_copied for p, v in files if v and v.why_not_copied} | self._gaps
        if gaps:
            snapshot["uncovered"], snapshot["uncovered_count"] = (
                gaps_json(gaps, self._root),
                len(gaps),
            )
        return snapshot


def _guarded_files(world: World) -> list[str]:
    """Return the hook settings and start-up files, which are few and cheap to watch."""
    from operator_gate.world import guarded

    start_up = (f"{world.home}/{name}" for name in guarded.SHELL_START_UP)
    return [
        path for path in (*guarded.hook_settings(world), *start_up) if path.startswith(world.home)
    ]
