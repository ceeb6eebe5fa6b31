import stat
import time
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.ledger import Ledger, LedgerDamaged, LedgerRewound
from strata.ledger.format import segments
from strata.ledger.keys import key_path
from strata.ledger.verification.verify import verify
from strata.maintenance.status import list_segments, status
from strata.record import Link, Position, Record
from strata.times import DAY, now
from tests.support.ledgers import contents, flip, note, small_log, texts, write
from tests.support.systems import posix_only


@pytest.fixture
def log(tmp_path):
    return Ledger(tmp_path / "store")


@posix_only
def test_reading_creates_nothing_and_the_first_write_is_owner_only(log):
    assert log.head() is None and not list(log.entries()) and status(log)["ok"]
    assert not Path(log.path).exists()
    write(log, "a")
    for path in [Path(log.path), *Path(log.path).rglob("*")]:
        assert not stat.S_IMODE(path.stat().st_mode) & 0o077, path


def test_any_text_comes_back_as_it_was(log):
    record = Record("stop", "é\0\ud800\U0001f600", {"n": [1, None]}, ("a:b",), (Link("t", "x"),))
    [entry] = log.append(record)
    assert log.read(entry.position) == entry == next(log.entries())


@pytest.mark.parametrize(
    "record",
    [note("x" * (8 << 20)), Record("mode", "", {"n": float("nan")}), Record("nonsense", "", {})],
    ids=["huge", "not JSON", "unknown kind"],
)
def test_a_bad_record_fails_its_whole_commit(log, record):
    with pytest.raises(StrataError):
        log.append(note("a"), record)
    assert texts(log) == []


def test_segments_are_sealed_by_size_and_by_day_even_if_the_clock_goes_back(log, monkeypatch):
    start = now()
    for days, text in [(0, "a"), (0, "b"), (1, "c"), (-5, "d"), (-5, "e")]:
        monkeypatch.setattr(time, "time_ns", lambda days=days: (start + days * DAY) * 1000)
        write(log, text)
    monkeypatch.setattr(segments, "SEGMENT_LIMIT", 1)
    write(log, "f")
    assert [each["frames"] for each in list_segments(log)] == [2, 1, 2, 1]
    assert [entry.record.summary for entry in log.entries(since=start)] == list("abc")
    assert verify(log.path)["verdict"] == "intact"


def test_erasure_leaves_no_byte_and_the_log_verifies(tmp_path):
    log = small_log(tmp_path / "store")
    [secret] = write(log, "a secret")
    forget = log.erase(secret.id)
    assert not any(b"secret" in data for data in contents(log.path).values())
    assert log.read(secret.position).erased and verify(log.path)["erased"] == 1
    with pytest.raises(StrataError, match="cannot be erased"):
        log.erase(forget)


def test_a_commit_is_refused_if_it_is_too_large_or_erases_wrongly(log, monkeypatch):
    first, second = write(log, "a", "b")
    with pytest.raises(StrataError, match="written by erase"):
        log.append(Record("forget", "", {}))
    with pytest.raises(StrataError, match="No record has the id"):
        log.erase("0" * 16)
    with pytest.raises(StrataError, match="erases once"), log.transaction() as transaction:
        transaction.erase(first)
        transaction.erase(second)
    monkeypatch.setattr(segments, "MAX_COMMIT", 200)
    with pytest.raises(StrataError, match="in parts"):
        log.append(note("c"), note("d"))
    assert texts(log) == list("ab")


def test_a_reader_sees_each_new_erasure(log):
    for entry in write(log, "a", "b"):
        Ledger(log.path).erase(entry)
        assert log.read(entry.position).erased


def test_nothing_is_served_from_past_the_head_or_between_frames(log):
    [signed] = write(log, "a")
    head_file = Path(log.files.folder, "head")
    before = head_file.read_bytes()
    unsigned, _ = write(log, "b", "c")
    head_file.write_bytes(before)
    assert not log.holds(unsigned.position, unsigned.hash)
    for position in (unsigned.position, Position(1, signed.position.offset + 1)):
        with pytest.raises(LedgerDamaged):
            log.read(position)


def test_a_reader_cannot_go_on_from_an_entry_of_another_history(log, tmp_path):
    first, second = write(Ledger(tmp_path / "other"), "a", "b")
    with pytest.raises(LedgerRewound):
        next(log.entries(after=first))
    [own] = write(log, "a")
    assert not log.holds(first.position, first.hash) and not list(log.entries(after=own))
    for foreign in (first, second):
        with pytest.raises(LedgerRewound):
            next(log.entries(after=foreign))


def test_an_altered_key_signs_nothing(log):
    write(log, "a")
    flip(Path(key_path(log.path, log.head().key)), 0)
    with pytest.raises(StrataError, match="missing or altered"):
        write(log, "b")


def test_a_verifier_is_silent_on_plain_seals_and_on_files_that_are_no_segments(tmp_path):
    log = small_log(tmp_path / "store")
    for name in ("9.seg", "00000009", "000000009.seg", ".DS_Store"):
        Path(log.files.folder, name).write_text("stray")
    assert [verify(log.path)[field] for field in ("verdict", "notes")] == ["intact", []]
