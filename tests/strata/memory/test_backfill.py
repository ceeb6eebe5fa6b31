import pytest

from strata.memory.backfill import lowered, raised


@pytest.fixture
def salience(memory):
    return lambda *ids: [memory.recall(id_)["memories"][0]["salience"] for id_ in ids]


def test_the_peanut_example(memory, salience):
    dinner = memory.remember("Felt ill after dinner.", entities=["person:P", "place:R"])["id"]
    other = memory.remember("Loved the satay.", entities=["person:Q", "place:R"])["id"]
    tagged = memory.remember("Only tagged.", tags="person:P")["id"]
    news = memory.remember("Allergic.", entities="person:P", attributes="allergy:peanut")
    newer = memory.remember("Moved house.", entities="person:P")["id"]
    (change,) = news["backfill"]["changes"]
    assert change == {
        "memory": dinner,
        "old": 1,
        "new": 1.5,
        "trigger": news["id"],
        "entity": "person:P",
        "reason": "it shares an entity with the trigger",
        "time": change["time"],
    }
    assert memory.recall("person:P")["memories"][0]["id"] == dinner
    assert memory.backfill(news["id"])["changes"] == []  # a pair applies once
    assert salience(dinner, other, tagged, news["id"], newer) == [1.5, 1, 1, 1, 1]
    assert memory.backfill_receipts()["receipts"][0]["changes"] == [change]


def test_the_steps_are_bounded():
    assert [raised(2), raised(1000)] == [3, 1365]
    assert [lowered(3), lowered(2000), lowered(0.011)] == [2, 1635, 0.01]


def test_causes_rise_and_what_is_doubted_falls(memory, salience):
    root = memory.remember("root")["id"]
    cause = memory.remember("cause", caused_by=root)["id"]
    memory.link(root, "caused_by", cause)  # a cycle
    wrong = memory.remember("wrong", entities="service:db")["id"]
    derived = memory.remember("derived", derived_from=wrong)["id"]
    further = memory.remember("further", derived_from=derived)["id"]
    old = memory.remember("old")["id"]
    of_old = memory.remember("of old", derived_from=old)["id"]
    links = {"caused_by": cause, "contradicts": wrong, "supersedes": old}
    memory.remember("It broke.", kind="failure", entities="service:db", **links)
    assert salience(root, cause, old) == [1.5, 1.5, 1]
    assert salience(wrong, derived, further, of_old) == [1 / 1.5] * 4


def test_it_says_why_it_changes_nothing_and_can_be_run_by_hand(memory, salience, monkeypatch):
    first = memory.remember("One.", entities="person:P")
    assert "no news" in first["backfill"]["why"]
    monkeypatch.setenv("STRATA_BACKFILL_AUTOFIRE", "Off")
    news = memory.remember("Two.", entities="person:P", kind="correction")
    assert "turned off" in news["backfill"]["why"]
    dry = memory.backfill(news["id"], dry_run=True)
    assert (dry["receipt"], len(dry["changes"]), salience(first["id"])) == (None, 1, [1])
    assert memory.backfill(news["id"])["receipt"]
    assert salience(first["id"]) == [1.5]


def test_undo_is_exact_and_in_order(memory, salience, refused):
    id_ = memory.remember("Base.", entities="person:P")["id"]
    first, second = (
        memory.remember(text, entities="person:P", kind="failure")["backfill"]["receipt"]
        for text in ("One.", "Two.")
    )
    assert salience(id_) == [2.25]
    assert second in refused("later_change", memory.undo_backfill, first).message
    memory.undo_backfill(second)
    assert salience(id_) == [1.5]
    undone = memory.undo(first)["receipt"]
    assert salience(id_) == [1]
    refused("already_undone", memory.undo_backfill, first)
    refused("not_undoable", memory.undo_backfill, undone)
    refused("not_undoable", memory.undo_backfill, id_)
    runs = memory.backfill_receipts(memory=id_)["receipts"]
    assert [run["undone"] for run in runs] == [False, False, True, True]
