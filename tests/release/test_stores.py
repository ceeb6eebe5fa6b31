"""What was stored with a release opens, whole, in every later one."""

import json
import shutil
from pathlib import Path

import pytest

from operator_gate import Gate
from strata import Memory, Store, verify
from strata.kinds import KINDS
from tests.support.systems import with_this_systems_echo

FROZEN = sorted(Path(__file__).with_name("stores").glob("v*"))


@pytest.fixture(params=FROZEN, ids=lambda folder: folder.name)
def frozen(request, home):
    with_this_systems_echo(shutil.copytree(request.param / "store", home / ".strata"))
    facts = json.loads((request.param / "facts.json").read_text())
    return facts | {"backup": request.param / "backup.zip"}


def verdict(frozen):
    return verify(key=frozen["key"], against=frozen["checkpoint"].encode())["verdict"]


def test_the_frozen_stores_hold_every_kind_of_frame():
    facts = (json.loads((folder / "facts.json").read_text()) for folder in FROZEN)
    assert {record["kind"] for each in facts for record in each["records"]} == set(KINDS)


def test_every_record_reads_as_it_did(frozen):
    assert verdict(frozen) == "intact"
    with Store() as store:
        for record in frozen["records"]:
            assert store.receipt(record["id"]).items() >= record.items()


def test_memories_decisions_laws_and_the_trash_mean_what_they_did(frozen, run):
    memories = Memory().recall("person:P")["memories"]
    assert [(m["text"], m["salience"], m.get("pinned", False)) for m in memories] == [
        ("Felt ill after dinner.", 1.5, False),
        ("P is allergic to peanuts.", 1, True),
    ]
    assert Memory().recall(scope="all", history=True)["handles"][0]["handle"] != "oops"
    stop = Gate().precedent(rule="OP-011", verdict="stop")["items"][0]
    assert (stop["command"], stop["permit_state"]) == ("rm -rf data", "spent")
    failure = [record for record in frozen["records"] if record["kind"] == "outcome"][-1]
    assert any(
        "app.py" in cause["summary"] for cause in Store().causal_walk(failure["id"])["causes"]
    )
    assert Gate().check("rm ~/notes")["findings"][0]["rule"] == "LAW-notes"
    assert len(json.loads(run("strata", "trash", "--list", "--json").stdout)["items"]) == 2


def test_it_takes_new_records(frozen):
    Memory().remember("Written by a later release.", tags=["later"])
    assert not Gate().guard("ls").stop
    assert verdict(frozen) == "intact"


def test_its_backup_restores(frozen, home):
    Store(home / "restored").restore(frozen["backup"])
    assert Memory(with_this_systems_echo(home / "restored")).recall("person:P")["total"] == 2
