import errno
import os
import shutil
import signal
import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.ledger import Ledger, LedgerDamaged, disk
from strata.ledger.verification import archive
from strata.ledger.verification.verify import verify
from strata.maintenance.backup import backup
from strata.maintenance.repair import repair
from strata.maintenance.restore import restore
from strata.maintenance.rotation import rotate_key
from tests.support.ledgers import (
    contents,
    flip,
    key_of,
    overwrite,
    second_verdict,
    segment,
    small_log,
    texts,
    write,
)
from tests.support.systems import posix_only


@pytest.fixture
def log(tmp_path):
    return small_log(tmp_path / "store")


@pytest.fixture
def saved(log, tmp_path):
    return Path(backup(log, tmp_path / "saved.zip")["path"])


def test_a_restore_keeps_the_old_log_and_the_newer_key(log, saved):
    first, newer = key_of(log), rotate_key(log)["key"]
    write(log, "later")
    old, before = log.head(), set(contents(log.files.folder).values())
    done = restore(log, saved)
    assert texts(log) == list("abcdef") and done["key"] == newer
    assert set(contents(done["kept_aside"]).values()) == before
    assert verify(log.path, first)["verdict"] == "intact"
    [recovery] = log.entries(["recovery"])
    assert recovery.record.data["old"]["hash"] == old.hash.hex()
    assert log.head().origin == f"{old.origin}/{recovery.id}"


@posix_only
def test_a_backup_is_the_owners_alone(saved):
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600


@pytest.mark.parametrize("with_key", [True, False])
def test_a_restore_on_a_new_machine(log, tmp_path, with_key):
    Path(log.path, "config.toml").write_text("# mine\n")
    done = backup(log, tmp_path / "b.zip", with_key=with_key)
    assert done["holds_private_key"] == with_key
    new = Ledger(tmp_path / "new")
    assert restore(new, done["path"])["takeover"] != with_key
    assert verify(new.path, key_of(log))["ok"] == with_key
    assert verify(new.path)["ok"] and Path(new.path, "config.toml").read_text() == "# mine\n"


def test_a_folder_keeps_the_last_few_and_nothing_else_is_touched(log, tmp_path):
    folder = tmp_path / "backups"
    first = Path(backup(log, folder, keep=2)["path"])
    stranger = first.with_name(first.name.replace("-2", "-1"))
    stranger.write_text("not ours")
    others = backup(small_log(tmp_path / "other"), folder)["path"]
    paths = [backup(log, folder, keep=2)["path"] for _ in range(3)]
    assert set(folder.iterdir()) == {stranger, *map(Path, [others, *paths[1:]])}
    for taken in (stranger, others):
        with pytest.raises(StrataError, match="not a backup of this log"):
            backup(log, taken)


def test_a_damaged_log_does_not_replace_a_good_backup(log, saved):
    good = saved.read_bytes()
    flip(segment(log, 1), 400)
    with pytest.raises(LedgerDamaged):
        backup(log, saved)
    assert saved.read_bytes() == good and not list(saved.parent.glob("*.partial"))


def test_an_erasure_during_the_copy_is_survived(log, tmp_path, monkeypatch):
    real, victims = archive.write_archive, [next(log.entries())]

    def erasing(*args):
        if victims:
            log.erase(victims.pop())
        real(*args)

    monkeypatch.setattr(archive, "write_archive", erasing)
    assert verify(backup(log, tmp_path / "b.zip")["path"])["erased"] == 1


@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC])
def test_a_store_that_takes_no_writes_is_read_and_backed_up(log, tmp_path, monkeypatch, code):
    real = disk.write

    def refusing(path, offset, data):
        if path.startswith(log.path):
            raise OSError(code, os.strerror(code))
        return real(path, offset, data)

    monkeypatch.setattr(disk, "write", refusing)
    with pytest.raises(StrataError, match=os.strerror(code)):
        write(log, "x")
    done = backup(log, tmp_path / "b.zip")
    assert (done["frames"], done["receipt"], texts(log)) == (6, None, list("abcdef"))


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("member", "size", "cause"),
    [
        ("../escaped", 1, "which no backup does"),
        ("log/../../escaped", 1, "which no backup does"),
        (link("config.toml"), 1, "a link"),
        ("log/00000009.seg", 40 << 20, "would unpack to"),
        ("log/00000009.seg", 100, "does not verify"),
    ],
)
def test_a_hostile_archive_changes_nothing(log, saved, tmp_path, member, size, cause):
    with zipfile.ZipFile(saved, "a") as bundle:
        bundle.writestr(member, bytes(size), zipfile.ZIP_DEFLATED, 1)
    before = contents(tmp_path)
    with pytest.raises(StrataError, match=cause):
        restore(log, saved)
    assert contents(tmp_path) == before


def test_no_spoiled_archive_restores_to_anything_else(log, saved, tmp_path):
    sound = saved.read_bytes()
    for at in range(0, len(sound), 13):
        for data in (sound[:at], sound[:at] + bytes([sound[at] ^ 0x41]) + sound[at + 1 :]):
            overwrite(saved, data)
            try:
                report = verify(saved)
            except StrataError as error:
                assert error.code == "bad_archive"
            else:
                assert not report["ok"] or report["frames"] == 6


def test_erasure_reaches_a_damaged_copy_aside_and_a_half_built_one(log, tmp_path):
    [secret] = write(log, "a secret")
    saved = backup(log, tmp_path / "b.zip")["path"]
    flip(segment(log, 3), secret.position.offset + 70)
    restore(log, saved)
    shutil.copytree(log.files.folder, f"{log.path}/log.building")
    log.erase(secret.id)
    assert not any(b"secret" in data for data in contents(log.path).values())


def test_a_restore_erases_again_what_the_store_had_erased(log, tmp_path):
    oldest = backup(log, tmp_path / "oldest.zip")["path"]
    before, since = write(log, "a secret", "another secret")
    log.erase(before)
    saved = backup(log, tmp_path / "b.zip")["path"]
    log.erase(since)
    # After the first restore, only the log that was set aside knows of the erasure.
    assert [restore(log, each)["erased_again"] for each in (oldest, saved, saved)] == [0, 1, 1]
    assert texts(log) == list("abcdef")
    assert verify(log.path)["verdict"] == second_verdict(log) == "intact"
    assert not any(b"secret" in data for data in contents(log.path).values())


@pytest.mark.parametrize("is_repaired", [False, True])
def test_a_restore_brings_back_what_was_spoiled_but_not_what_was_erased(log, saved, is_repaired):
    spoiled, erased, *_ = log.entries()
    log.erase(erased)
    flip(segment(log, 1), spoiled.position.offset + 100)
    Path(log.files.folder, "head").unlink()
    if is_repaired:
        repair(log)
    restore(log, saved)
    assert texts(log) == list("acdef")


def test_a_restore_never_goes_back_to_a_retired_key(log, saved, tmp_path):
    newer_key = rotate_key(log)["key"]
    newer, elsewhere = backup(log, tmp_path / "newer.zip")["path"], Ledger(tmp_path / "elsewhere")
    restore(elsewhere, saved)
    assert restore(elsewhere, newer)["key"] == newer_key
    Path(log.files.folder, "head").unlink()
    assert restore(log, saved)["key"] == newer_key


KILLED_BACKUP = """
import os, sys
from strata.ledger import Ledger
from strata.maintenance.backup import backup
backup(Ledger(sys.argv[1]), sys.argv[2], progress=lambda *_: os.kill(os.getpid(), 9))
"""


@posix_only
def test_the_next_backup_removes_what_a_killed_one_left(log, tmp_path):
    killed = subprocess.run([sys.executable, "-c", KILLED_BACKUP, log.path, tmp_path / "a.zip"])
    [left] = tmp_path.glob("*.partial")
    assert (killed.returncode, stat.S_IMODE(left.stat().st_mode)) == (-signal.SIGKILL, 0o600)
    # The inner backup must spare the file of the outer one, which is still at work.
    backup(log, tmp_path / "b.zip", progress=lambda *_: backup(log, tmp_path / "c.zip"))
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b.zip", "c.zip", "store"]


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize(
    ("name", "method", "cause"),
    [("log/head", zipfile.ZIP_STORED, "twice"), ("config.toml", zipfile.ZIP_BZIP2, "a method")],
)
def test_an_archive_that_can_be_read_two_ways_or_without_bound_is_refused(
    saved, name, method, cause
):
    with zipfile.ZipFile(saved, "a") as bundle:
        bundle.writestr(name, bundle.read("log/head"), method)
    with pytest.raises(StrataError, match=cause):
        verify(saved)


@pytest.mark.parametrize(
    ("path", "keep", "cause"),
    [
        ("store/log/b.zip", None, "inside the store"),
        ("saved.zip", 2, "not a folder"),
        ("missing/b.zip", None, "no folder"),
        pytest.param("link.zip", None, "not a backup", marks=posix_only),
        ("folder", 0, "keep none"),
    ],
)
def test_a_backup_goes_nowhere_unsafe(log, saved, tmp_path, path, keep, cause):
    (tmp_path / "link.zip").symlink_to(saved)
    with pytest.raises(StrataError, match=cause):
        backup(log, tmp_path / path, keep)


def test_a_restore_keeps_the_config_and_takes_no_other_logs_key(log, tmp_path):
    Path(log.path, "config.toml").write_text("# old\n")
    saved, other = backup(log, tmp_path / "b.zip")["path"], small_log(tmp_path / "other")
    config = Path(other.path, "config.toml")
    config.write_text("# mine\n")
    assert restore(other, saved)["key"] == key_of(log) and config.read_text() == "# mine\n"
    with pytest.raises(StrataError, match="not a file"):
        restore(log, tmp_path)


def test_a_wrong_key_in_an_archive_counts_as_none(log, tmp_path):
    saved = backup(log, tmp_path / "b.zip", with_key=False)["path"]
    with zipfile.ZipFile(saved, "a") as bundle:
        bundle.writestr(archive.KEY, bytes(32))
    assert restore(new := Ledger(tmp_path / "new"), saved)["takeover"]
    assert verify(new.path)["ok"]
