"""The reader works out the text that the real filters print. These scripts only print."""

import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from operator_gate.call import Shell, ToolCall
from operator_gate.effects import Run
from operator_gate.judge import judge
from operator_gate.reading import read
from operator_gate.values import UNKNOWN
from operator_gate.world import World

LISTING = "?? notes/a.md\n M src/b10.py\n?? b9.log\n10 x:y:z\n9 x:y\n"
PIPELINES = r"""
sed 's/^...//' list
sed -n 's/^?? //p' list
sed -E -e 's|([a-z]+)/(.*)|\2 in \1|' -e '$d' list
sed 's/[[:space:]]/_/g; 2,3d' list
sed -n '/src/,/log/p' list
sed '/\.md$/!d;s/.*/rm "&"/' list
sed 's/[^/]*$//;2q' list
sed 's/\(x\):\(y\)/\2\1/' list
awk '{print $2}' list
awk '$1 == "??" && $2 !~ /log$/ {print "rm", $NF}' list
awk -F: 'NF > 1 {print $(NF-1)}' list
awk 'NR>3 || /src/' list
awk '$1 == 9 {next} {print substr($0, 4)}' list
awk -v d=old/ '{ if ($1 == "M") print d $2; else print NR }' list
awk 'BEGIN {FS="/"; OFS="-"} NF == 2 {$1 = ""; print} END {print NR}' list
awk '{sub(/\.[a-z]+$/, "", $2); printf "%s;%s\n", $2, $1}' list
grep -w -e x -e M list
grep -F '??' list | sort -V
sort -n list | tail -2
tr '\n' '\0' < list | grep -z x | sort -z | tr '\0' '\n'
grep -rl notes . | sort
grep -rL notes --include='*.py' src
grep -l VALUE src/*
find src -type f -printf '%f %s %h %P\n' | sort
find . -type f -size +20c
find . -regex '.*/a.*' -exec grep -q VALUE {} \; -print
find src -name '[^a].[[:lower:]]y'
tr -d '[:space:][:digit:]' < list
cut -d: -f2- list
ls -S src
ls -r src
""".strip().split("\n")


@pytest.fixture
def project(home):
    folder = home.resolve() / "shop"
    (folder / "src").mkdir(parents=True)
    for name, text in {"list": LISTING, "src/a.py": "VALUE\n", "src/b.py": "# my notes\n"}.items():
        (folder / name).write_text(text)
    return folder


def worked_out(pipeline, project):
    steps = []
    call = ToolCall(Shell(f'show "$({pipeline})"'), str(project))
    read(call, World.live(str(project)), steps.append)
    return [step.effect for step in steps if isinstance(step.effect, Run)][-1].argv[1]


@pytest.mark.skipif(sys.platform != "linux", reason="compares with the GNU programs")
@pytest.mark.parametrize("pipeline", PIPELINES)
def test_the_text_is_what_the_real_programs_print(pipeline, project):
    env = {"PATH": os.environ["PATH"], "LC_ALL": "C"}
    real = subprocess.run(pipeline, shell=True, cwd=project, env=env, capture_output=True)
    assert real.stdout
    assert worked_out(pipeline, project) == real.stdout.decode().rstrip("\n")


@pytest.mark.parametrize(
    "pipeline",
    [
        "sed 'N;P' list",
        "sed 's/a/\\U&/' list",
        "awk '!seen[$0]++' list",
        "awk '{print $1 * 2}' list",
    ],
)
def test_a_script_that_is_not_understood_prints_what_is_unknown(pipeline, project):
    assert worked_out(pipeline, project) == UNKNOWN


PIECES = [*'{}()$1,;/\\"sdp!=[]*-&a ', "NF", "print", "printf", "sub", "if"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(["sed", "awk"]), st.lists(st.sampled_from(PIECES), max_size=12))
def test_no_script_makes_the_gate_fail(program, pieces):
    command = f"x=$(echo 'a b' | {program} '{''.join(pieces)}')"
    world = World.replayed("/home/dev/shop", "/home/dev")
    assert judge(ToolCall(Shell(command), world.cwd), world).verdict != "stop"


@pytest.mark.parametrize(
    ("command", "read_only"),
    [("go env GOPATH", True), ("go list -u -m all", True), ("go env -w A=1", False)],
)
def test_go_only_looks_when_it_is_asked_something(command, read_only, project):
    steps = []
    read(ToolCall(Shell(command), str(project)), World.live(str(project)), steps.append)
    assert steps[-1].effect.read_only is read_only


def test_thousands_of_exports_keep_their_values(project):
    exports = "".join(f"export V{number}={number}; " for number in range(2000))
    assert worked_out(exports + "V7=new; printenv V3 V7 V1999", project) == "3\nnew\n1999"
