import sqlite3

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from operator_gate.programs.sql.script import changes
from operator_gate.programs.sql.statements import statements


def lost(text, dialect=""):
    return [change.name for change in changes(text, dialect) if not change.creates]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("DROP TABLE IF EXISTS a, shop.b CASCADE", ["a", "shop.b"]),
        ('drop/**/table"Orders"', ["Orders"]),
        ("\ufeffDROP TABLE a;\r\nDROP TABLE b;\r\n", ["a", "b"]),
        ("TRUNCATE TABLE ONLY a", ["a"]),
        ("DELETE FROM a RETURNING *", ["a"]),
        ("DELETE FROM a WHERE (id = 1 OR 2 > 1)", ["a"]),
        ("DELETE FROM a WHERE id = id", ["a"]),
        ("UPDATE a SET n = (SELECT n FROM b WHERE id = 1)", ["a"]),
        ("UPDATE a SET note = 'WHERE id = 1'", ["a"]),
        ("WITH x AS (DELETE FROM a RETURNING id) SELECT * FROM x WHERE id = 1", ["a"]),
        ("SELECT 'a\\'; DROP TABLE a; --'", ["a"]),
        ("SELECT 1 \\g\nDROP TABLE a", ["a"]),
        ("SELECT 1\nGO\nDROP TABLE a\nGO", ["a"]),
        ("DO $x$ BEGIN IF true THEN TRUNCATE a; END IF; END $x$", ["a"]),
        ("DROP TABLE a; CREATE TABLE a (n int)", ["a"]),
        ("CREATE TABLE IF NOT EXISTS a (n int); DELETE FROM a", ["a"]),
        ("BEGIN; DROP TABLE a; ROLLBACK; DROP TABLE b", ["b"]),
        ("BEGIN; DROP TABLE a; SAVEPOINT s; ROLLBACK TO s; COMMIT", ["a"]),
        ("IF OBJECT_ID('a') IS NOT NULL DROP TABLE a", ["a"]),
    ],
)
def test_names_what_is_lost(text, names):
    assert lost(text) == names


@pytest.mark.parametrize(
    "text",
    [
        "DELETE FROM a WHERE 1 = 0",
        "DELETE FROM a WHERE id = ?",
        "DELETE FROM a WHERE n BETWEEN 1 AND 2",
        "UPDATE a SET n = 1 FROM b WHERE a.id = b.id",
        "SELECT E'\\'; DROP TABLE a; --'",
        "SELECT truncate(n, 2), updated FROM a FOR UPDATE",
        "GRANT DELETE, TRUNCATE ON a TO app",
        "INSERT INTO a VALUES (1) ON DUPLICATE KEY UPDATE n = 2",
        "ALTER TABLE a DROP CONSTRAINT c",
        "CREATE FUNCTION f() RETURNS void AS $$ DELETE FROM a $$ LANGUAGE sql",
        "CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT 1; DELETE FROM b; END;",
        "DROP VIEW v; CREATE VIEW v AS SELECT 1",
        "COPY a FROM stdin;\nDROP TABLE a;\n\\.\n",
    ],
)
def test_loses_nothing(text):
    assert lost(text) == []


def test_mysql_quotes_and_comments_in_its_own_way():
    assert lost("SELECT 'a\\'; DROP TABLE a; --'", "mysql") == []
    assert lost("/*!40000 DROP TABLE `a` */", "mysql") == ["a"]
    assert lost("BEGIN; DROP TABLE a; ROLLBACK", "mysql") == ["a"]  # DDL commits at once there


def test_finds_a_drop_at_the_end_of_a_large_dump():
    dump = "INSERT INTO a VALUES (1, 'drop it; now');\n" * 20_000
    assert lost(dump + "DROP TABLE b;") == ["b"]


conditions = st.recursive(
    st.sampled_from(
        ["1", "0", "1 = 1", "2 < 1", "'a' = 'a'", "'a' <> 'a'", "n = 1", "n = n", "NOT 0"]
    ),
    lambda inner: st.tuples(inner, st.sampled_from(["AND", "OR"]), inner).flatmap(
        lambda parts: st.sampled_from([" ".join(parts), f"({' '.join(parts)})"])
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(conditions)
def test_a_delete_is_a_loss_exactly_when_sqlite_empties_the_table(condition):
    statement = f"DELETE FROM a WHERE {condition}"
    database = sqlite3.connect(":memory:")
    database.executescript(f"CREATE TABLE a (n); INSERT INTO a VALUES (1), (2); {statement}")
    is_empty = not database.execute("SELECT * FROM a").fetchall()
    database.close()
    assert bool(lost(statement)) == is_empty


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(["DROP TABLE a", ";", "'", '"', "--", "/*", "\n", "$$", "\\"])))
def test_a_quoted_string_is_data_and_hides_nothing_after_it(pieces):
    quoted = "".join(pieces).replace("'", "''")
    assert lost(f"SELECT '{quoted}'; DROP TABLE b") == ["b"]
    assert len([text for text in statements(f"SELECT '{quoted}'") if text.strip()]) == 1
