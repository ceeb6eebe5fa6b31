"""A memory's life after it is saved. Nothing is overwritten, so `undo` reverses any of it."""

from collections.abc import Callable, Sequence

from strata.errors import StrataError
from strata.memory import aliases, saving
from strata.memory.commit import Commit, committing
from strata.memory.context import Context
from strata.memory.handles import key_of
from strata.memory.results import Aliased, Amended
from strata.memory.state import State, fold, receipt_of, undone_by
from strata.record import Entry, Link, Record

Step = Callable[[Commit, State], object]


def each(context: Context, action: str, ids: Sequence[str], step: Step) -> Amended:
    """Take one step on each memory, as one act. If none changes, no frame is written."""
    if not ids:
        raise StrataError("bad_argument", f"Give the id of a memory to {action}.")
    whole = list(dict.fromkeys(context.memory(id_).id for id_ in ids))
    with committing(context) as commit:
        changed = []
        for state in map(commit.memory, whole):
            step(commit, state)
            if commit.memory(state.id) != state:
                changed.append(state.id)
    return {"receipt": commit.receipt, "action": action, "changed": changed}


def pin(commit: Commit, state: State) -> None:
    _must_stand(state)
    saving.pin(commit, state)


def unpin(commit: Commit, state: State) -> None:
    if state.pinned:
        commit.amend(state, "unpin")


def done(commit: Commit, state: State) -> None:
    if state.kind != "todo":
        raise StrataError("not_a_todo", f"{state.id} is a {state.kind}. Retract it instead.")
    if state.retired != "done":
        _must_stand(state)
        commit.amend(state, "done")


def retract(commit: Commit, state: State, reason: str | None) -> None:
    if state.retired != "retracted":
        commit.amend(state, "retract", reason=reason)


def untag(commit: Commit, state: State, handles: Sequence[str]) -> None:
    if held := [handle for handle in handles if key_of(handle) in state.handles]:
        commit.amend(state, "untag", tags=held)


def link(commit: Commit, state: State, new: Link) -> None:
    if new.type == "supersedes":
        _must_stand(state)
    saving.link(commit, state, new)


def _must_stand(state: State) -> None:
    if state.retired:
        successor = f"Use {state.superseded_by}, or undo" if state.superseded_by else "Undo"
        raise StrataError("retired", f"{state.id} is {state.retired}. {successor} that first.")


def alias(context: Context, name: str, handle: str) -> Aliased:
    with committing(context) as commit:
        if key_of(name) not in aliases.same_as(context.index, key_of(handle)):
            commit.add(aliases.alias_record(name, handle, commit.author))
    return {"receipt": commit.receipt, "action": "alias", "name": name, "handle": handle}


def undo(context: Context, receipt: Entry) -> Amended:
    """Reverse one act: a save, an amendment, or an undo."""
    partition, id_ = context.index.memory, receipt_of(receipt)
    if receipt.record.kind not in ("memory", "amend"):
        raise StrataError(
            "not_undoable",
            f"{receipt.id} is a record of kind {receipt.record.kind}, which this cannot undo. "
            "Give the receipt of a save or an amendment.",
        )
    with committing(context) as commit:
        frames = filter(None, [partition.find(id_), *partition.linking_to(id_, "part_of")])
        subjects = list(dict.fromkeys(_subject_of(frame) for frame in frames if not frame.erased))
        if not subjects:
            raise StrataError("erased", f"{id_} was erased, which nothing undoes. Save it again.")
        for subject in filter(None, map(partition.find, subjects)):
            _undo_for(commit, subject, id_)
    return {"receipt": commit.receipt, "action": "undo", "undone": id_, "changed": subjects}


def _subject_of(frame: Entry) -> str:
    """Return the memory or alias that a frame is, or amends."""
    return next((link.target for link in frame.record.links if link.type == "amends"), frame.id)


def _undo_for(commit: Commit, subject: Entry, receipt: str) -> None:
    events = list(commit.context.index.memory.linking_to(subject.id, "amends"))
    if receipt in undone_by(events):
        raise StrataError("already_undone", f"{receipt} is undone already. Nothing is left to do.")
    links = Link("amends", subject.id), Link("undoes", receipt)
    record = Record(
        "amend", f"undo {receipt}", {"action": "undo", "author": commit.author}, (), links
    )
    added = subject._replace(id=commit.add(record), record=record)
    if subject.record.kind == "memory":
        commit.guard(fold(subject, events[::-1]), fold(subject, [*events[::-1], added]))
