from fnmatch import fnmatchcase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from operator_gate.call import Mcp
from operator_gate.effects import Run
from operator_gate.laws.patterns import calls, fits, runs


@settings(max_examples=500)
@given(st.text("ab*", max_size=6), st.text("ab", max_size=6))
def test_a_star_means_what_it_means_to_fnmatch(pattern, text):
    assert fits(pattern, text) == fnmatchcase(text, pattern)


@pytest.mark.parametrize(
    ("law", "command", "expected"),
    [
        ("rm -rf", "rm -f -v -r a", True),
        ("rm -rf", "rm -r a", False),
        ("git push|pull", "git -c a=b --no-pager pull", True),
        ("git push", "git stash push", False),
        ("aws s3 rm", "aws --profile a s3 --quiet rm x", True),
        ("aws s3 rm", "aws s3", False),
        ("helm --namespace prod", "helm list --namespace=prod", True),
        ("terraform -f", "terraform apply -refresh", False),
        ("git commit --no-verify", "git commit -m --no-verify", False),
        ("git commit --no-verify", "git -C a commit -am --no-verify", False),
        ("git commit --no-verify", "git commit --message=--no-verify", False),
        ("git commit --no-verify", "git commit --author -m --no-verify", True),
        ("git commit --no-verify", "git commit -mx --no-verify", True),
        ("git commit -n", "git commit -mnew", False),
        ("git commit -n", "git commit -nmnew", True),
        ("git commit -m wip", "git commit -mwip", True),
        ("git --no-verify", "git rebase -m --no-verify", True),
        ("gh pr merge --admin", "gh pr merge --body --admin", False),
        ("python3", "python a.py", True),
    ],
)
def test_a_program_is_matched_however_its_options_are_spelled(law, command, expected):
    assert runs(law, (), Run(tuple(command.split()))) == expected


@pytest.mark.parametrize("pattern", ["git-hub/merge*", "mcp__git-hub__merge_pr", "merge_pr"])
def test_a_tool_is_matched_under_every_hosts_name_for_it(pattern):
    for server, tool in [
        ("git-hub", "merge_pr"),
        ("", "git_hub_merge_pr"),
        ("", "git-hub-merge_pr"),
    ]:
        assert calls(pattern, (), Mcp(server, tool, {}))
    assert not calls(pattern, (), Mcp("git-hub", "unmerge_pr", {}))
