"""Syncing as on macOS, where a disk may refuse the full flush."""

import errno
import os

import pytest

from strata.ledger import disk

fcntl = pytest.importorskip("fcntl")


def refuse_full_sync(monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", refuse)


@pytest.mark.parametrize("code", [errno.ENOTSUP, errno.ENOTTY, errno.EINVAL])
def test_a_disk_without_the_full_flush_gets_the_plain_one(tmp_path, monkeypatch, code):
    synced = []
    refuse_full_sync(monkeypatch, code)
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    disk.create(f"{tmp_path}/head", b"new")
    assert synced == [(tmp_path / "head").stat().st_ino, tmp_path.stat().st_ino]


def test_a_flush_that_fails_is_not_tried_again(tmp_path, monkeypatch):
    refuse_full_sync(monkeypatch, errno.EIO)
    with pytest.raises(OSError, match=os.strerror(errno.EIO)):
        disk.sync_folder(str(tmp_path))
