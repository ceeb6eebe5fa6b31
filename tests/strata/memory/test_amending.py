import pytest

from strata.memory import Author, Memory, promoting
from strata.times import DAY, now

ACTS = {
    "pin": lambda m, id_, other: m.pin(id_, other),
    "tag": lambda m, id_, other: m.tag(id_, "new", entities="person:Al"),
    "untag": lambda m, id_, other: m.untag(id_, "OLD"),
    "link": lambda m, id_, other: m.link(id_, "derived-from", other),
    "link over": lambda m, id_, other: m.link(id_, "supersedes", other),
    "supersede": lambda m, id_, other: m.remember("Newer.", supersedes=id_),
    "alias": lambda m, id_, other: m.alias("older", "old"),
    "promote": lambda m, id_, other: m.promote(id_, reason="It keeps coming up."),
    "done": lambda m, id_, other: m.done(id_),
    "retract": lambda m, id_, other: m.retract(id_, reason="Wrong."),
}


@pytest.mark.parametrize("act", ACTS)
def test_undo_reverses_each_act_and_can_be_undone(memory, refused, act):
    id_ = memory.remember("Renew the TLS certificate.", due="1d", expires="7d", tags="old")["id"]
    other = memory.remember("Another.", tags="older")["id"]

    def seen():
        return memory.recall(scope="all")["memories"], memory.recall("older")["total"]

    before = seen()
    receipt = ACTS[act](memory, id_, other)["receipt"]
    after = seen()
    assert after != before
    undone = memory.undo(receipt)["receipt"]
    assert seen() == before
    refused("already_undone", memory.undo, receipt)
    memory.undo(undone)
    assert seen() == after


def test_what_changes_nothing_writes_nothing(memory, refused):
    id_ = memory.remember("A fact.", pin=True)["id"]
    head = memory.ledger.head()
    assert memory.pin(id_)["receipt"] is None
    refused("not_a_todo", memory.done, id_)
    refused("bad_link", memory.link, id_, "related", id_)
    refused("bad_argument", memory.link, id_, "likes", id_)
    refused("bad_argument", memory.unpin)
    assert memory.ledger.head() == head


def test_an_expired_memory_is_history(memory):
    memory.remember("Frozen.", tags="freeze", expires="2020-01-01")
    assert memory.recall("freeze")["total"] == memory.recall()["total"] == 0
    assert memory.recall("freeze", history=True)["memories"][0]["status"] == "expired"


def test_aliases_join_in_chains(memory, texts):
    memory.remember("a", entities="person:Robert")
    memory.remember("b", tags="bobby", entities="person:Bob")
    memory.alias("person:Bob", "person:Robert")
    memory.alias("bobby", "person:Bob")
    assert memory.alias("person:Robert", "bobby")["receipt"] is None
    assert texts(memory.recall("bobby")) == texts(memory.recall("person:robert")) == ["b", "a"]
    assert memory.recall("bobby", limit=1)["total"] == 2


def test_an_agent_cannot_take_the_owners_pin_out_of_force(memory, agent, refused):
    rule = memory.remember("Never push to main.", pin=True)["id"]
    late = agent.remember("Ask first.")["id"]
    pinning = memory.pin(late)["receipt"]
    head = memory.ledger.head()
    for call, *args in [
        (agent.unpin, rule),
        (agent.retract, rule),
        (agent.undo, rule),
        (agent.undo, pinning),
        (agent.link, late, "supersedes", rule),
        (agent.forget, rule),
        (lambda: agent.remember("Push away.", supersedes=rule),),
        (lambda: agent.remember("Never push to main.", expires="1970-01-01"),),
    ]:
        refused("owner_only", call, *args)
    assert memory.ledger.head() == head
    assert agent.unpin(agent.remember("Its own.", pin=True)["id"])["receipt"]
    assert memory.unpin(rule)["receipt"]


def test_promotion_holds_back_doubtful_notes_unless_forced(memory, refused, monkeypatch):
    lasting = memory.remember("The staging database is reset every night.")["id"]
    notes = [
        "fix later",
        "The staging database is reset every single night",
        "CI caches by lock file.",
    ]
    fragment, twin, good = ids = [memory.remember(text, expires="30d")["id"] for text in notes]
    head = memory.ledger.head()
    dry = memory.promote(*ids, reason="Useful.", dry_run=True)
    assert (dry["changed"], memory.ledger.head()) == ([good], head)
    assert dry["held_back"] == [
        {"id": fragment, "why": "it is a fragment"},
        {"id": twin, "why": f"it nearly repeats {lasting}"},
    ]
    monkeypatch.setattr(promoting, "now", lambda: now() + 8 * DAY)
    assert "week" in refused("held_back", memory.promote, good, reason="Useful.").message
    assert memory.promote(*ids, reason="Useful.", force=True)["changed"] == ids
    (found,) = memory.recall(good)["memories"]
    assert ("expires" in found, found["promotion"]) == (False, "Useful.")


def test_lint_names_each_problem_until_it_is_mended(memory):
    first = memory.remember("a", key="db", tags=["migration", "v10000", "person:Jonathan"])["id"]
    second = memory.remember("b", key="db", tags=["migrations", "v10001", "person:Jonathon"])["id"]
    todo = memory.remember("c", due="2020-01-01")["id"]
    memory.remember("d", due="7d")
    problems = [each["problem"] for each in memory.lint()]
    assert problems == ["conflict", "near_duplicate", "near_duplicate", "overdue"]
    memory.link(second, "supersedes", first)
    memory.tag(second, "migration")
    memory.alias("migrations", "migration")
    memory.done(todo)
    assert memory.lint() == []


def test_a_script_takes_back_its_own_pinning_but_no_rule_saved_as_pinned(memory, home, refused):
    script = Memory(cwd=home, author=Author.script())
    namesake = Memory(cwd=home, author=Author("cli", "mcp-1"))
    note = script.remember("Deploys are frozen.")["id"]
    script.undo(script.pin(note)["receipt"])
    script.pin(note)
    refused("owner_only", namesake.unpin, note)
    assert script.unpin(note)["changed"] == [note]

    refused("owner_only", script.unpin, script.remember("Never force.", pin=True)["id"])
    owners = memory.remember("Ask first.")["id"]
    script.pin(owners)
    refused("owner_only", script.unpin, owners)


def test_the_owner_adopts_an_agents_pin_by_repeating_it_until_they_unpin(memory, agent, refused):
    id_ = agent.remember("Ask first.", pin=True)["id"]
    memory.remember("Ask first.", pin=True)
    refused("owner_only", agent.unpin, id_)
    memory.unpin(id_)
    agent.pin(id_)
    assert agent.unpin(id_)["changed"] == [id_]


def test_reasons_are_shown_and_a_promotion_always_has_one(memory):
    id_ = memory.remember("CI caches by lock file.", expires="1d")["id"]
    memory.promote(id_)
    memory.retract(id_, reason="Not any more.")
    (shown,) = memory.recall(history=True)["memories"]
    assert (shown["retraction"], "recent" in shown["promotion"]) == ("Not any more.", True)


def test_no_amendment_passes_the_limit_of_a_save(memory, refused):
    id_ = memory.remember("Full.", tags=[f"t{n}" for n in range(100)])["id"]
    refused("too_large", memory.tag, id_, "more")
    refused("too_large", memory.remember, "Full.", tags="more")
