"""Holding this machine's log to what the database has accepted from it."""

from bisect import bisect_left
from itertools import takewhile

from strata.errors import StrataError
from strata.ledger import Head, Ledger
from strata.ledger.verification.headers import scans
from strata.ledger.verification.tree import Tree
from strata.team.database import Connection
from strata.team.lines import Line, load_lines, push_time
from strata.team.membership import Membership
from strata.text import counted

_GO_ON = (
    "Either an older copy of the store was put in its place, or two machines were cloned from one "
    "store. Nothing was lost. Put the newer store back, or go on from this one with "
    "`strata repair --accept-rollback`; on a clone, follow that with "
    "`strata team join URL --name NEW-NAME`."
)


class Diverged(StrataError):
    """The log does not extend what the team has. `verdict` is `truncated` or `forked`."""

    def __init__(self, verdict: str, cause: str, frames: int, time: str | None = None) -> None:
        super().__init__(
            "team_diverged", cause, verdict=verdict, last_good={"frames": frames, "time": time}
        )


def require_extension(
    connection: Connection, ledger: Ledger, joined: Membership
) -> tuple[Head, dict[str, Line]]:
    """Return the log's head and its lines by origin. Raise Diverged unless it extends its own."""
    # In this order, so that what another push does meanwhile never looks like a rollback.
    lines = {line.origin: line for line in load_lines(connection, name=joined.log)}
    head = ledger.head()
    if not head or head.name != joined.log:
        raise Diverged(
            "truncated",
            f"The log that joined the team ({joined.log}) is no longer in this store. Restore it "
            "from a backup, or run `strata team join URL` to register a new one.",
            0,
        )
    if ours := lines.get(head.origin):
        _require_last_checkpoint(connection, ledger, head, ours)
        # Under another name, a later line is a clone that has gone its own way.
        if any(e.number > ours.number and e.machine == joined.machine for e in lines.values()):
            raise Diverged(
                "truncated",
                "The team has seen this log go on after a restore or repair that this store "
                f"knows nothing of. They agree for {counted(ours.size, 'frame')}. {_GO_ON}",
                ours.size,
                push_time(ours.pushed),
            )
    return head, lines


def _require_last_checkpoint(
    connection: Connection, ledger: Ledger, head: Head, line: Line
) -> None:
    if line.note is None:
        return
    if not line.key:
        raise StrataError(
            "team_edited",
            "This log did not sign the last checkpoint that the database holds for it. Nothing "
            "was sent. Tell the database's administrator.",
        )
    tree = Tree(ledger, head)
    if not _extends(head, tree, line.size, line.root):
        raise _locate(connection, ledger, head, tree, line)


def _extends(head: Head, tree: Tree, size: int, root: bytes) -> bool:
    return size <= head.frames and tree.root(size) == root


def _locate(connection: Connection, ledger: Ledger, head: Head, tree: Tree, line: Line) -> Diverged:
    """Find the last checkpoint that agrees, then the last frame."""
    query = "SELECT size, root, pushed FROM strata.checkpoints WHERE line = %s ORDER BY size"
    kept = connection.execute(query, [line.number]).fetchall()
    bad = bisect_left(kept, True, key=lambda row: not _extends(head, tree, row[0], row[1]))
    start, _, pushed = kept[bad - 1] if bad else (0, b"", None)
    theirs = connection.execute(
        "SELECT header FROM strata.frames WHERE line = %s AND seq >= %s AND seq < %s ORDER BY seq",
        [line.number, start, kept[bad][0]],
    )
    ours = (scan.header(frame) for scan in scans(ledger, head, start) for frame in scan.frames)
    pairs = zip(ours, (header for (header,) in theirs), strict=False)
    agreed = start + sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    good, time = counted(agreed, "frame"), push_time(pushed)
    if agreed == head.frames:
        verdict = "truncated"
        cause = f"This log was rolled back: it has {good}, and the team has {line.size:,}"
    else:
        verdict, cause = "forked", f"This log has forked from the team's copy after {good}"
    since = f" The last good checkpoint has {counted(start, 'frame')} ({time})." if time else ""
    return Diverged(verdict, f"{cause}.{since} {_GO_ON}", agreed, time)
