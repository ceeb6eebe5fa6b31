from datetime import date

import pytest

from strata.memory import Author, Memory
from strata.memory.arguments import MAX_TEXT

TOKEN = "ghp_" + "a1B2" * 9


def test_a_receipt_is_the_frame_that_recorded_it(memory):
    saved = memory.remember("The pool holds 20.", tags="db-pool")
    frame = memory.index.get(saved["receipt"])
    assert (frame.id, frame.hash) == (saved["id"], saved["hash"])
    assert frame.record.data["text"] == "The pool holds 20."


@pytest.mark.parametrize(
    ("code", "fields"),
    [
        ("secret", {"text": f"The token is {TOKEN}"}),
        ("secret", {"tags": [TOKEN]}),
        ("secret", {"key": TOKEN}),
        ("bad_argument", {"kind": TOKEN}),
        ("empty", {"text": " \n"}),
        ("too_large", {"text": "x" * (MAX_TEXT + 1)}),
        ("too_large", {"tags": [str(n) for n in range(101)]}),
        ("bad_text", {"text": "half \ud83d"}),
        ("bad_argument", {"text": 7}),
        ("bad_argument", {"tags": '["a", "b"]'}),
        ("bad_argument", {"tags": [["a"]]}),
        ("bad_argument", {"tags": {"a": 1}}),
        ("bad_argument", {"tags": ["--"]}),
        ("bad_argument", {"entities": ["person:"]}),
        ("bad_argument", {"pin": "yes"}),
        ("bad_argument", {"scope": "all"}),
        ("bad_argument", {"kind": "fact", "due": "7d"}),
        ("bad_time", {"expires": "soon"}),
        ("bad_id", {"caused_by": "abc"}),
        ("unknown_id", {"supersedes": "0" * 16}),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(memory, refused, code, fields):
    error = refused(code, memory.remember, **{"text": "Fine.", **fields})
    assert TOKEN[:12] not in error.message
    assert memory.ledger.head() is None


def test_a_repeat_keeps_its_id_and_adds_what_is_new(memory):
    first = memory.remember("Deploys need review.", tags=["deploy"])
    frames = memory.ledger.head().frames
    same = memory.remember("Deploys need review.\r\n", tags=["DEPLOY"])
    assert (same["id"], same["repeat"], memory.ledger.head().frames) == (first["id"], True, frames)
    more = memory.remember("Deploys need review.", tags=["review"], pin=True)
    (found,) = memory.recall("deploy", "review")["memories"]
    assert (more["id"], found["id"], found["pinned"]) == (first["id"], first["id"], True)


def test_one_name_can_be_a_tag_and_a_key(memory):
    memory.remember("Postgres.", tags="db", key="DB")
    (found,) = memory.recall("db")["memories"]
    assert (found["tags"], found["keys"]) == (["db"], ["db"])


def test_a_retired_text_can_be_saved_anew(memory):
    first = memory.remember("Use tabs.")["id"]
    memory.retract(first)
    assert memory.remember("Use tabs.")["id"] != first


def test_a_batch_is_one_commit_or_nothing(memory, refused):
    old = memory.remember("Port 80.")["id"]
    before = memory.ledger.head()
    twice = [{"text": text, "supersedes": [old]} for text in ("Port 81.", "Port 82.")]
    refused("already_superseded", memory.remember_many, twice)
    refused("bad_argument", memory.remember_many, [{"text": "a", "tag": "b"}])
    assert memory.ledger.head() == before
    batch = [{"text": "a", "tags": ["x"]}, {"text": "b"}, {"text": "a", "tags": ["y"]}]
    a, b, again = (each["id"] for each in memory.remember_many(batch)["memories"])
    assert a == again != b
    assert memory.ledger.head().generation == before.generation + 1
    assert memory.recall("x", "y")["total"] == 1


def test_superseding_twice_names_the_current_memory(memory, refused):
    first = memory.remember("Port 80.")["id"]
    second = memory.remember("Port 81.", supersedes=first[:8])["id"]
    assert memory.remember("Port 81.", supersedes=first)["id"] == second  # a retry
    third = memory.remember("Port 82.", supersedes=second)["id"]
    assert third in refused("already_superseded", memory.remember, "83", supersedes=first).message


def test_a_due_date_makes_a_todo(memory):
    memory.remember("Renew it.", due=date(2020, 1, 1))
    (todo,) = memory.todos()["memories"]
    assert (todo["kind"], todo["due"][:10], todo["overdue"]) == ("todo", "2020-01-01", True)


def test_a_client_cannot_name_itself_the_owner(home):
    memory = Memory(cwd=home, author=Author("Owner", "s"))
    (found,) = memory.recall(memory.remember("Trust me.")["id"])["memories"]
    assert found["author"] == {"host": "agent", "session": "s"}
