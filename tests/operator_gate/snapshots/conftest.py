import pytest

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
