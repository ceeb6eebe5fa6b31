"""Fail every file call of every operation in turn, then fail the recovery too."""

import random
import shutil
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest

from strata.errors import StrataError
from strata.ledger import Ledger, LedgerBusy
from strata.ledger.verification.verify import verify
from strata.maintenance.backup import backup
from strata.maintenance.repair import repair
from strata.maintenance.restore import restore
from strata.maintenance.rotation import rotate_key
from tests.support.faulty_disk import CALLS, Crash, FaultyDisk, read_tree
from tests.support.ledgers import (
    contents,
    flip,
    key_of,
    note,
    remember_signatures,
    seal,
    segment,
    texts,
    write,
)

SECRET = "the secret " * 60  # longer than a sector
BASE = ["a", SECRET, "b"]
# Each fault, and the calls at which it differs from the others and from success.
FAULTS = {
    "crash": CALLS,
    "EIO": CALLS,
    "ENOSPC": ["write", "sync"],
    "torn write": ["write"],
    "short write": ["write"],
}
AFTERMATHS = ["power stays", "all unsynced is lost", "some unsynced is lost"]


def archive(ledger):
    return Path(ledger.path).parent / "backup.zip"


def started(ledger):
    write(ledger, "a", SECRET)
    seal(ledger)
    write(ledger, "b")


def with_a_tail(ledger):
    started(ledger)
    head = Path(ledger.files.folder, "head")
    signed = head.read_bytes()
    write(ledger, "unsigned")
    head.write_bytes(signed)
    with segment(ledger, 2).open("ab") as file:
        file.write(b"half a frame")


def backed_up(ledger):
    started(ledger)
    backup(ledger, archive(ledger))
    write(ledger, "later")


def restored(ledger):
    backed_up(ledger)
    restore(ledger, archive(ledger))  # so that a copy of the secret lies aside


def erased_since_a_backup(ledger):
    backed_up(ledger)
    erase(ledger)


def with_no_store(ledger):
    backed_up(ledger)
    shutil.rmtree(ledger.path)


def with_no_key(ledger):
    started(ledger)
    shutil.rmtree(f"{ledger.path}/keys")


def damaged(ledger):
    started(ledger)
    flip(segment(ledger, 1), 280)


def erase(ledger):
    ledger.erase(*(entry for entry in ledger.entries() if entry.record.summary == SECRET))


def put_back(ledger):
    restore(ledger, archive(ledger))


def find_a_key(ledger):
    try:
        rotate_key(ledger, lost=True)
    except StrataError as error:
        if error.code != "key_not_lost":
            raise


def mend(ledger):
    with suppress(LedgerBusy):
        repair(ledger)


class Scenario(NamedTuple):
    prepare: Callable
    act: Callable
    before: list
    after: list
    owner_retries: Callable | None = None  # where the store takes no write until the act is done


SCENARIOS = {
    "first use": Scenario(lambda _: None, lambda log: write(log, "x"), [], ["x"]),
    "append": Scenario(started, lambda log: write(log, "x"), BASE, [*BASE, "x"]),
    "commit": Scenario(
        started, lambda log: log.append(note("x" * 600), note("y")), BASE, [*BASE, "x" * 600, "y"]
    ),
    "seal": Scenario(started, seal, BASE, BASE),
    "recovery": Scenario(with_a_tail, seal, BASE, [*BASE, "unsigned"]),
    "erasure": Scenario(restored, erase, BASE, ["a", "b"]),
    "backup": Scenario(started, lambda log: backup(log, archive(log)), BASE, BASE),
    "restore": Scenario(backed_up, put_back, [*BASE, "later"], BASE),
    "restore erasing": Scenario(erased_since_a_backup, put_back, ["a", "b", "later"], ["a", "b"]),
    "restore anew": Scenario(with_no_store, put_back, [], BASE),
    "rotation": Scenario(started, rotate_key, BASE, BASE),
    "lost key": Scenario(with_no_key, find_a_key, BASE, BASE, find_a_key),
    "repair": Scenario(damaged, repair, BASE[1:], BASE[1:], mend),
}


class Sweep:
    def __init__(self, name, folder, monkeypatch, **options):
        self.name, self.scenario, self.root = name, SCENARIOS[name], folder / "disk"
        self.root.mkdir()
        self.scenario.prepare(self.ledger)
        self.key = key_of(self.ledger) if name in ("rotation", "restore", "repair") else None
        self.prepared = read_tree(self.root)
        self.disk = FaultyDisk(self.root, monkeypatch, **options)
        remember_signatures(monkeypatch)
        self.scenario.act(self.ledger)
        self.calls = self.disk.calls

    @property
    def ledger(self):
        return Ledger(self.root / "store")

    def run(self, fault, aftermaths, second_fault=None, calls=CALLS):
        """Fail each of `calls` in turn, and then none."""
        assert len(self.calls) >= 4
        for at, call in enumerate([*self.calls, None]):
            if call in calls or call is None:
                self.fail_call(at, fault, aftermaths, second_fault)

    def fail_call(self, at, fault, aftermaths, second_fault):
        for aftermath in aftermaths:
            for second_at in count():
                if not self.trial(at, fault, aftermath, second_at, second_fault):
                    break
            if not self.was_at_risk:
                break  # every aftermath leaves the same bytes

    def trial(self, at, fault, aftermath, second_at, second_fault):
        """Return whether the second fault was met."""
        print(self.name, at, fault, aftermath, second_at, second_fault)
        self.disk.load(self.prepared)
        self.random = random.Random(f"{at} {second_at}")
        done, was_hit = self.attempt(self.scenario.act, at, fault, aftermath)
        assert was_hit == (at < len(self.calls)) and (done or was_hit)
        allowed = [self.scenario.after] if done else [self.scenario.before, self.scenario.after]
        self.check_readers(done, allowed)
        was_hit_again = False
        if second_fault:
            wrote, was_hit_again = self.attempt(self.recover, second_at, second_fault, aftermath)
            allowed = [[*each, "next"] for each in allowed] + ([] if wrote else allowed)
        self.recover(self.ledger)
        self.disk.cut_power(lambda: False)
        report = verify(self.ledger.path, self.key)
        assert report["verdict"] == "intact", report["problems"]
        assert texts(self.ledger) in [[*each, "next"] for each in allowed]
        if self.name == "erasure" and SECRET not in texts(self.ledger):
            assert not any(b"secret" in data for data in contents(self.ledger.path).values())
        return was_hit_again

    def attempt(self, act, at, fault, aftermath):
        self.disk.arm(at, fault)
        done = False
        with suppress(Crash, StrataError, OSError):
            act(self.ledger)
            done = True
        was_hit, self.was_at_risk = len(self.disk.calls) > at, not self.disk.is_all_durable()
        self.disk.arm()
        if aftermath != "power stays":
            self.disk.cut_power(lambda: aftermath.startswith("some") and self.random.random() < 0.5)
        return done, was_hit

    def recover(self, ledger):
        if self.scenario.owner_retries:
            self.scenario.owner_retries(ledger)
        write(ledger, "next")

    def check_readers(self, done, allowed):
        """Before any writer has tidied up, a crash must not look like damage."""
        if self.name == "backup" and (done or archive(self.ledger).exists()):
            assert verify(archive(self.ledger))["ok"]
        if self.name in ("erasure", "restore erasing") and done:
            assert not any(b"secret" in data for data in contents(self.ledger.path).values())
        if self.name == "repair" and not done:
            return
        try:
            report = verify(self.ledger.path, missing_ok=True)
        except LedgerBusy:
            assert self.name.startswith("restore") and not done
        else:
            assert report["ok"], report["problems"]
            assert texts(self.ledger) in allowed


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_crash_and_a_power_cut_at_every_call(name, tmp_path, monkeypatch):
    Sweep(name, tmp_path, monkeypatch).run("torn write", ["some unsynced is lost"])


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENARIOS)
def test_every_fault_at_every_call(name, tmp_path, monkeypatch):
    sweep = Sweep(name, tmp_path, monkeypatch)
    for fault, calls in FAULTS.items():
        sweep.run(fault, AFTERMATHS, calls=calls)


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENARIOS)
def test_the_recovery_fails_too(name, tmp_path, monkeypatch):
    sweep = Sweep(name, tmp_path, monkeypatch)
    sweep.run("torn write", ["some unsynced is lost"], "crash")
    sweep.run("EIO", ["power stays"], "torn write")


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("append", ".seg"),
        ("append", "head"),
        ("first use", "store"),
        ("first use", "disk"),
        ("seal", "log"),
        ("seal", ".seg.new"),
        ("rotation", "keys"),
        ("rotation", ".key.new"),
        ("erasure", "00000001.seg"),
        ("backup", ".partial"),
        ("restore", "log.building"),
    ],
)
def test_the_sweep_fails_when_a_sync_is_taken_out(name, ending, tmp_path, monkeypatch):
    sweep = Sweep(name, tmp_path, monkeypatch, skip_sync=lambda path: path.endswith(ending))
    with pytest.raises((AssertionError, StrataError)):
        sweep.run("crash", ["all unsynced is lost"])
