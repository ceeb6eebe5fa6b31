import json

import pytest

from strata.causes import commits
from strata.causes.gather import gather
from strata.errors import StrataError
from tests.support.agent import stored_bytes
from tests.support.coder import commit, git


def shas(result):
    return [cause["sha"] for cause in result["causes"]]


def test_a_second_run_records_only_what_is_new(shop, run):
    commit(shop, "Two", "cart.py")
    assert run("strata", "gather", "--repo", shop).stdout == "Recorded 2 commits.\n"
    assert run("strata", "gather", "--repo", shop).stdout == "Nothing new to record.\n"
    commit(shop, "Three")
    assert json.loads(run("strata", "gather", "--repo", shop, "--json").stdout)["recorded"] == 1


def test_batches_keep_odd_names_merges_and_empty_commits_apart(shop, index, monkeypatch):
    monkeypatch.setattr(commits, "BATCH", 2)
    odd = ["a b.py", "caf\u00e9.py", "new\nline.py"]
    expected = {commit(shop, "Odd\n\nbody", *odd): odd, commit(shop, "Empty"): []}
    git(shop, "switch", "-c", "side", "HEAD~2")
    expected[commit(shop, "Side", "side.py")] = ["side.py"]
    git(shop, "merge", "main")
    expected[git(shop, "rev-parse", "HEAD")] = []
    progress = []
    gather(index, repo=shop, report=lambda *done: progress.append(done))
    assert {
        sha: commits.find_commit(index, sha).record.data["files"] for sha in expected
    } == expected
    assert progress == [(2, 5), (4, 5), (5, 5)]


def test_reverts_and_fixes_lines_lead(shop, index, walk):
    bug = commit(shop, "Bug", "cart.py")
    commit(shop, "Other", "other.py")
    fix = commit(shop, f'Mend\n\nFixes: {bug[:12]} ("Bug")', "tax.py")
    commit(shop, "More", "more.py")
    git(shop, "revert", "--no-edit", fix)
    gather(index, repo=shop)
    causes = walk("HEAD")["causes"]
    assert [cause["sha"] for cause in causes[:2]] == [fix, bug]
    assert [step["edge"] for step in causes[1]["path"]] == [None, "reverts", "fixes"]


def test_a_path_takes_one_shared_file_hop_at_most(shop, index, walk):
    far = commit(shop, "Far", "b.py")
    commit(shop, "Gap")
    near = commit(shop, "Near", "a.py", "b.py")
    commit(shop, "Gap")
    start = commit(shop, "Start", "a.py")
    later = commit(shop, "Later", "a.py")
    gather(index, repo=shop)
    found = shas(walk(start[:7], depth=2))
    assert near in found and far not in found and later not in found


def test_history_gathered_out_of_order_is_still_earlier(shop, index, walk):
    old = commit(shop, "Old", "a.py", GIT_COMMITTER_DATE="2020-01-01T00:00:00Z")
    gap = commit(shop, "Gap")
    new = commit(shop, "New", "a.py")
    gather(index, repo=shop, worked_in=gap)
    assert "strata gather --repo" in walk(new)["missing"][0]
    gather(index, repo=shop)
    assert old in shas(walk(new, depth=1))


def test_a_range_offers_its_own_commits_once_they_are_recorded(shop, index, walk):
    good = commit(shop, "Good", "a.py")
    made = [commit(shop, "Rare", "b.py"), commit(shop, "One", "a.py"), commit(shop, "Two", "a.py")]
    before = walk(f"{good}..main")
    assert before["causes"] == [] and "3 commits" in before["missing"][0]
    assert "strata gather --repo" in walk("main")["missing"][0]
    assert index.ledger.head() is None
    gather(index, repo=shop)
    assert shas(walk(f"{good[:8]}..")) == [made[0], made[2], made[1]]


def test_a_file_starts_from_its_history(shop, index, walk):
    first, second = commit(shop, "One", "src/a.py"), commit(shop, "Two", "src/a.py")
    gather(index, repo=shop)
    result = walk("src/a.py:3", depth=1)
    assert shas(result) == [second, first] and "has no line 3" in result["missing"][0]


def test_a_shallow_clone_is_named_and_its_edge_left_out(shop, home, index):
    edge, _ = commit(shop, "Two", "a.py"), commit(shop, "Three", "b.py")
    git(home, "clone", "--depth=2", f"file://{shop}", "shallow")
    result = gather(index, repo=home / "shallow")
    assert result["recorded"] == 1 and commits.find_commit(index, edge) is None
    assert "--unshallow" in result["missingReceipts"][0]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"worked_in": "v9"}, "unknown_revision"),
        ({"broke_in": "--output=made"}, "unknown_revision"),
        ({"repo": "/nowhere"}, "not_a_repository"),
        ({"repo": "a\0b"}, "not_a_repository"),
        ({"repo": None}, "needs_repo"),
    ],
)
def test_bad_input_records_nothing(shop, index, options, code):
    with pytest.raises(StrataError) as refusal:
        gather(index, **{"repo": shop} | options)
    assert refusal.value.code == code and index.ledger.head() is None


def test_swapped_bounds_are_pointed_out(shop, index):
    commit(shop, "Two")
    result = gather(index, repo=shop, worked_in="HEAD", broke_in="HEAD~1")
    assert "swapped" in result["missingReceipts"][0]


def test_reading_runs_nothing_that_the_repository_configures(shop, home, index, walk):
    (shop / ".gitattributes").write_text("* diff=own filter=own\n")
    token = "ghp_" + "a1" * 18
    commit(shop, f"Use {token}", "a.py")
    tripwire = home / "tripwire"
    tripwire.write_text(f"#!/bin/sh\ntouch {home}/ran\n")
    tripwire.chmod(0o755)
    programs = "core.fsmonitor core.pager pager.log diff.external diff.own.textconv gpg.program"
    for key in (*programs.split(), "diff.own.command", "filter.own.clean"):
        git(shop, "config", key, str(tripwire))
    git(shop, "config", "log.showSignature", "true")
    assert gather(index, repo=shop)["recorded"] == 2
    assert len(walk("HEAD~1..HEAD")["causes"]) == 1
    assert not (home / "ran").exists() and token.encode() not in stored_bytes(home)
    git(shop, "diff", "HEAD~1")
    assert (home / "ran").exists()
