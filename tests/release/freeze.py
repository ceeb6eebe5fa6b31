"""Freeze a store that holds every kind of frame: `python -m tests.release.freeze NAME`.

Run it once for each format version. It needs gh and PostgreSQL.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from strata import Store
from strata.ledger import Ledger
from tests.release.surface import be_someone_at
from tests.release.week import Week
from tests.support.github import serve_github
from tests.support.postgres import Server

STORES = Path(__file__).with_name("stores")
DERIVED = ("cache", "index", "hooks", "aside", "team", "lock", "*.log")


def record_an_issue(week):
    with pytest.MonkeyPatch.context() as patch, serve_github(week.home, patch) as github:
        github.comment("It began with app.py:1")
        github.cross_reference(8)
        week.strata("gather", github.url)


def join_and_leave_a_team(week):
    with Server() as server:
        week.strata("team join", server.database().member("member"), "--name", "laptop")
        week.strata("team leave")


def freeze(home, folder):
    week = Week(home).live()
    record_an_issue(week)
    join_and_leave_a_team(week)
    store = Store()
    facts = {
        "key": next(answer["key"] for name, answer in week.answers if name == "strata status"),
        "checkpoint": store.checkpoint().decode(),
        "records": [store.receipt(entry.id) for entry in Ledger().entries()],
    }
    shutil.copytree(home / ".strata", folder / "store", ignore=shutil.ignore_patterns(*DERIVED))
    shutil.copy(home / "backup.zip", folder)
    (folder / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="frozen-") as scratch:
        be_someone_at(Path(scratch))
        freeze(Path(scratch), STORES / sys.argv[1])
