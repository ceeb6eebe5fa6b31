import subprocess
import sys

import pytest

from operator_gate.call import EditFile, ToolCall
from operator_gate.records.outcomes import CallResult, record_outcome
from strata.index import Index
from strata.ledger import Ledger
from tests.support.agent import make_project, stored_bytes
from tests.support.coder import Coder, commit, git

FAILED = "app.py:1: in f\nFAILED t.py::test_a - boom\n1 failed in 0.1s\n"
PASSED = "2 passed in 0.1s\n"


@pytest.fixture
def coder(home):
    return Coder(make_project(home))


def verdict(entry):
    return next((key for key in ("failure", "passed") if key in entry.record.data), None)


def changes(coder):
    facts = (entry.record.data for entry in coder.entries)
    return [
        (fact["change"], fact["packages"] or fact["files"]) for fact in facts if "change" in fact
    ]


def test_an_outcome_is_linked_to_its_receipt(coder):
    outcome = coder.report("pytest", FAILED, 1).record
    assert outcome.links[0].target in Index(Ledger()).get(coder.receipt).record.handles
    assert (outcome.data["success"], outcome.data["exit_code"]) == (False, 1)
    failure = outcome.data["failure"]
    assert (failure["tests"], failure["frames"]) == (["t.py::test_a"], [["app.py", 1]])


@pytest.mark.parametrize(
    ("command", "output", "exit_code", "expected"),
    [
        ("pytest 2>&1 | tail -3", FAILED, 0, "failure"),
        ("pytest || true", FAILED, 0, "failure"),
        ("pytest; echo done", FAILED, 0, "failure"),
        ("pytest", FAILED, None, "failure"),
        ("pytest", "Segmentation fault", 139, "failure"),
        ("./check.sh", "", 2, "failure"),
        ("pytest | tail -3", PASSED, 0, "passed"),
        ("pytest", PASSED, None, "passed"),
        ("pytest -s", FAILED + PASSED, 0, "passed"),
        ("tsc --noEmit", "", 0, "passed"),
        ("./check.sh", "", 0, "passed"),
        ("pytest | head -1", "collecting", 0, None),
        ("pytest", "", None, None),
        ("cat old.log", FAILED, 0, None),
        ("grep missing app.py", "", 1, None),
    ],
)
def test_a_check_is_judged_by_its_exit_code_unless_that_is_hidden(
    coder, command, output, exit_code, expected
):
    assert verdict(coder.report(command, output, exit_code)) == expected


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("sed -i s/1/2/ app.py", [("write", ["app.py"])]),
        ("mkdir -p src && cd src && echo 1 > a.py", [("write", ["src/a.py"])]),
        ("mv app.py main.py", [("write", ["app.py", "main.py"])]),
        ("git restore app.py", []),  # it was watched, and changed nothing
        ("npm install left-pad@2", [("install", ["left-pad@2"])]),
        ("python -m pip install -U requests", [("install", ["requests"])]),
        ("pytest > run.log", []),
        ("pytest | tee run.log", []),
        ("echo 1 > /dev/null", []),
        ("pip list", []),
    ],
)
def test_changes(coder, command, expected):
    coder.report(command)
    assert changes(coder) == expected


def test_a_restore_that_changes_a_file_is_a_checkout(coder):
    coder.write("app.py", "PORT = 2\n")
    coder.run("git restore app.py")
    assert changes(coder) == [("checkout", ["app.py"])]


def test_an_edit_and_a_check_in_one_call_keep_their_order(coder):
    def editing(command, text, result):
        def act():
            (coder.folder / "app.py").write_text(text)
            return result

        coder.do("Bash", {"command": command}, act)

    editing("sed -i s/1/2/ app.py && pytest", "PORT = 2\n", CallResult(1, output=FAILED))
    assert list(map(verdict, coder.entries)) == [None, "failure"]
    editing("pytest && sed -i s/2/3/ app.py", "PORT = 3\n", CallResult(0, output=PASSED))
    assert list(map(verdict, coder.entries)) == ["passed", None]


def test_a_script_cannot_swallow_a_failure(coder):
    (coder.folder / "ci.sh").write_text("pytest -q || true\n")
    assert verdict(coder.report("sh ci.sh", FAILED, 0)) == "failure"


def test_two_scripts_are_two_checks(coder):
    def check_of(name):
        (coder.folder / name).write_text("import os\nos.system('./helper')\n")
        return coder.report(f"python {name}", "", 1).record.data["failure"]["check"]

    assert check_of("a.py") == check_of("a.py") != check_of("b.py")


def test_a_failed_edit_changed_nothing(coder):
    call = ToolCall(EditFile("app.py", (("7", "8"),)), str(coder.folder), "Edit")
    [entry] = record_outcome(call, CallResult(failed=True), Ledger())
    assert not entry.record.data["success"] and "change" not in entry.record.data


@pytest.mark.usefixtures("each_ref_format")
def test_only_the_commit_that_the_call_made_is_recorded(coder):
    commit(coder.folder, "By hand", GIT_COMMITTER_DATE="2020-01-01T00:00:00Z")
    assert "commits" not in coder.run("git commit -m Nothing").record.data
    coder.write("cart.py")
    outcome = coder.run("git add . && git commit -m 'Add the cart'")
    [recorded] = Index(Ledger()).select(["commit"])
    sha = git(coder.folder, "rev-parse", "HEAD")
    assert outcome.record.data["commits"] == [sha] == [recorded.record.data["sha"]]
    assert recorded.record.data["files"] == ["cart.py"]


def test_no_output_secret_or_memory_is_kept(coder, home):
    token = "ghp_" + "a1" * 18
    coder.report(f"pytest -k {token}", f"unrelated chatter\nFAILED t.py::test_a[{token}]\n", 1)
    coder.report(f"./deploy.sh --token {token}", "", 1)
    coder.report("./deploy.sh --password hunter2hunter2")
    coder.report("strata remember zanzibar --tag quokka")
    coder.report("uv run strata remember zanzibar", "", 1)
    kept = stored_bytes(home)
    assert b"t.py::test_a" in kept
    assert not [
        w for w in (token, "chatter", "hunter2", "zanzibar", "quokka") if w.encode() in kept
    ]


def test_an_ordinary_outcome_opens_no_index_and_starts_no_git(coder):
    script = (
        "import sys\n"
        "from operator_gate.call import Shell, ToolCall\n"
        "from operator_gate.records.outcomes import CallResult, record_outcome\n"
        "from strata.ledger import Ledger\n"
        "record_outcome(ToolCall(Shell('pytest'), sys.argv[1]), CallResult(1), Ledger())\n"
        "print({'sqlite3', 'subprocess', 'dataclasses'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, coder.folder]) == b"set()\n"
