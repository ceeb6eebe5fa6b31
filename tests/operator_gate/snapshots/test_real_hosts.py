"""On the real hosts: a program that the gate cannot read deletes the owner's data."""

import shutil

import pytest

from tests.conftest import BIN
from tests.support.real_hosts import Machine
from tests.support.trees import write

pytestmark = pytest.mark.hosts


@pytest.mark.parametrize("host", ["claude", "codex"])
def test_the_model_is_told_of_a_loss_and_its_undo_works(home, run, host):
    machine = Machine(home, run)
    machine.set_up(host, "--guard")
    write(machine.project, {".gitignore": "data/\ntidy\n", "data/labels.csv": "by hand\n"})
    shutil.copy(shutil.which("rm"), machine.project / "tidy")
    report = machine.drive(
        host,
        *("--shell", "./tidy -r data; ls"),
        *("--shell", f"{BIN}/strata undo"),
    )
    deleting, undoing = report["results"]
    assert "app.py" in deleting
    assert "this call deleted data/labels.csv" in report["last_request_text"]
    assert "Brought back" in undoing
    assert (machine.project / "data/labels.csv").read_text() == "by hand\n"
