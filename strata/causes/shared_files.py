"""The shared-file hop: from a file's exact path to earlier changes and to memories about it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from strata.causes import handles
from strata.causes.edits import line_before
from strata.causes.nodes import Edge, Node, Search, Tier, node_of, was_left_alone
from strata.memory.recalling import about
from strata.record import Entry

MAX_FILES = 24
PER_FILE = 5
_LOOKED_AT = 200  # records of one file, in search of the nearest earlier ones


def file_edges(search: Search, paths: Sequence[str], before: Node | None) -> Iterator[Edge]:
    """Yield what is recorded about these files of the current checkout."""
    for path in paths[:MAX_FILES]:
        wanted = [handles.changed(search.root), handles.file(path)]
        yield from _changes(search, "outcome", wanted, path, before)
    yield from commit_edges(search, search.scope, paths, before)
    yield from note_edges(search, paths, before)


def writer_edges(search: Search, path: str, line: int) -> Iterator[Edge]:
    """Follow a line of the file as it is now back through its changes, to the one that wrote it."""
    try:
        with open(f"{search.root}/{path}", "rb") as file:
            text = file.read()
    except OSError as error:
        search.missing.append(f"{path} cannot be read ({error.strerror}), so no line is traced.")
        return
    if line > len(text.splitlines()):
        search.missing.append(f"{path} has no line {line}.")
        return
    wanted, at = [handles.changed(search.root), handles.file(path)], line
    for outcome in search.index.select(("outcome",), wanted, limit=_LOOKED_AT):
        if outcome.record.data.get("outside") or was_left_alone(outcome, path):
            continue  # the contents on either side of it show what it did
        if (pair := search.contents(outcome, path)) is None:
            search.missing.append(
                f"No copy shows what {outcome.id} wrote, so line {line} ends there."
            )
            return
        before, after = pair
        if (left := line_before(after, text, at)) is None:
            search.missing.append(f"Line {line} was written outside any agent, after {outcome.id}.")
            return
        if (found := line_before(before, after, left)) is None:
            yield Edge(
                "wrote_line", node_of(outcome), f"wrote {path}:{line}", nearness=-1, confined=True
            )
            return
        text, at = before, found
    search.missing.append(f"Line {line} is older than the recorded changes. Try `git blame`.")


def commit_edges(
    search: Search, scope: str, paths: Sequence[str], before: Node | None
) -> Iterator[Edge]:
    for path in paths[:MAX_FILES]:
        wanted = [handles.history(scope), handles.file(path)]
        yield from _changes(search, "commit", wanted, path, before)


def note_edges(search: Search, paths: Sequence[str], before: Node | None) -> Iterator[Edge]:
    for place, path in enumerate(list(dict.fromkeys(paths))[:MAX_FILES]):
        states = about(search.index, search.root, handles.file(path), _LOOKED_AT)
        entries = filter(None, (search.index.memory.find(state.id) for state in states))
        for note in islice(_earlier(entries, before), PER_FILE):
            why = f"a memory that names {path}"
            yield Edge("names_file", note, why, Tier.NOTE, place, shares_file=True)


def _changes(
    search: Search, kind: str, wanted: list[str], path: str, before: Node | None
) -> Iterator[Edge]:
    index = search.index
    recorded = before.entry.time if before and before.entry else None
    entries = list(index.select((kind,), wanted, until=recorded, limit=_LOOKED_AT))
    if recorded and kind == "commit":  # old commits may have been gathered since
        entries += index.select((kind,), wanted, since=recorded + 1, limit=_LOOKED_AT)
    nearest = sorted(_earlier(entries, before), key=lambda node: node.age, reverse=True)
    rarity = index.count(("outcome", "commit"), [handles.file(path)])
    for place, change in enumerate(nearest[:PER_FILE]):
        why = f"changed {path} earlier"
        yield Edge("changed_file", change, why, Tier.IN_WINDOW, place, rarity, shares_file=True)


def _earlier(entries: Iterable[Entry], before: Node | None) -> Iterator[Node]:
    return (node for node in map(node_of, entries) if before is None or node.age < before.age)
