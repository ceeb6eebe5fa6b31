"""What an outsider can check: keys, checkpoints and proofs."""

import shutil
import textwrap
from base64 import b64decode
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.ledger import Ledger, LedgerDamaged, LedgerRewound
from strata.ledger.format import merkle
from strata.ledger.format.head import SLOT_SIZE, format_slot
from strata.ledger.format.signed_notes import VerifierKey, parse_key, parse_note
from strata.ledger.ledger import Writing
from strata.ledger.verification import headers
from strata.ledger.verification.checkpoints import checkpoint
from strata.ledger.verification.proofs import MAX_PROOF, prove, receipt, verify_proof
from strata.ledger.verification.tree import Tree
from strata.ledger.verification.verify import verify
from strata.maintenance.repair import accept_rollback
from strata.maintenance.rotation import rotate_key
from strata.maintenance.status import list_keys
from tests.support.ledgers import contents, flip, key_of, note, seal, segment, small_log, write


@pytest.fixture
def log(tmp_path):
    return small_log(tmp_path / "store")


def copy_of(log):
    return Ledger(shutil.copytree(log.path, log.path + ".copy"))


def test_growth_is_told_from_a_rollback_and_a_fork(log):
    older = copy_of(log)
    write(log, "g")
    signed = checkpoint(log)
    write(log, "h")
    assert verify(log.path, against=signed)["verdict"] == "intact"
    assert verify(older.path, against=signed)["verdict"] == "truncated"
    write(older, "not g")
    assert verify(older.path, against=signed)["verdict"] == "forked"
    assert verify(older.path)["ok"]


def test_another_logs_key_or_checkpoint_and_no_log_at_all(log, tmp_path):
    other = small_log(tmp_path / "other")
    assert "did not sign" in verify(log.path, key_of(other))["problems"][0]
    assert "another log" in verify(log.path, against=checkpoint(other))["problems"][0]
    assert verify(against=checkpoint(log))["verdict"] == "truncated"
    with pytest.raises(StrataError, match="not a verifier key"):
        verify(log.path, key_of(log)[:-2])


def test_a_rolled_back_log_signs_again_only_under_a_new_origin(log):
    older = copy_of(log)
    write(log, "g")
    signed = checkpoint(log)
    shutil.rmtree(log.files.folder)
    shutil.move(older.files.folder, log.files.folder)
    write(log, "not g")
    with pytest.raises(LedgerRewound):
        checkpoint(log)
    accept_rollback(log)
    assert parse_note(checkpoint(log)).checkpoint.origin != parse_note(signed).checkpoint.origin
    assert "restored or repaired" in verify(log.path, against=signed)["problems"][0]


def test_the_first_key_checks_the_log_and_its_proofs_after_rotations(log):
    first, signed = key_of(log), checkpoint(log)
    keys = [first, rotate_key(log)["key"], rotate_key(log)["key"]]
    [entry] = write(log, "g")
    assert [each["key"] for each in list_keys(log)] == keys
    for key in keys:
        assert verify(log.path, key, signed)["verdict"] == "intact"
        assert verify_proof(prove(log, entry), key)["ok"]
    assert len(contents(f"{log.path}/keys")) == 1


def test_a_lost_key_is_taken_over_and_the_old_one_does_not_vouch(log):
    first = key_of(log)
    with pytest.raises(StrataError, match="without --lost"):
        rotate_key(log, lost=True)
    shutil.rmtree(f"{log.path}/keys")
    assert verify(log.path, first)["ok"]
    with pytest.raises(StrataError, match="rotate-key --lost"):
        write(log, "refused")
    second = rotate_key(log, lost=True)["key"]
    [entry] = write(log, "g")
    assert verify(log.path, second)["ok"]
    assert "took over" in verify(log.path, first)["problems"][0]
    assert not verify_proof(prove(log, entry), first)["ok"]


def wrapped(text):
    return "\n".join(textwrap.fill(line, 72, break_on_hyphens=False) for line in text.split("\n"))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "\n\n" + text.rstrip(),
        lambda text: text.replace("\n", " \n"),
        lambda text: textwrap.indent(text, "> ", lambda _: True),
        lambda text: text + "— witness.example AAAAAAAA\n",
        wrapped,
    ],
)
def test_a_checkpoint_or_proof_reads_after_mail_and_editors(log, save):
    assert verify(log.path, against=save(checkpoint(log).decode()).encode())["ok"]
    assert verify_proof(save(prove(log, next(log.entries())).decode()).encode(), key_of(log))["ok"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text.replace("—", "--").encode(), "em dash"),
        (lambda text: text.encode("utf-16"), "not UTF-8"),
        (lambda text: text.encode("cp1252"), "not UTF-8"),
        (lambda text: text.replace("\n6\n", "\n5\n").encode(), "does not match"),
        (lambda text: text.replace("\n6\n", "\n06\n").encode(), "first three lines"),
        (lambda text: text[:-4].encode(), "is cut"),
        (lambda text: text.encode() * 1000, "64 KiB"),
        (lambda text: (text + "— w AAAAAAAA\n" * 100).encode(), "100 signatures"),
        (lambda text: ("\x1b" + text).encode(), "first three lines"),
        (lambda text: text.replace("\n6\n", "\n6\nAAAA").encode(), "first three lines"),
    ],
)
def test_a_spoiled_checkpoint_names_the_cause(log, spoil, cause):
    with pytest.raises(StrataError, match=cause):
        verify(log.path, against=spoil(checkpoint(log).decode()))


def test_a_proof_holds_one_record_and_no_changed_byte_passes(log, tmp_path):
    entry, _ = write(log, "the one to show", "a private one")
    proof, key = prove(log, entry), key_of(log)
    assert verify_proof(proof, key)["receipt"]["hash"] == entry.hash
    extra = b64decode(proof.split()[2])
    assert b"to show" in extra and b"private" not in extra + proof
    assert not verify_proof(proof, key_of(small_log(tmp_path / "other")))["ok"]
    for at in range(len(proof)):
        if proof[at] != ord("\n"):
            assert not verify_proof(proof[:at] + bytes([proof[at] ^ 1]) + proof[at + 1 :], key)[
                "ok"
            ]
    log.erase(entry)
    with pytest.raises(StrataError, match="was erased"):
        prove(log, entry)


def test_the_kept_tree_spares_the_log_and_is_never_trusted_when_spoiled(log):
    for size in (250, 1, 600, 500):
        seal(log)
        log.append(*(note("x") for _ in range(size)))
        hashes = [bytes.fromhex(entry.hash) for entry in log.entries()]
        tree = Tree(log, log.head())
        for prefix in (3, 256, len(hashes) - 1, len(hashes)):
            assert tree.root(prefix) == merkle.root_of(hashes[:prefix])
    signed = checkpoint(log)
    flip(Path(log.path, "cache/tree"), -40)
    assert checkpoint(log) == signed
    segment(log, 1).unlink()
    assert checkpoint(log) == signed
    with pytest.raises(LedgerDamaged):
        Tree(log, log.head()).inclusion(3, 300)


def test_headers_and_bodies_are_checked_with_no_store(log):
    head, entries = log.head(), list(log.entries())
    for start in range(7):
        found = [frame.seq for scan in headers.scans(log, head, start) for frame in scan.frames]
        assert found == list(range(start, 6))
    rows = [(s.header(f), s.body(f)) for s in headers.scans(log, head) for f in s.frames]
    raws, start = [header for header, _ in rows], headers.chain_start(head.log_id)
    frames = headers.check_chain(raws, 0, start)
    assert frames[-1].hash == head.hash
    assert len(headers.check_chain(raws[:2] + raws[3:], 0, start)) == 2
    assert len(headers.check_chain([raws[0], raws[1][:-1]], 0, start)) == 1
    assert headers.open_body(frames[1], rows[1][1]) == entries[1].record
    assert headers.open_body(frames[1], rows[2][1]) is None
    assert parse_key(key_of(log)).public == head.key


def test_a_forged_head_of_generation_zero_does_not_escape_the_key_check(log, tmp_path):
    forged = small_log(tmp_path / "forged")
    with Writing(forged) as writer:
        slots = [format_slot(writer.head._replace(generation=n), writer.key()) for n in (0, 1, 3)]
    torn = slots[1][:100] + slots[2][100:]
    head_file = slots[0].ljust(SLOT_SIZE, b"\0") + torn.ljust(SLOT_SIZE, b"\0")
    Path(forged.files.folder, "head").write_bytes(head_file)
    assert not verify(forged.path, key_of(log))["ok"]


def test_a_folder_that_is_no_store_is_not_called_intact(log):
    with pytest.raises(StrataError, match="no log in"):
        verify(log.files.folder)


@pytest.mark.parametrize("start", [0, 5, 256, 700])
def test_a_tree_that_is_handed_frames_agrees_with_one_that_reads_them(log, start):
    for size in (250, 1, 600):
        seal(log)
        log.append(*(note("x") for _ in range(size)))
    head, hashes = log.head(), [bytes.fromhex(entry.hash) for entry in log.entries()]
    tree = Tree(log, head)
    for scan in headers.scans(log, head, start):
        tree.add(scan)
        for size in (frame.seq + 1 for frame in scan.frames[-1:]):
            assert tree.root(size) == merkle.root_of(hashes[:size])
    assert tree.consistency(3, head.frames) == Tree(log, head).consistency(3, head.frames)


def test_an_older_head_is_signed_without_forgetting_the_newer_checkpoint(log):
    older, earlier = copy_of(log), log.head()
    write(log, "g")
    checkpoint(log)
    assert parse_note(checkpoint(log, earlier)).checkpoint.size == 6
    shutil.copytree(f"{log.path}/cache", f"{older.path}/cache")
    with pytest.raises(LedgerRewound):
        checkpoint(older)
    accept_rollback(older)
    with pytest.raises(StrataError, match="restored or repaired"):
        checkpoint(older, earlier)


@pytest.mark.parametrize("length", [6, 300])
def test_each_checkpoint_is_remembered_to_refuse_a_fork_of_it(log, length):
    checkpoint(log)
    fork = copy_of(log)
    for each in (log, fork):
        each.append(*(note("x") for _ in range(length)))
    signed = checkpoint(log)
    shutil.copytree(f"{log.path}/cache", f"{fork.path}/cache", dirs_exist_ok=True)
    with pytest.raises(LedgerRewound):
        checkpoint(fork)
    assert "restored" not in verify(fork.path, against=signed)["problems"][0]


def test_a_checkpoint_of_a_later_origin_holds(log):
    accept_rollback(log)
    assert verify(log.path, against=checkpoint(log))["ok"]


def test_a_verifier_key_has_one_spelling(log):
    key = parse_key(key_of(log))
    wrong = [VerifierKey("", key.public), VerifierKey("a\x1b", key.public), VerifierKey("a", b"x")]
    for text in [*map(str, wrong), str(key).replace(key.id.hex(), "00000000")]:
        with pytest.raises(StrataError, match="not a verifier key"):
            parse_key(text)


def test_a_proof_past_its_limit_is_refused_unread(log):
    assert "MiB" in verify_proof(bytes(MAX_PROOF + 1), key_of(log))["problems"][0]


def test_a_receipt_is_of_the_frame_that_was_asked_for(log):
    first, second, *_ = log.entries()
    with pytest.raises(LedgerDamaged):
        receipt(log, first._replace(position=second.position))


def test_the_first_checkpoint_of_a_new_origin_is_remembered_though_it_is_smaller(log):
    older = copy_of(log)
    write(log, *"ghij")
    checkpoint(log)
    shutil.copytree(f"{log.path}/cache", f"{older.path}/cache")
    accept_rollback(older)
    assert checkpoint(older) == Path(older.path, "cache/checkpoint").read_bytes()
