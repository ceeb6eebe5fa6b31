from concurrent.futures import ThreadPoolExecutor

import pytest

from strata.errors import StrataError
from tests.support.team import Machine

psycopg = pytest.importorskip("psycopg", reason="the team extra is not installed")

# ann has log 1 and line 1.
ADDITIONS = [
    "INSERT INTO strata.frames SELECT 99, 1, header FROM strata.frames LIMIT 1",
    "INSERT INTO strata.handovers VALUES (1, 'seal')",
    "INSERT INTO strata.roster SELECT 1, 5, 'eve', true, signature FROM strata.roster LIMIT 1",
    "INSERT INTO strata.lines (log, origin) "
    "SELECT 1, name || '/0123456789abcdef' FROM strata.logs WHERE log = 1",
    "INSERT INTO strata.records (log, line, header, body, signature, id, seq, micros, kind, "
    "labels, folded, shadowed, summary) SELECT log, line, header, body, signature, 'new', seq, "
    "micros, 'forget', labels, folded, shadowed, summary FROM strata.records LIMIT 1",
]
CHANGES = [
    "UPDATE strata.logs SET owner = 'bob'",
    "UPDATE strata.records SET command = 'ls'",
    "UPDATE strata.team SET version = 9",
    "UPDATE strata.frames SET seq = seq + 100",
    "TRUNCATE strata.records",
    "ALTER TABLE strata.checkpoints DISABLE TRIGGER witness",
    "INSERT INTO strata.logs (name, key, owner) SELECT name, key, 'ann' FROM strata.logs",
    *(f"DELETE FROM strata.{t}" for t in ("frames", "checkpoints", "roster", "handovers", "lines")),
]
NEXT_CHECKPOINT = """
INSERT INTO strata.checkpoints (line, size, extends, root, proof, note)
SELECT line, size + 1, %s, root, proof, note FROM strata.checkpoints
"""


def test_a_member_adds_only_to_its_own_logs(database, ann, bob):
    ann.add("stop"), ann.push()
    under_own_log = ADDITIONS[3].replace("SELECT 1", "SELECT 2")
    for statement in (*ADDITIONS, under_own_log):
        with pytest.raises(psycopg.errors.InsufficientPrivilege, match="row-level security"):
            database.sql(statement, url=bob.url)
    for statement in ADDITIONS:
        database.sql(statement, url=ann.url)


def test_a_member_cannot_checkpoint_another_log(database, ann, bob):
    database.sql("INSERT INTO strata.frames VALUES (0, 1, %s)", [bytes(96)])
    add = (
        "INSERT INTO strata.checkpoints (line, size, extends, root, proof, note) "
        "VALUES (1, %s, 0, %s, '{}', '')"
    )
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        database.sql(add, [1, bytes(32)], url=bob.url)
    with pytest.raises(psycopg.errors.CheckViolation, match="were not sent"):
        database.sql(add, [2, bytes(32)], url=ann.url)


@pytest.mark.parametrize("extends", [0, 1])
def test_the_server_refuses_a_checkpoint_that_does_not_extend_the_last(database, ann, extends):
    ann.push()
    database.sql("INSERT INTO strata.frames VALUES (1, 1, %s)", [bytes(96)], url=ann.url)
    with pytest.raises(psycopg.errors.CheckViolation, match="does not extend"):
        database.sql(NEXT_CHECKPOINT, [extends], url=ann.url)


def test_a_member_changes_nothing_and_deletes_only_what_it_erased(database, ann, bob):
    erased, _ = ann.add("stop"), ann.add("stop")
    ann.push()
    database.sql("CREATE TABLE public.before AS TABLE strata.records")
    ann.ledger.erase(erased), ann.push()
    database.sql("INSERT INTO strata.records TABLE public.before ON CONFLICT DO NOTHING")
    for statement in CHANGES:
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            database.sql(statement, url=ann.url)
    delete = "DELETE FROM strata.records RETURNING id"
    assert database.sql(delete, url=bob.url) == []
    assert database.sql(delete, url=ann.url) == [(erased.id,)]


def test_an_auditor_reads_and_verifies_but_writes_nothing(database, ann, tmp_path):
    ann.add("stop", "rm a"), ann.push()
    eve = Machine(tmp_path / "eve", database.auditor("eve"))
    assert eve.join()["auditor"]
    assert eve.commands() == ["rm a"]
    assert [each["machine"] for each in eve.verify()["members"]] == ["ann"]
    view = "SELECT machine, member, kind, command, time < now() FROM strata.decisions"
    assert database.sql(view, url=eve.url) == [("ann", "ann", "stop", "rm a", True)]
    with pytest.raises(StrataError, match="auditor"):
        eve.push()
    for statement in (*ADDITIONS, *CHANGES, "DELETE FROM strata.records"):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            database.sql(statement, url=eve.url)


def test_a_login_with_no_role_is_told_what_to_ask_for(database, tmp_path):
    with pytest.raises(StrataError, match="strata_member"):
        Machine(tmp_path, database.login("stranger")).join()


def test_machines_that_join_an_empty_database_at_once_migrate_it_once(database, tmp_path):
    empty = database.server.database(set_up=False)
    with pytest.raises(StrataError, match="strata team setup"):
        Machine(tmp_path / "early", empty.member("ann")).join()
    machines = [Machine(tmp_path / str(number), empty.url) for number in range(5)]
    with ThreadPoolExecutor(5) as pool:
        results = list(pool.map(lambda each: each.join("ci"), machines))
    assert all("can change any member's rows" in each["warnings"][0] for each in results)
    assert empty.sql("SELECT version FROM strata.team") == [(1,)]
    late = Machine(tmp_path / "late", empty.member("ann"))
    assert late.join("ci")["warnings"] == []
    assert [each["machine"] for each in late.verify()["members"]] == ["ci"] * 6


def test_a_database_that_cannot_hold_unicode_is_refused(database):
    with pytest.raises(StrataError, match="UTF8"):
        database.server.database(options="ENCODING 'LATIN1' TEMPLATE template0")


def test_a_plain_login_joins_its_own_empty_database_with_no_earlier_step(database, tmp_path):
    database.login("plain")
    empty = database.server.database(set_up=False, options="OWNER plain")
    machine = Machine(tmp_path / "plain", empty.login("plain"))
    machine.add("stop", "rm notes")
    assert "owns the tables" in machine.join()["warnings"][-1]
    assert machine.push()["records"] == 1 and machine.verify()["ok"]
    assert machine.commands() == ["rm notes"]


def test_a_database_that_does_not_exist_is_named(database, tmp_path):
    with pytest.raises(StrataError, match='"nowhere" does not exist'):
        Machine(tmp_path / "lost", database.server.url(name="nowhere")).join()
