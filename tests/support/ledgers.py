"""Small logs for the ledger's tests."""

import os
from functools import cache
from pathlib import Path

from strata.ledger import Ledger, keys
from strata.ledger.format import head, segments
from strata.ledger.ledger import Writing
from strata.ledger.verification.succession import verifier_key
from strata.record import Record
from tests.support import second_verifier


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


def second_verdict(ledger, key=None):
    files = {path.name: data for path, data in contents(ledger.files.folder).items()}
    return second_verifier.verdict(files, key)


def key_of(ledger):
    return str(verifier_key(ledger.head()))


def segment(ledger, number):
    return Path(ledger.files.path(number))


def overwrite(path, data):
    """Change a file in place: emptying it first would make ext4 flush it."""
    with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
        file.write(data)
        file.truncate()


def remember_signatures(monkeypatch):
    """Check each distinct signature once, for tests that verify nearly the same log many times."""
    is_signed = cache(keys.is_signed)
    for module in (head, segments):
        monkeypatch.setattr(module, "is_signed", is_signed)


def flip(path, offset):
    data = bytearray(path.read_bytes())
    data[offset] ^= 1
    overwrite(path, data)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
