import subprocess
import sys
from pathlib import Path

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.effects import Run
from operator_gate.effects.files import Delete, Write
from operator_gate.judge import judge
from operator_gate.reading import builtins, commands
from operator_gate.world import World

CWD = "/home/dev/shop"


def verdict_on(command):
    return judge(ToolCall(Shell(command), CWD), World.replayed(CWD, "/home/dev"))


def steps(command, kind):
    return [step for step in verdict_on(command).steps if isinstance(step.effect, kind)]


def test_a_step_says_what_it_was_seen_through():
    [step] = steps("""ssh host 'sudo sh -c "rm  -r /srv"'""", Delete)
    assert (step.source, step.place) == ("rm  -r /srv", "remote")
    assert step.via == ("ssh host", "sudo", "sh -c")


def test_a_run_names_its_folder_and_script():
    run = steps("cd sub && python3.12 a.py x", Run)[-1].effect
    assert run == Run(("python", "a.py", "x"), f"{CWD}/sub/a.py", False, f"{CWD}/sub")


def test_a_redirect_writes_what_its_command_prints():
    [step] = steps("{ echo a; echo b >&2; printf c; } >> log 2>/dev/null", Write)
    assert step.effect == Write(f"{CWD}/log", "append", "a\nc")


def test_a_command_that_is_the_same_on_every_branch_is_reported_once():
    assert len(steps("ask && a=1; ask && b=1; rm x", Delete)) == 1


@pytest.mark.parametrize(
    ("looks", "changes"),
    [
        ("cd src && ls -la | head 2>/dev/null", "ls > list"),
        ("sudo env A=1 sh -c 'cat a'", "sudo env A=1 sh -c 'tool a'"),
        ("/bin/ls", "./ls"),
        ("sort a | uniq -c", "sort -o b a"),
        ("for f in a b; do wc -l $f; done", "for f in a b; do $(cat $f); done"),
        ("gofmt -l .", "gofmt -w ."),
        ("rg -n a", "rg --pre tool a"),
        ("bash -n a.sh", "bash a.sh"),
        ("yq .a b.yml", "yq -i .a=1 b.yml"),
    ],
)
def test_only_what_changes_nothing_is_read_only(looks, changes):
    assert verdict_on(looks).read_only
    assert not verdict_on(changes).read_only


def test_every_builtin_is_listed_for_dispatch():
    assert set(builtins.BUILTINS) == commands._BUILTINS | {"printf"}


def test_an_ordinary_command_loads_no_language_and_no_rare_syntax():
    script = (
        "import sys; from tests.fuzz.shell import check; check(b'ls -la | head 2>&1');"
        "print(*sys.modules)"
    )
    root = Path(__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert "operator_gate.programs.text.viewers" in loaded
    rare = ("languages", "compound", "control", "builtins", "parameters", "patterns", "filters")
    assert [name for name in loaded if name.startswith("operator_") and name.endswith(rare)] == []
