import json
import os
import random
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.backends import fail, null

from operator_gate import Gate
from strata import Memory, Store, StrataError, verify, verify_proof
from strata.encryption import keys
from strata.encryption.cipher import KeyedCipher
from strata.index import Index
from strata.ledger import Ledger, LedgerDamaged, erasure
from strata.memory import encrypting, places
from strata.memory.sessions import Session
from strata.record import Link, Record
from tests.support.agent import at_terminal, stored_bytes
from tests.support.faulty_disk import Crash, FaultyDisk, read_tree
from tests.support.ledgers import flip, segment
from tests.support.systems import posix_only

WORDS = [
    "kookaburra",
    "zanzibar",
    "xylophone",
    "bandicoot",
    "armadillo",
    "pangolin",
    "salamander",
    "capybara",
]
SECRET = "0123456789abcdef" * 4


class Keychain(KeyringBackend):
    priority = 0

    def __init__(self):
        self.secrets = {}

    def get_password(self, service, username):
        return self.secrets.get((service, username))

    def set_password(self, service, username, password):
        self.secrets[service, username] = password

    def delete_password(self, service, username):
        del self.secrets[service, username]


@pytest.fixture(autouse=True)
def keychain(monkeypatch):
    """No test may reach the real keychain, from this process or from one that it starts."""
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    monkeypatch.setattr(keyring.core, "_keyring_backend", Keychain())
    return keyring.get_keyring().secrets


@pytest.fixture
def key_file(home):
    (home / ".strata").mkdir(mode=0o700, exist_ok=True)
    command = ["cmd", "/c", "type", "~\\key"] if os.name == "nt" else ["cat", "~/key"]
    (home / ".strata/config.toml").write_text(f"[memory]\nkey_command = {json.dumps(command)}\n")
    (home / "key").write_text(SECRET + "\n")
    return home / "key"


def fill(memory):
    """Save some of everything, with one of WORDS in each place that holds a user's text."""
    first = memory.remember(
        "A kookaburra bit me.", tags="shared", entities="place:Zanzibar", expires="9d", pin=True
    )["id"]
    memory.undo(memory.tag(first, "xylophone")["receipt"])
    memory.alias("bandicoot", "place:Zanzibar")
    memory.promote(first, reason="armadillo")
    memory.remember(
        "News.", entities="place:Zanzibar", attributes="salamander:yes", caused_by=first
    )
    for text in ("Old.", "New."):
        memory.remember(text, key="pangolin", replace=True, entities="file:src/capybara.py")
    memory.forget(memory.remember("Gone.")["id"])
    return first


def answers(home, first):
    with Memory(cwd=home) as memory, Store() as store:
        shutil.rmtree(home / "vault", ignore_errors=True)
        memory.export(home / "vault")
        then = memory.recall(first)["memories"][0]["time"]
        return [
            memory.recall(),
            memory.recall(scope="all", history=True),
            memory.recall("shared", as_of=then),
            *(memory.recall(handle) for handle in ("bandicoot", "pangolin", first[:8])),
            memory.handles("place:"),
            *(memory.find(words) for words in ("kookaburras", "zanzibar", "capybara.py")),
            memory.backfill_receipts(),
            memory.lint(),
            store.causal_walk(memory.recall("salamander:yes")["memories"][0]["id"]),
            read_tree(home / "vault"),
            Session("claude", os.urandom(4).hex(), str(home)).recall_for("Ask the bandicoot"),
        ]


def traces(data):
    return [word for word in WORDS if word[1:-1].encode() in data.lower()]


@pytest.mark.slow
def test_no_word_is_left_and_everything_answers_as_before(memory, home):
    first = fill(memory)
    before = answers(home, first)
    assert traces(stored_bytes(home)) == WORDS
    done = memory.encrypt("on")
    assert (done["encrypted"], done["locked"], done["warnings"]) == (True, False, [])
    assert traces(stored_bytes(home)) == []
    assert answers(home, first) == before
    Store().backup(home / "backup.zip")
    with zipfile.ZipFile(home / "backup.zip") as backup:
        assert traces(b"".join(map(backup.read, backup.namelist())) + stored_bytes(home)) == []
    assert places.digest("src/capybara.py") not in places.read_filter(memory.ledger.path)
    assert (memory.encrypt("on")["carried"], verify()["verdict"]) == (0, "intact")
    for action in ("off", "on", "off"):
        assert memory.encrypt(action)["encrypted"] == (action == "on")
    assert answers(home, first) == before


def test_what_is_saved_afterwards_is_encrypted_too(memory, agent, home):
    agent.remember("Opened before the switch.")
    memory.encrypt("on")
    first = fill(agent)
    session = Session("claude", "s", str(home))
    session.save_declarations(["Remember that Kookaburra is a pangolin."])
    assert "New." in session.recall_at({"": ["src/capybara.py"]})
    assert agent.recall("bandicoot")["memories"][0]["id"] == first
    assert traces(stored_bytes(home)) == []


def test_old_receipts_still_undo_and_old_ids_still_forget(memory, home, texts):
    id_ = memory.remember("Kept.", tags="t")["id"]
    gone = memory.remember("Gone.", tags="t")["id"]
    retraction = memory.retract(id_)["receipt"]
    Store().backup(home / "clear.zip")
    memory.encrypt("on")
    Store().receipt(gone)
    memory.undo(retraction)
    assert memory.forget(gone)["erased"] == [gone]
    assert (texts(memory.recall("t")), Store().receipt(gone)["erased"]) == (["Kept."], True)
    Store().restore(home / "clear.zip")  # what was carried comes back, and what was forgotten not
    assert texts(Memory(cwd=home).recall("t", history=True)) == ["Kept."]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "exited with 1"),
        (lambda key: key.write_text(""), "printed no key"),
        (lambda key: key.write_text("f" * 64), "the wrong key"),
        (lambda key: key.with_name(".strata").joinpath("config.toml").unlink(), "is not set"),
    ],
)
def test_without_the_key_memory_refuses_and_the_rest_works(home, key_file, refused, spoil, cause):
    id_ = Memory(cwd=home).remember("A kookaburra.", tags="t", pin=True)["id"]
    Memory(cwd=home).encrypt("on")
    spoil(key_file)
    locked, head = Memory(cwd=home), Ledger().head()
    for call, *args in [(locked.recall, "t"), (locked.remember, "x"), (locked.encrypt, "off")]:
        assert cause in refused("memory_locked", call, *args).message
    assert (locked.encrypt()["locked"], Ledger().head()) == (True, head)
    assert cause in Session("claude", "s", str(home)).start()
    Index(Ledger()).discard()
    assert Store().receipt(Gate().guard("ls").receipt)["kind"] == "pass"
    assert Store().receipt(id_)["body"]["summary"] == "Encrypted memory"
    assert verify_proof(Store().proof(id_), key=Store().status()["key"])["ok"]
    assert (verify()["verdict"], traces(stored_bytes(home))) == ("intact", [])


def test_rotation_and_recovery_retire_the_old_keys(memory, home, keychain, refused, texts):
    memory.remember("Kept.", tags="t")
    first = memory.encrypt("on")["recovery_key"]
    old = dict(keychain)
    second = memory.encrypt("rotate")["recovery_key"]
    assert len(keychain) == 1 and keychain.keys() != old.keys()
    assert not any(secret.encode() in stored_bytes(home) for secret in (*keychain.values(), second))
    keychain.clear()
    memory, head = Memory(cwd=home), Ledger().head()
    refused("memory_locked", memory.recall, "t")
    for wrong in (first, second[:-1], "é"):
        refused("wrong_key", memory.encrypt, "recover", recovery_key=wrong)
    assert Ledger().head() == head
    memory.encrypt("recover", recovery_key=second.lower().replace("-", " "))
    assert texts(Memory(cwd=home).recall("t")) == ["Kept."]


@pytest.mark.parametrize("backend", [fail.Keyring, null.Keyring])
def test_with_no_keychain_nothing_is_changed(memory, refused, backend):
    memory.remember("Kept.")
    head = memory.ledger.head()
    keyring.set_keyring(backend())
    assert "memory.key_command" in refused("no_key", memory.encrypt, "on").message
    assert memory.ledger.head() == head


@posix_only
def test_a_command_that_makes_up_a_key_is_refused(memory, home, key_file, refused):
    settings = home / ".strata/config.toml"
    settings.write_text('[memory]\nkey_command = ["od", "-N32", "/dev/urandom"]\n')
    assert "each time" in refused("no_key", memory.encrypt, "on").message
    settings.write_text('[memory]\nkey_command = ["echo", "a password"]\n')
    assert "config.toml" in memory.encrypt("on")["warnings"][0]


def test_only_the_owner_switches_and_nobody_forgets_the_key(memory, agent, refused):
    refused("owner_only", agent.encrypt, "on")
    refused("not_encrypted", memory.encrypt, "rotate")
    refused("not_erasable", memory.forget, memory.encrypt("on")["receipt"])


def test_one_damaged_copy_of_the_wrapped_key_loses_nothing(memory, home, texts):
    memory.encrypt("on")
    memory.remember("Kept.", tags="t")
    log = segment(memory.ledger, 1)
    log.write_bytes(log.read_bytes().replace(b'"state":"on"', b'"state":"no"', 1))
    assert texts(Memory(cwd=home).recall("t")) == ["Kept."]


def test_a_repair_keeps_what_was_carried_and_an_older_backup_still_restores(memory, home, texts):
    kept = memory.remember("Kept.", tags="t")["id"]
    Store().backup(home / "clear.zip")
    memory.encrypt("on")
    lost = memory.index.get(memory.remember("Lost.", tags="t")["id"])
    memory.remember("Later.", tags="t")
    flip(segment(memory.ledger, lost.position.segment), lost.position.offset + 10)
    Store().repair()
    assert texts(Memory(cwd=home).recall("t")) == ["Later.", "Kept."]
    Store().restore(home / "clear.zip")
    assert texts(Memory(cwd=home).recall(kept)) == ["Kept."]


def test_nothing_is_saved_in_the_middle_of_a_switch(memory, agent, refused):
    agent.remember("Kept.")
    refusals = []
    memory.encrypt(
        "on", progress=lambda *_: refusals.append(refused("memory_locked", agent.remember, "x"))
    )
    assert "being turned on" in refusals[0].message


def test_a_copy_is_read_without_the_forget_frames_of_the_switch(memory, home, monkeypatch, texts):
    memory.remember_many([{"text": str(n), "tags": "t"} for n in range(6)])
    monkeypatch.setattr(encrypting, "_MOST_RECORDS", 1)
    memory.encrypt("on")
    memory.forget(memory.recall("t")["memories"][-1]["id"])
    parse = Mock(wraps=erasure._parse)
    monkeypatch.setattr(erasure, "_parse", parse)
    assert (texts(Memory(cwd=home).recall("t")), parse.call_count) == ([*"54321"], 2)


def test_a_box_opens_only_in_its_own_record():
    cipher, carried = KeyedCipher(keys.new_key()), {"ids": ["a" * 16], "time": 1}
    record = Record("amend", "\udc80", {"x": "y"}, ("h",), (Link("amends", "b" * 16),))
    stored = cipher.store(record, carried)
    assert cipher.open(stored) == record
    for moved in (
        stored._replace(kind="memory"),
        stored._replace(links=(Link("amends", "c" * 16),)),
        stored._replace(data=stored.data | {"carried": carried | {"ids": ["c" * 16]}}),
        stored._replace(data=stored.data | {"carried": carried | {"time": 2}}),
    ):
        with pytest.raises(LedgerDamaged):
            cipher.open(moved)


@pytest.mark.slow
def test_the_command_at_a_terminal(run, key_file):
    run("strata", "remember", "Kept.", "--tag", "t")
    assert json.loads(run("strata", "encrypt", "on", "--json").stdout)["error"] == "needs_terminal"
    recovery_key = re.search(r"Recovery key: (\S+)", at_terminal("encrypt", "on").stdout)[1]
    key_file.write_text("another " + SECRET)
    status = json.loads(run("strata", "encrypt", "--json").stdout)
    assert (status["encrypted"], status["locked"]) == (True, True)
    assert at_terminal("encrypt", "recover", typed=recovery_key + "\n").returncode == 0
    assert "Kept." in run("strata", "recall", "t").stdout


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["crash", "EIO", "torn write"])
@pytest.mark.parametrize("action", ["on", "off", "rotate"])
def test_a_switch_that_fails_at_any_file_call_can_be_run_again(home, monkeypatch, action, fault):
    def seen():
        with Memory(cwd=home) as memory:
            return memory.recall(scope="all", history=True), memory.recall("bandicoot")

    def switch():
        with Memory(cwd=home) as memory:
            memory.encrypt(action)

    with Memory(cwd=home) as memory:
        id_ = memory.remember("A kookaburra.", entities="place:Zanzibar")["id"]
        memory.alias("bandicoot", "place:Zanzibar")
        memory.retract(id_, reason="armadillo")
        if action != "on":
            memory.encrypt("on")
    monkeypatch.setattr(encrypting, "_MOST_RECORDS", 2)
    before, secrets, luck = seen(), dict(keyring.get_keyring().secrets), random.Random(1)
    start, disk = read_tree(home / ".strata"), FaultyDisk(home / ".strata", monkeypatch)
    for at in count():
        disk.load(start)
        keyring.get_keyring().secrets = dict(secrets)
        disk.arm(at, fault)
        with suppress(Crash, StrataError):
            switch()
        if len(disk.calls) <= at:
            break
        if at % 2:
            disk.cut_power(lambda: luck.random() < 0.5)
        disk.arm()
        try:
            assert seen() == before, at
        except StrataError as error:
            assert f"`strata encrypt {action}` again" in error.message, at
        switch()
        assert (seen(), verify()["verdict"]) == (before, "intact"), at
        assert action == "off" or traces(stored_bytes(home)) == [], at
    assert at > 8


@pytest.mark.slow
def test_the_first_release_refuses_only_an_encrypted_store(memory, home, tmp_path):
    archive = ["git", "archive", "68b659f", "strata", "operator_gate"]
    source = subprocess.run(archive, cwd=Path(__file__).parents[3], capture_output=True)
    if source.returncode:
        pytest.skip("needs the repository's history")
    subprocess.run(["tar", "-x"], input=source.stdout, cwd=tmp_path, check=True)

    def released(code):
        python = [sys.executable, "-c", f"from strata import Memory; print(Memory().{code})"]
        return subprocess.run(python, cwd=tmp_path, capture_output=True, text=True)

    memory.remember("Kept.", tags="t", key="k", replace=True)
    assert "Kept." in released("recall('t')").stdout
    memory.encrypt("on")
    log = read_tree(home / ".strata/log")
    for code in ("recall('t')", "remember('x')"):
        assert "too new: it holds a frame of kind 25" in released(code).stderr
    assert read_tree(home / ".strata/log") == log
