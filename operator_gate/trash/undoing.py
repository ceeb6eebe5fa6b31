"""Bring back what the trash holds, never over newer work unless asked."""

import os

from operator_gate.trash.bundles import Bundle, Trash
from operator_gate.trash.copies import Copies
from operator_gate.trash.git_state import restore_refs, restore_staged
from operator_gate.trash.moving import move, places_in, record, set_aside
from operator_gate.world.paths import upward, within
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json, Link
from strata.repository import find_root
from strata.text import counted

_SHORTEST_ID = 8
_NAMED = 5


def undo(ledger: Ledger, receipt: str | None, cwd: str, *, overwrite: bool = False) -> Json:
    """Undo one receipt, or the latest in this project.

    Whatever is not in the way of newer work comes back. With `overwrite` the rest does too, and the
    newer work moves to the trash; without it, that is reported as a refusal.
    """
    trash = Trash(ledger.path)
    if not os.path.isdir(trash.folder):
        _chosen(trash, receipt, cwd)  # refuses, before the lock would make a store
    with trash.locked():
        bundle = _chosen(trash, receipt, cwd)
        source = _Moved(bundle) if bundle.moved else Copies(bundle)
        restored, blocked = source.restore()
        displaced = None
        if blocked and overwrite:
            displaced = set_aside(trash, blocked, cwd, sparing=bundle)
            more, blocked = source.restore()
            restored += more
        staged = restore_staged(bundle.contents.get("staged", []), set(blocked))
        refs, gone = restore_refs(bundle.contents.get("refs", []))
        result: Json = {
            "undone": bundle.receipts()[0],
            "paths": restored,
            "staged": staged,
            "refs": refs,
        }
        result["receipt"] = _record(ledger, result, displaced)
        if not blocked:
            bundle.retire()
        if displaced:
            displaced.label(result["receipt"])
            trash.evict(sparing=bundle)
    if blocked:
        raise _newer_work(blocked, result)
    if gone:
        why = f"Git no longer has {', '.join(gone)}. Look in a clone; all else came back."
        raise StrataError("commit_gone", why, **result)
    return result


def _record(ledger: Ledger, result: Json, displaced: Bundle | None) -> str:
    things = counted(len({*result["paths"], *result["staged"], *result["refs"]}), "thing")
    summary, link = f"brought back {things} from the trash", Link("undoes", result["undone"])
    data = {"undone": result["undone"], "trash": displaced.id if displaced else None}
    try:
        return record(ledger, "undo", summary, result["paths"], data, link)
    except StrataError as error:
        why = f"Undo {summary}, but that has no receipt. {error.message}"
        raise StrataError(error.code, why, **result) from error


def _newer_work(blocked: list[str], result: Json) -> StrataError:
    more = " and more" if len(blocked) > _NAMED else ""
    return StrataError(
        "newer_work",
        f"Newer work stands at {', '.join(blocked[:_NAMED])}{more}, and was left alone; "
        f"{counted(len(result['paths']), 'other path')} came back. Move it aside, or run "
        f"`strata undo {result['undone']} --overwrite`, which moves it to the trash.",
        **result,
        skipped=blocked,
    )


def _chosen(trash: Trash, receipt: str | None, cwd: str) -> Bundle:
    return _latest(trash, cwd) if receipt is None else _by_receipt(trash, receipt)


def _by_receipt(trash: Trash, receipt: str) -> Bundle:
    prefix = receipt.strip().lower()
    if len(prefix) < _SHORTEST_ID:
        raise StrataError(
            "bad_id", f"That is not an id. Give {_SHORTEST_ID} to 16 of its hex digits."
        )
    for bundle in trash.bundles():
        if any(name.startswith(prefix) for name in (bundle.id, *bundle.receipts())):
            return bundle
    raise StrataError(
        "nothing_to_undo",
        f"The trash holds nothing for {prefix[:40]}: the call lost no local work, or that has been "
        "brought back, evicted or emptied. See `strata trash --list`.",
    )


def _latest(trash: Trash, cwd: str) -> Bundle:
    project = find_root(os.path.realpath(cwd))
    for bundle in trash.bundles():
        places = (os.path.realpath(bundle.cwd), *bundle.paths)
        if not bundle.is_undone() and any(within(place, project or "/") for place in places):
            return bundle
    where = " in this project" if project else ""
    raise StrataError(
        "nothing_to_undo", f"There is nothing to undo{where}. See `strata trash --list`."
    )


class _Moved:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle

    def restore(self) -> tuple[list[str], list[str]]:
        """Return the paths that came back, and those where something else stands."""
        restored, blocked = [], []
        places = reversed(places_in(self._bundle))
        pending = [(path, place) for path, place in places if os.path.lexists(place)]
        while pending:
            path, place = pending.pop()
            above = (folder for folder in upward(os.path.dirname(path)) if os.path.lexists(folder))
            nearest = next(above, "/")
            if not _is_folder(nearest):
                blocked.append(nearest)
            elif not os.path.lexists(path):
                os.makedirs(os.path.dirname(path), exist_ok=True)
                move(place, path)
                restored.append(path)
            elif _is_folder(path) and _is_folder(place):
                os.chmod(place, 0o700)  # it is being emptied, and may be read-only
                pending += ((f"{path}/{name}", f"{place}/{name}") for name in os.listdir(place))
            else:
                blocked.append(path)
        return restored, list(dict.fromkeys(blocked))


def _is_folder(path: str) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)
