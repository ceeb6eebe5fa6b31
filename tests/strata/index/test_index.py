import os
import shutil
import sqlite3
import sys
import time
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.index import Index, IndexBusy, IndexWrong, catching_up, database
from strata.ledger import Ledger, LedgerDamaged, LedgerRewound
from strata.record import Link, Record
from tests.support.systems import posix_only


@pytest.fixture
def ledger(tmp_path):
    return Ledger(tmp_path / ("a store# 100%" if sys.platform == "win32" else "a store? 100%"))


def receipt(kind, name, *handles, links=()):
    return Record(kind, name, {}, handles, links)


def names(entries):
    return [entry.record.summary for entry in entries]


def index_file(ledger, partition="main"):
    return Path(ledger.path, "index", f"{partition}.db")


def edit(path, script):
    """On Windows the index keeps its journal open, so that cannot be deleted, as is the default."""
    sqlite3.connect(path).executescript(f"PRAGMA journal_mode = TRUNCATE; {script}")


def test_selects_and_counts_across_partitions(ledger):
    first, second, *_ = ledger.append(
        receipt("stop", "a", "host:x", "rule:1"),
        receipt("pass", "b", "host:x"),
        receipt("flag", "c", "host:y", "rule:1"),
        receipt("stop", "d", "host:x", "rule:1", "file:\udcff"),
    )
    index = Index(ledger)
    assert names(index.select()) == ["d", "c", "b", "a"]
    assert names(index.select(oldest_first=True, limit=2, offset=1)) == ["b", "c"]
    assert names(index.select(handles=["rule:1", "host:x"])) == ["d", "a"]
    assert names(index.select(handles=["file:\udcff"])) == ["d"]
    assert names(index.select(["stop", "pass"], until=second.time, since=first.time))[-1] == "a"
    assert names(index.select(since=time.time_ns())) == []
    assert [index.count(["stop"]), index.count(handles=["host:x"]), index.count()] == [2, 3, 4]
    assert index.count(handles=["host:y", "host:x"]) == 0
    assert index.handles("host:") == ["host:x", "host:y"]


def test_pages_through_frames_of_one_instant(ledger, monkeypatch):
    monkeypatch.setattr("strata.ledger.ledger.now", lambda: 1_800_000_000_000_000)
    ledger.append(*(receipt("stop", str(n), links=(Link("rule", "r"),)) for n in range(300)))
    expected = [str(n) for n in range(300)]
    assert names(Index(ledger).select(oldest_first=True)) == expected
    assert names(Index(ledger).select()) == names(Index(ledger).linking_to("r")) == expected[::-1]


def test_gets_by_prefix_and_follows_links(ledger):
    (stop,) = ledger.append(receipt("stop", "stop"))
    index = Index(ledger)
    assert index.get(stop.id[:8].upper()).hash == stop.hash
    ledger.append(receipt("permit", "permit", links=(Link("stop", stop.id),)))
    assert names(index.linking_to(stop.id, "stop")) == ["permit"]
    assert names(index.linking_to(stop.id, "other")) == []
    for given, code in [("abc", "bad_id"), ("x" * 9, "bad_id"), ("0" * 12, "unknown_id")]:
        with pytest.raises(StrataError) as refusal:
            index.get(given)
        assert refusal.value.code == code


def test_reading_creates_no_store(ledger):
    index = Index(ledger)
    assert index.count() == 0
    assert not os.path.exists(ledger.path)
    ledger.append(receipt("stop", "a"))
    assert index.count() == 1
    assert sys.platform == "win32" or index_file(ledger).stat().st_mode & 0o777 == 0o600


def test_a_query_leaves_other_partitions_alone(ledger):
    ledger.append(receipt("pass", "a"), receipt("stop", "b"))
    assert Index(ledger).count(["stop"]) == 1
    assert not index_file(ledger, "bulk").exists()


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda path: shutil.rmtree(path.parent), marks=posix_only),  # it is open
        lambda path: path.write_bytes(b"junk" * 2000),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: edit(path, "DROP TABLE tallies"),
        lambda path: edit(path, "PRAGMA user_version = 99"),
    ],
)
def test_is_rebuilt_when_missing_or_corrupt(ledger, spoil):
    ledger.append(receipt("stop", "a"))
    running = Index(ledger)
    running.catch_up()
    spoil(index_file(ledger))
    assert names(Index(ledger).select()) == ["a"]
    ledger.append(receipt("stop", "b"))
    assert names(running.select()) == ["b", "a"]


def test_a_discarded_index_leaves_no_byte_though_another_reader_has_it_open(ledger):
    ledger.append(receipt("stop", "a", "zebra"))
    running = Index(ledger)
    assert running.count(["stop"]) == 1
    Index(ledger).discard()
    assert not any(b"zebra" in path.read_bytes() for path in index_file(ledger).parent.iterdir())
    assert names(running.select(["stop"])) == ["a"]


def test_resumes_after_a_deadline(ledger, monkeypatch):
    monkeypatch.setattr(catching_up, "BATCH", 10)
    ledger.append(*(receipt("stop", str(n)) for n in range(25)))
    for indexed in (10, 20):
        with pytest.raises(IndexBusy):
            Index(ledger, deadline=time.monotonic()).count(["stop"])
        db = sqlite3.connect(index_file(ledger))
        assert db.execute("SELECT count(*) FROM frames").fetchone() == (indexed,)
    assert Index(ledger, deadline=time.monotonic()).count(["stop"]) == 25


@pytest.mark.parametrize("indexed_before", [True, False])
def test_reads_a_store_that_it_cannot_write(ledger, monkeypatch, indexed_before):
    ledger.append(receipt("stop", "a"))
    if indexed_before:
        Index(ledger).catch_up()
    ledger.append(receipt("stop", "b"))
    before = {path: path.read_bytes() for path in Path(ledger.path).rglob("*") if path.is_file()}

    def read_only(*_, **__):  # modes would not stop root
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(database.os, "makedirs", read_only)
    assert names(Index(ledger).select()) == ["b", "a"]
    assert before == {p: p.read_bytes() for p in Path(ledger.path).rglob("*") if p.is_file()}


@pytest.mark.parametrize("overtaken", [False, True])
def test_reports_a_rollback(ledger, tmp_path, overtaken):
    ledger.append(receipt("stop", "a"))
    log = Path(ledger.path, "log")
    shutil.copytree(log, tmp_path / "old")
    ledger.append(receipt("stop", "b"))
    Index(ledger).catch_up()
    shutil.rmtree(log)
    shutil.copytree(tmp_path / "old", log)
    if overtaken:
        Ledger(ledger.path).append(receipt("stop", "a longer one"), receipt("stop", "d"))
    with pytest.raises(LedgerRewound):
        Index(Ledger(ledger.path)).count()
    assert not Index(Ledger(ledger.path)).check()["ok"]


def test_follows_another_log(ledger, tmp_path):
    ledger.append(receipt("stop", "a"), receipt("stop", "b"))
    Index(ledger).catch_up()
    other = Ledger(tmp_path / "other")
    other.append(receipt("stop", "c"))
    shutil.copytree(Path(ledger.path, "index"), Path(other.path, "index"))
    assert names(Index(other).select()) == ["c"]


def test_a_row_that_points_at_another_frame_is_not_served(ledger):
    ledger.append(receipt("stop", "a", "rule:1"), receipt("stop", "b", "rule:2"))
    Index(ledger).catch_up()
    edit(index_file(ledger), "UPDATE handles SET handle = 'rule:1' WHERE handle = 'rule:2'")
    with pytest.raises(IndexWrong):
        list(Index(ledger).select(handles=["rule:1"]))


def test_damage_is_reported_and_the_rest_stays_readable(ledger):
    ledger.append(receipt("stop", "first"), receipt("stop", "spoilt"), receipt("stop", "last"))
    (segment,) = Path(ledger.path, "log").glob("*.seg")
    sound = segment.read_bytes()
    segment.write_bytes(sound.replace(b"spoilt", b"Spoilt"))
    assert names(Index(ledger).select()) == ["last", "first"]
    assert "damaged" in Index(ledger).check()["message"]
    segment.write_bytes(sound)
    assert Index(ledger).check()["ok"]
    segment.write_bytes(sound.replace(b"spoilt", b"Spoilt"))
    with pytest.raises(LedgerDamaged):
        list(Index(ledger).select())


def test_an_erased_frame_leaves_no_byte(ledger):
    _, gone = ledger.append(receipt("stop", "a", "rule:1"), receipt("stop", "b", "rule:1", "zebra"))
    index = Index(ledger)
    index.catch_up()
    ledger.erase(gone)
    assert index.count(handles=["rule:1"]) == 1
    assert index.get(gone.id).erased
    assert not any(b"zebra" in path.read_bytes() for path in index_file(ledger).parent.iterdir())


def test_tallies_by_time(ledger, monkeypatch):
    day = 86_400_000_000
    for time_, kinds in ((20_000 * day + 5, ["stop", "stop", "pass"]), (20_002 * day, ["stop"])):
        monkeypatch.setattr("strata.ledger.ledger.now", lambda time_=time_: time_)
        *_, last = ledger.append(*(receipt(kind, "", f"of:{kind}") for kind in kinds))
    index = Index(ledger)
    assert index.tally(["stop", "pass"], 0, 20_000 * day) == {"stop": 2, "pass": 1}
    assert index.tally(["stop"], 20_000 * day + day // 96, 20_003 * day) == {"stop": 1}
    ledger.erase(last)
    assert index.tally(["stop", "pass"], 0, 20_003 * day, "of:stop") == {"stop": 2, "pass": 0}


def test_a_backlog_of_other_kinds_is_passed_over_in_resumable_steps(ledger, monkeypatch):
    monkeypatch.setattr("strata.ledger.format.segments.SEGMENT_LIMIT", 1000)
    for _ in range(2):
        ledger.append(*(receipt("pass", "") for _ in range(20)))
    ledger.append(receipt("stop", "a"))
    for _ in range(2):
        with pytest.raises(IndexBusy):
            Index(ledger, deadline=time.monotonic()).count(["stop"])
    assert Index(ledger, deadline=time.monotonic()).count(["stop"]) == 1
