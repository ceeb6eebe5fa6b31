"""Where the last session in a scope left off: a place and a time, and nothing that was said."""

from collections.abc import Sequence
from itertools import islice

from strata.index import Index
from strata.memory import labels, lookup
from strata.memory.scopes import Here
from strata.memory.sessions.fence import quoted
from strata.record import Entry, Json, Record
from strata.repository import GitError, find_root, git, git_folder
from strata.text import shorten
from strata.times import MINUTE, format_time, now

_KINDS = ("session",)
_FRESH_FOR = 5 * MINUTE
_LOOKED_BACK = 200


def leave(index: Index, here: Here, author: Json, cwd: str, transcript: str | None) -> None:
    data = {"author": author, "cwd": cwd, "branch": _branch(cwd), "transcript": transcript}
    last = next(index.select(_KINDS, [_handle(here.scope)], limit=1), None)
    if last and last.record.data == data and 0 <= now() - last.time < _FRESH_FOR:
        return
    summary = f"A {author['host']} session in {here.scope}"
    index.ledger.append(
        *here.registration(), Record("session", summary, data, (_handle(here.scope),))
    )


def entry(index: Index, scope: str, author: Json, recap: Sequence[str]) -> str | None:
    """Describe the last session but this one. `recap` is the gate's account of its work."""
    pointers = index.select(_KINDS, [_handle(scope)], limit=_LOOKED_BACK)
    last = next((each for each in pointers if each.record.data["author"] != author), None)
    lines = [_described(index, last, recap)] if last else []
    text = "\n".join([*(shorten(line, 400) for line in recap), *lines])
    return quoted(f"last session {last.id}" if last else "last session", text) if text else None


def last_active(index: Index, scope: str) -> int:
    """Return when a session last ended a turn in this scope, or 0."""
    return next((each.time for each in index.select(_KINDS, [_handle(scope)], limit=1)), 0)


def _described(index: Index, pointer: Entry, recap: Sequence[str]) -> str:
    data = pointer.record.data
    host, session = data["author"]["host"], data["author"]["session"]
    query = lookup.Query([[labels.of_session(session)]], None, now())
    saved = [hit.id for hit in islice(lookup.ranked(index, query), 5)]
    who = {"Host": host, "Session": session, "Last active": format_time(pointer.time)[:16] + "Z"}
    is_introduced = recap and session and f" {session} " in recap[0]
    lines = {
        **({} if is_introduced else who),
        "Folder": data["cwd"],
        "Branch": data["branch"],
        "Transcript": data["transcript"],
        "Saved": ", ".join(saved),
    }
    return "\n".join(f"{name}: {shorten(value, 300)}" for name, value in lines.items() if value)


def _handle(scope: str) -> str:
    return f" left-off:{scope}"


def _branch(cwd: str) -> str | None:
    root = find_root(cwd)
    if root is None:
        return None
    branch = _first_line(f"{git_folder(root)}/HEAD").partition("refs/heads/")[2]
    if branch == ".invalid":  # the real HEAD is in a reftable, which only git reads
        try:
            named = git(root, "branch", "--show-current", timeout=1)
        except GitError:
            return None
        branch = named.decode(errors="replace").strip()
    return branch or None


def _first_line(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.readline(1000).strip()
    except OSError:
        return ""
