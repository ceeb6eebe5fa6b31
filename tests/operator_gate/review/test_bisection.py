"""Real checks, run again on states that real calls left."""

import json
import math
import os
import shutil
import signal
import subprocess
import sys
from functools import partial

import pytest

from operator_gate.review.bisection import Dialogue
from operator_gate.review.bisection.recorded_command import without
from operator_gate.review.walking import bisected_walk, causal_walk
from strata.memory import Memory
from tests.support.agent import at_terminal
from tests.support.coder import BIN, Coder, HookedCoder, commit, git
from tests.support.worker import Worker

slow = pytest.mark.slow
# It speaks as go test does, and starts far sooner than any real runner.
CHECK = """. ./price.sh; . ./tax.sh
[ $((PRICE + TAX)) = 12 ] && exit 0
echo '--- FAIL: TestTotal'; exit 1
"""


@pytest.fixture
def coder(shop):
    for name, text in {"check.sh": CHECK, "price.sh": "PRICE=10\n", "tax.sh": "TAX=2\n"}.items():
        (shop / name).write_text(text)
    commit(shop, "Add the check")
    return Coder(shop)


@pytest.fixture
def prove(index, shop):
    def start(test="TestTotal", command=None, **dialogue):
        return bisected_walk(index, test, shop, command=command, dialogue=Dialogue(**dialogue))

    return start


def break_between_runs(coder, command="sh check.sh"):
    assert coder.run(command).record.data["success"]
    coder.write("notes.txt")
    coder.write("tax.sh", "TAX=3\n")
    culprit = coder.receipt
    coder.write("price.sh", "PRICE=10 # net\n")
    assert not coder.run(command).record.data["success"]
    return culprit


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in found}


def test_it_names_the_call_changes_nothing_and_later_walks_use_the_proof(coder, shop, index, prove):
    culprit, before = break_between_runs(coder), files_in(shop)
    found = prove()
    assert (found["proven"]["receipt"], found["proven"]["paths"]) == (culprit, ["tax.sh"])
    assert found["runs"] <= math.log2(3) + 4 and found["unprovenBecause"] is None
    assert files_in(shop) == before

    coder.run("sh check.sh")
    first, *others = causal_walk(index, "TestTotal", shop)["causes"]
    assert culprit in first["receipts"] and not first["hypothesis"]
    assert others and all(cause["hypothesis"] for cause in others)


@slow
def test_a_proof_is_not_held_against_a_later_failure(coder, shop, index, prove):
    break_between_runs(coder)
    assert prove()["proven"]
    coder.write("tax.sh", "TAX=2\n")
    coder.run("sh check.sh")
    coder.write("price.sh", "PRICE=9\n")
    coder.run("sh check.sh")
    assert all(cause["hypothesis"] for cause in causal_walk(index, "TestTotal", shop)["causes"])


@slow
def test_backfill_raises_what_was_known_of_the_proven_file(coder, shop, prove):
    memory = Memory(cwd=shop)
    known = memory.remember("The tax is set by law.", entities="file:tax.sh")["id"]
    memory.remember("Prices are net.", entities="file:price.sh")
    break_between_runs(coder)
    prove()
    saved = memory.remember("The total broke.", kind="failure", caused_by=coder.receipt)
    assert [change["memory"] for change in saved["backfill"]["changes"]] == [known]


@slow
def test_it_goes_on_to_the_file_that_a_program_wrote(coder, shop, prove):
    (shop / "make.sh").write_text("for f in a b c z; do date > $f.txt; done; echo TAX=$1 > tax.sh")
    coder.run("sh check.sh")
    coder.run('sh -c "$(cat make.sh)" - 5')
    culprit = coder.receipt
    coder.run("sh check.sh")
    proven = prove()["proven"]
    assert (proven["receipt"], proven["paths"]) == (culprit, ["tax.sh"])


@slow
def test_files_that_only_work_together_are_not_parted(coder, prove):
    coder.run("sh check.sh")
    coder.run("echo PRICE=5 > price.sh; echo TAX=8 > tax.sh")
    coder.run("sh check.sh")
    assert prove()["proven"]["paths"] == ["price.sh", "tax.sh"]


@slow
def test_an_edit_by_the_owner_is_no_calls(coder, shop, index, prove):
    coder.run("sh check.sh")
    coder.write("notes.txt")
    (shop / "tax.sh").write_text("TAX=4\n")
    coder.write("more.txt")
    coder.run("sh check.sh")
    assert "outside" in [cause["kind"] for cause in causal_walk(index, "TestTotal", shop)["causes"]]
    found = prove()
    assert [found["proven"][key] for key in ("by", "receipt", "paths")] == [
        "outside",
        None,
        ["tax.sh"],
    ]
    assert found["causes"][0]["kind"] == "outside"


@slow
@pytest.mark.parametrize("by_agent", [True, False])
def test_one_commit_of_several_is_named(coder, shop, prove, by_agent):
    git(shop, "switch", "-c", "theirs")
    commit(shop, "One", "a.txt")
    (shop / "tax.sh").write_text("TAX=4\n")
    guilty = commit(shop, "Two", "b.txt")
    commit(shop, "Three", "c.txt")
    git(shop, "switch", "main")
    coder.run("sh check.sh")
    coder.run("git merge theirs") if by_agent else git(shop, "merge", "theirs")
    merged = coder.receipt if by_agent else None
    coder.run("sh check.sh")
    proven = prove()["proven"]
    assert (proven["commit"], proven["receipt"], proven["paths"]) == (guilty, merged, ["tax.sh"])


@slow
@pytest.mark.parametrize("padding", range(4))
def test_a_fault_that_was_fixed_again_is_not_blamed(coder, prove, padding):
    coder.run("sh check.sh")
    coder.write("tax.sh", "TAX=3\n")
    for number in range(padding):
        coder.write(f"{number}.txt")
    coder.write("tax.sh", "TAX=$((1 + 1))\n")
    coder.write("price.sh", "PRICE=11\n")
    culprit = coder.receipt
    coder.run("sh check.sh")
    assert prove()["proven"]["receipt"] == culprit


@slow
def test_states_that_fail_in_another_way_are_passed_over(coder, prove):
    coder.run("sh check.sh")
    for text in ("PRICE=(\n", "PRICE=((\n", "PRICE=10\n\n"):
        coder.write("price.sh", text)
    coder.write("tax.sh", "TAX=3\n")
    culprit = coder.receipt
    coder.run("sh check.sh")
    assert prove()["proven"]["receipt"] == culprit


@slow
def test_of_two_calls_that_overlap_neither_is_blamed_for_a_change_that_is_uncertain(
    coder, shop, prove
):
    coder.run("sh check.sh")
    ends = [Worker(shop, name).start("mytool")[1] for name in ("one", "two")]
    (shop / "tax.sh").write_text("TAX=3\n")
    receipts = [end().receipt for end in ends]
    coder.run("sh check.sh")
    found = prove()
    assert found["proven"] is None and all(
        r in found["unprovenBecause"] for r in ("tax.sh", *receipts)
    )


@slow
def test_a_project_without_git(coder, shop, prove):
    shutil.rmtree(shop / ".git")
    culprit = break_between_runs(coder)
    assert prove()["proven"]["receipt"] == culprit


@slow
def test_a_command_that_names_the_project_runs_in_the_copy(coder, shop, prove):
    culprit = break_between_runs(coder, f"cd {shop} && sh ~/shop/check.sh | tail -5")
    assert prove()["proven"]["receipt"] == culprit


@slow
@pytest.mark.parametrize(("changes", "files"), [(1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (2, 3)])
def test_a_test_that_fails_by_turns_proves_nothing(coder, shop, prove, tmp_path, changes, files):
    turn = tmp_path / "turn"
    flaky = f"rmdir {turn} 2>/dev/null || {{ mkdir {turn}; exit 0; }}\n"
    flaky += "echo '--- FAIL: TestTotal'; exit 1"
    (shop / "check.sh").write_text(flaky)
    coder.report("sh check.sh")
    for number in range(changes):
        coder.run(f"touch {number}-{{1..{files}}}.txt")
    coder.report("sh check.sh", "--- FAIL: TestTotal", 1)
    found = prove()
    assert found["proven"] is None and "flaky" in found["unprovenBecause"]


@slow
def test_a_service_that_has_gone_proves_nothing(coder, shop, prove, tmp_path):
    (shop / "check.sh").write_text(f"ls {tmp_path}/service || exit 7\n{CHECK}")
    (tmp_path / "service").touch()
    break_between_runs(coder)
    (tmp_path / "service").unlink()
    found = prove()
    assert (found["proven"], found["runs"]) == (None, 1) and "exit 7" in found["unprovenBecause"]


@slow
def test_precious_files_go_in_only_with_the_owners_consent(coder, shop):
    (shop / ".env").write_text("KEY=1\n")
    (shop / "check.sh").write_text(f"[ -f .env ] || exit 3\n{CHECK}")
    culprit, asked = break_between_runs(coder), ("causal-walk", "TestTotal", "--bisect", "--json")
    for options, typed in ((["--yes"], "y\ny\n"), ([], "y\nn\n")):
        found = json.loads(at_terminal(*asked, *options, typed=typed, cwd=shop).stdout)
        assert found["proven"] is None and ".env" in found["unprovenBecause"]
    assert (
        json.loads(at_terminal(*asked, typed="y\ny\n", cwd=shop).stdout)["proven"]["receipt"]
        == culprit
    )


@slow
def test_a_masked_command_is_not_run_again(coder, prove):
    culprit = break_between_runs(coder, f"GITHUB_TOKEN=ghp_{'a1B2' * 9} sh check.sh")
    refused = prove()
    assert (refused["runs"], refused["proven"]) == (0, None) and "--command" in refused[
        "unprovenBecause"
    ]
    assert prove(command="sh check.sh")["proven"]["receipt"] == culprit


@slow
@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("git clean -fd && sh check.sh", "The gate stops"),
        ("false && pip install . ; sh check.sh", "installs packages"),
        ("touch ~/link/made; sh check.sh", "not in the copy"),
    ],
)
def test_a_command_that_would_do_harm_never_runs(coder, shop, home, prove, command, why):
    (shop / "mine.txt").write_text("the only copy\n")
    (home / "link").symlink_to(shop)
    break_between_runs(coder)
    found = prove(command=command)
    assert found["runs"] == 0 and why in found["unprovenBecause"]


@slow
@pytest.mark.parametrize(
    ("command", "rerun"),
    [
        ("sed -i.bak s/2/3/ tax.sh && sh check.sh 2>&1 | tail", "sh check.sh 2>&1 | tail"),
        (
            "sh <<'END'\necho TAX=3 > tax.sh\nEND\nexport A=1; sh check.sh",
            "export A=1; sh check.sh",
        ),
        ("echo TAX=3 | tee tax.sh && git add . && git commit -m Tax && sh check.sh", "sh check.sh"),
        (
            "echo TAX=3 > tax.sh; sh check.sh > log || cat log; git log",
            "sh check.sh > log || cat log",
        ),
    ],
)
def test_of_a_call_that_edits_and_checks_only_the_check_runs_again(coder, prove, command, rerun):
    coder.run("sh check.sh")
    coder.write("notes.txt")
    coder.run(command)
    plans = []
    proven = prove(confirm=plans.append)["proven"]
    assert (plans[0].command, proven["receipt"]) == (rerun, coder.receipt)


@pytest.mark.parametrize("rest", ["for a in b; do check; done", "check <<END\nEND", "(check)"])
def test_a_command_that_cannot_be_written_out_again_is_not_cut(rest):
    assert without(f"edit; {rest}", {"edit"}, {"check"}) is None


@slow
def test_links_lead_into_the_copy_and_never_back_to_the_project(coder, shop, prove):
    (shop.parent / "beside.txt").write_text("\n")
    (shop / "by-full-path").symlink_to(shop / "price.sh")
    (shop / "outward").symlink_to("../beside.txt")
    culprit, before = break_between_runs(coder), files_in(shop)
    found = prove(command="touch -c by-full-path; cat outward && sh check.sh")
    assert found["proven"]["receipt"] == culprit and files_in(shop) == before


@slow
@pytest.mark.skipif(os.name == "nt", reason="it sends Unix signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_an_ended_bisection_leaves_no_check_running_and_no_copy(coder, shop, tmp_path, name):
    break_between_runs(coder)
    os.mkfifo(started := tmp_path / "started")
    check = f"echo $$ $PWD > {started}; exec sleep 60"
    command = [BIN / "strata", "causal-walk", "TestTotal", "--bisect", "-y", "--command", check]
    number = signal.Signals[name]
    heeded = partial(signal.signal, number, signal.SIG_DFL)  # which it is not under nohup
    with subprocess.Popen(command, cwd=shop, preexec_fn=heeded) as bisection:
        pid, copy = started.read_text().split(maxsplit=1)
        bisection.send_signal(number)
    assert not os.path.exists(copy.strip())
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


def test_a_start_that_is_no_failure_proves_nothing(coder, prove):
    coder.write("tax.sh")
    assert "Give a failing test" in prove("tax.sh")["unprovenBecause"]


@slow
def test_with_no_recorded_pass_it_starts_where_the_session_did(coder, prove):
    coder.write("tax.sh", "TAX=3\n")
    culprit = coder.receipt
    coder.write("notes.txt")
    coder.run("sh check.sh")
    assert prove()["proven"]["receipt"] == culprit


@slow
def test_an_editable_install_in_a_venv_through_the_real_hooks(shop, run):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", shop / ".venv"], check=True)
    (packages,) = (shop / ".venv/lib").glob("*/site-packages")
    (packages / "__editable__.shop.pth").write_text(f"{shop}/src\n")
    coder, check = HookedCoder(shop), ".venv/bin/python -m unittest test_cart"
    coder.write("src/cart.py", "TOTAL = 3\n")
    case = (
        "class T(unittest.TestCase):\n    def test_total(self):\n        assert cart.TOTAL == 3\n"
    )
    coder.write("test_cart.py", f"import unittest, cart\n{case}")
    assert coder.run(check).exit_code == 0
    coder.write("src/cart.py", "TOTAL = 4\n")
    coder.write("README.md")
    assert coder.run(check).exit_code == 1
    before, asked = files_in(shop), ("strata", "causal-walk", "test_total", "--bisect")

    unasked = run(*asked, cwd=shop)
    assert unasked.returncode == 1 and check in unasked.stderr and "Run 1" not in unasked.stderr
    done = run(*asked, "--yes", cwd=shop)
    assert "Run 2" in done.stderr and "Proven" in done.stdout and "  src/cart.py\n" in done.stdout
    assert files_in(shop) == before


@slow
@pytest.mark.skipif(not shutil.which("npm"), reason="needs Node.js")
def test_node_modules_with_a_package_of_the_workspace(shop, prove):
    files = {
        ".gitignore": "node_modules\n",
        "package.json": '{"scripts": {"test": "node --test"}}',
        "node_modules/one/index.js": "module.exports = 1",
        "packages/cart/index.js": "module.exports = 2",
        "cart.test.js": 'require("node:test")("adds up", () => '
        'require("assert").equal(require("one") + require("@shop/cart"), 3))',
    }
    for name, text in files.items():
        (shop / name).parent.mkdir(parents=True, exist_ok=True)
        (shop / name).write_text(text)
    (shop / "node_modules/@shop").mkdir()
    os.symlink("../../packages/cart", shop / "node_modules/@shop/cart")
    coder = Coder(shop)
    coder.run("npm test")
    coder.write("packages/cart/index.js", "module.exports = 5")
    culprit = coder.receipt
    coder.write("README.md")
    coder.run("npm test")
    assert prove("adds up")["proven"]["receipt"] == culprit
