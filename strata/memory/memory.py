"""The public face of memory. It checks arguments; the work is done in the modules beside it."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any, Self, TypeVar

from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger
from strata.memory import (
    amending,
    arguments,
    backfill,
    backfill_receipts,
    finding,
    forgetting,
    labels,
    lint,
    promoting,
    recalling,
    saving,
)
from strata.memory.authors import Author
from strata.memory.context import Context
from strata.memory.drafts import draft_of, handles_by_role, scope_to_save_in
from strata.memory.results import (
    Aliased,
    Amended,
    Backfilled,
    BackfillRuns,
    Encryption,
    Exported,
    Forgotten,
    Found,
    HandlePage,
    Imported,
    Problem,
    RecallPage,
    Saved,
    SavedMany,
    Scopes,
    Todos,
)
from strata.memory.scopes import locate
from strata.memory.state import KINDS, LINK_TYPES
from strata.record import Link
from strata.system import paths

T = TypeVar("T")
ENCRYPT_ACTIONS = ("on", "off", "rotate", "recover")
Path = str | os.PathLike[str]
Strings = str | Sequence[str]  # a lone string is a list of one
Moment = str | date | None  # a date or datetime, RFC 3339 text, or a span such as "7d"


class Memory:
    """The memories of one store, as seen by one author from one folder.

    Each method returns what its command prints with `--json`, and refuses by raising StrataError.
    Any number of processes may use a store at once; give each thread its own Memory.

        memory = Memory()
        memory.remember("The pool holds 20 connections.", tags=["db-pool"])
        memory.recall("DB_pool")["memories"][0]["text"]
    """

    def __init__(
        self,
        store: Path | Index | None = None,
        *,
        cwd: Path | None = None,
        author: Author | None = None,
    ) -> None:
        self.index = store if isinstance(store, Index) else Index(Ledger(store))
        self.ledger = self.index.ledger
        self.cwd = cwd  # None follows the process's working folder
        self.author = author or Author.owner()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.index.close()

    def remember(
        self,
        text: str,
        *,
        kind: str | None = None,
        tags: Strings = (),
        entities: Strings = (),
        attributes: Strings = (),
        key: str | None = None,
        pin: bool = False,
        expires: Moment = None,
        due: Moment = None,
        scope: str | None = None,
        caused_by: Strings = (),
        derived_from: Strings = (),
        supersedes: Strings = (),
        contradicts: Strings = (),
        replace: bool = False,
    ) -> Saved:
        """Save a memory: a fact, unless it has a `kind` or is `due`. A repeat keeps its id.

        With `replace`, it supersedes the live memories of its scope that have its `key`.
        """
        fields = {
            "text": text, "kind": kind, "tags": tags, "entities": entities,
            "attributes": attributes, "key": key, "pin": pin, "expires": expires, "due": due,
            "scope": scope, "caused_by": caused_by, "derived_from": derived_from,
            "supersedes": supersedes, "contradicts": contradicts, "replace": replace,
        }  # fmt: skip
        return saving.save(self._context, [draft_of(fields)])[0]

    def remember_many(self, memories: Sequence[Mapping[str, Any]]) -> SavedMany:
        """Save all as one commit, or none. Each is a mapping of `remember`'s arguments."""
        if not isinstance(memories, list | tuple) or not 0 < len(memories) <= saving.MAX_BATCH:
            raise arguments.wrong("memories", f"a list of 1 to {saving.MAX_BATCH:,}", memories)
        saved = saving.save(self._context, [draft_of(fields) for fields in memories])
        self.index.catch_up(["memory"])  # here, and not in the next hook
        return {"receipt": saved[0]["receipt"], "memories": saved}

    def recall(
        self,
        *handles: str,
        scope: str | None = None,
        history: bool = False,
        as_of: Moment = None,
        limit: int = 20,
        cursor: str | None = None,
        kind: str | None = None,
        since: Moment = None,
        until: Moment = None,
        session: str | None = None,
        pinned: bool = False,
        inbox: bool = False,
    ) -> RecallPage:
        """Return the memories that have every handle and pass every filter.

        With neither, list the handles. `inbox` is the memories that have no handle.
        """
        filters = recalling.Filters(
            None if kind is None else arguments.one_of("kind", kind, KINDS),
            arguments.first_moment("since", since),
            arguments.last_moment("until", until),
            _optional("session", session),
            arguments.flag("pinned", pinned),
            arguments.flag("inbox", inbox),
        )
        asked = recalling.Asked(
            arguments.strings("handles", handles),
            _scope(scope),
            arguments.flag("history", history),
            arguments.moment("as_of", as_of),
            arguments.page_size(limit),
            _optional("cursor", cursor),
            filters.checked(),
        )
        return self._read(recalling.recall, asked)

    def find(self, words: str, *, scope: str | None = None, limit: int = 20) -> Found:
        """Search text and names, and return snippets with their ids, and handles to recall."""
        text, size = arguments.string("words", words, 2000), arguments.page_size(limit)
        name = _scope(scope)

        def read(context: Context) -> Found:
            keys = recalling.keys_for(self.index, context.cwd, text)
            return finding.find(self.index, text, context.scopes(name), size, keys)

        return self._read(read)

    def handles(
        self,
        prefix: str = "",
        *,
        scope: str | None = None,
        limit: int = 50,
        cursor: str | None = None,
    ) -> HandlePage:
        """List the handles that start with `prefix`, such as `person:`, the most used first."""
        start, name = _optional("prefix", prefix or None) or "", _scope(scope)
        page = arguments.page_size(limit), recalling.offset_in(_optional("cursor", cursor))
        return self._read(lambda c: finding.listing(c.index, start, c.scopes(name), *page))

    def todos(self, *, scope: str | None = None, limit: int = 20) -> Todos:
        """Return the open to-dos that have a date, the soonest first."""
        return self._read(recalling.todos, _scope(scope), arguments.page_size(limit))

    def scopes(self) -> Scopes:
        """Return the scopes that hold live memories, and the folder's own."""

        def read(context: Context) -> Scopes:
            every = [*map(labels.of_scope, finding.every_scope(self.index))]
            current = locate(self.index, context.cwd).scope
            return {"scopes": finding.scopes_holding(self.index, every), "current": current}

        return self._read(read)

    def pin(self, *ids: str) -> Amended:
        """Give these to every agent at the start of a session."""
        return self._amend("pin", ids, amending.pin)

    def unpin(self, *ids: str) -> Amended:
        return self._amend("unpin", ids, amending.unpin)

    def done(self, *ids: str) -> Amended:
        """Retire to-dos into history."""
        return self._amend("done", ids, amending.done)

    def retract(self, *ids: str, reason: str | None = None) -> Amended:
        """Retire memories into history. `forget` erases them instead."""
        return self._amend("retract", ids, partial(amending.retract, reason=_reason(reason)))

    def tag(self, id: str, *tags: str, entities: Strings = (), attributes: Strings = ()) -> Amended:
        """Add handles to a memory."""
        handles = handles_by_role({"tags": tags, "entities": entities, "attributes": attributes})
        if not handles:
            raise StrataError("bad_argument", "Give at least one tag, entity or attribute to add.")
        return self._amend("tag", [id], partial(saving.add_handles, handles=handles))

    def untag(self, id: str, *handles: str) -> Amended:
        """Take tags, entities, attributes or keys off a memory."""
        names = arguments.handles("handles", handles)
        return self._amend("untag", [id], partial(amending.untag, handles=names))

    def link(self, id: str, type: str, target: str) -> Amended:
        """Link a memory: caused_by, derived_from, supersedes, contradicts or related."""
        new = Link(arguments.one_of("type", type, LINK_TYPES), arguments.string("target", target))
        step = partial(amending.link, new=saving.resolved(self._context, new))
        return self._amend("link", [id], step)

    def alias(self, name: str, handle: str) -> Aliased:
        """Make two handles one, in every scope: recalling either finds the memories of both."""
        (name,) = arguments.handles("name", [name])
        (handle,) = arguments.handles("handle", [handle])
        return amending.alias(self._context, name, handle)

    def promote(
        self, *ids: str, reason: str | None = None, dry_run: bool = False, force: bool = False
    ) -> Amended:
        """Make expiring memories lasting, but not fragments, near-duplicates or old notes."""
        return promoting.promote(
            self._context,
            _ids(ids),
            _reason(reason),
            arguments.flag("dry_run", dry_run),
            arguments.flag("force", force),
        )

    def undo(self, receipt: str) -> Amended | Backfilled:
        """Reverse the save, amendment or backfill that gave this receipt."""
        entry = self._context.record(arguments.string("receipt", receipt))
        if entry.record.kind == "backfill":
            return self.undo_backfill(entry.id)
        return amending.undo(self._context, entry)

    def forget(self, *ids: str, cascade: bool = False, dry_run: bool = False) -> Forgotten:
        """Erase for good. With `cascade`, also erase the records that repeat these."""
        return forgetting.forget(
            self._context,
            arguments.strings("ids", ids, forgetting.MOST_AT_ONCE),
            cascade=arguments.flag("cascade", cascade),
            dry_run=arguments.flag("dry_run", dry_run),
        )

    def backfill(self, trigger_id: str, *, dry_run: bool = False) -> Backfilled:
        """Change the salience of the earlier memories that this one sheds light on."""
        id_ = arguments.string("trigger_id", trigger_id)
        return backfill.run(self._context, id_, dry_run=arguments.flag("dry_run", dry_run))

    def undo_backfill(self, receipt: str) -> Backfilled:
        """Restore the scores that a run recorded."""
        return backfill_receipts.undo(self._context, arguments.string("receipt", receipt))

    def backfill_receipts(self, *, memory: str | None = None, limit: int = 20) -> BackfillRuns:
        """List the runs of backfill, newest first: all, or those that changed one memory."""
        wanted = _optional("memory", memory), arguments.page_size(limit)
        return self._read(backfill_receipts.receipts, *wanted)

    def import_files(
        self,
        *paths: Path,
        scope: str | None = None,
        dry_run: bool = False,
        progress: Callable[[int, int], None] | None = None,
    ) -> Imported:
        """Import Markdown notes, folders of them, server-memory's JSONL, or an export."""
        from strata.memory.transfer.importing import import_files

        into = None if scope is None else scope_to_save_in(scope)
        return import_files(
            self._context, [os.fspath(path) for path in paths], into, dry_run, progress
        )

    def export(self, folder: Path, *, scope: str | None = None) -> Exported:
        """Write one scope, or every scope, as a vault that Obsidian opens."""
        from strata.memory.transfer.exporting import export

        return self._read(export, os.fspath(folder), _scope(scope))

    def lint(self) -> list[Problem]:
        """Return what wants the owner's attention, such as conflicts, each with what to do."""
        return self._context.read(lambda: lint.lint(self.index))

    def encrypt(
        self,
        action: str | None = None,
        *,
        recovery_key: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Encryption:
        """Say whether memory is encrypted, after any action: on, off, rotate or recover."""
        from strata.memory import encrypting

        if action is None:
            return encrypting.status(self.index)
        action = arguments.one_of("action", action, ENCRYPT_ACTIONS)
        self.author.must_be_owner("change the encryption of memory")
        if action in ("on", "off"):
            turn = encrypting.turn_on if action == "on" else encrypting.turn_off
            return turn(self.index, progress or (lambda done, total: None))
        typed = arguments.string("recovery_key", recovery_key) if action == "recover" else None
        return encrypting.rewrap(self.index, typed)

    @property
    def folder(self) -> str:
        """The folder from which it is seen, which decides the scope."""
        return paths.abspath(os.fspath(self.cwd or "."))

    @property
    def _context(self) -> Context:
        return Context(self.index, self.author, self.folder)

    def _read(self, reading: Callable[..., T], *values: object) -> T:
        context = self._context
        return context.read(lambda: reading(context, *values))

    def _amend(self, action: str, ids: Iterable[str], step: amending.Step) -> Amended:
        return amending.each(self._context, action, _ids(ids), step)


def _ids(ids: Iterable[str]) -> list[str]:
    return arguments.strings("ids", tuple(ids), arguments.MAX_PAGE)


def _optional(name: str, value: object) -> str | None:
    return None if value is None else arguments.string(name, value)


def _reason(value: object) -> str | None:
    return None if value is None else arguments.to_keep("reason", value)


def _scope(value: object) -> str | None:
    return None if value is None else arguments.string("scope", value).lower()
