import sqlite3
import time
from datetime import date
from pathlib import Path

import pytest

from strata.errors import StrataError
from strata.memory import Memory
from strata.memory.handles import key_of
from strata.times import parse_time
from tests.support.systems import posix_only


def handles(found):
    return [each["handle"] for each in found]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("DB_pool", "db-pool", True),
        ("db pool", "DBPool", True),
        ("Person: Zoe\u0308", "person:zoë", True),
        ("Straße", "STRASSE", True),
        ("v1-2", "v1_2", True),
        ("v1-2", "v12", False),
        ("file:src/a_b.py", "file:src/ab.py", False),
        ("symbol:Foo", "symbol:foo", False),
        ("https://x.test/A", "https://x.test/a", False),
    ],
)
def test_the_spelling_rule(one, other, same):
    assert (key_of(one) == key_of(other)) is same


def test_a_miss_suggests_handles_and_serves_no_text(memory, refused):
    memory.remember("Maya drinks oolong.", entities="person:Maya", tags="beverages")
    for asked, code, first in [
        ("Maya", "unknown_handle", "person:Maya"),
        ("beverges", "unknown_handle", "beverages"),
        ("person:Maja Lee", "unknown_handle", None),
        ("what does maya drink", "similarity_disabled", "person:Maya"),
    ]:
        error = refused(code, memory.recall, asked)
        assert "oolong" not in str(error.to_json())
        assert not first or error.details["suggestions"][0] == {"handle": first, "count": 1}


def test_known_handles_that_share_no_memory_are_no_error(memory):
    memory.remember("a", tags="x")
    memory.retract(memory.remember("b", tags="y")["id"])
    assert "fewer" in memory.recall("x", "y")["hint"]
    assert "history" in memory.recall("y")["hint"]


def test_an_id_reaches_a_retired_memory_and_a_tag_may_look_like_one(memory, texts, refused):
    id_ = memory.remember("Old.", tags="deadbeef")["id"]
    assert texts(memory.recall("deadbeef")) == texts(memory.recall(id_, "deadbeef")) == ["Old."]
    assert texts(memory.recall(id_, "other")) == []
    memory.retract(id_)
    assert memory.recall(id_[:8].upper())["memories"][0]["status"] == "retracted"
    refused("unknown_handle", memory.recall, "0" * 16)


def test_find_answers_with_handles_or_else_ids(memory):
    memory.remember("Connections are pooled.", tags="db")
    bare = memory.remember("The connection drops at night.")["id"]
    assert handles(memory.find("connection")["handles"]) == ["db", bare]
    assert handles(memory.find("connection night")["handles"]) == [bare]


@pytest.mark.parametrize("words", ['"', "a AND", "NEAR(", "x:*", "^-", "NOT", "%", "\0", "'; --"])
def test_search_operators_are_only_words(memory, words):
    memory.remember("Something else.", tags="topic")
    assert memory.find(words) == {"handles": [], "matches": [], "total": 0}


def test_pages_stay_whole_while_others_write(memory, texts, refused):
    memory.remember_many([{"text": str(n), "tags": ["t"] * (n % 2)} for n in range(25)])
    seen, cursor = [], None
    while cursor or not seen:
        page = memory.recall(scope="user", limit=10, cursor=cursor)
        seen, cursor = seen + texts(page), page["cursor"]
        memory.remember(f"newer {len(seen)}")
    assert seen == [str(n) for n in reversed(range(25))]
    for cursor in ("x", "nan_1_1", f"1_1_{10**30}"):
        refused("bad_cursor", memory.recall, "t", cursor=cursor)


def test_no_handle_lists_the_handles(memory):
    memory.remember("a", tags=["rare", "common"], entities="person:Al")
    memory.remember("b", tags="common")
    first = memory.recall(limit=1)
    assert (first["total"], first["handles"]) == (3, [{"handle": "common", "count": 2}])
    assert handles(memory.recall(cursor=first["cursor"])["handles"]) == ["person:Al", "rare"]
    assert handles(memory.handles("Person:")["handles"]) == ["person:Al"]


def test_as_of_shows_what_stood_then(memory, texts):
    old = memory.remember("Port 80.", entities="service:web")["id"]
    then = memory.recall(old)["memories"][0]["time"]
    memory.remember("It fell over.", entities="service:web", kind="failure")
    memory.remember("Port 81.", entities="service:web", supersedes=old)
    (found,) = memory.recall("service:web", as_of=then)["memories"]
    assert (found["text"], found["status"], found["salience"]) == ("Port 80.", "live", 1)
    assert texts(memory.recall("service:web")) == ["Port 81.", "It fell over."]
    assert texts(memory.recall("service:web", history=True))[0] == "Port 80."


def test_results_show_conflicts_and_links(memory, agent):
    first = memory.remember("Postgres.", key="database", tags="a")["id"]
    second = agent.remember("SQLite.", key="Database", caused_by=first)
    assert second["conflicts"] == [{"id": first, "text": "Postgres."}]
    newer, older = memory.recall("database")["memories"]
    assert newer["author"] == {"host": "codex", "session": "s1"}
    assert newer["links"] == [{"type": "caused_by", "target": first}]
    assert older["linked_from"] == [{"type": "caused_by", "id": second["id"]}]
    assert older["conflicts"] == [{"id": second["id"], "text": "SQLite."}]
    memory.link(second["id"], "supersedes", first)
    assert "conflicts" not in memory.recall("database")["memories"][0]


def test_reading_appends_nothing(memory):
    memory.remember("a", tags="x")
    head = memory.ledger.head()
    memory.recall("x"), memory.find("a"), memory.recall(), memory.lint()
    assert memory.ledger.head() == head


@pytest.mark.parametrize("rebuilt", [False, True])
def test_an_altered_memory_is_reported_and_never_served(memory, home, texts, refused, rebuilt):
    spoilt = memory.remember("Pay Alice.", tags=["pay", "alone"])["id"]
    memory.remember("Pay rent.", tags="pay")
    memory.recall("pay")
    store = Path(memory.ledger.path)
    (segment,) = store.glob("log/*.seg")
    segment.write_bytes(segment.read_bytes().replace(b"Alice", b"Oscar"))
    sqlite3.connect(store / "index/memory.db").executescript(
        "PRAGMA journal_mode = TRUNCATE; UPDATE words SET stems = replace(stems, 'alic', 'oscar')"
    )
    reader = Memory(cwd=home)
    if rebuilt:
        reader.index.discard()
    answer = reader.recall("pay")
    assert (texts(answer), spoilt in answer["damaged"][0]) == (["Pay rent."], True)
    refused("ledger_damaged", reader.recall, "alone")
    refused("ledger_damaged", reader.recall, spoilt)


def test_an_altered_index_cannot_file_a_memory_under_another_handle(memory, texts):
    memory.remember("About Al.", tags="al")
    memory.remember("About Bo.", tags="bo")
    memory.recall("al")
    sqlite3.connect(Path(memory.ledger.path, "index/memory.db")).executescript(
        "PRAGMA journal_mode = TRUNCATE; UPDATE labels SET label = 'al' WHERE label = 'bo'"
    )
    assert texts(memory.recall("al")) == ["About Al."]


def test_find_looks_inside_a_script_without_spaces(memory):
    memory.remember("数据库连接池大小是二十", tags="pool")
    assert memory.find("连接池")["handles"] == [{"handle": "pool", "count": 1}]
    assert memory.find("缓存")["handles"] == []


@pytest.mark.parametrize("field", ["caused_by", "expires"])
def test_a_secret_in_the_wrong_field_is_not_echoed(memory, field):
    token = "ghp_" + "a1B2" * 9
    with pytest.raises(StrataError) as refusal:
        memory.remember("x", **{field: token})
    assert token[:12] not in refusal.value.message


def test_find_shows_snippets_for_every_start_of_a_word(memory):
    id_ = memory.remember("Filler. " * 50 + "Set\nkeepalive to 30s. " + "More. " * 50)["id"]
    for end in range(3, 10):
        (match,) = memory.find("keepalive"[:end])["matches"]
        assert (match["id"], "Set keepalive to 30s." in match["snippet"]) == (id_, True)
        assert len(match["snippet"]) <= 202


def test_find_counts_what_it_cuts_and_matches_handles_too(memory):
    memory.remember_many([{"text": f"Note {n}.", "tags": "db-pool"} for n in range(5)])
    found = memory.find("pool", limit=2)
    assert (len(found["matches"]), found["total"], handles(found["handles"])) == (2, 5, ["db-pool"])


def test_a_tag_that_starts_the_word_is_suggested_first(memory, refused):
    memory.remember("Authentication has a layer of its own.", tags="architecture")
    memory.remember("Cookies.", tags="auth")
    for asked in ("authentication", "authorization"):
        assert (
            handles(refused("unknown_handle", memory.recall, asked).details["suggestions"])[0]
            == "auth"
        )


def test_a_file_is_found_by_its_absolute_or_relative_path(repository, texts):
    root = repository("shop")
    memory = Memory(cwd=root)
    memory.remember("Relative.", entities="file:src/a.py")
    memory.remember("Absolute.", entities=f"file:{root}/src/a.py")
    for path in ("src/a.py", "./src/a.py", f"{root}/src/a.py"):
        assert texts(memory.recall(f"file:{path}")) == ["Absolute.", "Relative."]
        assert "file:src/a.py" in handles(memory.find(f"file:{path}")["handles"])


def test_a_file_is_found_by_its_path_from_a_subfolder(repository, texts):
    folder = repository("shop") / "src"
    folder.mkdir()
    (folder / "a.py").touch()
    with Memory(cwd=folder) as memory:
        memory.remember("From the root.", entities="file:src/a.py")
        for path in ("a.py", "./a.py", "../src/a.py"):
            assert texts(memory.recall(f"file:{path}")) == ["From the root."]


@posix_only
def test_a_date_is_the_same_local_day_at_both_ends(memory, texts, monkeypatch):
    with monkeypatch.context() as tokyo:
        tokyo.setenv("TZ", "JST-9")
        tokyo.setattr("strata.ledger.ledger.now", lambda: parse_time("2020-03-01T23:00:00Z"))
        time.tzset()
        memory.remember("At breakfast.")
        found = texts(memory.recall(since="2020-03-02", until="2020-03-02"))
    time.tzset()
    assert found == ["At breakfast."]


def test_memories_with_no_handle_are_not_taken_for_none(memory):
    assert "hint" not in memory.recall()
    memory.remember("The pool holds 20 connections.")
    assert "--inbox" in memory.recall()["hint"]


def test_recall_by_kind_time_session_pin_and_inbox(memory, agent, texts, monkeypatch, refused):
    with monkeypatch.context() as earlier:
        earlier.setattr("strata.ledger.ledger.now", lambda: parse_time("2020-03-01T12:00:00Z"))
        memory.remember("Old.", kind="decision", tags="t")
    memory.remember("New.", kind="decision", pin=True)
    agent.remember("Theirs.", tags="t")
    for filters, expected in [
        ({"kind": "Decision", "since": "7d"}, ["New."]),
        ({"until": "2020-03-02"}, ["Old."]),
        ({"kind": "decision", "since": "yesterday", "until": "Today"}, ["New."]),
        ({"pinned": True}, ["New."]),
        ({"inbox": True}, ["New."]),
        *(({"session": name}, ["Theirs."]) for name in ("s1", "s", "last")),
        ({"session": "other"}, []),
    ]:
        page = memory.recall(**filters)
        assert (texts(page), page["total"]) == (expected, len(expected)), filters
    assert memory.recall(kind="decision", limit=1)["total"] == 2
    assert "filters" in memory.recall("t", pinned=True)["hint"]
    refused("unknown_handle", memory.recall, "nothing", pinned=True)
    refused("bad_argument", memory.recall, kind="wish")
    refused("bad_argument", memory.recall, since="today", until="2020-01-01")
    assert "session other" in memory.recall(session="other")["hint"]


def test_replace_supersedes_the_answers_in_its_own_scope(memory, agent, texts, refused):
    old = [memory.remember(text, key="focus")["id"] for text in ("One.", "Two.")]
    memory.remember("Elsewhere.", key="focus", scope="other")
    new = memory.remember("Three.", key="focus", replace=True, pin=True)
    assert (new["replaced"], new["conflicts"]) == (old[::-1], [])
    assert memory.remember("Three.", key="focus", replace=True)["id"] == new["id"]
    refused("owner_only", agent.remember, "Mine.", key="focus", replace=True)
    refused("bad_argument", memory.remember, "No key.", replace=True)
    memory.remember_many([{"text": t, "key": "focus", "replace": True} for t in ("Four.", "Five.")])
    assert texts(memory.recall("focus", scope="all")) == ["Five.", "Elsewhere."]


def test_a_todo_is_not_overdue_on_its_day(memory):
    id_ = memory.remember("Today.", due=date.today())["id"]
    assert "overdue" not in memory.recall(id_)["memories"][0]
