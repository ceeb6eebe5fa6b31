import subprocess
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.memory import Author, Memory


@pytest.fixture
def memory(home):
    """The owner, outside any repository, on the store that commands use too."""
    with Memory(cwd=home) as opened:
        yield opened


@pytest.fixture
def agent(home):
    with Memory(cwd=home, author=Author("codex", "s1")) as opened:
        yield opened


@pytest.fixture
def refused():
    """Check that a call is refused with a code, and return the error."""

    def check(code, call, *args, **options):
        with pytest.raises(StrataError) as refusal:
            call(*args, **options)
        assert refusal.value.code == code, refusal.value.message
        return refusal.value

    return check


@pytest.fixture
def texts():
    return lambda answer: [each["text"] for each in answer["memories"]]


@pytest.fixture
def git():
    def run(folder, *args):
        subprocess.run(["git", "-C", folder, *map(str, args)], check=True, capture_output=True)

    return run


@pytest.fixture
def repository(tmp_path, git):
    def make(name, commits=1):
        folder = Path(tmp_path, name)
        folder.mkdir(parents=True)
        git(folder, "init", "-b", "main")
        for number in range(commits):
            git(folder, "commit", "--allow-empty", "-m", f"commit {number}")
        return folder

    return make
