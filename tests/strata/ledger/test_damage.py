"""Every kind of damage gets its own verdict, and a repair that keeps what it can."""

import os
import shutil
import struct
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.ledger import Ledger, LedgerDamaged
from strata.ledger.format import head, segments
from strata.ledger.format.frames import IGNORABLE, digest
from strata.ledger.ledger import Writing
from strata.ledger.verification.checkpoints import checkpoint
from strata.ledger.verification.verify import verify
from strata.ledger.writer import Draft
from strata.maintenance.repair import plan, repair
from strata.maintenance.rotation import rotate_key
from strata.times import now
from tests.support.ledgers import (
    contents,
    flip,
    key_of,
    overwrite,
    remember_signatures,
    second_verdict,
    segment,
    small_log,
    texts,
    write,
)

FIRST = segments.PREAMBLE_SIZE


@pytest.fixture
def log(tmp_path):
    return small_log(tmp_path / "store")


def head_file(log):
    return Path(log.files.folder, "head")


def another(log):
    return small_log(Path(log.path).parent / "other")


def pad(path):
    path.write_bytes(path.read_bytes() + b"padding")


def cut(path, lost):
    os.truncate(path, path.stat().st_size - lost)


def swap(one, other):
    first, second = one.read_bytes(), other.read_bytes()
    one.write_bytes(second)
    other.write_bytes(first)


def reorder(log):
    data, second = segment(log, 1).read_bytes(), list(log.entries())[1].position.offset
    end = len(data) - segments.SEAL_SIZE
    segment(log, 1).write_bytes(data[:FIRST] + data[second:end] + data[FIRST:second] + data[end:])


def absurd_length(log):
    data = bytearray(segment(log, 2).read_bytes())
    struct.pack_into(">I", data, FIRST + 24, 2**32 - 1)
    data[FIRST + 92 : FIRST + 96] = digest(bytes(data[FIRST : FIRST + 92]))[:4]
    segment(log, 2).write_bytes(data)


def doubled(log):
    data, end = segment(log, 2).read_bytes(), list(log.entries())[3].position.offset
    segment(log, 2).write_bytes(data[:end] + data[FIRST:])


def taken_out(log):
    data, end = segment(log, 2).read_bytes(), list(log.entries())[3].position.offset
    segment(log, 2).write_bytes(data[:FIRST] + data[end:])


def spoil_both_slots(log):
    for slot in (0, head.SLOT_SIZE):
        flip(head_file(log), slot + 90)


def a_pipe(log):
    segment(log, 2).unlink()
    os.mkfifo(segment(log, 2))


def foreign(number, to=None):
    return lambda log: shutil.copy(segment(another(log), number), segment(log, to or number))


# what is done: (how, the verdict, words of the first problem, what a repair keeps)
DAMAGE = {
    "cut open": (lambda log: cut(segment(log, 3), 5), "truncated", "ends before", "abcde"),
    "cut seal": (lambda log: cut(segment(log, 1), 5), "truncated", "within its seal", "abcdef"),
    "cut preamble": (lambda log: os.truncate(segment(log, 2), 9), "truncated", "preamble", "abef"),
    "magic": (lambda log: flip(segment(log, 2), 0), "damaged", "does not start", "abcdef"),
    "log id": (lambda log: flip(segment(log, 2), 10), "damaged", "another log", "abcdef"),
    "number": (lambda log: flip(segment(log, 2), 29), "damaged", "holds segment 3", "abcdef"),
    "doubled": (doubled, "damaged", "00000002.seg", "abcdef"),
    "taken out": (taken_out, "damaged", "00000002.seg", "abdef"),
    "both slots": (spoil_both_slots, "damaged", "fails its signature", "abcdef"),
    "padded": (lambda log: pad(segment(log, 1)), "damaged", "7 bytes too many", "abcdef"),
    "reordered": (reorder, "damaged", "00000001.seg", "bcdef"),
    "swapped": (lambda log: swap(segment(log, 1), segment(log, 2)), "damaged", "swapped", "abcdef"),
    "no first": (lambda log: segment(log, 1).unlink(), "truncated", "missing: 00000001", "cdef"),
    "no middle": (lambda log: segment(log, 2).unlink(), "truncated", "missing: 00000002", "abef"),
    "no last": (lambda log: segment(log, 3).unlink(), "truncated", "missing: 00000003", "abcd"),
    "foreign sealed": (foreign(2), "damaged", "another log", "abef"),
    "foreign open": (foreign(3), "damaged", "another log", "abcd"),
    "foreign next": (foreign(2, 4), "damaged", "does not follow", "abcdef"),
    "stray": (foreign(2, 99_999_999), "damaged", "does not belong", "abcdef"),
    "no head": (lambda log: head_file(log).unlink(), "damaged", "head is missing", "abcdef"),
    "newest slot": (
        lambda log: flip(head_file(log), log.head().generation % 2 * head.SLOT_SIZE + 90),
        "damaged", "slot", "abcdef",
    ),
    "foreign head": (
        lambda log: shutil.copy(head_file(another(log)), head_file(log)),
        "damaged", "head is of another log", "abcdef",
    ),
    "no log": (lambda log: shutil.rmtree(log.files.folder), "truncated", "folder is missing", ""),
    "absurd length": (absurd_length, "damaged", "no sound frame", "abdef"),
    "header": (lambda log: flip(segment(log, 2), FIRST + 15), "damaged", "no sound", "abdef"),
    "body": (lambda log: flip(segment(log, 2), FIRST + 120), "damaged", "frame 2 (mode", "abdef"),
    "last body": (lambda log: flip(segment(log, 3), -1), "damaged", "frame 5 (mode", "abcde"),
    "version": (lambda log: flip(segment(log, 2), 8), "unsupported", "version 257", "abcdef"),
    "a pipe": (a_pipe, "truncated", "00000002.seg", "abef"),
}  # fmt: skip


@pytest.mark.parametrize("name", DAMAGE)
def test_damage_is_named_and_repaired(log, name):
    spoil, verdict, words, kept = DAMAGE[name]
    key, origin, ids = key_of(log), log.head().origin, {entry.id for entry in log.entries()}
    spoil(log)
    damaged = contents(log.path)
    report, planned = verify(log.path), plan(log)
    assert (report["ok"], report["verdict"]) == (False, verdict)
    assert words in report["problems"][0] and "strata repair" in report["advice"]
    assert second_verdict(log) != "intact"
    assert planned["keeps"] == len(kept)
    assert contents(log.path) == damaged

    done = repair(log, planned)
    write(log, "z")
    assert texts(log) == [*kept, "z"]
    assert {e.id for e in log.entries(["mode"]) if e.record.summary != "z"} <= ids
    assert verify(log.path, key if kept else None)["verdict"] == "intact"
    assert second_verdict(log) == "intact"
    assert log.head().origin != origin
    [recovery] = log.entries(["recovery"])
    assert recovery.record.data["lost"] == (6 - len(kept) if kept else 0)
    if kept:
        in_log = {p.name: data for p, data in damaged.items() if p.parent.name == "log"}
        assert {p.name: data for p, data in contents(done["kept_aside"]).items()} == in_log


def changes(path, is_thorough):
    """Yield the file with each byte flipped, and cut at each length."""
    data = path.read_bytes()
    # Most of the head is padding, which the everyday run samples.
    is_sampled = path.name == "head" and not is_thorough
    for at in range(len(data)):
        if not is_sampled or at % head.SLOT_SIZE < 260 or at % 97 == 0:
            yield data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]
            if is_thorough or at % 7 == 0:
                yield data[:at]


@pytest.mark.parametrize("is_thorough", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_no_flipped_byte_and_no_cut_goes_unnoticed(log, is_thorough, monkeypatch):
    remember_signatures(monkeypatch)
    for path, sound in contents(log.files.folder).items():
        for number, spoiled in enumerate(changes(path, is_thorough)):
            overwrite(path, spoiled)
            assert not verify(log.path)["ok"], (path.name, number)
        path.write_bytes(sound)
    assert verify(log.path)["verdict"] == "intact"


def test_what_verifies_stays_readable_and_the_rest_is_never_served(log):
    flip(segment(log, 1), FIRST + 124)
    damage = []
    assert texts(log, damage.append) == list("bcdef") and len(damage) == 1
    with pytest.raises(LedgerDamaged):
        texts(log)


@pytest.mark.parametrize("name", ["cut open", "no last", "no head", "last body", "no log"])
def test_a_writer_never_writes_over_damage(log, name):
    DAMAGE[name][0](log)
    before = contents(log.files.folder)
    with pytest.raises(LedgerDamaged, match="strata repair"):
        write(Ledger(log.path), "x")
    assert contents(log.files.folder) == before


def test_a_torn_tail_is_no_damage_and_is_set_aside(log):
    pad(segment(log, 3))
    assert [verify(log.path)[field] for field in ("ok", "verdict")] == [True, "torn_tail"]
    assert not plan(log)["needed"]
    write(log, "g")
    assert verify(log.path)["verdict"] == "intact"
    assert list(contents(f"{log.path}/aside").values()) == [b"padding"]


def test_a_lost_body_leaves_old_checkpoints_and_keys_good(log):
    key = key_of(log)
    rotate_key(log)
    signed = checkpoint(log)
    DAMAGE["body"][0](log)
    assert not plan(log)["voids_handover"] and not repair(log)["takeover"]
    assert verify(log.path, key, signed)["ok"]


def test_a_lost_header_before_a_rotation_needs_a_takeover(log):
    first, second = key_of(log), rotate_key(log)["key"]
    DAMAGE["header"][0](log)
    assert plan(log)["voids_handover"] and repair(log)["takeover"]
    assert [verify(log.path, key)["verdict"] for key in (first, second)] == ["forked", "intact"]


def test_what_was_erased_stays_erased_when_a_repair_moves_it(log):
    entries = list(log.entries())
    log.erase(entries[3])
    DAMAGE["header"][0](log)
    assert repair(log)["lost"] == 1
    log.erase(entries[4].id)
    assert texts(log) == list("abf")
    assert [verify(log.path)[field] for field in ("verdict", "erased")] == ["intact", 2]


def test_a_repair_loses_no_more_than_was_confirmed(log):
    DAMAGE["body"][0](log)
    confirmed = plan(log)
    DAMAGE["no first"][0](log)
    with pytest.raises(StrataError, match="has changed"):
        repair(log, confirmed)


def test_a_future_version_is_refused_by_name(log, monkeypatch):
    with monkeypatch.context() as newer, Writing(log) as writer:
        newer.setattr(head, "VERSION", 2)
        head_file(log).write_bytes(head.format_head(writer.head, writer.key()))
    assert verify(log.path)["verdict"] == "unsupported"
    for refused in (lambda: write(log, "x"), lambda: repair(log)):
        with pytest.raises(StrataError, match="version 2"):
            refused()


def test_an_unknown_kind_stops_a_writer_unless_it_is_ignorable(log):
    def add(flags):
        with Writing(log) as writer:
            writer.commit([Draft(now(), 999, flags, b"new", digest(b"new"))])

    add(IGNORABLE)
    write(log, "g")
    assert verify(log.path)["ok"] and texts(log) == list("abcdefg")
    add(0)
    assert verify(log.path)["verdict"] == "unsupported"
    for refused in (lambda: write(log, "h"), lambda: repair(log)):
        with pytest.raises(StrataError, match="kind 999"):
            refused()


def test_one_missing_segment_is_the_only_problem_named(log):
    segment(log, 1).unlink()
    assert verify(log.path)["problems"] == ["missing: 00000001.seg"]


def test_a_repair_warns_only_of_a_handover_that_it_voids(log, tmp_path):
    DAMAGE["header"][0](log)
    assert not plan(log)["voids_handover"]
    rotated = another(log)
    *_, last = rotated.entries()
    rotate_key(rotated)
    flip(segment(rotated, 3), last.position.offset + 15)
    assert plan(rotated)["voids_handover"]


def test_an_interrupted_erasure_holds_for_readers_and_through_a_repair(log):
    sound = segment(log, 1).read_bytes()
    log.erase(next(log.entries()))
    segment(log, 1).write_bytes(sound)
    assert texts(log) == list("bcdef")
    DAMAGE["padded"][0](log)
    repair(log)
    assert texts(log) == list("bcdef")


def test_a_tail_that_is_being_written_is_not_reported(log):
    with Writing(log):
        pad(segment(log, 3))
        assert verify(log.path)["verdict"] == "intact"
        DAMAGE["stray"][0](log)
        assert verify(log.path)["verdict"] == "damaged"


@pytest.mark.parametrize("is_foreign", [False, True])
def test_a_segment_with_no_seal_anywhere_is_reported_to_readers(log, is_foreign):
    if is_foreign:
        foreign(1)(log)
    cut(segment(log, 1), segments.SEAL_SIZE)
    flip(segment(log, 2), FIRST - 1)
    damage = []
    assert texts(log, damage.append) == list("cdef" if is_foreign else "abcdef")
    assert "no valid seal" in damage[0].cause


def test_an_erasure_during_a_read_is_no_damage(log):
    doomed, entries = list(log.entries())[2], log.entries()
    next(entries)
    Ledger(log.path).erase(doomed)
    assert [entry.id for entry in entries if entry.erased] == [doomed.id]
