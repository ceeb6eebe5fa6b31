from concurrent.futures import ThreadPoolExecutor

import pytest

from strata.errors import StrataError
from strata.memory import Memory
from strata.team.leaving import leave
from strata.team.membership import backlog
from tests.support.team import decision


def everything_in(database):
    tables = database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'strata'")
    return repr([database.sql(f"SELECT * FROM strata.{table}") for (table,) in tables])


def test_joining_shares_no_frame(database, ann):
    ann.add("stop")
    assert ann.join()["machine"] == "ann"
    for table in ("frames", "records", "checkpoints"):
        assert database.sql(f"SELECT * FROM strata.{table}") == []
    assert ann.verify()["ok"]


def test_a_stop_shows_once_on_another_machine_after_two_pushes(ann, bob):
    stop = ann.add("stop")
    assert (ann.push()["records"], ann.push()["frames"]) == (1, 0)
    bob.push()
    found = bob.precedent()
    assert found["total"] == 1
    assert [(item["id"], item["machine"]) for item in found["items"]] == [(stop.id, "ann")]
    assert bob.verify()["verdict"] == "intact"


def test_memories_and_passed_calls_stay_on_the_machine(database, ann):
    Memory(ann.store).remember("Maya is allergic to peanuts", tags=["zucchini"])
    ann.add("pass", "cat zucchini")
    ann.add("flag", "echo turnip")
    assert ann.push()["size"] == ann.ledger.head().frames
    held = everything_in(database)
    assert "turnip" in held
    assert "zucchini" not in held and "peanuts" not in held


def test_an_erasure_reaches_the_shared_copy(database, ann, bob):
    shared, kept = ann.add("stop", "rm turnip"), ann.add("stop", "rm leek")
    ann.push()
    unshared = ann.add("stop", "rm turnips")
    ann.ledger.erase(shared, unshared)
    assert ann.push()["erased"] == 1
    assert "turnip" not in everything_in(database)
    assert [item["id"] for item in bob.precedent()["items"]] == [kept.id]
    report = bob.verify()
    assert report["ok"] and "erased 2 records" in " ".join(report["notes"])


def test_an_erasure_does_not_wait_for_a_backlog(database, ann, bob, small_segments):
    first = ann.add("stop", "rm turnip")
    ann.push()
    second, _ = ann.add("stop", "rm turnips"), ann.add("pass")
    ann.ledger.erase(first, second)

    def cut(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ann.push(cut)
    assert database.sql(
        "SELECT max(size) < %s FROM strata.checkpoints", [ann.ledger.head().frames]
    )[0][0]
    assert "turnip" not in everything_in(database)
    assert bob.verify()["ok"]
    ann.push()
    assert bob.verify()["ok"]


def test_a_body_erased_in_mid_push_is_not_damage(database, ann, small_segments):
    _, _, last = (ann.add("stop", f"rm {name}") for name in ("leek", "kale", "turnip"))
    pending = [last]
    ann.push(lambda *_: pending and ann.ledger.erase(pending.pop()))
    assert ann.commands() == ["rm kale", "rm leek"]
    assert ann.verify()["ok"]


def test_a_damaged_body_is_refused(ann):
    ann.add("stop", "rm turnip")
    [segment] = ann.store.glob("log/*.seg")
    segment.write_bytes(segment.read_bytes().replace(b"turnip", b"carrot"))
    with pytest.raises(StrataError, match="strata repair"):
        ann.push()
    assert ann.commands() == []


def test_pushes_at_once_send_each_frame_once(ann, small_segments):
    for number in range(25):
        ann.add("stop", f"rm {number}")
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: ann.push(), range(4)))
    assert sum(each["frames"] for each in results) == ann.ledger.head().frames
    assert not any(each["warnings"] for each in results)
    assert ann.precedent()["total"] == 25
    assert ann.verify()["ok"]


def test_a_push_gives_way_to_one_that_has_seen_more(ann, small_segments):
    ann.add("stop", "rm a"), ann.add("stop", "rm b")
    overtaking = [lambda: (ann.add("stop", "rm c"), ann.push())]
    ann.push(lambda *_: overtaking and overtaking.pop()())
    assert ann.commands() == ["rm c", "rm b", "rm a"]
    assert ann.verify()["ok"]


@pytest.mark.parametrize(
    "text",
    [
        "rm a\0b",
        "'); DROP TABLE strata.records; --",
        '%s %(line)s {"a",b} \\x00 \\',
        "rm \udcff\U0001f600",
        "".join(chr(0x20000 + n * 7919 % 40_000) for n in range(4000)),
    ],
    ids=["nul", "sql", "quoting", "surrogate", "long"],
)
def test_any_text_stays_data(database, ann, bob, text):
    ann.ledger.append(decision("stop", text, project=f"/{text}", session=text))
    ann.add("stop", "ls")
    ann.push()
    assert bob.commands(contains=text) == bob.commands(session=text) == [text]
    assert bob.commands(machine=text) == []
    assert len(database.sql("SELECT * FROM strata.decisions")) == 2
    assert bob.verify()["ok"]


def test_the_backlog_is_known_without_the_network(ann):
    assert backlog(ann.ledger) == {"frames": 1, "last_push": None}
    ann.push()
    ann.add("pass"), ann.add("pass")
    assert backlog(ann.ledger)["frames"] == 2


def test_leaving_warns_of_an_erasure_that_was_not_pushed(ann):
    stop = ann.add("stop")
    ann.push(), ann.ledger.erase(stop)
    assert "not pushed" in leave(ann.ledger)["warnings"][0]
    with pytest.raises(StrataError, match="in no team"):
        ann.push()
