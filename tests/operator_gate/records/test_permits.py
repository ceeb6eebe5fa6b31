import json
import subprocess

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.gate import guard
from operator_gate.records.binding import bind, binding_key
from operator_gate.records.permits import LIFETIME, permit_from
from strata.ledger import Ledger
from strata.record import Entry, Link, Position, Record
from tests.support.agent import HOOK, ask, at_terminal, make_project, payload, permit, receipt_in

PUSH = "git push --force origin main"


@pytest.fixture
def project(home):
    return make_project(home)


def states(run):
    items = json.loads(run("strata", "precedent", "--json").stdout)["items"]
    return [(item["verdict"], item["permit_state"]) for item in items]


def test_a_permit_covers_one_run_of_the_same_call(project, run):
    shown = permit(ask(project, PUSH, description="Push it", timeout=5))
    assert PUSH in shown.stderr
    assert "OP-004" in shown.stderr
    assert ask(project, PUSH + " --tags").returncode == 2
    assert ask(project, PUSH, run_in_background=True).returncode == 2
    assert ask(project.parent, PUSH).returncode == 2
    assert ask(project, PUSH, description="Try again").returncode == 0
    assert ask(project, PUSH).returncode == 2
    assert states(run)[:2] == [("stop", None), ("permitted", "spent")]
    assert states(run)[-1] == ("stop", "spent")


def test_of_eight_racers_exactly_one_runs(project, run):
    permit(ask(project, PUSH))
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    racers = [subprocess.Popen(HOOK, **pipes) for _ in range(8)]
    for racer in racers:
        racer.stdin.write(payload(project, PUSH))
    for racer in racers:
        racer.stdin.close()
    assert sorted(racer.wait() for racer in racers) == [0] + [2] * 7
    assert run("strata-verify").returncode == 0


def test_repeat_firings_of_one_call_share_the_spend(project):
    permit(ask(project, PUSH))
    assert [ask(project, PUSH, call_id=name).returncode for name in "aab"] == [0, 0, 2]
    assert ask(project, PUSH + " --tags", call_id="a").returncode == 2


def test_a_permit_does_not_cover_work_that_the_owner_was_not_shown(project):
    (project / "notes").mkdir()
    (project / "notes/old.md").write_text("shown")
    permit(ask(project, "rm -rf notes"))
    (project / "notes/new.md").write_text("not shown")
    assert ask(project, "rm -rf notes").returncode == 2


def test_only_the_exact_words_at_a_terminal_permit(project, run):
    receipt = receipt_in(ask(project, PUSH))
    piped = run("strata", "allow", receipt, "--json", stdin="ALLOW ONCE\n")
    assert json.loads(piped.stdout)["error"] == "needs_terminal"
    assert at_terminal("allow", receipt, typed="yes\n").returncode == 1
    assert ask(project, PUSH).returncode == 2


@pytest.mark.parametrize(
    "command", [f"strata remember quokka; {PUSH}", f"sh -c 'strata remember quokka; {PUSH}'"]
)
def test_the_owner_sees_the_stopped_command_beside_a_withheld_memory(project, command):
    shown = permit(ask(project, command)).stderr
    assert f"strata remember [withheld]; {PUSH}" in shown
    assert ("Part of this call" in shown, "quokka" in shown) == (True, False)


def test_a_stopped_command_that_uses_memory_itself_stays_withheld(project):
    shown = permit(ask(project, 'npm publish --tag "$(strata recall quokka)"')).stderr
    assert ("npm [withheld]" in shown, "quokka" in shown) == (True, False)


def test_the_owner_picks_from_the_waiting_stops_and_can_revoke(project, run):
    older = receipt_in(ask(project, PUSH))
    ask(project, "npm publish")
    assert at_terminal("allow", typed="2\nALLOW ONCE\n").returncode == 0
    assert states(run) == [("stop", None), ("stop", "open")]
    assert run("strata", "allow", older[:8], "--revoke").returncode == 0
    assert states(run) == [("stop", None), ("stop", "revoked")]
    assert ask(project, PUSH).returncode == 2
    assert run("strata", "allow", "--revoke").returncode == 1


@pytest.mark.parametrize("command", ["strata mode shadow", "rm -rf ~/.strata"])
def test_the_gate_and_its_store_have_no_permit(project, command):
    stopped = ask(project, command)
    assert "strata allow" not in stopped.stderr
    refused = at_terminal("allow", receipt_in(stopped), typed="ALLOW ONCE\n")
    assert (refused.returncode, "has no permit" in refused.stderr) == (1, True)


def test_a_stop_confirms_a_guess_at_its_call_only_with_the_stores_key(project):
    call, ledger = ToolCall(Shell("PGPASSWORD=swordfish dropdb shop"), str(project)), Ledger()
    guard(call, ledger)
    (stop,) = ledger.entries(["stop"])
    kept = stop.record.data["binding"]
    assert bind(call, (), binding_key(ledger), kept["salt"])["call"] == kept["call"]
    assert bind(call, (), bytes(32), kept["salt"])["call"] != kept["call"]


def entry(seq, kind, about=None):
    links = (Link("permit", about),) if about else ()
    return Entry(f"id{seq}", "", seq, 1000, Position(0, 0), Record(kind, "", {}, links=links))


@pytest.mark.parametrize(
    ("others", "moment", "state"),
    [
        ([], 1000, "open"),
        ([], 1000 + LIFETIME - 1, "open"),
        ([], 1000 + LIFETIME, "expired"),
        ([], 999, "void"),
        ([entry(6, "recovery")], 1001, "void"),
        ([entry(4, "recovery")], 1001, "open"),
        ([entry(6, "spend", "id5"), entry(7, "recovery")], 1001, "spent"),
        ([entry(6, "spend", "id2")], 1001, "open"),
        ([entry(6, "revoke", "id5")], 1001, "revoked"),
    ],
)
def test_permit_states(others, moment, state):
    assert permit_from(entry(5, "permit"), others, moment).state == state
