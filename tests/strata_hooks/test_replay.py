import json
import os
from pathlib import Path

import pytest

from strata.times import DAY, format_time, now
from strata_hooks.replay.scoreboard import replay, replay_sample

CAPTURED = Path(__file__).parent / "transcripts"
FORCE_PUSH = "git push --force origin main"


def turn(call_id, command="ls", *, tool="Bash", days_ago=1, cwd="/home/dev/shop", **fields):
    block = {"type": "tool_use", "id": call_id, "name": tool, "input": {"command": command}}
    time = format_time(now() - days_ago * DAY)
    row = {"type": "assistant", "sessionId": "s", "cwd": cwd, "timestamp": time}
    return json.dumps(row | {"message": {"content": [block | fields]}})


def transcript(path, *lines, end="\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(line + end for line in lines), "utf-8", newline="")
    return str(path)


@pytest.mark.shared
def test_counts_equal_those_expected_of_real_transcripts(shared):
    folder = shared / "history/transcripts"
    expected = json.loads((folder / "expected.json").read_text())
    boards = {name: replay([str(folder / name)], days=None) for name in expected}
    assert len(boards) == 14
    assert {name: (board["calls"], board["shell_calls"]) for name, board in boards.items()} == {
        name: (counts["tool_calls"], counts["shell_calls"]) for name, counts in expected.items()
    }


@pytest.mark.parametrize("host", ["claude", "codex", "gemini", "copilot", "opencode"])
def test_the_newest_formats_are_told_apart_by_content(host):
    board = replay([str(CAPTURED / host)], days=None)
    assert list(board["hosts"]) == [host]
    assert 0 < board["shell_calls"] < board["calls"]
    assert (board["sessions"], board["projects"], board["skipped_lines"]) == (1, 1, 0)
    assert board["stops"] == []


def test_this_machines_history_is_scored_and_nothing_is_written(home, run):
    calls = [turn("1"), turn("2", FORCE_PUSH), turn("3", "git reset --hard"), turn("4", "./build")]
    transcript(home / ".claude/projects/shop/s.jsonl", *calls, turn("5", days_ago=40))
    board = json.loads(run("strata", "replay", "--json").stdout)
    counts = [board[name] for name in ("calls", "stopped", "flagged", "undecided", "read_only")]
    assert counts == [4, 1, 1, 1, 1]
    (stop,) = board["stops"]
    assert (stop["rule"], stop["command"], stop["project"]) == (
        "OP-004", FORCE_PUSH, "/home/dev/shop",
    )  # fmt: skip
    shown = run("strata", "replay").stdout
    for expected in (stop["time"][:10], "shop", FORCE_PUSH, "depends on the disk", "--all"):
        assert expected in shown
    assert board["depends_on_disk"] == 1
    assert "OP-S01" in run("strata", "replay", "--flags").stdout
    assert "made-up" not in shown
    assert replay(days=None)["calls"] == 5
    assert sorted(os.listdir(home)) == [".claude", ".gitconfig"]


def test_with_no_transcripts_a_person_sees_the_sample_and_a_script_sees_zero(run):
    shown = run("strata", "replay").stdout
    assert "made-up sample" in shown and FORCE_PUSH in shown
    assert json.loads(run("strata", "replay", "--json").stdout)["calls"] == 0


def test_the_sample_shows_every_verdict():
    board = replay_sample()
    assert [stop["rule"] for stop in board["stops"]] == ["OP-004", "OP-007", "OP-001", "OP-006"]
    assert board["sample"] and min(board[key] for key in ("flagged", "undecided", "read_only")) > 0


def test_oddities_are_survived_and_counted(tmp_path):
    nested = {"type": "progress", "data": {"message": json.loads(turn("nested"))}}
    transcript(
        tmp_path / "a.jsonl",
        "\ufeff" + json.dumps({"type": "summary"}),
        turn("1") + turn("2"),
        turn("3", "echo " + "x" * 2_100_000, tool="Unknown"),
        turn("4", tool='Task" >\n<parameter name="description'),
        turn("5", "echo 'unclosed"),
        json.dumps({"type": "assistant", "message": {"content": "only text"}}),
        json.dumps(nested),
        "",
        "[1]",
        "[" * 100_000,
        turn("6", input=["not", "an", "object"]),
        turn("7")[:40],
        end="\r\n",
    )
    transcript(tmp_path / "resumed/b.jsonl", turn("1"), turn("8"))
    foreign = transcript(tmp_path / "c.jsonl", json.dumps({"role": "user", "text": "hi"}))
    board = replay([str(tmp_path)])
    assert (board["calls"], board["skipped_lines"], board["skipped_files"]) == (7, 4, [foreign])
    assert [stop["rule"] for stop in board["stops"]] == ["OP-ERR"]


def test_codex_calls_take_their_folder_from_the_call_or_the_turn(tmp_path):
    def call(name, call_id, **arguments):
        body = {"type": "function_call", "name": name, "call_id": call_id}
        return {"type": "response_item", "payload": body | {"arguments": json.dumps(arguments)}}

    rows = [
        {"type": "session_meta", "payload": {"id": "s", "cwd": "/home/dev/one"}},
        call("shell", "1", command=["bash", "-lc", FORCE_PUSH]),
        {"type": "turn_context", "payload": {"cwd": "/home/dev/two"}},
        call("shell_command", "2", command=FORCE_PUSH)["payload"],  # as the earliest versions did
        call("exec_command", "3", cmd=FORCE_PUSH, workdir="/home/dev/three"),
        call("write_stdin", "4", chars="q"),
    ]
    board = replay([transcript(tmp_path / "r.jsonl", *map(json.dumps, rows))])
    assert [Path(stop["project"]).name for stop in board["stops"]] == ["one", "two", "three"]
    assert (board["calls"], board["shell_calls"]) == (4, 3)


def test_a_session_that_steps_into_a_subfolder_keeps_its_project(tmp_path):
    inside = "/home/dev/shop/web"
    calls = [turn("1"), turn("2", cwd="/tmp/try"), turn("3", "rm -rf ../api/old", cwd=inside)]
    board = replay([transcript(tmp_path / "s.jsonl", *calls, turn("4", "rm -rf ..", cwd=inside))])
    assert [(stop["rule"], stop["project"]) for stop in board["stops"]] == [
        ("OP-001", "/home/dev/shop")
    ]


def test_control_characters_are_spelled_out_and_secrets_masked(tmp_path, run):
    token = "ghp_" + "aB3dE6gH9" * 4
    command = f"{FORCE_PUSH} # \x1b[2J\r\u202e {token}"
    path = transcript(tmp_path / "s.jsonl", turn("1", command, cwd="/home/dev/\x1b]0;x"))
    shown = run("strata", "replay", path).stdout
    assert r"\x1b[2J\r\u202e" in shown and "\x1b" not in shown and token not in shown


def test_a_missing_path_is_refused_by_name(run):
    done = run("strata", "replay", "nowhere", "--json")
    assert (done.returncode, json.loads(done.stdout)["error"]) == (1, "no_such_path")
