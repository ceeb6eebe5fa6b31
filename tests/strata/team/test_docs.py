"""The SQL in the manual, which needs a server and so is run here."""

import re
from pathlib import Path

import pytest

from strata import StrataError, Team

DOCS = Path(__file__).parents[3] / "docs"


def sql_in(page):
    return re.findall(r"```sql\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def test_the_views_example_and_columns(database, ann):
    ann.add("stop"), ann.add("stop"), ann.push()
    [query] = sql_in("teams.md")
    assert database.sql(query, url=ann.url) == [("ann", "OP-011", 2)]
    columns = "SELECT column_name FROM information_schema.columns WHERE table_name = 'decisions'"
    page = (DOCS / "teams.md").read_text()
    assert [name for (name,) in database.sql(columns) if f"`{name}`" not in page] == []


def test_partitioning_and_retention_leave_a_working_team(database, ann, bob):
    partition, retire = sql_in("team-scale.md")
    ann.add("stop"), ann.push()
    database.sql(partition)
    assert not Team.setup(database.url)["changed"]
    team = Team(bob.store)
    assert team.push()["frames"] == 1
    with pytest.raises(Exception, match="row-level security"):
        database.sql("INSERT INTO strata.frames VALUES (9, 1, %s)", [bytes(96)], url=bob.url)
    assert team.verify()["ok"]

    database.sql("UPDATE strata.checkpoints SET pushed = '2001-01-01' WHERE line = 1")
    database.sql(retire)
    assert team.verify()["verdict"] == "truncated"
    team.leave(), team.join(bob.url, name="bob")
    assert team.verify()["ok"]
    assert ann.push()["frames"] == 2


def test_one_machine_can_be_verified_alone(database, ann, bob):
    ann.add("stop"), ann.push(), bob.push()
    database.sql("UPDATE strata.records SET command = 'ls'")
    team = Team(bob.store)
    assert [team.verify(machine=name)["ok"] for name in ("ann", "bob")] == [False, True]
    with pytest.raises(StrataError, match="no such machine"):
        team.verify(machine="eve")
