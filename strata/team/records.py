"""What is shared of a frame beyond its header, and the row that holds it."""

from typing import NamedTuple

from strata.kinds import CODES
from strata.ledger.format.frames import Frame, parse_header
from strata.ledger.verification.headers import open_body
from strata.record import Entry, Json, Position, Record
from strata.team.keyring import record_statement
from strata.team.lines import Line

DECISIONS = ("stop", "flag", "permitted")
# The last three hold no user text, and nobody could check a log's story without them.
SHARED = (*DECISIONS, "permit", "spend", "revoke", "mode", "key", "recovery", "forget")
SHARED_CODES = frozenset(CODES[kind] for kind in SHARED)

_TEXTS = ("rule", "reason", "tool", "command", "cwd", "project", "host", "session")
_HANDLES = ("rule:", "session:", "host:", "project:")
_LINKS = ("stop", "permit", "erases")
_MAX_LABEL = 600  # characters, so that one fits an index page at four bytes each


class Shared(NamedTuple):
    """A record that passed its checks. The entry has no position on this machine."""

    entry: Entry
    line: Line
    vouched: bool  # signed by a key that no takeover stands before


def storable(text: str) -> str:
    """Spell out NUL and lone surrogates, which PostgreSQL's text cannot hold."""
    if text.isascii() and "\0" not in text:
        return text
    return text.replace("\0", "\\x00").encode("utf-8", "backslashreplace").decode()


def label(text: str) -> str:
    return storable(text)[:_MAX_LABEL]


def _text(value: object) -> str | None:
    return storable(value) if isinstance(value, str) else None


def derive(frame: Frame, record: Record) -> Json:
    """Return the columns that exist only to be searched."""
    data = record.data
    texts = {name: _text(data.get(name)) for name in _TEXTS}
    labels = [h for h in record.handles if isinstance(h, str) and h.startswith(_HANDLES)]
    labels += [f"{link.type}:{link.target}" for link in record.links if link.type in _LINKS]
    if texts["project"]:
        labels.append(f"project-name:{texts['project'].rpartition('/')[2]}")
    return texts | {
        "id": frame.id,
        "seq": frame.seq,
        "micros": frame.time,
        "kind": record.kind,
        "labels": [label(each) for each in labels],
        "folded": f"{texts['command'] or ''}\n{texts['reason'] or ''}".casefold(),
        "shadowed": data.get("shadowed") is True,
        "summary": storable(record.summary),
    }


def check(row: Json, line: Line) -> Shared | None:
    """Return the record in a row of strata.records, if every column is as its machine sent it."""
    header = row["header"]
    frame = parse_header(header)
    record = open_body(frame, row["body"]) if frame and frame.kind in SHARED_CODES else None
    if not frame or not record or row["log"] != line.log:
        return None
    signer = line.keyring.signer(record_statement(line.origin, header), row["signature"])
    if not signer or any(row[name] != value for name, value in derive(frame, record).items()):
        return None
    entry = Entry(frame.id, frame.hash.hex(), frame.seq, frame.time, Position(0, 0), record)
    return Shared(entry, line, signer in line.keyring.vouched)
