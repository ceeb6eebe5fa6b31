"""The verifier. It writes nothing, needs no private key, and works while others write."""

import os
from collections import Counter

from strata.errors import StrataError
from strata.ledger import lock
from strata.ledger.errors import LedgerDamaged, LedgerUnsupported
from strata.ledger.format.head import Head, judge_head_file
from strata.ledger.format.segments import SEGMENT_MAGIC, first_head, segment_name
from strata.ledger.format.signed_notes import Note, VerifierKey, parse_key, parse_note
from strata.ledger.log_files import LOG, LogFiles, has_log
from strata.ledger.recovery import look_past
from strata.ledger.verification.archive import open_archive
from strata.ledger.verification.audit import Audit, Progress
from strata.ledger.verification.report import Report, Verified
from strata.ledger.verification.trust import check_checkpoint, check_key, note_history
from strata.store import store_path


def verify(
    path: str | os.PathLike[str] | None = None,
    key: str | None = None,
    against: bytes | None = None,
    progress: Progress | None = None,
    missing_ok: bool = False,
) -> Verified:
    """Check a store or a backup, and hold it to a verifier key and a checkpoint if given.

    A `path` with no log is refused unless `missing_ok`, so that a typo cannot pass as intact.
    """
    trusted = None if key is None else parse_key(key)
    note = None if against is None else parse_note(against)
    store = store_path(path)
    if os.path.isfile(store):
        with open_archive(store) as archive:
            return verify_files(archive, trusted, note, progress).to_json()
    try:
        is_empty = not has_log(store)
    except LedgerDamaged as damage:
        return Report(damage.verdict, problems=[damage.cause]).to_json()
    if is_empty and path is not None and not missing_ok:
        raise StrataError(
            "no_store", f"There is no log in {store}. Give a backup, or the folder that holds log/."
        )
    if is_empty:
        return _verify_nothing(store, is_expected=bool(trusted or note)).to_json()
    files = LogFiles(f"{store}/{LOG}")
    before = os.stat(files.folder).st_ino
    report = verify_files(files, trusted, note, progress)
    if os.stat(files.folder).st_ino != before:  # a restore or repair replaced it under us
        return verify(path, key, against, progress)
    return report.to_json()


def verify_files(
    files: LogFiles,
    key: VerifierKey | None = None,
    note: Note | None = None,
    progress: Progress | None = None,
) -> Report:
    report = Report()
    head = _read_head(files, report)
    if not head:
        return report
    audit = Audit(files, head, report, note.checkpoint.size if note else 0)
    # An archive may be a bomb, and is of no use unless it is sound throughout.
    audit.run(progress or (lambda done, total: None), stop_early=not files.is_live)
    if head.generation:
        report.key, report.origin = str(VerifierKey(head.name, head.key)), head.origin
        note_history(head, audit, report)
        if key:
            check_key(key, head, audit, report)
        if note:
            check_checkpoint(note, key, head, audit, report)
    return report


def stand_in_head(files: LogFiles) -> Head | None:
    """Return a head of generation 0, past every segment, for a log whose own cannot be used."""
    preambles = [files.preamble(number) for number in files.segments()]
    logs = Counter(each.log_id for each in preambles if each.magic == SEGMENT_MAGIC)
    if not logs:
        return None
    [(log_id, _)] = logs.most_common(1)
    key = [each.key for each in preambles if each.log_id == log_id][-1]
    return first_head(log_id, key)._replace(generation=0, segment=files.segments()[-1] + 1)


def is_foreign(files: LogFiles, head: Head) -> bool:
    """Say whether the head is of one log, and both its id and its key are news to the segments."""
    found = [files.preamble(number) for number in files.segments()]
    ours = (each.log_id == head.log_id or each.key == head.key for each in found)
    return any(each.magic == SEGMENT_MAGIC for each in found) and not any(ours)


def _verify_nothing(store: str, is_expected: bool) -> Report:
    report = Report(notes=[f"Nothing has been written to {store} yet."])
    if is_expected:
        report.add("truncated", "there is no log here to hold to the key or checkpoint")
    return report


def _read_head(files: LogFiles, report: Report) -> Head | None:
    try:
        head = files.head()
        if is_foreign(files, head):
            raise LedgerDamaged(f"the signed head is of another log, {head.log_id.hex()}")
    except LedgerUnsupported as error:
        report.add("unsupported", error.cause)
        return None
    except LedgerDamaged as damage:
        report.add(damage.verdict, damage.cause)
        return stand_in_head(files)
    problems = _judge_end(files)
    if problems and _is_being_written(files, head):
        # What a write in progress makes us see is either a tail, or gone at the next look.
        lasting = set(_judge_end(files)) & set(_judge_end(files))
        problems = [each for each in problems if each in lasting and each[0] != "torn_tail"]
    for problem in problems:
        report.add(*problem)
    return head


def _judge_end(files: LogFiles) -> list[tuple[str, str]]:
    """Return the verdicts on the head's other slot and on whatever lies past the head."""
    problems = []
    raw, head = files.head_and_file()
    if (verdict := judge_head_file(raw, head)) != "intact":
        what = "was half written" if verdict == "torn_tail" else "is spoiled or cut"
        problems.append((verdict, f"a slot of the signed head {what}"))
    try:
        last = look_past(files, head).segment
    except LedgerDamaged as damage:
        return [*problems, (damage.verdict, damage.cause)]
    if strays := [number for number in files.segments() if number > last]:
        problems.append(("damaged", f"{segment_name(strays[0])} does not belong to this log"))
    if files.read_segment(head.segment, head.offset, 1):
        problems.append(("torn_tail", "the log goes on past its signed head: a write was cut off"))
    return problems


def _is_being_written(files: LogFiles, head: Head) -> bool:
    """Say whether what was seen at the log's end may be a write in progress."""
    if not files.is_live:
        return False
    return lock.is_held(os.path.dirname(files.folder)) or files.head() != head
