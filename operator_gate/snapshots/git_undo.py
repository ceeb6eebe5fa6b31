"""What an undo gives back to git: a lost repository, dropped commits and staged versions.

No branch that exists is ever moved.
"""

import os
import shutil
from collections.abc import Collection, Sequence
from shlex import quote
from typing import TypedDict

from operator_gate.snapshots.commits import files_at, staged_versions, tree_changes
from operator_gate.snapshots.journal import Details, HeadMove, Ref, Staged
from operator_gate.snapshots.objects import Objects
from operator_gate.snapshots.reversal import Call, Left
from operator_gate.snapshots.versions import Change, relative
from operator_gate.world.repository import Repository
from strata.errors import StrataError
from strata.repository import GitError, git
from strata.system import paths

_COMMITS_LISTED = 20
_NO_HISTORY = Left(
    "commit_gone",
    "the repository is gone; clone it to this place, or put a clone's .git here, and try again",
)
NEW_REPOSITORY = Left(
    "new_repository", "it is a new repository, and no history is deleted; remove it yourself"
)


class Commits(TypedDict):
    """Where HEAD went during the calls, and stays."""

    project: str
    commits: list[str]  # the newest, each with its subject
    command: str  # that would take HEAD back


def lost_repositories(details: Details) -> list[HeadMove]:
    """Return those that a call deleted, and that were not copied file by file."""
    copied = {change.path for change in details.changes}
    lost = (move for move in details.moves if move.lost and move.old)
    return [move for move in lost if f"{move.root}/.git/HEAD" not in copied]


def new_repositories(calls: Sequence[Call]) -> dict[str, Left]:
    """Return those that the calls made beside the project's own. No history is ever deleted."""
    moves = ((record, move) for record, details in calls for move in details.moves)
    new = (m.root for r, m in moves if m.root != r.root and not (m.old or m.old_branch or m.lost))
    return {root: NEW_REPOSITORY for root in new if os.path.isdir(f"{root}/.git")}


def revive(call: Call, objects: Objects, *, dry_run: bool) -> tuple[Call, dict[str, Left]]:
    """Bring back the repositories that a call deleted, and add their clean files to its changes.

    A dry run cannot read the commits in our packs, so it goes by the commit that a clone is at.
    """
    record, details = call
    left = {}
    for move in lost_repositories(details):
        packs = [pack for ref in details.dropped if ref.root == move.root for pack in ref.packs]
        if dry_run:
            repository = Repository(move.root)
            if known := repository.commit(move.old or "") or repository.commit("HEAD"):
                details = _with_clean_files(details, move._replace(old=known))
        elif _has_history(move, list(dict.fromkeys(packs)), objects):
            details = _with_clean_files(details, move)
        else:
            left[f"{move.root}/.git"] = _NO_HISTORY
            details = details._replace(dropped=[r for r in details.dropped if r.root != move.root])
    return (record, details), left


def _has_history(move: HeadMove, packs: list[str], objects: Objects) -> bool:
    root, marker = move.root, f"{move.root}/.git"
    if paths.realpath(root) != paths.normpath(root):
        return False
    is_new = not os.path.lexists(marker)
    try:
        if is_new:
            _make_repository(move)
        if not _unpack(Repository(root), move.old or "", packs, objects):
            raise GitError("git_failed", "the history is not whole")
        if is_new:
            _check_out(move)
    except (StrataError, OSError):
        if is_new and os.path.isdir(marker):
            shutil.rmtree(marker)
        return False
    return True


def _make_repository(move: HeadMove) -> None:
    root, git_dir = move.root, move.lost
    common, is_worktree, _ = git_dir.rpartition("/worktrees/")
    os.makedirs(root, exist_ok=True)
    if git_dir == f"{root}/.git":
        git(root, "init", "-q")
    elif os.path.isdir(git_dir):  # only the link to it went
        target = git_dir if is_worktree else os.path.relpath(git_dir, root)  # as git writes them
        with open(f"{root}/.git", "xb") as link:
            link.write(os.fsencode(f"gitdir: {target}\n"))
    elif is_worktree:
        git(common, "worktree", "add", "--no-checkout", "--detach", root, move.old or "HEAD")


def _check_out(move: HeadMove) -> None:
    """Point a repository that was just made at the old commit. Its files come as changes."""
    branch, commit = f"refs/heads/{move.old_branch}", move.old or ""
    tip = Repository(move.root).commit(branch) if move.old_branch else None
    if move.old_branch and tip in (None, commit):
        git(move.root, "update-ref", branch, commit)
        git(move.root, "symbolic-ref", "HEAD", branch)
    else:
        git(move.root, "update-ref", "--no-deref", "HEAD", commit)
    git(move.root, "read-tree", commit)


def _unpack(repository: Repository, commit: str, packs: Sequence[str], objects: Objects) -> bool:
    """Return whether the repository has the commit whole, if need be from our packs."""

    def is_whole() -> bool:
        try:
            repository.run("rev-list", "--quiet", "--objects", commit, "--not", "--all")
        except GitError:
            return False
        return True

    if is_whole():
        return True
    try:
        for pack in packs:
            repository.run("index-pack", "--stdin", stdin=objects.read(pack))
    except StrataError:
        return False
    return is_whole()


def _with_clean_files(details: Details, move: HeadMove) -> Details:
    """Whatever a fresh clone has checked out is not newer work."""
    repository = Repository(move.root)
    old, now = files_at(repository, move.old), files_at(repository, repository.commit("HEAD"))
    changes = {change.path: change for change in details.changes}
    for path in old.keys() | now.keys():
        cloned = now.get(path)
        also = (cloned.content,) if cloned else ()
        if path in changes:
            changes[path] = changes[path]._replace(also=(*changes[path].also, *also))
        elif not os.path.lexists(path):
            changes[path] = Change(path, old.get(path), None)
        elif cloned and cloned != old.get(path):
            changes[path] = Change(path, old.get(path), cloned)
    return details._replace(changes=list(changes.values()))


def restore_staged(calls: Sequence[Call], left: Collection[str], objects: Objects) -> list[str]:
    """Put the index back where it is still as the calls left it, and return those paths."""
    by_root: dict[str, list[Staged]] = {}
    for _, details in reversed(calls):
        for each in details.staged:
            if each.path not in left and os.path.lexists(f"{each.root}/.git"):
                by_root.setdefault(each.root, []).append(each)
    restored = []
    for root, entries in by_root.items():
        try:
            restored += _restage(Repository(root), entries, objects)
        except StrataError:
            continue  # the index is locked, and the files themselves are back
    return restored


def _restage(repository: Repository, entries: list[Staged], objects: Objects) -> list[str]:
    staged = staged_versions(repository)
    wanted: dict[str, Staged] = {}
    for each in entries:
        now = wanted[each.path].before if each.path in wanted else staged.get(each.path)
        if now == each.after or (each.path in wanted and each.after is None):
            wanted[each.path] = each
    lines, nothing = {}, "0" * len(repository.commit("HEAD") or "0" * 40)
    for path, each in wanted.items():
        blob = each.before.blob if each.before else None
        if each.before is None:
            lines[path] = f"0 {nothing}"
        elif blob and each.before != staged.get(path) and _has_blob(repository, each, objects):
            lines[path] = f"{each.before.mode:o} {blob}"
    text = "".join(f"{line}\t{relative(path, repository.root)}\0" for path, line in lines.items())
    if text:
        repository.run("update-index", "-z", "--index-info", stdin=os.fsencode(text))
    return [path for path in lines if wanted[path].copy or wanted[path].after is None]


def _has_blob(repository: Repository, staged: Staged, objects: Objects) -> bool:
    blob = staged.before.blob or "" if staged.before else ""
    try:
        repository.run("cat-file", "-e", blob)
    except GitError:
        if not staged.copy or not objects.has(staged.copy):
            return False
        query = ("hash-object", "-w", "--stdin", f"--path={relative(staged.path, staged.root)}")
        return repository.run(*query, stdin=objects.read(staged.copy)).strip() == blob.encode()
    return True


def _dropped(calls: Sequence[Call]) -> list[Ref]:
    """Return the names that commits had before the calls, and lost by them."""
    made: set[str] = set()
    refs = []
    for _, details in calls:
        refs += [ref for ref in details.dropped if ref.commit not in made]
        made.update(details.made)
    return refs


def refs_to_restore(calls: Sequence[Call]) -> list[str]:
    names = (_free_name(ref, Repository(ref.root)) for ref in _dropped(calls))
    return [name for name in names if name]


def named_refs(refs: Sequence[str]) -> list[str]:
    """A branch's name has no space in it, and "stash 3f9a1c2e" says what it is."""
    return [name if " " in name else f"branch {name}" for name in refs]


def restore_refs(calls: Sequence[Call], objects: Objects) -> tuple[list[str], list[str]]:
    """Return the names that commits got back, and the commits that cannot be had."""
    names, gone = [], []
    for ref in reversed(_dropped(calls)):  # last first, so that stashes pile up in their old order
        repository = Repository(ref.root)
        if not _unpack(repository, ref.commit, ref.packs, objects):
            gone.append(ref.commit)
        elif name := _free_name(ref, repository):
            if ref.branch:
                git(ref.root, "update-ref", f"refs/heads/{name}", ref.commit, "")
            else:
                subject = repository.ask("log", "-1", "--format=%s", ref.commit).strip()
                git(ref.root, "stash", "store", "--message", subject, ref.commit)
            names.append(name)
    return names[::-1], gone


def _free_name(ref: Ref, repository: Repository) -> str | None:
    """Return the name to give a dropped commit; None if it needs none."""
    _, branch, commit, _ = ref
    is_there = repository.commit(commit) is not None
    if branch is None:
        return None if is_there and commit in repository.stashes else f"stash {commit[:8]}"
    if branch != "HEAD" and repository.commit(f"refs/heads/{branch}") is None:
        return branch
    holders = is_there and repository.ask("for-each-ref", "--contains", commit, "refs/heads")
    return None if holders else f"{branch}-{commit[:8]}"


def commits_since(calls: Sequence[Call], project: str) -> list[Commits]:
    """List how far each HEAD is from where it was before the calls."""
    firsts: dict[str, HeadMove] = {}
    for _, details in calls:
        for move in details.moves:
            firsts.setdefault(move.root, move)
    changed = {change.path for _, details in calls for change in details.changes}
    found: list[Commits] = []
    for root, move in firsts.items():
        repository = Repository(root)
        old, head = move.old and repository.commit(move.old), repository.commit("HEAD")
        if not (old and head):
            continue
        steps = _way_back(repository, old, move.old_branch, changed)
        tip = move.old_branch and repository.commit(f"refs/heads/{move.old_branch}")
        query = ("log", f"-{_COMMITS_LISTED}", "--format=%h %s", head, tip or head, f"^{old}", "--")
        start = "git" if root == project else f"git -C {quote(root)}"
        if command := " && ".join(f"{start} {step}" for step in steps):
            commits = repository.ask(*query).split("\n")[:-1]
            found.append({"project": root, "commits": commits, "command": command})
    return found


def _way_back(repository: Repository, old: str, branch: str | None, changed: set[str]) -> list[str]:
    """Return the git commands that put HEAD where it was. None of them can lose an edit."""
    head, reset = repository.commit("HEAD"), f"reset {old[:12]}"
    if branch == repository.branch:
        return [reset] * (head != old)
    if branch is None:
        return ["switch --detach", reset]
    tip = repository.commit(f"refs/heads/{branch}")
    first = ["rebase --quit"] * repository.is_in_the_middle_of("rebase")
    if tip and not first and changed.isdisjoint(tree_changes(repository, old, head)):
        return [f"switch {quote(branch)}", *[reset] * (tip != old)]
    # `git switch` refuses where the files have been taken back already.
    return [*first, f"symbolic-ref HEAD {quote(f'refs/heads/{branch}')}", reset]
