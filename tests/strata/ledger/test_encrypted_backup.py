import json
import os
import shutil
import subprocess

import pyrage
import pytest

from strata.api import Store, verify
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Record
from tests.support.agent import stored_bytes


@pytest.fixture
def store(home):
    Ledger().append(Record("pass", "a marker", {"noise": os.urandom(90_000).hex()}))
    with Store() as opened:
        yield opened


def new_identity(path):
    identity = pyrage.x25519.Identity.generate()
    path.write_bytes(f"\ufeff# made for a test\r\n\r\n{identity}\r\n".encode())
    return str(identity.to_public())


def refusal(work):
    with pytest.raises(StrataError) as raised:
        work()
    return raised.value.code


def test_each_recipient_can_restore_and_nothing_lies_in_the_clear(home, store):
    keys = [new_identity(home / name) for name in ("ann", "bob")]
    made = store.backup(f"{home}/out/", recipient=keys)
    (file,) = (home / "out").iterdir()
    assert (made["encrypted"], file.name.endswith(".zip.age")) == (True, True)
    assert b"private.key" not in file.read_bytes()
    for name in ("ann", "bob"):
        with Store(home / f"{name}-store") as elsewhere:
            assert not elsewhere.restore(file, identity=home / name)["takeover"]
        assert verify(home / f"{name}-store")["ok"]
    assert refusal(lambda: verify(file)) == "encrypted"


def test_a_wrong_key_or_a_cut_archive_changes_nothing(home, store):
    file, key = home / "b.age", home / "key"
    store.backup(file, recipient=new_identity(key))
    new_identity(home / "other")
    whole, before = file.read_bytes(), stored_bytes(home)
    assert refusal(lambda: store.restore(file)) == "needs_identity"
    assert refusal(lambda: store.restore(file, identity=home / "other")) == "wrong_key"
    assert refusal(lambda: store.restore(file, identity=home / ".gitconfig")) == "bad_identity"
    payload = whole.index(b"\n", whole.index(b"\n--- ") + 1) + 17
    for size in (30, payload, payload + (1 << 16) + 16, len(whole) - 1):
        file.write_bytes(whole[:size])
        assert refusal(lambda: store.restore(file, identity=key)) == "bad_archive"
    assert stored_bytes(home) == before


@pytest.mark.parametrize("recipient", ["", "age1nonsense", "AGE-SECRET-KEY-1" + "Q" * 58])
def test_a_bad_recipient_writes_nothing_and_a_private_key_is_not_repeated(home, store, recipient):
    with pytest.raises(StrataError) as raised:
        store.backup(f"{home}/out/", recipient=recipient)
    assert (raised.value.code, (home / "out").exists()) == ("bad_recipient", False)
    assert "AGE-SECRET" not in raised.value.message


def test_only_this_logs_encrypted_backups_are_replaced_or_pruned(home, store):
    key = new_identity(home / "key")
    for _ in range(3):
        newest = store.backup(home / "out", keep=2, recipient=key)
        store.backup(home / "one.age", recipient=key)
    assert (len(newest["removed"]), len(os.listdir(home / "out"))) == (1, 2)
    shutil.copy(newest["path"], home / "foreign.age")
    assert refusal(lambda: store.backup(home / "foreign.age", recipient=key)) == "file_exists"
    assert refusal(lambda: store.backup(home / "one.age")) == "file_exists"


@pytest.mark.skipif(not shutil.which("age"), reason="needs the age program")
def test_the_age_program_opens_ours_and_we_open_its(home, store):
    subprocess.run(["age-keygen", "-o", home / "key"], check=True, capture_output=True)
    key = subprocess.check_output(["age-keygen", "-y", home / "key"], text=True)
    store.backup(home / "b.age", recipient=key)
    subprocess.run(["age", "-d", "-i", "key", "-o", "b.zip", "b.age"], cwd=home, check=True)
    assert verify(home / "b.zip")["ok"]
    subprocess.run(["age", "-a", "-r", key.strip(), "-o", "c.age", "b.zip"], cwd=home, check=True)
    assert store.restore(home / "c.age", identity=home / "key")["receipt"]


@pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs ssh-keygen")
def test_an_ssh_key_can_be_the_recipient(home, store):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", home / "id"], check=True)
    store.backup(home / "b.age", recipient=(home / "id.pub").read_text())
    assert store.restore(home / "b.age", identity=home / "id")["receipt"]


@pytest.mark.slow
def test_a_passphrase_comes_from_standard_input(home, store, run):
    def strata(*args, typed):
        return json.loads(run("strata", *args, "--json", stdin=typed).stdout)

    assert strata("backup", "b.age", "--passphrase", typed="")["error"] == "bad_passphrase"
    assert strata("backup", "b.age", "--passphrase", typed="long words\r\n")["encrypted"]
    before = stored_bytes(home)
    assert strata("restore", "b.age", typed="other words\n")["error"] == "wrong_key"
    assert stored_bytes(home) == before
    assert strata("restore", "b.age", typed="long words\n")["receipt"]
