import pytest

from operator_gate.mode import set_mode
from operator_gate.records.precedent import precedent
from strata.errors import StrataError
from strata.index import Index
from strata.record import Record
from strata.team.leaving import leave
from strata.times import DAY, now

FILTERS = [
    {},
    {"verdict": "flag"},
    {"rule": "op-003"},
    {"session": "s2"},
    {"host": "codex", "verdict": "stop"},
    {"project": "blog"},
    {"project": "/home/dev/shop"},
    {"contains": "STRASSE"},
    {"contains": "%"},
    {"contains": "lose WORK"},
    {"since": "1h"},
    {"since": "2999-01-01"},
    {"limit": 2, "offset": 1},
    {"limit": 0},
    {"limit": 10**30, "contains": "rm"},
]


def test_each_filter_means_what_it_means_on_one_machine(ann, bob):
    ann.add("stop", "rm Straße")
    ann.add("flag", "date +%s", rule="OP-003", session="s2")
    ann.add("stop", "rm b", host="codex", project="/home/dev/blog")
    ann.add("permitted", "rm c"), ann.add("pass"), ann.push()
    for filters in FILTERS:
        local, shared = precedent(Index(ann.ledger), **filters), bob.precedent(**filters)
        assert shared["total"] == local["total"], filters
        for ours, theirs in zip(local["items"], shared["items"], strict=True):
            assert ours.items() <= theirs.items(), filters


def test_a_machine_is_chosen_by_its_name_or_its_log(ann, bob):
    ann.add("stop", "rm a"), ann.push(), bob.add("stop", "rm b"), bob.push()
    log = ann.ledger.head().name
    for machine in ("ann", "ANN", log, log.removeprefix("strata/")[:8]):
        assert bob.commands(machine=machine) == ["rm a"]
    bob.join("ann")
    assert bob.commands(machine="ann") == ["rm b", "rm a"]
    assert bob.commands(machine="bob") == []


def test_passed_calls_cannot_be_asked_for(ann):
    with pytest.raises(StrataError, match="never leave"):
        ann.precedent(verdict="pass")


def test_a_record_of_an_odd_shape_does_not_break_its_readers(ann, bob):
    ann.ledger.append(Record("stop", "odd", {"command": 7, "rule": ["x"], "cwd": {}}, (5,)))
    ann.push()
    assert bob.commands() == [None]
    assert bob.verify()["ok"]


def test_the_overview_lists_members_and_counts(database, machine, ann, bob):
    from strata.team.overview import overview

    ann.add("stop"), ann.add("stop"), ann.add("flag", rule="OP-003")
    set_mode(ann.ledger, "shadow"), ann.push()
    leave(machine("cat").ledger)
    found = overview(bob.ledger)
    assert found["totals"] == {"stop": 2, "flag": 1, "permitted": 0}
    assert [each["rule"] for each in found["rules"]] == ["OP-011", "OP-003"]
    assert found["totals"]["stop"] == 2
    fields = ("machine", "stop", "mode", "left", "this_machine", "frames")
    assert [tuple(each[name] for name in fields) for each in found["members"]] == [
        ("ann", 2, "shadow", False, False, 5),
        ("bob", 0, None, False, True, 0),
        ("cat", 0, None, True, False, 0),
    ]
    assert overview(bob.ledger, until=now() - DAY)["totals"]["stop"] == 0
    database.sql("UPDATE strata.roster SET machine = 'eve' WHERE machine = 'ann'")
    assert (overview(bob.ledger)["unverified"], bob.commands()) == (1, [])
