"""Junctions on disk. No other system has them, so symlinks play their part."""

import os

import pytest

from operator_gate.programs.invocation import Invocation
from operator_gate.programs.windows import junctions
from operator_gate.world import World
from strata.system import IS_WINDOWS
from tests.support.trees import write

pytestmark = pytest.mark.skipif(IS_WINDOWS, reason="needs symlinks")


@pytest.fixture
def entered(home, monkeypatch):
    """A worktree shares the main checkout's modules, among which is a workspace's package."""
    write(home, {"main/node_modules/@shop/a": "", "main/api/app.js": "", "tree/web/a": ""})
    (home / "tree/web/node_modules").symlink_to(home / "main/node_modules")
    (home / "tree/itself").symlink_to(home / "tree")
    (home / "main/node_modules/@shop/api").symlink_to(home / "main/api")
    monkeypatch.setattr(junctions, "IS_WINDOWS", True)

    def deleted():
        call = Invocation("git", (), str(home), {}, World.live(str(home)))
        return [delete.path for delete in junctions.deletes_through_all(f"{home}/tree", call)]

    return deleted


def test_one_junction_leads_to_the_next(entered, home, monkeypatch):
    monkeypatch.setattr(os.path, "islink", lambda path: False)  # as Windows says of a junction
    assert entered() == [f"{home}/main/node_modules", f"{home}/main/api"]


def test_a_symlink_is_not_entered(entered):
    assert entered() == []
