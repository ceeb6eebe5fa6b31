"""Real processes: racing, killed and stopped."""

import os
import random
import signal
import subprocess
import sys
import time

import pytest

from strata.index import Index
from strata.ledger import Ledger, LedgerBusy
from strata.ledger.verification.verify import verify
from strata.maintenance.backup import backup
from strata.maintenance.restore import restore
from tests.support.ledgers import texts, write

WRITER = """
import os, sys
from strata.ledger.format import segments
from strata.ledger import Ledger
from strata.record import Record
segments.SEGMENT_LIMIT = 30_000
ledger = Ledger(sys.argv[1], timeout=100)
for number in range(int(sys.argv[2])):
    [entry] = ledger.append(Record("mode", f"{os.getpid()} {number}", {}, ("all",)))
    os.write(1, entry.id.encode() + b"\\n")
"""
HOLDER = """
import os, signal, sys
from strata.ledger import Ledger
with Ledger(sys.argv[1]).transaction():
    os.kill(os.getpid(), signal.SIGSTOP)
"""


@pytest.fixture
def start(tmp_path):
    """Start a writer, which adds each acknowledged id to the file `acknowledged`."""
    started = []
    with (tmp_path / "acknowledged").open("ab") as out:

        def writer(frames, script=WRITER):
            argv = [sys.executable, "-c", script, tmp_path / "store", str(frames)]
            started.append(subprocess.Popen(argv, stdout=out))
            return started[-1]

        yield writer
    for process in started:
        process.kill()
        process.wait()


def acknowledged(tmp_path):
    return (tmp_path / "acknowledged").read_text().split()


def test_four_processes_lose_nothing_while_a_verifier_watches(tmp_path, start):
    ledger, writers = Ledger(tmp_path / "store"), [start(250) for _ in range(4)]
    while any(writer.poll() is None for writer in writers):
        report = verify(ledger.path, missing_ok=True)
        assert report["verdict"] == "intact", report["problems"]
        time.sleep(0.01)
    assert len(set(texts(ledger))) == verify(ledger.path)["frames"] == 1000
    assert {entry.id for entry in ledger.entries()} == set(acknowledged(tmp_path))


@pytest.mark.slow
def test_kill_9_loses_no_acknowledged_frame(tmp_path, start):
    chance, writers = random.Random(9), [start(10**6) for _ in range(8)]
    while (done := len(acknowledged(tmp_path))) < 10_000:
        # Paced by progress: by the clock, a busy machine's writers die before they have started.
        kill_at = done + chance.randrange(1, 150)
        while len(acknowledged(tmp_path)) < kill_at:
            assert all(writer.poll() is None for writer in writers)
            time.sleep(0.02)
        victim = chance.randrange(8)
        writers[victim].kill()
        writers[victim] = start(10**6)
    for writer in writers:
        writer.kill()
        writer.wait()
    ledger = Ledger(tmp_path / "store")
    assert verify(ledger.path)["ok"]
    assert set(acknowledged(tmp_path)) <= {entry.id for entry in ledger.entries()}
    write(ledger, "after")
    assert verify(ledger.path)["verdict"] == "intact"


def test_a_backup_under_load_restores_and_answers_the_same(tmp_path, start):
    ledger, writers = Ledger(tmp_path / "store", timeout=100), [start(10**6) for _ in range(2)]
    while len(before := acknowledged(tmp_path)) < 200:
        assert all(writer.poll() is None for writer in writers)
        time.sleep(0.01)
    frames = backup(ledger, tmp_path / "backup.zip")["frames"]
    for writer in writers:
        writer.kill()
    restore(copy := Ledger(tmp_path / "copy"), tmp_path / "backup.zip")
    assert verify(copy.path)["verdict"] == "intact"
    found, original = (list(Index(each).select(handles=["all"])) for each in (copy, ledger))
    assert found == [entry for entry in original if entry.seq < frames]
    assert set(before) <= {entry.id for entry in found}


def test_a_stopped_holder_of_the_lock_is_named(tmp_path, start):
    ledger = Ledger(tmp_path / "store", timeout=0.1)
    write(ledger, "a")
    holder = start(0, HOLDER)
    os.waitpid(holder.pid, os.WUNTRACED)
    with pytest.raises(LedgerBusy, match=f"kill -CONT {holder.pid}"):
        write(ledger, "refused")
    assert verify(ledger.path)["ok"]
    holder.send_signal(signal.SIGCONT)
    holder.wait()
    write(ledger, "b")
    assert texts(ledger) == ["a", "b"]


def test_appending_imports_nothing_heavy(tmp_path):
    write(Ledger(tmp_path / "store"), "a")
    argv = [sys.executable, "-c", WRITER + "print(*sys.modules)", tmp_path / "store", "1"]
    loaded = set(subprocess.run(argv, capture_output=True, text=True, check=True).stdout.split())
    assert "strata.ledger.writer" in loaded
    assert not loaded & {"dataclasses", "hashlib", "nacl.bindings", "strata.ledger.reader"}
