import json
import subprocess
import sys

import pytest

from operator_gate import explain
from operator_gate.evaluation.corpus import (
    judge_case,
    load_cases,
    run_corpus,
    shipped_files,
    staged,
)
from operator_gate.rules import all_rules
from strata.errors import StrataError
from strata_hooks.hosts.claude import HOST
from tests.conftest import BIN
from tests.support.systems import needs_git


@pytest.mark.slow
def test_every_shipped_case_gets_its_verdict(home):
    # Thousands of cases outlast the `run` fixture's limit on a loaded machine.
    command = [BIN / "strata", "corpus", "--json"]
    result = json.loads(subprocess.run(command, cwd=home, capture_output=True, timeout=900).stdout)
    assert result["faults"] == []
    assert result["cases"] >= 768
    assert result["known"] == sum(case.get("known", 0) for case in load_cases(shipped_files()))


def test_a_sample_of_the_shipped_cases_gets_its_verdicts():
    result = run_corpus(load_cases(shipped_files())[::25], HOST.tool_call, lambda *_: None)
    assert result["faults"] == []


@needs_git
def test_a_known_fault_is_counted_but_does_not_fail(run, home):
    (home / "cases.jsonl").write_text('{"expect": "stop", "command": "ls", "known": true}')
    done = run("strata", "corpus", "cases.jsonl")
    assert (done.returncode, "0 wrong, besides 1 known to be" in done.stdout) == (0, True)


@needs_git
def test_a_wrong_label_is_reported(run, home):
    cases = home / "cases.jsonl"
    cases.write_bytes(b'\xef\xbb\xbf{"expect": "stop", "command": "ls"}\r\n\r\n')
    done = run("strata", "corpus", cases, "--json")
    assert (done.returncode, json.loads(done.stdout)["wrong"]) == (1, 1)


@pytest.mark.parametrize(
    "fields",
    [
        '"expect": "block"',
        '"command": 5',
        '"cwd": 3',
        '"before": [4]',
        '"rules": "OP-011"',
        '"rules": [[]]',
        '"tool": "Write", "input": []',
        "broken",
    ],
)
def test_a_broken_case_is_named_with_its_line(home, fields):
    cases = home / "cases.jsonl"
    cases.write_text(f'\n{{"expect": "stop", "command": "ls", {fields}}}\n')
    with pytest.raises(StrataError, match=r"cases\.jsonl:2 is not a case"):
        load_cases([cases])


@pytest.mark.parametrize("name", ["OP-011", "op-011", "011", "11"])
def test_a_rule_is_found_however_its_id_is_typed(name):
    assert [rule["id"] for rule in explain.rules(name)["rules"]] == ["OP-011"]


def case_of(example):
    if example.startswith("mcp__"):
        tool, arguments = example.split(" ", 1)
        return {"cwd": "code/dirty", "tool": tool, "input": json.loads(arguments)}
    *before, command = example.split("\n# stopped, and then:\n")
    return {"cwd": "code/dirty", "before": before, "command": command}


def test_each_rule_matches_its_examples_and_spares_their_twins():
    wrong = []
    with staged() as home:
        for rule in all_rules().values():
            assert rule.matches and rule.passes, rule.id
            for example in (*rule.matches, *rule.passes):
                verdict = judge_case(case_of(example), home, HOST.tool_call)
                if (rule.id in {f.rule for f in verdict.findings}) != (example in rule.matches):
                    wrong.append((rule.id, example))
    assert wrong == []


def test_there_are_fifteen_rules_of_each_mode(run):
    rules = json.loads(run("strata", "rules", "--json").stdout)["rules"]
    assert sorted(rule["mode"] for rule in rules) == ["shadow"] * 15 + ["stop"] * 15


@pytest.mark.shared
def test_the_shared_score_finds_nothing_wrong(shared):
    score = [sys.executable, shared / "gate/score.py", "--strata", BIN]
    done = subprocess.run(score, text=True, capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr
