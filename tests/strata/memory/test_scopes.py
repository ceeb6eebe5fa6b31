import shutil
from pathlib import Path

import pytest

from strata.memory import Memory


def test_a_repository_sees_its_own_and_the_users(repository, texts, refused, monkeypatch):
    for name in ("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"):  # so that both have one first commit
        monkeypatch.setenv(name, "2026-01-01T00:00:00Z")
    api, other = Memory(cwd=repository("a/api")), Memory(cwd=repository("b/api"))
    assert api.remember("Port 80.", tags="port")["scope"] == "api"
    assert api.remember("Al is tall.", entities="person:Al")["scope"] == "user"
    assert api.remember("Al wrote it.", entities=["person:Al", "file:a.py"])["scope"] == "api"
    assert texts(other.recall("person:Al")) == ["Al is tall."]
    assert refused("unknown_handle", other.recall, "port").details["scopes"] == [
        {"scope": "api", "count": 1}
    ]
    assert other.remember("Port 81.", tags="port")["scope"] == "api-2"
    assert texts(other.recall("port", scope="api")) == ["Port 80."]
    assert texts(other.recall("port", scope="all")) == ["Port 81.", "Port 80."]


@pytest.mark.parametrize("how", ["subfolder", "worktree", "move", "clone", "shallow clone"])
def test_a_scope_follows_its_repository(repository, git, tmp_path, texts, how):
    first, second = repository("api", commits=2), tmp_path / "elsewhere"
    if how == "shallow clone":
        git(first, "remote", "add", "origin", "https://me:hunter2@git.test/Team/api.git")
    Memory(cwd=first).remember("Port 80.", tags="port")
    if how == "subfolder":
        (second := first / "src").mkdir()
    elif how == "worktree":
        git(first, "worktree", "add", second)
    elif how == "move":
        first.rename(second)
    elif how == "clone":
        git(first, "clone", first, second)
    else:
        git(first, "clone", "--depth=1", f"file://{first}", second)
        git(second, "remote", "set-url", "origin", "git@git.test:team/api")
    there = Memory(cwd=second)
    assert texts(there.recall("port")) == ["Port 80."]
    assert there.remember("More.")["scope"] == "api"
    assert b"hunter2" not in next(Path(there.ledger.path).glob("log/*.seg")).read_bytes()


@pytest.mark.usefixtures("each_ref_format")
def test_a_scope_outlasts_the_first_commit_and_a_new_remote(repository, git, tmp_path):
    folder = repository("api", commits=0)
    Memory(cwd=folder).remember("One.", tags="t")
    git(folder, "commit", "--allow-empty", "-m", "first")
    git(folder, "pack-refs", "--all")
    Memory(cwd=folder).remember("Two.", tags="t")
    folder = folder.rename(tmp_path / "moved")
    git(folder, "remote", "add", "origin", "https://git.test/api")
    assert Memory(cwd=folder).recall("t")["total"] == 2


def test_another_project_in_the_same_place_is_another_scope(repository, git):
    Memory(cwd=(folder := repository("work"))).remember("Port 80.", tags="port")
    shutil.rmtree(folder)
    repository("work", commits=0)
    git(folder, "commit", "--allow-empty", "-m", "something else")
    git(folder, "remote", "add", "origin", "https://git.test/other")
    assert Memory(cwd=folder).recall()["handles"] == []
