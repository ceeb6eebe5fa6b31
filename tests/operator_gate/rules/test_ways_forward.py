"""A command that a stop message offers must itself pass the gate, and must lead somewhere."""

import re

import pytest

from operator_gate.evaluation.corpus import load_cases, shipped_files, staged
from tests.conftest import BIN
from tests.support.trees import repository, sh, verdict, write


def offered(finding):
    return re.findall(r"`([^`]+)`", finding.advice)


@pytest.mark.slow
def test_every_offered_command_passes():
    files = [file for file in shipped_files() if file.stem in ("core", "git", "loss")]
    cases = [case for case in load_cases(files) if case["expect"] == "stop" and "command" in case]
    tried = set()
    with staged() as home:
        for case in cases:
            stops = (f for f in verdict(home / case["cwd"], case["command"]).findings if f.stops)
            tried |= {(case["cwd"], way) for finding in stops for way in offered(finding)}
        stopped = [pair for pair in tried if verdict(home / pair[0], pair[1]).verdict == "stop"]
    assert len(tried) > 20
    assert stopped == []


@pytest.mark.parametrize(
    "command",
    [
        "git reset --hard",
        "git checkout -- src",
        "cd src && git restore app.py",
        "git clean -fd",
        "git clean -fdx",
        "git stash drop",
        "rm -rf 'my notes'",
        "rm -rf data",
        "echo A=2 > .env",
    ],
)
def test_after_the_way_forward_the_same_call_passes(home, command):
    project = repository(home / "shop")
    sh(project, "echo stashed > src/app.py; git stash")
    write(project, {"src/app.py": "x", "my notes/a": "x", ".env": "A=1", "data/b.db": "x"})
    (way,) = offered(verdict(project, command).findings[0])
    assert verdict(project, way).verdict == "pass"
    assert verdict(project, f"{way} && {command}").verdict == "pass"
    sh(project, f"PATH={BIN}:$PATH; {way}")
    assert verdict(project, command).verdict == "pass"
