"""Sending a log's frames, one segment to a transaction."""

import json
from collections import Counter
from typing import NamedTuple

from strata.kinds import PERMANENT
from strata.ledger import Head, Ledger, LedgerDamaged
from strata.ledger.erasure import forgets, parse_forget
from strata.ledger.format.frames import HEADER_SIZE, Frame
from strata.ledger.scan import Scan, read_frame
from strata.ledger.verification.checkpoints import Signer
from strata.ledger.verification.headers import open_body
from strata.record import Json
from strata.team.database import Connection, writing
from strata.team.keyring import record_statement
from strata.team.lines import Line
from strata.team.records import SHARED_CODES, derive

# Row-level security refuses COPY, so a batch travels as one value that the server takes apart.
_ADD_FRAMES = f"""
INSERT INTO strata.frames (line, seq, header)
SELECT %(line)s, %(first)s::bigint + n, substr(%(headers)b, n * {HEADER_SIZE} + 1, {HEADER_SIZE})
FROM generate_series(0, length(%(headers)b) / {HEADER_SIZE} - 1) n
"""
_ADD_RECORDS = """
INSERT INTO strata.records
SELECT %(log)s, %(line)s, raw_header, raw_body, raw_signature, id, seq, micros, kind, labels,
       folded, shadowed, summary, rule, reason, tool, command, cwd, project, host, session
FROM ROWS FROM (
    unnest(%(headers)b::bytea[]), unnest(%(bodies)b::bytea[]), unnest(%(signatures)b::bytea[]),
    json_populate_recordset(NULL::strata.records, %(derived)s::json)
) AS batch (raw_header, raw_body, raw_signature)
ON CONFLICT DO NOTHING
"""
_ADD_CHECKPOINT = """
INSERT INTO strata.checkpoints (line, size, extends, root, proof, note)
VALUES (%s, %s, %s, %s, %s::bytea[], %s)
"""
_ERASE = "DELETE FROM strata.records WHERE log = %s AND id = ANY(%s) AND kind <> ALL(%s)"
_ERASED = """
SELECT substr(label, length('erases:') + 1)
FROM strata.lines JOIN strata.records USING (line), unnest(labels) label
WHERE lines.log = %s AND kind = 'forget' AND label LIKE 'erases:%%'
"""


class _Row(NamedTuple):
    header: bytes
    body: bytes
    signature: bytes
    derived: Json


class Sender:
    """Takes a line from its last checkpoint up to `head`, adding what it sends to `sent`."""

    def __init__(
        self, connection: Connection, ledger: Ledger, head: Head, line: Line, sent: Counter[str]
    ) -> None:
        self.size = line.size
        self._connection, self._ledger, self._head, self._line = connection, ledger, head, line
        self._sent = sent
        self._signer = Signer(ledger, head)
        # A restore can bring back what an earlier line erased. The team does not get it again.
        self._erased = {erased for (erased,) in connection.execute(_ERASED, [line.log])}
        self._erased.update(*(targets for _, targets in forgets(ledger.files, head)))

    def send(self, scan: Scan) -> None:
        """Commit a segment's frames with the checkpoint that covers them, or nothing."""
        self._signer.tree.add(scan)
        rows = [
            self._row(frame, scan.header(frame), scan.body(frame))
            for frame in scan.frames
            if frame.kind in SHARED_CODES and frame.id not in self._erased
        ]
        headers = b"".join(map(scan.header, scan.frames))
        end = self.size + len(scan.frames)
        with writing(self._connection):
            # First, so that of two pushes at once the second waits here and then gives way.
            self._connection.execute(
                _ADD_FRAMES, {"line": self._line.number, "first": self.size, "headers": headers}
            )
            records = self._add_records(rows)
            erased = self._erase() if self.size == self._line.size else 0
            self._add_checkpoint(end)
        self._sent.update(frames=end - self.size, records=records, erased=erased)
        self.size = end

    def _erase(self) -> int:
        """Send every new forget frame ahead of its turn, so that no backlog delays an erasure."""
        files, head = self._ledger.files, self._head
        place, count = (head.forget_segment, head.forget_offset), 0
        while place != (0, 0):
            frame, body = read_frame(files, head, *place)
            if frame.seq < self.size:
                break
            self._add_records([self._row(frame, files.read_segment(*place, HEADER_SIZE), body)])
            targets, place = parse_forget(frame, body)
            given = [self._line.log, list(targets), list(PERMANENT)]
            count += self._connection.execute(_ERASE, given).rowcount
        return count

    def _row(self, frame: Frame, header: bytes, body: bytes) -> _Row:
        record = open_body(frame, body)
        if not record:
            raise LedgerDamaged(f"the body of frame {frame.seq} does not match its header")
        signature = self._signer.key.sign(record_statement(self._head.origin, header))
        return _Row(header, body, signature, derive(frame, record))

    def _add_records(self, rows: list[_Row]) -> int:
        batch = {
            "log": self._line.log,
            "line": self._line.number,
            "headers": [row.header for row in rows],
            "bodies": [row.body for row in rows],
            "signatures": [row.signature for row in rows],
            "derived": json.dumps([row.derived for row in rows], ensure_ascii=False),
        }
        return self._connection.execute(_ADD_RECORDS, batch).rowcount if rows else 0

    def _add_checkpoint(self, end: int) -> None:
        tree, note = self._signer.tree, self._signer.note(end)
        root, proof = tree.root(end), tree.consistency(self.size, end)
        self._connection.execute(
            _ADD_CHECKPOINT, [self._line.number, end, self.size, root, proof, note]
        )
