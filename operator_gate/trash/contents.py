"""List the trash, and empty it."""

from operator_gate.trash.bundles import Bundle, Trash, erase
from operator_gate.trash.moving import record
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json
from strata.times import format_time


def list_trash(ledger: Ledger) -> Json:
    trash = Trash(ledger.path)
    items = [_item(bundle) for bundle in trash.bundles()]
    return {"items": items, "bytes": sum(item["bytes"] for item in items), "limit": trash.capacity}


def _item(bundle: Bundle) -> Json:
    return {
        "receipt": bundle.receipts()[0],
        "time": format_time(bundle.time),
        "kind": "moved" if bundle.moved else "copy",
        "undone": bundle.is_undone(),
        "bytes": bundle.size,
        "paths": bundle.paths,
        "commits": [ref["commit"] for ref in bundle.contents.get("refs", ())],
    }


def empty_trash(ledger: Ledger) -> Json:
    """Delete everything in the trash for good. This is the owner's.

    The receipt comes last: on a full disk, this is how the ledger gets room for one.
    """
    trash = Trash(ledger.path)
    with trash.locked():
        paths = [path for bundle in trash.bundles() for path in bundle.paths]
        for folder in trash.folders():
            erase(folder)
    try:
        receipt = record(ledger, "trash", "emptied the trash", paths, {"emptied": True})
    except StrataError as error:
        why = f"The trash was emptied, but that has no receipt. {error.message}"
        raise StrataError(error.code, why, paths=paths) from error
    return {"receipt": receipt, "paths": paths}
