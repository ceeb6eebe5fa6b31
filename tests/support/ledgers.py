"""Small logs for the ledger's tests."""

from pathlib import Path

from strata.ledger import Ledger
from strata.ledger.ledger import Writing
from strata.ledger.succession import verifier_key
from strata.record import Record


def note(text):
    return Record("mode", text, {})


def write(ledger, *texts):
    """Append each text as a commit of its own."""
    return [ledger.append(note(text))[0] for text in texts]


def seal(ledger):
    with Writing(ledger) as writer:
        writer.seal(writer.key(), writer.key())


def small_log(store):
    """Return a log of two sealed segments and an open one, which hold a to f in pairs."""
    ledger = Ledger(store)
    write(ledger, "a", "b")
    seal(ledger)
    ledger.append(note("c"), note("d"))
    seal(ledger)
    write(ledger, "e", "f")
    return ledger


def texts(ledger, on_damage=None):
    entries = Ledger(ledger.path).entries(["mode"], on_damage=on_damage)
    return [entry.record.summary for entry in entries if not entry.erased]


def key_of(ledger):
    return str(verifier_key(ledger.head()))


def segment(ledger, number):
    return Path(ledger.files.path(number))


def flip(path, offset):
    data = bytearray(path.read_bytes())
    data[offset] ^= 1
    path.write_bytes(data)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
