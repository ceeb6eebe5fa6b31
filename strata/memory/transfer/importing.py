"""Import files through the write gate. What is there already is skipped, so it can be repeated."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from strata.errors import StrataError
from strata.memory import labels, lookup, saving
from strata.memory.authors import standing_of
from strata.memory.commit import Commit, committing
from strata.memory.context import Context
from strata.memory.drafts import Draft, draft_of
from strata.memory.handles import fold, looks_like_id
from strata.memory.results import Imported, ScopeCount, Skip
from strata.memory.scopes import Here, locate
from strata.memory.state import State, handles_in, load
from strata.memory.transfer import naming
from strata.memory.transfer.items import Names, Note, Skipped
from strata.memory.transfer.sources import files_in, read_file
from strata.memory.transfer.vault import Restored, parse_properties
from strata.memory.words import stems_in
from strata.record import Link
from strata.secrets import mask

_BATCH = 200  # notes in one commit: the gate waits for the append lock meanwhile
_POINTER = re.compile(r"\[[^\]]*\]\((?:\./)?([^)]+)\)(.*)")

Progress = Callable[[int, int], None]


class _Ready(NamedTuple):
    note: Note
    draft: Draft
    restored: Restored | None

    @property
    def origin(self) -> str | None:
        return self.restored.id if self.restored else self.note.origin

    @property
    def origins(self) -> list[str]:
        """Return every name that it has gone by, here or in other stores."""
        earlier = self.restored.origins if self.restored else []
        return [self.origin, *earlier] if self.origin else []


def import_files(
    context: Context, paths: Sequence[str], scope: str | None, dry_run: bool, show: Progress | None
) -> Imported:
    job, report = _Import(context, scope), show or (lambda done, total: None)
    files = files_in(paths)
    for number, path in enumerate(files):
        job.read(path)
        report(number, 2 * len(files))
    job.drop_pointers()
    job.place_in_projects(dry_run=dry_run)
    job.ready.sort(key=lambda each: each.restored.data.get("time", 0) if each.restored else 0)
    for names in job.names:
        with job.skipping(names.where):
            job.scope_names |= naming.save(context, names, dry_run=dry_run)
    batches = [job.ready[start : start + _BATCH] for start in range(0, len(job.ready), _BATCH)]
    for number, batch in enumerate(batches, 1):
        job.save(batch, dry_run=dry_run)
        report(len(batches) + number, 2 * len(batches))
    if not dry_run:
        for batch in batches:
            job.join(batch)
        context.index.catch_up(["memory"])
    result: Imported = {
        "imported": job.imported.total(),
        "skipped": len(job.skipped),
        "skips": [Skip(where=mask(each.where), reason=each.reason) for each in job.skipped],
        "dry_run": dry_run,
    }
    if any(each.note.project for each in job.ready):
        result["scopes"] = [ScopeCount(scope=s, count=n) for s, n in job.imported.most_common()]
    return result


class _Import:
    def __init__(self, context: Context, scope: str | None) -> None:
        self.context, self.scope = context, scope
        self.ready: list[_Ready] = []
        self.names: list[Names] = []
        self.scope_names: dict[str, str] = {}  # ours, by an export's
        self.skipped: list[Skipped] = []
        self.imported: Counter[str] = Counter()  # by scope
        self._taken: set[object] = set()
        self._ids: dict[str, str] = {}  # by origin, and by the folded name of a note

    @contextmanager
    def skipping(self, where: str) -> Iterator[None]:
        """A refusal of one item does not stop the others. The store's own failures do."""
        try:
            yield
        except StrataError as error:
            if error.code.startswith(("ledger_", "index_")):
                raise
            self.skipped.append(Skipped(where, error.message))

    def read(self, path: str) -> None:
        for item in read_file(path):
            if isinstance(item, Skipped):
                self.skipped.append(item)
            elif isinstance(item, Names):
                self.names.append(item)
            else:
                with self.skipping(item.where):
                    fields = item.fields | ({"scope": self.scope} if self.scope else {})
                    restored = parse_properties(item.exported) if item.exported else None
                    self.ready.append(_Ready(item, draft_of(fields), restored))

    def drop_pointers(self) -> None:
        """Skip the lines of a MEMORY.md that only point at a note, and add nothing to it."""
        notes = {(e.note.project, f"{e.note.name}.md"): e for e in self.ready if e.note.project}
        kept = []
        for each in self.ready:
            pointer = _POINTER.fullmatch(each.draft.text)
            target = notes.get((each.note.project or "", pointer[1])) if pointer else None
            if pointer and target and stems_in(pointer[2]) <= stems_in(target.draft.text):
                self.skipped.append(Skipped(each.note.where, "It only points at another note."))
            else:
                kept.append(each)
        self.ready = kept

    def place_in_projects(self, *, dry_run: bool) -> None:
        folders = [each.note.project for each in self.ready if each.note.project and not self.scope]
        scopes = naming.scopes_for(self.context, dict.fromkeys(folders), dry_run=dry_run)
        for number, each in enumerate(self.ready):
            if scope := scopes.get(each.note.project or ""):
                self.ready[number] = each._replace(draft=each.draft._replace(scope=scope))

    def save(self, batch: Sequence[_Ready], *, dry_run: bool) -> None:
        here = locate(self.context.index, self.context.cwd, for_writing=True)
        if dry_run:
            self.context.index.catch_up(["memory"])
            for each in batch:
                with self.skipping(each.note.where):
                    self._admit(each, self._scope_of(each, here))
            return
        with committing(self.context) as commit:
            if any(self._scope_of(each, here) == here.scope for each in batch):
                here = saving.register(commit, here)
            for each in batch:
                with self.skipping(each.note.where):
                    self._save(commit, each, self._scope_of(each, here))

    def join(self, batch: Sequence[_Ready]) -> None:
        """Add the links, now that every note has an id."""
        wanted = [(self._ids.get(each.origin or ""), self._links(each)) for each in batch]
        if not any(id_ and links for id_, links in wanted):
            return
        with committing(self.context) as commit:
            for id_, links in wanted:
                state = commit.find(id_) if id_ and links else None
                # A memory that was not imported came from this very store, and has its links.
                if state and state.imported:
                    _join(commit, state, links)

    def _scope_of(self, each: _Ready, here: Here) -> str:
        scope = each.draft.scope_from(here.scope)
        return self.scope_names.get(scope, scope) if each.restored and not self.scope else scope

    def _save(self, commit: Commit, each: _Ready, scope: str) -> None:
        earlier = self._admit(each, scope)
        more = {"imported_by": commit.author, "origins": each.origins}
        more |= each.restored.data if each.restored else {}
        links = (Link("supersedes", earlier.id),) if earlier else ()
        commit.start_act()
        state = commit.save(each.draft._replace(links=links).record(scope, commit.author, more))
        self._note_id(each, state.id)
        if earlier:
            saving.supersede(commit, earlier.id, state)
        restored = each.restored
        if restored and restored.retirement:
            # It was retired before it came, so the guard on the owner's pins does not apply.
            arrived = state._replace(pinned=False)
            details = {"by": restored.superseded_by, "reason": restored.retraction}
            commit.amend(arrived, restored.retirement, (), **details)

    def _admit(self, each: _Ready, scope: str) -> State | None:
        """Refuse what the store has already. Return the live version that this one replaces."""
        draft = each.draft
        keys = frozenset(handles_in(draft.handles))
        if each.restored:
            twins, earlier = self._copies_of(each), None
        else:
            versions = self._having(labels.of_origin(each.origin), None) if each.origin else []
            earlier = next((s for s in versions if s.scope == scope and not s.retired), None)
            twins = [
                state
                for state in self._having(labels.of_text(draft.text), {scope})
                if keys <= {*state.handles, *state.ever_held}
                and not (earlier and state.superseded_by)  # the note went back to an old text
            ]
        if twins:
            self._note_id(each, twins[0].id)
            raise StrataError("repeat", "It is in memory already.")
        identity = each.restored.id if each.restored else (draft.text, scope, keys)
        if identity in self._taken:
            raise StrataError("repeat", "It repeats an earlier item.")
        if earlier and standing_of(self.context.author.to_json()) < earlier.pin_needs:
            self.context.author.must_be_owner(f"supersede {earlier.id}, which is pinned")
        self._taken.add(identity)
        self.imported[scope] += 1
        return earlier

    def _copies_of(self, each: _Ready) -> list[State]:
        """Return the memories here that an exported one came from, or was imported as."""
        partition, copies = self.context.index.memory, []
        for id_ in filter(looks_like_id, each.origins):
            own = partition.find(id_)
            if own and own.erased:
                raise StrataError("erased", "It was erased from this store.")
            copies += [load(partition, id_), *self._having(labels.of_origin(id_), None)]
        return [copy for copy in copies if copy]

    def _having(self, label: str, scopes: set[str] | None) -> list[State]:
        return list(
            lookup.memories(self.context.index, lookup.Query([[label]], scopes, lookup.HISTORY))
        )

    def _note_id(self, each: _Ready, id_: str) -> None:
        for name in filter(None, (each.origin, each.note.name and f"note:{fold(each.note.name)}")):
            self._ids.setdefault(name, id_)

    def _links(self, each: _Ready) -> list[Link]:
        if each.restored:
            links = [*each.restored.links]
            if each.restored.superseded_by:
                links.append(Link("superseded_by", each.restored.superseded_by))
            return [Link(type_, self._ids.get(target, target)) for type_, target in links]
        targets = (self._ids.get(f"note:{fold(name)}") for name in each.note.mentions)
        return [Link("related", target) for target in targets if target]


def _join(commit: Commit, state: State, links: Sequence[Link]) -> None:
    """Record links as they were. They retire nothing: each note says whether it is live."""
    for link in links:
        commit.start_act()
        if link.type == "superseded_by":
            if state.superseded_by not in (None, link.target):
                state = commit.amend(state, "supersede", by=link.target)
        elif link not in state.links and link.target != state.id:
            state = commit.amend(state, "link", type=link.type, target=link.target)
