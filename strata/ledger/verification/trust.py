"""Holding a log to what someone knew of it before: a verifier key, or a checkpoint."""

from strata.ledger.format.head import Head
from strata.ledger.format.signed_notes import Note, VerifierKey
from strata.ledger.verification.audit import Audit
from strata.ledger.verification.report import Report
from strata.ledger.verification.succession import follow, verifier_key
from strata.text import counted


def note_history(head: Head, audit: Audit, report: Report) -> None:
    """Tell of each event after which the log is not simply what it was, made longer."""
    for seal in audit.handovers:
        how = "was lost, and a new one took over" if seal.takeover else "was rotated"
        report.notes.append(f"The key {how} at frame {seal.frames}.")
    for frame in audit.recoveries:
        report.notes.append(
            f"The log was restored or repaired at frame {frame.seq}: `strata receipt {frame.id}`."
        )
    if head.unwiped:
        report.notes.append("An erasure is not finished. The next write finishes it.")


def check_key(key: VerifierKey, head: Head, audit: Audit, report: Report) -> None:
    """The head's key covers the whole chain, so `key` must be that key or vouch for it."""
    seals, current = [seal.raw for seal in audit.handovers], verifier_key(head)
    if current in follow(key, seals):
        return
    if current in follow(key, seals, takeovers=True):
        report.add(
            "forked",
            "a new key took over without the given key's signature, as after `rotate-key --lost`: "
            f"if the owner confirms {current}, verify with that",
        )
    elif report.ok:  # else the damage may be all that hides a handover
        report.add("forked", f"the given key did not sign this log, whose key is {current}")


def check_checkpoint(
    note: Note, given: VerifierKey | None, head: Head, audit: Audit, report: Report
) -> None:
    origin, size, root = note.checkpoint
    keys = [VerifierKey(head.name, seal.key) for seal in audit.handovers]
    signer = note.signer([*keys, verifier_key(head), *([given] if given else [])])
    replaced = " (it was restored or repaired since)" if _is_former(origin, head, audit) else ""
    if origin != head.name and not origin.startswith(head.name + "/"):
        report.add("forked", f"the checkpoint is of another log, {origin}")
    elif size > head.frames:
        report.add(
            "truncated",
            f"the checkpoint has {counted(size, 'frame')} and the log only {head.frames:,}: "
            f"it was rolled back{replaced}",
        )
    elif not report.ok:
        report.notes.append("The checkpoint was not compared, because the log fails its own check.")
    elif not signer:
        report.add("forked", "none of this log's keys signed the checkpoint")
    elif audit.tree.root() != root:
        report.add("forked", f"the first {size:,} frames are not the checkpoint's{replaced}")
    else:
        is_vouched = verifier_key(head) in follow(signer, (seal.raw for seal in audit.handovers))
        since = (
            f"and {head.frames - size:,} more"
            if is_vouched
            else "but its key vouches for no later one"
        )
        report.notes.append(f"The log holds the checkpoint's {counted(size, 'frame')}, {since}.")


def _is_former(origin: str, head: Head, audit: Audit) -> bool:
    origins = [head.name, *(f"{head.name}/{frame.id}" for frame in audit.recoveries)]
    return origin in origins[:-1]
