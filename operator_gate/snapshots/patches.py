"""What calls changed, as a patch that `git apply` takes."""

import difflib
import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from operator_gate.snapshots.choosing import Calls, Choice, records_of
from operator_gate.snapshots.contents import Contents
from operator_gate.snapshots.git_undo import named_refs, refs_to_restore
from operator_gate.snapshots.merging import lines_of
from operator_gate.snapshots.reversal import Call, Left, Wish, by_path, reversed_version
from operator_gate.snapshots.versions import Change, Version, object_names, relative
from operator_gate.world.names import is_precious_name
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.repository import GitError, git
from strata.system import paths

_LARGEST_SHOWN = 8 << 20
_LINES_FOR_GIT = 1000  # from here on git is faster than difflib, whose time can be quadratic
_ESCAPES = {9: b"\\t", 10: b"\\n", 34: b'\\"', 92: b"\\\\"}


class FileDiff(TypedDict):
    path: str
    change: str
    restorable: bool
    reason: str | None  # why it is not restorable
    uncertain: bool
    added: int | None  # lines; None for a binary file, or one without a copy
    removed: int | None
    patch: str  # bytes that are not UTF-8 are there as lone surrogates


class Diff(TypedDict):
    changes: list[FileDiff]
    moves: list[str]  # of HEAD, and the branches and stashes that went, in words


def diff(ledger: Ledger, choice: Choice, cwd: str, *, for_owner: bool = False) -> Diff:
    """The lines of a precious file are shown only `for_owner`, and never to an agent's call."""
    calls = Calls(ledger.path, cwd)
    records = records_of(calls, choice, ledger)
    if not records:
        if choice.receipt and os.path.isdir(ledger.path):
            _require_known(choice.receipt, ledger)
        return {"changes": [], "moves": []}
    root = next((r.root for r in reversed(records) if calls.is_here(r)), records[-1].root)
    with calls.objects:
        chosen = calls.read(records)
        shows_secrets = for_owner and calls.caller is None
        changes = _diffs(chosen, Contents(calls.objects), root, choice.paths, shows_secrets)
    moves = [
        f"HEAD went from {(move.old or 'nothing')[:8]} to {(move.new or 'nothing')[:8]}"
        + (f" in {relative(move.root, root)}" if move.root != root else "")
        for _, details in chosen
        for move in details.moves
    ]
    moves += (f"an undo would bring back {name}" for name in named_refs(refs_to_restore(chosen)))
    unlisted = (r for r, details in chosen if r.expired and not details.changes)
    return {
        "changes": changes,
        "moves": moves + [f"the changes of {r.receipt} have expired" for r in unlisted],
    }


def _require_known(receipt: str, ledger: Ledger) -> None:
    from strata.index import Index

    index = Index(ledger)
    try:
        index.get(receipt)
    finally:
        index.close()


def call_diffs(store: str, receipts: Iterable[str]) -> dict[str, list[FileDiff]]:
    """Return each call's own diff. One that changed nothing, or has not ended, is left out."""
    calls, wanted = Calls(store, "/"), set(receipts)
    contents, found = Contents(calls.objects), {}
    for record in calls.journal.records():
        for receipt in wanted.intersection(record.receipts):
            try:
                call = record, record.read_details(calls.objects)
            except StrataError:
                continue  # its outcome still lists the paths
            if changes := _diffs([call], contents, record.root):
                found[receipt] = changes
    return found


def _diffs(
    chosen: Sequence[Call],
    contents: Contents,
    root: str,
    only: Sequence[str] = (),
    shows_secrets: bool = False,
) -> list[FileDiff]:
    history = by_path(chosen, only)
    sides = ((c.path, side) for each in history.values() for c in each for side in c[1:3])
    contents.fetch(sides)
    expired = {c.path for record, details in chosen if record.expired for c in details.changes}
    nets = (_net(history[path], contents) for path in sorted(history))
    secret = set() if shows_secrets else _secret_paths(by_path(chosen), root)
    return [
        _file_diff(
            net, root, contents, is_secret=net.path in secret, is_expired=net.path in expired
        )
        for net in nets
        if net.is_listed and not contents.are_same(net.path, net.before, net.after)
    ]


def _secret_paths(history: dict[str, list[Change]], root: str) -> set[str]:
    """Return the precious files, those outside the project, and where either was moved to."""
    secret = {p for p in history if is_precious_name(p) or paths.isabs(relative(p, root))}
    sides = {path: [side for c in each for side in c[1:3]] for path, each in history.items()}
    held = {side.name for path in secret for side in sides[path] if side and side.size}
    return secret | {path for path in history if not held.isdisjoint(object_names(sides[path]))}


def _net(changes: list[Change], contents: Contents) -> Change:
    """Return the changes as one, without what others did between them where that can be had."""
    path, last = changes[0].path, changes[-1].after
    try:
        first = reversed_version(last, changes, contents, Wish([path]))
    except StrataError:
        first = changes[0].before
    before = changes[0].before if isinstance(first, Left) else first
    return Change(path, before, last, any(change.uncertain for change in changes))


def _file_diff(
    change: Change, root: str, contents: Contents, *, is_secret: bool, is_expired: bool
) -> FileDiff:
    name = relative(change.path, root)
    old, new = (None if side is None or side.is_folder else side for side in change[1:3])
    before, why_not = _text(change.path, old, contents)
    after, why_unseen = _text(change.path, new, contents)
    why_not = "expired" if is_expired and (why_not or why_unseen) else why_not
    shown: FileDiff = {
        "path": name, "change": change.kind, "restorable": why_not is None, "reason": why_not,
        "uncertain": change.uncertain, "added": None, "removed": None, "patch": "",
    }  # fmt: skip
    sizes = " to ".join(
        f"{len(text or b'') or side.size:,}" for side, text in ((old, before), (new, after)) if side
    )
    note = f"# {_quoted(name)}: {change.kind}, {sizes} bytes"
    if before is None or after is None or b"\0" in before[:8000] + after[:8000]:
        return shown | {"patch": f"{note} ({why_not or why_unseen or 'binary'})\n"}
    hunks = _hunks(before, after, contents)
    shown["added"] = sum(line.startswith(b"+") for line in hunks)
    shown["removed"] = sum(line.startswith(b"-") for line in hunks)
    is_outside = paths.isabs(name)
    if is_secret:
        return shown | {"patch": f"{note} (its lines are shown only at the owner's terminal)\n"}
    if old and new and old.is_file != new.is_file:  # git takes that as a deletion and an addition
        patch = _patch(name, old, None, _hunks(before, b"", contents))
        return shown | {"patch": patch + _patch(name, None, new, _hunks(b"", after, contents))}
    patch = _patch(name, old, new, hunks)
    return shown | {
        "patch": "".join(f"# {line}\n" for line in patch.split("\n")[:-1]) if is_outside else patch
    }


def _text(
    path: str, version: Version | None, contents: Contents
) -> tuple[bytes | None, str | None]:
    """Return the content, or else why it cannot be had. One too large to show has neither."""
    if version is None:
        return b"", None
    if version.why_not_copied:
        return None, version.why_not_copied
    if version.name and version.size > _LARGEST_SHOWN:
        return None, None if contents.objects.has(version.name) else "expired"
    try:
        return contents.read(path, version), None
    except StrataError as error:
        return None, {"expired": "expired", "damaged_trash": "its copy is damaged"}.get(
            error.code, "git no longer has it"
        )


def _patch(name: str, old: Version | None, new: Version | None, hunks: list[bytes]) -> str:
    old_name, new_name = _quoted(f"a/{name}"), _quoted(f"b/{name}")
    lines = [f"diff --git {old_name} {new_name}"]
    if old is None or new is None:
        lines.append(f"{'new' if new else 'deleted'} file mode {_git_mode(old or new)}")
    elif _git_mode(old) != _git_mode(new):
        lines += [f"old mode {_git_mode(old)}", f"new mode {_git_mode(new)}"]
    elif not hunks:
        return f"# {_quoted(name)}: mode {old.mode & 0o7777:o} to {new.mode & 0o7777:o}\n"
    if hunks:
        lines += [
            f"--- {old_name if old else '/dev/null'}",
            f"+++ {new_name if new else '/dev/null'}",
        ]
    return "".join(f"{line}\n" for line in lines) + b"".join(hunks).decode(errors="surrogateescape")


def _git_mode(version: Version | None) -> str:
    if version is None or not version.is_file:
        return "120000"
    return "100755" if version.mode & 0o100 else "100644"


def _quoted(name: str) -> str:
    """Spell a name as git does, in ASCII."""
    raw = os.fsencode(name)
    spelled = b"".join(
        _ESCAPES.get(byte) or (bytes([byte]) if 32 <= byte < 127 else b"\\%03o" % byte)
        for byte in raw
    )
    return f'"{spelled.decode()}"' if spelled != raw or b" " in raw else name


def _hunks(before: bytes, after: bytes, contents: Contents) -> list[bytes]:
    old, new = lines_of(before), lines_of(after)
    if min(len(old), len(new)) >= _LINES_FOR_GIT and before != after:
        try:
            return _hunks_by_git(before, after, contents)
        except GitError:
            pass  # difflib is only slower
    return list(_ended(list(difflib.diff_bytes(difflib.unified_diff, old, new))[2:]))


def _ended(lines: Iterable[bytes]) -> Iterator[bytes]:
    for line in lines:
        yield line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"


def _hunks_by_git(before: bytes, after: bytes, contents: Contents) -> list[bytes]:
    with tempfile.TemporaryDirectory(dir=contents.objects.drafts) as folder:
        git(folder, "init", "-q", "--bare", "--template=")
        blobs = [
            git(folder, "hash-object", "-w", "--stdin", stdin=text).decode().strip()
            for text in (before, after)
        ]
        options = ("--no-color", "--no-ext-diff", "--no-textconv", "-U3")
        lines = lines_of(git(folder, "--git-dir=.", "diff", *options, *blobs))
    first = next((at for at, line in enumerate(lines) if line.startswith(b"@@")), len(lines))
    return lines[first:]
