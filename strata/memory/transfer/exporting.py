"""Write memories as a vault of notes. A list of what was written keeps other files safe."""

import json
import os
from pathlib import Path

from blake3 import blake3

from strata.errors import StrataError
from strata.ledger import LedgerDamaged
from strata.memory import aliases, backfill, finding, lookup
from strata.memory.context import Context
from strata.memory.results import Exported
from strata.memory.scopes import ALL, registered
from strata.memory.state import State
from strata.memory.transfer.front_matter import join_note
from strata.memory.transfer.vault import format_note, note_name
from strata.replacing import replace_file

_WRITTEN = ".strata-export.json"  # each file's name, and the digests that we may have left in it
_ABOUT = (
    "Each other note here is one memory, exported from Strata. This one holds the aliases and the "
    "scopes. `strata import` reads the folder back."
)


def export(context: Context, folder: str, scope: str | None) -> Exported:
    index = context.index
    scopes = finding.every_scope(index)
    if scope not in (None, ALL, *scopes):
        known = ", ".join(scopes) or "none yet"
        raise StrataError("unknown_scope", f"There is no scope {scope!r}. The scopes are: {known}.")
    query = finding.whole(index, context.scopes(scope or ALL), lookup.HISTORY)
    states, damaged = [], index.memory.damage()
    for hit in lookup.ranked(index, query):
        try:
            states.append(lookup.checked(index, query, hit))
        except LedgerDamaged as damage:
            damaged.append(damage.cause)
    names = {state.id: note_name(state) for state in states}
    notes = {
        f"{names[state.id]}.md": format_note(state, names, backfill.triggers_of(index, state))
        for state in states
    }
    notes["Strata.md"] = _about(context, states, is_whole=scope in (None, ALL))
    target = Path(folder).expanduser().absolute()
    _write(target, {name: text.encode() for name, text in notes.items()}, prune=not damaged)
    return {"exported": len(states), "folder": str(target), "damaged": damaged}


def _about(context: Context, states: list[State], *, is_whole: bool) -> str:
    index = context.index
    held = {key for state in states for key in state.handles}
    pairs = [
        [alias.record.data["name"], alias.record.data["handle"]]
        for alias in aliases.every_alias(index)
        if is_whole or not held.isdisjoint(aliases.same_as(index, aliases.keys_of(alias)[0]))
    ]
    known = (registered(index, "scope", scope) for scope in sorted({s.scope for s in states}))
    scopes = [{mark: value for mark, value in each.items() if value} for each in known if each]
    return join_note({"strata_aliases": pairs, "strata_scopes": scopes}, _ABOUT)


def _write(folder: Path, files: dict[str, bytes], *, prune: bool) -> None:
    """Make the folder hold `files`, and no earlier export's notes of memories since erased."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    before = _written_before(folder / _WRITTEN)
    present = set(os.listdir(folder))
    found = {name: _digest_of(folder / name) for name in present & {*files, *before}}
    ours = {name for name, digest in found.items() if digest in before.get(name, ())}
    for name in files:
        if name not in ours and os.path.lexists(folder / name):
            raise _not_ours(folder / name)
    digests = {name: [blake3(data).hexdigest(16)] for name, data in files.items()}
    # Listed first, so that an export which is interrupted can be run again.
    either = {name: [*digests.get(name, ()), found[name]] for name in ours}
    replace_file(str(folder / _WRITTEN), json.dumps(digests | either).encode())
    for name, data in files.items():
        if [found.get(name)] != digests[name]:
            replace_file(str(folder / name), data)
    if prune:
        for name in ours - files.keys():
            (folder / name).unlink()
        replace_file(str(folder / _WRITTEN), json.dumps(digests).encode())


def _written_before(path: Path) -> dict[str, list[str]]:
    if not os.path.lexists(path):
        return {}
    try:
        return {name: list(digests) for name, digests in json.loads(path.read_bytes()).items()}
    except (ValueError, TypeError, AttributeError):
        raise _not_ours(path) from None


def _digest_of(path: Path) -> str:
    is_plain = path.is_file() and not path.is_symlink()
    return blake3(path.read_bytes()).hexdigest(16) if is_plain else ""


def _not_ours(path: Path) -> StrataError:
    return StrataError(
        "file_exists",
        f"{path} is not as an export left it, so nothing was written. "
        "Move it away, or export to a new folder.",
    )
