"""The public classes, used as a program would use them."""

import json

import pytest

from operator_gate import Gate, WriteFile
from strata import Memory, Store, StrataError, verify
from strata_hooks import Hosts
from tests.support.agent import make_project


def test_a_stop_is_permitted_once_and_its_loss_undone(home):
    project = make_project(home)
    (project / "app.py").write_text("PORT = 2\n")
    with Gate() as gate:
        stop = gate.guard("git reset --hard", cwd=project)
        gate.allow(stop.receipt)
        assert gate.revoke(stop.receipt)["revoked"]
        assert gate.guard("git reset --hard", cwd=project).stop
        gate.allow(stop.receipt)
        ran, again = (gate.guard("git reset --hard", cwd=project) for _ in range(2))
        assert (stop.stop, ran.stop, again.stop) == (True, False, True)
        gate.trash("app.py", cwd=project)
        gate.undo(ran.receipt, cwd=project, overwrite=True)
    assert (project / "app.py").read_text() == "PORT = 2\n"
    assert Store().causal_walk(ran.receipt)["causes"]


def test_methods_answer_as_their_commands_do(home, run):
    project, gate = make_project(home), Gate()
    gate.set_mode("shadow")
    receipt = gate.guard(WriteFile(str(home / ".zshrc"), "x")).receipt
    Hosts().init(["claude"], guard=True)
    answers = {
        ("check", "rm -rf ~"): gate.check("rm -rf ~", cwd=project),
        ("rules", "011"): gate.rules("011"),
        ("mode",): gate.mode(),
        ("precedent",): gate.precedent(),
        ("config",): gate.config(cwd=project),
        ("laws",): gate.laws(cwd=project),
        ("receipt", receipt): Store().receipt(receipt),
        ("repair",): Store().repair(),
        ("replay",): Hosts().replay(),
        ("doctor",): Hosts().doctor(cwd=project),
    }
    for command, answer in answers.items():
        printed = run("strata", *command, "--json", cwd=project).stdout
        assert json.loads(printed) == json.loads(json.dumps(answer)), command
    assert Hosts().uninstall()["ok"]
    assert not (home / ".claude/settings.json").exists()


def test_a_store_elsewhere_is_backed_up_and_restored(home):
    path, project = home / "other", make_project(home)
    Memory(path).remember("Kept", tags=["kept"])
    with Store(path) as store:
        assert store.gather(repo=project)["recorded"]
        store.rotate_key()
        store.backup(home / "copy.tar")
        Memory(path).remember("Later", tags=["kept"])
        store.restore(home / "copy.tar")
    assert Memory(path).recall("kept")["total"] == 1
    assert verify(path)["verdict"] == "intact"
    assert not (home / ".strata").exists()


def test_wrong_arguments_are_refused_by_name():
    with pytest.raises(StrataError, match="list is not a call"):
        Gate().guard(["rm", "-rf", "/"])
    with pytest.raises(StrataError, match="list of hosts from"):
        Hosts().init("claude")


@pytest.mark.parametrize(
    "code",
    [
        "from operator_gate import Gate; Gate().allow('3f9a1c2e')",
        "import operator_gate as o; g = o.Gate(); g.set_mode('shadow')",
        "from strata import Store\nwith Store() as s: s.restore('old.tar')",
        "from strata_hooks import Hosts; Hosts().uninstall()",
    ],
)
def test_an_agent_cannot_use_the_owners_methods(code):
    assert Gate().check(f'python3 -c "{code}"')["findings"][0]["rule"] == "OP-000"
