"""What a machine does to its own past."""

import shutil
from itertools import combinations

import pytest

from strata.errors import StrataError
from strata.ledger.format.merkle import prove_consistency, root_of
from strata.maintenance.backup import backup
from strata.maintenance.repair import accept_rollback, repair
from strata.maintenance.restore import restore
from strata.maintenance.rotation import rotate_key
from strata.team.leaving import leave


def notes_of(machine):
    report = machine.verify()
    assert report["ok"], report["problems"]
    return " ".join(report["notes"])


@pytest.fixture
def older(ann):
    """A copy of ann's store at 3 frames, 2 of them pushed. She has since pushed 5."""
    ann.add("stop", "rm a"), ann.push(), ann.add("pass")
    copy = ann.clone("older")
    ann.add("stop", "rm b"), ann.add("pass"), ann.push()
    return copy


@pytest.mark.parametrize(("more", "verdict"), [(0, "truncated"), (1, "forked"), (5, "forked")])
def test_a_store_replaced_by_its_older_copy_fails(ann, bob, older, more, verdict):
    ann.replace_with(older)
    for _ in range(more):
        ann.add("stop", "rm c")
    report = ann.verify()
    assert (report["ok"], report["verdict"], report["last_good"]["frames"]) == (False, verdict, 3)
    assert "last good checkpoint has 2 frames" in report["problems"][0]
    with pytest.raises(StrataError, match="--accept-rollback"):
        ann.push()
    assert bob.commands() == ["rm b", "rm a"]


def test_an_accepted_rollback_shows_as_one_and_hides_nothing(ann, bob, older):
    ann.replace_with(older)
    accept_rollback(ann.ledger)
    ann.push()
    notes = notes_of(bob)
    assert "older or cloned copy" in notes and "first 3 frames agree" in notes
    assert "keeps 2 more frames" in notes
    assert bob.commands() == ["rm b", "rm a"]
    assert ann.verify()["ok"]


def test_a_copy_from_before_a_recovery_fails(ann):
    ann.push()
    before = ann.clone("before")
    accept_rollback(ann.ledger), ann.add("stop"), ann.push()
    ann.replace_with(before)
    assert ann.verify()["verdict"] == "truncated"


def test_a_deleted_log_fails(ann):
    ann.push()
    for part in ("log", "keys", "cache"):
        shutil.rmtree(ann.store / part)
    assert ann.verify()["verdict"] == "truncated"
    ann.add("stop")
    with pytest.raises(StrataError, match="no longer in this store"):
        ann.push()
    ann.join(), ann.push()
    assert [each["verdict"] for each in ann.verify()["members"]] == ["intact", "intact"]


def test_clones_are_told_and_both_go_on(ann, bob):
    ann.add("stop", "rm shared"), ann.push()
    twin = ann.clone("twin")
    ann.add("stop", "rm first"), twin.add("stop", "rm second"), ann.push()
    for attempt in (twin.push, lambda: twin.join("twin")):
        with pytest.raises(StrataError, match="cloned from one store"):
            attempt()
    accept_rollback(twin.ledger), twin.join("twin"), twin.push()
    ann.add("stop", "rm third"), ann.push()
    assert bob.commands(machine="twin") == ["rm second"]
    assert bob.commands(machine="ann") == ["rm third", "rm first", "rm shared"]
    assert all(each.verify()["ok"] for each in (ann, twin, bob))


def test_a_clone_that_leaves_does_not_sign_the_other_off(ann, older):
    assert "not told" in leave(older.ledger)["warnings"][0]
    assert not ann.verify()["members"][0]["left"]


def test_a_clone_under_another_login_is_refused(database, ann):
    twin = ann.clone("twin")
    twin.url = database.member("bob")
    with pytest.raises(StrataError, match="belongs to the login 'ann'"):
        twin.join()


def test_a_rotation_shows_as_one(ann, bob):
    ann.add("stop", "rm a"), ann.push(), bob.verify()
    rotate_key(ann.ledger), ann.add("stop", "rm b"), rotate_key(ann.ledger), ann.push()
    assert notes_of(bob).count("key was rotated") == 2
    assert [item["key_replaced"] for item in bob.precedent()["items"]] == [False, False]


def test_a_takeover_is_not_passed_off_as_a_rotation(ann, bob):
    ann.add("stop", "rm a"), ann.push()
    shutil.rmtree(ann.store / "keys")
    rotate_key(ann.ledger, lost=True), ann.add("stop", "rm b"), ann.push()
    assert "does not vouch" in notes_of(bob)
    assert [item["key_replaced"] for item in bob.precedent()["items"]] == [True, False]


def test_a_restore_shows_as_one_and_revives_no_erased_body(ann, bob, tmp_path):
    erased, _ = ann.add("stop", "rm turnip"), ann.add("stop", "rm a")
    backup(ann.ledger, tmp_path / "old.tar")
    rotate_key(ann.ledger), ann.add("stop", "rm b"), ann.ledger.erase(erased)
    ann.push(), bob.verify()
    restore(ann.ledger, tmp_path / "old.tar")
    ann.add("stop", "rm c"), ann.push()
    assert "restored from a backup" in notes_of(bob)
    assert bob.commands() == ["rm c", "rm b", "rm a"]
    assert ann.verify()["ok"]


def test_a_repair_shows_as_one(ann, bob):
    ann.ledger.erase(ann.add("stop", "rm turnip"))
    broken, _ = ann.add("pass"), ann.add("stop", "rm a")
    ann.push(), bob.verify()
    with open(ann.store / "log" / "00000001.seg", "r+b") as segment:
        segment.seek(broken.position.offset)
        segment.write(b"junk")
    repair(ann.ledger)
    ann.add("stop", "rm b"), ann.push()
    assert "was repaired" in notes_of(bob)
    assert bob.commands() == ["rm b", "rm a"]
    assert ann.verify()["ok"]


def test_the_server_checks_every_proof_and_refuses_each_spoiled_one(database):
    from strata.team.database import connect

    leaves = [bytes([n]) * 32 for n in range(18)]
    query = "SELECT strata.is_consistent(%s::bytea[], %s, %s, %s, %s)"
    with connect(database.url) as connection:
        for old, new in combinations(range(1, 18), 2):
            proof = prove_consistency(lambda start, end: root_of(leaves[start:end]), old, new)
            good = [proof, old, root_of(leaves[:old]), new, root_of(leaves[:new])]
            assert connection.execute(query, good).fetchone() == (True,)
            proofs = [[*proof[:at], bytes(32), *proof[at + 1 :]] for at in range(len(proof) + 1)]
            spoiled = [[each, *good[1:]] for each in (*proofs, proof[:-1])]
            spoiled += [[*good[:2], bytes(32), *good[3:]], [*good[:4], bytes(32)]]
            for bad in spoiled:
                assert connection.execute(query, bad).fetchone() == (False,)
