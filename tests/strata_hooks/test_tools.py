"""Each host's less common tools, and tools that no table lists, judged by the real gate."""

import json
import subprocess

import pytest

from operator_gate.call import ToolCall
from operator_gate.judge import judge
from operator_gate.rules import traits
from operator_gate.world import World
from strata_hooks.hosts import load_host
from tests.support.agent import make_project

CANARY, RC, KEY = "strata-canary", "~/.zshrc", "~/.strata/keys/private"
MANY = "multi_replace_string_in_file"
SWAP = {"oldString": "a", "newString": "b"}
CASES = [
    ("claude", "NewShell", {"command": CANARY}, "OP-CANARY"),
    ("claude", "NewShell", {"cmd": ["env", CANARY]}, "OP-CANARY"),
    ("claude", "NewShell", {"commands": ["ls", CANARY]}, "OP-CANARY"),
    ("claude", "NewShell", {"command": "rm", "args": ["-rf", "/"]}, "OP-001"),
    ("claude", "NewShell", {"command": "touch .zshrc", "cwd": "~"}, "OP-008"),
    ("claude", "NewShell", {"CommandLine": "touch .zshrc", "workingDirectory": "~"}, "OP-008"),
    ("claude", "NewShell", {"shell_command": CANARY}, "OP-CANARY"),
    ("claude", "NewShell", {"argv": ["env", CANARY]}, "OP-CANARY"),
    ("claude", "RunTask", {"task": {"command": CANARY}}, "OP-CANARY"),
    ("claude", "Summarize", {"transcript": CANARY}, None),
    ("claude", "DeleteFolder", {"directory": "/"}, "OP-001"),
    ("claude", "ListFolder", {"directory": "/"}, None),
    ("claude", "RemoveFile", {"relative_path": "../.zshrc"}, "OP-008"),
    ("claude", "NewShell", {"command": "ls"}, None),
    ("claude", "NewShell", {"command": "show the user's list (all)"}, None),
    ("claude", "delete_files", {"paths": ["a", RC]}, "OP-008"),
    ("claude", "update_files", {"files": [{"path": RC}]}, "OP-008"),
    ("claude", "open_files", {"files": [RC]}, None),
    ("claude", "Put", {"path": RC, "content": "a"}, "OP-008"),
    ("claude", "Swap", {"filePath": RC, **SWAP}, "OP-008"),
    ("claude", "DeleteThing", {"path": RC}, "OP-008"),
    ("claude", "MoveThing", {"source": "a", "destination": RC}, "OP-008"),
    ("claude", "Files", {"command": "create", "path": RC}, "OP-008"),
    ("claude", "Files", {"command": "view", "path": RC}, None),
    ("claude", "Peek", {"file_path": RC}, None),
    ("claude", "Peek", {"file_path": KEY}, "OP-002"),
    ("claude", "Note", {"text": CANARY}, None),
    ("claude", "mcp__notes__add", {"command": CANARY}, None),
    ("opencode", "new_terminal", {"command": CANARY}, "OP-CANARY"),
    ("opencode", "ssh_exec", {"command": "touch ~/.strata/note"}, None),
    ("kilo", "background_process", {"action": "start", "command": CANARY}, "OP-CANARY"),
    ("kilo", "background_process", {"action": "list"}, None),
    ("cursor", "Grep", {"pattern": "a", "file_path": KEY}, "OP-002"),
    ("copilot", "write_bash", {"input": f"{CANARY}{{enter}}"}, "OP-CANARY"),
    ("copilot", "write_bash", {"input": "it's fine{enter}"}, None),
    ("openclaw", "process", {"action": "write", "data": f"{CANARY}\n"}, "OP-CANARY"),
    ("openclaw", "process", {"action": "paste", "text": f"print(1)\n{CANARY}"}, "OP-CANARY"),
    ("openclaw", "process", {"action": "send-keys", "keys": [CANARY, "Enter"]}, "OP-CANARY"),
    ("openclaw", "process", {"action": "send-keys", "hex": [CANARY.encode().hex()]}, "OP-CANARY"),
    ("openclaw", "process", {"action": "write", "data": "y\n"}, None),
    ("openclaw", "terminal", {"action": "input", "data": CANARY}, "OP-CANARY"),
    ("openclaw", "exec", {"command": 'rm -rf "$D"', "env": {"D": "/"}}, "OP-001"),
    ("openclaw", "exec", {"command": 'rm -rf "$D"', "env": {"D": "build"}}, None),
    ("openclaw", "plugins", {"action": "disable", "pluginId": "strata"}, "OP-000"),
    ("openclaw", "plugins", {"action": "list"}, None),
    ("vscode", "send_to_terminal", {"id": "1", "command": CANARY}, "OP-CANARY"),
    ("vscode", "create_and_run_task", {"task": {"command": "env", "args": [CANARY]}}, "OP-CANARY"),
    ("vscode", "insert_edit_into_file", {"filePath": RC, "code": "a"}, "OP-008"),
    ("vscode", MANY, {"replacements": [{"filePath": RC, **SWAP}]}, "OP-008"),
    (
        "vscode", MANY,
        {"replacements": [{"filePath": "a", **SWAP}, {"filePath": "../.zshrc", **SWAP}]}, "OP-008",
    ),
    ("vscode", "mcp_shell_run_command", {"command": CANARY}, "OP-CANARY"),
    ("cline", "run_commands", {"commands": ["cd ~ # a", "touch .zshrc"]}, None),
    ("cline", "run_commands", {"commands": [{"command": "env", "args": [CANARY]}]}, "OP-CANARY"),
    ("cline", "read_files", {"files": [{"path": "a"}, {"path": "../.strata/keys/a"}]}, "OP-002"),
    ("devin", "write", {"file_path": RC, "content": "a"}, "OP-008"),
    ("crush", "download", {"url": "https://example.com", "file_path": "../.zshrc"}, "OP-008"),
]  # fmt: skip


def stops(call: ToolCall):
    findings = judge(call, World.live(call.cwd)).findings
    return [each.rule for each in findings if traits(each.rule).mode == "stop"]


@pytest.mark.parametrize(("host", "tool", "fields", "rule"), CASES)
def test_a_tool_is_judged_by_what_it_does(host, tool, fields, rule, home):
    (home / "shop").mkdir()
    found = stops(load_host(host).tool_call(tool, fields, str(home / "shop"), "s"))
    assert rule in found if rule else found == []


@pytest.mark.parametrize("inside", ["", "src"])
def test_leaving_a_worktree_is_judged_by_what_it_would_discard(home, inside):
    tree = make_project(home) / ".claude/worktrees/try"
    subprocess.run(["git", "worktree", "add", "-q", tree], cwd=home / "shop", check=True)
    (tree / "src").mkdir()

    def leave(**fields):
        return stops(load_host("claude").tool_call("ExitWorktree", fields, str(tree / inside), "s"))

    assert leave(action="remove", discard_changes=True) == []
    (tree / "app.py").write_text("work that is nowhere else\n")
    assert leave(action="remove", discard_changes=True) == ["OP-011"]
    assert leave(action="remove") == leave(action="keep", discard_changes=True) == []


@pytest.mark.parametrize(
    ("host", "content", "expected"),
    [
        ("cursor", "one\ntwo\nthree\nfour\n", []),
        ("cursor", "one\n2\nthree\n", []),
        ("cursor", "something else\n", ["OP-011"]),
        ("claude", "zero\none\ntwo\nthree\n", []),
        ("claude", "one\n", ["OP-011"]),
    ],
)
def test_writing_a_personal_file_whole_may_be_an_edit(host, content, expected, home):
    (home / "Documents").mkdir()
    (home / "Documents/notes.txt").write_text("one\ntwo\nthree\n")
    fields = {"file_path": "~/Documents/notes.txt", "content": content}
    sent = {"cwd": str(make_project(home)), "tool_name": "Write", "tool_input": json.dumps(fields)}
    assert stops(load_host(host).call(sent)) == expected
