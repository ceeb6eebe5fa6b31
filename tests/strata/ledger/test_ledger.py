import stat
import time
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.ledger import Ledger, segments
from strata.ledger.status import list_segments, status
from strata.ledger.verify import verify
from strata.record import Link, Record
from strata.times import DAY, now
from tests.support.ledgers import contents, note, small_log, texts, write


@pytest.fixture
def log(tmp_path):
    return Ledger(tmp_path / "store")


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
