"""Bytes whose checksums and signatures are right, so that only one check stands in their way."""

import os
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.ledger import Ledger, LedgerDamaged
from strata.ledger.erasure import forget_record
from strata.ledger.format import frames, head, segments
from strata.ledger.format.signed_notes import Checkpoint, VerifierKey, format_note
from strata.ledger.keys import PrivateKey, load_key
from strata.ledger.ledger import Writing
from strata.ledger.verification.checkpoints import checkpoint
from strata.ledger.verification.succession import follow
from strata.ledger.verification.tree import Tree
from strata.ledger.verification.verify import verify
from strata.ledger.writer import draft, format_frames
from strata.record import Record
from strata.times import now
from tests.support.ledgers import (
    contents,
    flip,
    key_of,
    note,
    second_verdict,
    segment,
    small_log,
    texts,
    write,
)

STRANGER = PrivateKey(bytes(32))


@pytest.fixture
def log(tmp_path):
    return small_log(tmp_path / "store")


def own_key(log):
    return load_key(log.path, log.head().key)


def changed(value):
    return value + 1 if isinstance(value, int) else os.urandom(len(value))


def put(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def sign_head(log, signed, key=None):
    Path(log.files.folder, "head").write_bytes(head.format_head(signed, key or own_key(log)))


def forge_header(log, entry, **changes):
    """Rewrite a header with a good checksum, and return its hash."""
    raw = log.files.read_segment(*entry.position, frames.HEADER_SIZE)
    names = "magic", "seq", "time", "kind", "flags", "length", "previous", "commitment", "checksum"
    fields = dict(zip(names, frames.HEADER.unpack(raw), strict=True)) | changes
    hashed = frames.HEADER.pack(*fields.values())[: frames.HASHED_SIZE]
    found = frames.digest(hashed)
    put(segment(log, entry.position.segment), entry.position.offset, hashed + found[:4])
    return found


def next_frame(after, text="x", flags=frames.ENDS_COMMIT):
    return format_frames(after, [draft(note(text), now(), flags)])[0]


def commit_unwiped(log, record):
    """Commit a forget frame, as a writer would that died before carrying it out."""
    end = log.head()
    data, _, after = format_frames(end, [draft(record, now(), frames.ENDS_COMMIT)])
    put(segment(log, 3), end.offset, data)
    sign_head(log, after)


def assert_refused(log):
    assert not verify(log.path)["ok"]
    assert second_verdict(log) not in ("intact", "torn_tail")


@pytest.mark.parametrize("field", sorted(set(head.Head._fields) - {"generation", "unwiped", "key"}))
def test_a_signed_head_must_be_true_in_every_field(log, field):
    true = log.head()
    sign_head(log, true._replace(**{field: changed(getattr(true, field))}))
    assert_refused(log)


def test_a_head_signed_by_a_stranger_is_refused(log):
    sign_head(log, log.head()._replace(key=STRANGER.public), STRANGER)
    assert_refused(log)


@pytest.mark.parametrize("field", ["log_id", "generation"])
def test_the_other_slot_must_be_an_older_head_of_this_log(log, field):
    true = log.head()
    other = true._replace(generation=true.generation - 1)
    other = other._replace(**{field: changed(getattr(other, field))})
    at = (true.generation - 1) % 2 * head.SLOT_SIZE
    put(Path(log.files.folder, "head"), at, head.format_slot(other, own_key(log)))
    assert_refused(log)


@pytest.mark.parametrize(
    "field", ["log_id", "segment", "offset", "frames", "hash", "latest", "key"]
)
def test_a_signed_seal_must_be_true_in_every_field(log, field):
    true = segments.Seal(log.files.preamble(2).previous_seal)
    claim = log.head()._replace(
        segment=1, offset=true.offset, frames=true.frames, hash=true.hash, latest=true.latest
    )
    assert segments.format_seal(claim, own_key(log), true.successor) == true.raw
    claim = claim._replace(**{field: changed(getattr(claim, field))})
    forged = segments.format_seal(claim, own_key(log), true.successor)
    put(segment(log, 1), true.offset, forged)
    put(segment(log, 2), segments.PREAMBLE_SIZE - segments.SEAL_SIZE, forged)
    assert_refused(log)


def test_a_seal_is_refused_if_both_its_copies_have_the_same_bad_signature(log):
    flip(segment(log, 1), -1)
    flip(segment(log, 2), segments.PREAMBLE_SIZE - 1)
    assert_refused(log)


@pytest.mark.parametrize("changes", [{"magic": b"XFRM"}, {"seq": 9}, {"previous": bytes(32)}])
def test_a_signed_frame_must_follow_the_one_before(log, changes):
    *_, last = log.entries()
    sign_head(log, log.head()._replace(hash=forge_header(log, last, **changes)))
    assert_refused(log)
    with pytest.raises(LedgerDamaged):
        texts(log)


@pytest.mark.parametrize("number", range(6))
def test_a_frame_rewritten_without_the_key_is_never_served(log, number):
    entry = list(log.entries())[number]
    forged = draft(note("X"), entry.time)
    forge_header(log, entry, commitment=forged.commitment)
    put(
        segment(log, entry.position.segment),
        entry.position.offset + frames.HEADER_SIZE,
        forged.body,
    )
    assert_refused(log)
    assert "X" not in texts(log, on_damage=lambda _: None)
    with pytest.raises(LedgerDamaged):
        log.read(entry.position)


def test_a_forget_frame_excuses_no_change_to_a_permit(log):
    [permit] = log.append(Record("permit", "once", {}))
    commit_unwiped(log, forget_record({permit.id: permit.position}, (0, 0), {}))
    with pytest.raises(LedgerDamaged):
        write(log, "x")
    assert log.read(permit.position) == permit
    flip(segment(log, 3), permit.position.offset + frames.HEADER_SIZE)
    assert_refused(log)


def test_a_spoiled_forget_frame_excuses_nothing(log):
    erased = next(log.entries())
    forget = log.erase(erased)
    write(log, "g")
    flip(segment(log, 3), forget.position.offset + frames.HEADER_SIZE)
    assert any(erased.id in problem for problem in verify(log.path)["problems"])


TAILS = {
    "wrong number": lambda end: next_frame(end._replace(frames=end.frames + 1)),
    "wrong chain": lambda end: next_frame(end._replace(hash=bytes(32))),
    "wrong body": lambda end: next_frame(end)[:-1] + b"!",
    "half a commit": lambda end: next_frame(end, flags=0),
    "a stranger's takeover": lambda end: segments.format_seal(end, STRANGER, STRANGER.public),
    "a stranger's seal": lambda end: segments.format_seal(
        end._replace(key=STRANGER.public), STRANGER, STRANGER.public
    ),
}


@pytest.mark.parametrize("name", TAILS)
def test_a_writer_adopts_no_tail_but_its_own(log, name):
    end, key = log.head(), key_of(log)
    put(segment(log, 3), end.offset, tail := TAILS[name](end))
    write(log, "g")
    assert texts(log) == list("abcdefg") and verify(log.path, key)["verdict"] == "intact"
    assert list(contents(f"{log.path}/aside").values()) == [tail]


def test_a_writer_sets_nothing_aside_that_a_spoiled_slot_may_have_signed(log):
    flip(Path(log.files.folder, "head"), log.head().generation % 2 * head.SLOT_SIZE + 90)
    flip(segment(log, 3), -1)
    with pytest.raises(LedgerDamaged, match="slot"):
        write(Ledger(log.path), "x")


@pytest.mark.parametrize("offset", [0, 9, 10, 29, 30])
def test_a_writer_adds_to_no_segment_but_the_one_that_the_head_names(log, offset):
    flip(segment(log, 3), offset)
    with pytest.raises(LedgerDamaged):
        write(log, "x")


def test_a_key_vouches_only_by_its_own_seal_of_its_own_log(log):
    end, key = log.head(), own_key(log)
    trusted = VerifierKey(end.name, end.key)
    good = segments.format_seal(end, key, STRANGER.public)
    assert follow(trusted, [good])[-1].public == STRANGER.public
    for seal in (
        segments.format_seal(end._replace(log_id=bytes(16)), key, STRANGER.public),
        segments.format_seal(end._replace(key=STRANGER.public), STRANGER, bytes(32)),
        segments.format_seal(end, STRANGER, STRANGER.public),
        good[:-1] + bytes([good[-1] ^ 1]),
    ):
        assert follow(trusted, [seal]) == [trusted]


def test_a_true_checkpoint_that_a_stranger_signed_is_refused(log):
    end = log.head()
    true = Checkpoint(end.origin, end.frames, Tree(log, end).root(end.frames))
    assert verify(log.path, against=format_note(true, end.name, STRANGER))["verdict"] == "forked"


def test_a_body_that_is_no_record_is_not_served(log):
    body = bytes(frames.SALT_SIZE) + b'{"summary":1,"handles":[],"links":[],"data":{}}'
    forged = draft(note(""), now())._replace(body=body, commitment=frames.digest(body))
    with Writing(log) as writer:
        writer.commit([forged])
    with pytest.raises(StrataError):
        texts(log)


@pytest.mark.parametrize("slip", ["another frame", "no frame", "a loop"])
def test_a_forget_frame_that_points_wrongly_zeroes_nothing(log, slip):
    first, second, *_ = log.entries()
    place = {"another frame": second.position, "no frame": (1, 0), "a loop": first.position}[slip]
    previous = (3, log.head().offset) if slip == "a loop" else (0, 0)
    commit_unwiped(log, forget_record({first.id: place}, previous, {}))
    before = contents(log.files.folder)
    with pytest.raises(LedgerDamaged):
        write(log, "x")
    assert contents(log.files.folder) == before


def test_only_a_forget_frame_erases(log):
    first = next(log.entries())
    [posing] = log.append(
        forget_record({first.id: first.position}, (0, 0), {})._replace(kind="mode")
    )
    sign_head(log, log.head()._replace(forget_segment=3, forget_offset=posing.position.offset))
    assert log.read(first.position) == first


def test_a_frame_over_the_limit_is_refused(log, monkeypatch):
    write(log, "x" * 500, "y")
    monkeypatch.setattr(frames, "MAX_BODY", 400)
    with pytest.raises(LedgerDamaged):
        texts(log)


def test_a_signed_frame_must_have_the_next_number(log):
    *_, last = log.entries()
    sign_head(log, log.head()._replace(hash=forge_header(log, last, seq=9), frames=10))
    assert_refused(log)
    with pytest.raises(LedgerDamaged):
        texts(log)


def test_no_checkpoint_is_signed_over_a_broken_chain(log):
    log.append(*(note("x") for _ in range(250)))
    checkpoint(log)  # the kept tree now ends at the last frame
    [last] = write(log, "g")
    sign_head(log, log.head()._replace(hash=forge_header(log, last, previous=bytes(32))))
    with pytest.raises(LedgerDamaged):
        checkpoint(log)


def test_a_segment_past_the_head_must_follow_from_the_seal_in_the_tail(log):
    end = log.head()
    put(segment(log, 3), end.offset, segments.format_seal(end, own_key(log), end.key))
    assert verify(log.path)["verdict"] == "torn_tail"
    segment(log, 4).write_bytes(segment(log, 2).read_bytes())
    assert_refused(log)


def test_two_recovery_frames_in_a_segment_verify(log):
    log.append(*(Record("recovery", "", {}) for _ in range(2)))
    assert verify(log.path)["verdict"] == second_verdict(log) == "intact"
    assert len(verify(log.path)["notes"]) == 2


def test_a_kind_counts_once_it_is_not_ignorable(log):
    with Writing(log) as writer:
        writer.commit(
            [draft(Record("team", "", {}), now(), flags) for flags in (frames.IGNORABLE, 0)]
        )
    assert verify(log.path)["verdict"] == second_verdict(log) == "intact"
