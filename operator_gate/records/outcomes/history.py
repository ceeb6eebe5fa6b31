"""The commits and checkouts that a call made. Only calls that move HEAD import this."""

from operator_gate.records.outcomes.activity import Activity
from operator_gate.records.outcomes.reflog import COMMITTING, moves_made
from strata import times
from strata.causes.commits import changed_files, record_commits
from strata.index import Index
from strata.ledger import Ledger
from strata.record import Json
from strata.repository import GitError

_LONGEST_CALL = 15 * times.MINUTE


def head_changes(activity: Activity, call_handle: str, ledger: Ledger) -> Json:
    """Record the commits made, and return them with the files that checkouts rewrote."""
    moves = moves_made(activity.root, activity.git, _started(call_handle, ledger) // times.SECOND)
    commits = [move.new for move in moves if move.verb in COMMITTING]
    checkouts = [move for move in moves if move.verb not in COMMITTING and move.old != move.new]
    files: list[str] = []
    index = Index(ledger)
    try:
        if checkouts:
            files = changed_files(activity.root, checkouts[0].old, checkouts[-1].new)
        if commits:
            record_commits(index, activity.root, commits)
    except GitError:
        pass  # The outcome still names the commits, and the walk says how to record them.
    finally:
        index.close()
    return {"commits": commits, "files": files}


def _started(call_handle: str, ledger: Ledger) -> int:
    """Return when the gate saw the call, so that no earlier commit is taken for its own."""
    earliest = times.now() - _LONGEST_CALL
    receipts = ledger.entries(kinds=("pass", "flag", "permitted", "stop"), since=earliest)
    return max(
        (one.time for one in receipts if call_handle in one.record.handles), default=earliest
    )
