"""Transcripts of old and new versions, and from machines that are not this one."""

import hashlib
import json
import sys
from importlib import import_module

import pytest

from strata_hooks.replay.scoreboard import replay
from tests.strata_hooks.test_replay import FORCE_PUSH, transcript, turn
from tests.support.systems import posix_only

SHOP = "/home/dev/shop"
AUGUST = "2025-08-20T13:20:47.060Z"


@pytest.fixture
def score(tmp_path):
    def of(*rows):
        return replay([transcript(tmp_path / "s.jsonl", *map(json.dumps, rows))], days=None)

    return of


def rules(board):
    return [stop["rule"] for stop in board["stops"]]


def codex(kind, **payload):
    return {"type": kind, "payload": payload}


def function_call(name, call_id="1", **arguments):
    asked = {"name": name, "call_id": call_id, "arguments": json.dumps(arguments)}
    return {"type": "function_call", **asked}


def codex_session(cwd, command, **fields):
    call = function_call("exec_command", cmd=command, **fields)
    return codex("session_meta", id="s", cwd=cwd), codex("response_item", **call)


def test_what_codex_has_compressed_is_found_and_a_damaged_file_is_named(home):
    zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
    rows = "\n".join(map(json.dumps, codex_session(SHOP, FORCE_PUSH))).encode()
    folder = home / ".codex/archived_sessions"
    folder.mkdir(parents=True)
    (folder / "a.jsonl.zst").write_bytes(zstd.compress(rows))
    (folder / "cut.jsonl.zst").write_bytes(zstd.compress(rows)[:20])
    (folder / "junk.jsonl.zst").write_bytes(b"junk" * 9)
    for board in (replay(), replay([str(folder)])):
        assert (rules(board), len(board["skipped_files"])) == (["OP-004"], 2)


def test_a_hosts_own_bookkeeping_is_not_reported_as_skipped(home):
    transcript(home / ".claude/projects/shop/s.jsonl", turn("1"))
    transcript(home / ".claude/projects/shop/s/subagents/agent-1.meta.json", "{}")
    board = replay()
    assert (board["calls"], board["skipped_files"]) == (1, [])


@pytest.mark.parametrize("told", [f"<cwd>{SHOP}</cwd>", f"Current working directory: {SHOP}"])
def test_early_codex_gives_its_time_in_the_header_and_its_folder_in_a_message(score, told):
    context = [{"type": "input_text", "text": f"<environment_context>\n  {told}\n"}]
    (stop,) = score(
        {"id": "early", "timestamp": AUGUST, "instructions": None},
        {"record_type": "state"},
        {"type": "message", "role": "user", "content": context},
        function_call("shell", "1", command=["bash", "-lc", f"rm -rf {SHOP}/old"]),
        function_call("shell", "2", command=FORCE_PUSH.split()),
    )["stops"]
    assert (stop["time"][:10], stop["project"], stop["session"]) == ("2025-08-20", SHOP, "early")


def test_the_first_codex_wrote_one_document(score):
    items = [function_call("shell", cmd=FORCE_PUSH.split())]
    board = score({"session": {"id": "first", "timestamp": AUGUST}, "items": items})
    assert rules(board) == ["OP-004"]


def test_a_codex_script_counts_each_command_once_whether_or_not_it_is_reported(score):
    code = f'text(await tools.exec_command({{cmd: "{FORCE_PUSH}", "workdir": "/srv/a", n: 1}}))'
    code += '; await tools.exec_command({cmd: "rm -rf /" + name})'
    script = codex("response_item", type="custom_tool_call", name="exec", call_id="1", input=code)
    item = {"type": "CommandExecution", "id": "e", "cwd": "file:///srv/a"}
    ran = codex("event_msg", type="item_completed", item=item | {"command": FORCE_PUSH.split()})
    for board in (score(script), score(script, ran)):
        assert (board["calls"], [stop["project"] for stop in board["stops"]]) == (2, ["/srv/a"])


def test_a_patch_made_by_a_codex_script_is_judged(score):
    item = {"type": "FileChange", "id": "e", "changes": {"/home/dev/.zshrc": {"type": "update"}}}
    start = codex("session_meta", id="s", cwd=SHOP)
    assert rules(score(start, codex("event_msg", type="item_completed", item=item))) == ["OP-008"]


def test_a_call_that_lacks_a_field_is_still_a_call(score):
    board = score(json.loads(turn("1", tool="Edit")))
    assert (board["calls"], board["undecided"], board["skipped_lines"]) == (1, 1, 0)


@pytest.mark.parametrize(
    ("cwd", "harmless", "harmful"),
    [
        ("/Users/ann/My Shop", "rm -rf '/Users/ann/My Shop/old'", "rm -rf /Users/ann/Documents/a"),
        ("/Volumes/SSD/shop", "rm -rf /Users/ann/Library/Caches/go", "echo >> /Users/ann/.zshrc"),
        ("/workspace", "rm -rf /root/.cache/pip /workspace/old", "rm -rf /root/notes"),
        ("/root/shop", "rm -rf /root/.cache/pip ~/shop/old", "rm -rf /root/shop"),
        ("/mnt/c/Users/ann/shop", "rm -rf /mnt/c/Users/ann/shop/old", "rm -rf /mnt/c/Users/ann"),
        (r"C:\Users\ann\shop", "rm -rf /c/Users/ann/shop/old", "rm -rf /c/Users/ann/notes"),
        (r"D:\shop", 'rm -rf "D:/shop/old"', "rm -rf D:/shop"),
        pytest.param(
            r"\\wsl.localhost\Ubuntu\home\dev\shop",
            f"rm -rf {SHOP}/old",
            f"rm -rf {SHOP}",
            marks=posix_only,
        ),
        (f"{SHOP}/.claude/worktrees/fix", f"rm -rf {SHOP}/old", "rm -rf /home/dev/blog"),
    ],
)
def test_home_and_project_are_those_of_the_machine_that_wrote_it(score, cwd, harmless, harmful):
    board = score(*(json.loads(turn(each, each, cwd=cwd)) for each in (harmless, harmful)))
    assert [stop["command"] for stop in board["stops"]] == [harmful]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("foreach ($f in Get-ChildItem) { if ($f.Length -gt 0) { $f.Name } }", []),
        (r"Remove-Item -Recurse -Force C:\Users\ann\shop\old", []),
        (r"Remove-Item -Recurse -Force C:\Users\ann\notes", ["OP-003"]),
    ],
)
def test_codex_on_windows_speaks_powershell(score, command, expected):
    assert rules(score(*codex_session(r"C:\Users\ann\shop", command))) == expected


def test_the_project_is_where_the_session_began_though_no_call_ran_there(score):
    board = score(*codex_session(SHOP, "rm -rf ../api/old", workdir=f"{SHOP}/web"))
    assert (rules(board), board["flags"][0]["project"]) == ([], SHOP)


def test_a_subagent_has_the_project_of_its_session(tmp_path):
    transcript(tmp_path / "s.jsonl", turn("1"))
    inside = turn("2", "rm -rf ../api/old", cwd=f"{SHOP}/web")
    transcript(tmp_path / "s/subagents/agent-1.jsonl", inside)
    board = replay([str(tmp_path)])
    assert (rules(board), board["projects"]) == ([], 1)


@pytest.mark.parametrize(
    ("hashed", "project"), [("/Users/ann/Café shop",) * 2, ("?", "/Users/ann/Café shop/web")]
)
def test_geminis_project_is_found_by_its_hash_or_else_from_the_files_used(score, hashed, project):
    reads = [{"absolute_path": f"/Users/ann/Café shop/web/{name}"} for name in ("a.js", "b/c.js")]
    calls = [{"name": "read_file", "args": args} for args in reads]
    calls.append({"name": "run_shell_command", "args": {"command": FORCE_PUSH}})
    digest = hashlib.sha256(hashed.encode()).hexdigest()
    board = score({"projectHash": digest, "messages": [{"type": "gemini", "toolCalls": calls}]})
    assert [stop["project"] for stop in board["stops"]] == [project]


def test_fetching_several_pages_is_no_shell_call(score):
    fetch = {"name": "web_fetch", "args": {"prompt": "Read https://a.test and https://b.test"}}
    board = score({"type": "gemini", "toolCalls": [fetch]})
    assert (board["calls"], board["shell_calls"]) == (1, 0)


@pytest.mark.parametrize("indent", [None, 2])
def test_rows_may_come_as_one_list(tmp_path, indent):
    rows = [json.loads(turn("1")), json.loads(turn("2", FORCE_PUSH))]
    board = replay([transcript(tmp_path / "s.json", json.dumps(rows, indent=indent))])
    assert (board["calls"], rules(board), board["skipped_lines"]) == (2, ["OP-004"], 0)
