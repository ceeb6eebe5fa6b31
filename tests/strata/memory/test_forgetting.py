import json
from pathlib import Path

import pytest

from strata.memory import Memory
from strata.memory.sessions import Session
from strata.record import Record
from tests.support.agent import at_terminal, make_project
from tests.support.coder import Coder

WORDS = ["quokka", "zanzibar", "xylophone", "wombat", "narwhal", "pangolin", "axolotl", "tapir"]


def traces(memory):
    files = [path for path in Path(memory.ledger.path).rglob("*") if path.is_file()]
    everything = b"".join(path.read_bytes() for path in files).lower()
    return [word for word in WORDS if word[1:].encode() in everything]  # FTS5 shares prefixes


def test_no_byte_is_left_and_the_log_verifies(memory, agent, home, run, texts):
    memory.remember_many([{"text": f"Filler {n}.", "tags": ["shared"]} for n in range(300)])
    saved = memory.remember(
        "A quokka bit me.", tags="shared", entities="place:Zanzibar", expires="1d"
    )
    id_ = saved["id"]
    memory.undo(memory.tag(id_, "xylophone")["receipt"])
    memory.alias("wombat", "place:Zanzibar")
    memory.alias("common", "shared")
    memory.promote(id_, reason="narwhal")
    news = memory.remember("pangolin", entities="place:Zanzibar", attributes="axolotl:yes")
    memory.retract(news["id"], reason="tapir")
    Session("claude", "s", str(home)).recall_for("Zanzibar")
    agent.recall(id_)  # another reader keeps the index open
    assert traces(memory) == WORDS
    answer = memory.forget(id_, news["id"])
    assert (answer["erased"], "Backups" in answer["note"]) == ([id_, news["id"]], True)
    assert traces(memory) == []
    assert agent.recall("common")["total"] == 300
    assert memory.backfill_receipts()["receipts"][0]["changes"] == []
    assert json.loads(run("strata-verify", "--json").stdout)["verdict"] == "intact"


def test_the_dry_run_lists_what_was_derived_and_cascade_erases_it(memory, texts, refused):
    source = memory.remember("source", tags="t")["id"]
    derived = memory.remember("derived", tags="t", derived_from=source)["id"]
    further = memory.remember("further", tags="t")["id"]
    memory.link(further, "derived_from", derived)
    memory.remember("effect", tags="t", caused_by=source)
    dry = memory.forget(source, dry_run=True)
    assert (dry["receipt"], dry["erased"], dry["derived"]) == (None, [source], [derived, further])
    assert memory.recall("t")["total"] == 4
    assert memory.forget(source, cascade=True)["erased"] == [source, derived, further]
    assert texts(memory.recall("t")) == ["effect"]
    assert memory.forget(source)["erased"] == []
    assert "erased" in refused("unknown_handle", memory.recall, source).message
    refused("erased", memory.remember, "x", derived_from=source)
    refused("erased", memory.undo, source)


def test_receipts_and_what_was_ever_pinned_are_the_owners_to_erase(memory, agent, refused):
    source = agent.remember("source")["id"]
    once = agent.remember("once pinned", derived_from=source)["id"]
    agent.undo(agent.pin(once)["receipt"])
    stop, permit = memory.ledger.append(
        Record("stop", "quokka", {}, ("quokka",)), Record("permit", "", {})
    )
    refused("owner_only", agent.forget, source, cascade=True)
    refused("owner_only", agent.forget, stop.id)
    refused("not_erasable", memory.forget, permit.id)
    assert memory.forget(stop.id, once)["erased"] == [stop.id, once]
    assert traces(memory) == []


def test_an_erasure_that_stopped_before_the_index_is_finished_by_the_next_read(
    memory, home, monkeypatch
):
    id_ = memory.remember("quokka", tags="wombat")["id"]

    def crash(db):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("strata.index.tables.scrub", crash)
        memory.forget(id_)
    assert Memory(cwd=home).recall()["total"] == 0
    assert traces(memory) == []


def test_a_receipt_is_erased_with_its_outcomes(memory, home):
    coder = Coder(make_project(home))
    coder.report("./check.sh wombat", "", 1)
    coder.report("./deploy.sh quokka", "", 1)
    memory.index.catch_up()
    assert memory.forget(coder.receipt)["erased"] == [coder.receipt]
    assert traces(memory) == ["wombat"]


def test_a_memory_whose_successor_was_erased_can_be_superseded_again(memory, refused):
    first = memory.remember("first")["id"]
    second = memory.remember("second", supersedes=first)["id"]
    memory.forget(memory.remember("third", supersedes=second)["id"])
    refusal = refused("already_superseded", memory.remember, "fourth", supersedes=first)
    assert refusal.details["current"] == second
    fourth = memory.remember("fourth", supersedes=second)["id"]
    assert memory.recall(second)["memories"][0]["superseded_by"] == fourth


def test_what_remains_is_named_and_a_later_cascade_still_reaches_it(memory, run):
    old = memory.remember("quokka 1", key="pet")["id"]
    new = memory.remember("quokka 2", key="pet", replace=True)["id"]
    assert memory.forget(old, dry_run=True)["remaining"] == []  # a later version is no copy
    assert (
        f"{old}  memory: it is an earlier version" in run("strata", "forget", new, "--yes").stdout
    )
    assert memory.forget(new, cascade=True)["erased"] == [old]
    assert traces(memory) == []


def test_past_secrets_are_listed_masked_and_erased_by_the_owner(memory, run):
    assert "No record" in run("strata", "forget", "--secrets").stdout
    token = "ghp_" + "a1B2" * 9
    note = {
        "text": f"Use {token}.",
        "kind": "fact",
        "scope": "user",
        "author": memory.author.to_json(),
    }
    *leaks, _ = memory.ledger.append(
        Record("pass", "curl", {"command": "curl -su admin:quokka77 https://example.com"}),
        Record("memory", "Use", note),
        Record("pass", "ls", {"command": "ls wombat"}),
    )
    listed = run("strata", "forget", "--secrets", "--dry-run").stdout
    assert (
        all(leak.id in listed for leak in leaks) and "quokka" not in listed and token not in listed
    )
    assert run("strata", "forget", "--secrets", "--yes").returncode != 0
    assert at_terminal("forget", "--secrets", typed="n\n").returncode != 0
    assert traces(memory) == ["quokka", "wombat"]
    done = json.loads(at_terminal("forget", "--secrets", "--json", typed="y\n").stdout)
    assert (done["erased"], traces(memory)) == ([leak.id for leak in leaks], ["wombat"])
