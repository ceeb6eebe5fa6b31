import pytest

from operator_gate import enforce, gate
from tests.support.trees import write
from tests.support.worker import Worker, pushed_repository

LINES = "".join(f"line {number}\n" for number in range(20))


@pytest.fixture
def project(home):
    """The owner has an uncommitted edit, a loose note, an `.env` and some ignored data."""
    folder = pushed_repository(home, {"lib.py": LINES, "README.md": "Shop\n"})
    write(folder, {"README.md": "Shop, by the owner\n", "notes/idea.md": "the owner's idea\n"})
    write(folder, {".env": "TOKEN=swordfish\n", "data/rows.csv": "1,socks\n"})
    return folder


@pytest.fixture
def agent(project):
    return Worker(project)


@pytest.fixture
def unhurried(monkeypatch):
    """Lift the deadlines. They go by the wall clock, so a busy machine would decide the test."""
    monkeypatch.setattr(gate, "_deadline", lambda _: 600)
    for module, names in (
        (gate, ("LONGEST_DEADLINE", "SECONDS_TO_WORK")),
        (enforce, ("SECONDS_TO_LOOK", "SECONDS_TO_COPY")),
    ):
        for name in names:
            monkeypatch.setattr(module, name, 600)
