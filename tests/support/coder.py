"""An agent at work in a checkout: each action is really done, between the two hooks' calls."""

import json
import os
import subprocess
import sys
import uuid
from pathlib import Path

from operator_gate.call import Shell, ToolCall, WriteFile
from operator_gate.gate import guard
from operator_gate.records.outcomes import CallResult, record_outcome
from operator_gate.records.outcomes.observed import observe
from strata.ledger import Ledger

BIN = Path(sys.executable).parent


def git(folder, *args, **env):
    options = {"cwd": folder, "env": os.environ | env, "text": True}
    return subprocess.check_output(["git", *args], stderr=subprocess.PIPE, **options).strip()


def commit(folder, message, *files, **env):
    """Commit a change to each file, unseen by any hook. Return the commit's id."""
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("a") as file:
            file.write(f"# {uuid.uuid4().hex}\n")
    git(folder, "add", "-A")
    git(folder, "commit", "--allow-empty", "-m", message, **env)
    return git(folder, "rev-parse", "HEAD")


class Coder:
    """Calls the library as the hooks do, which is quicker than starting them."""

    def __init__(self, folder, host="claude", session="s1", agent=""):
        self.folder, self.host, self.session, self.agent = folder, host, session, agent

    def write(self, name, text="X = 1\n"):
        path = self.folder / name

        def act():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
            return CallResult(0)

        return self.do("Write", {"file_path": str(path), "content": text}, act)

    def run(self, command):
        def act():
            env = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
            env["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = env["PYTHONDONTWRITEBYTECODE"] = "1"
            streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            done = subprocess.run(["bash", "-c", command], cwd=self.folder, env=env, **streams)
            return CallResult(done.returncode, output=done.stdout)

        return self.do("Bash", {"command": command}, act)

    def report(self, command, output="", exit_code=0):
        """Say that a command ran and printed this. It is not run."""
        result = CallResult(exit_code, output=output)
        return self.do("Bash", {"command": command}, lambda: result)

    def do(self, tool, fields, act):
        action = Shell(fields["command"]) if tool == "Bash" else WriteFile(*fields.values())
        where = str(self.folder)
        call = ToolCall(action, where, tool, fields, self.host, self.session, uuid.uuid4().hex)
        call = call._replace(agent=self.agent)
        decision = guard(call, Ledger())
        assert not decision.stop, decision.message
        self.receipt = decision.receipt
        result = act()
        self.entries = record_outcome(call, result, Ledger(), observe(call, Ledger()))
        return self.entries[-1]


class HookedCoder(Coder):
    """Starts the real hooks, with Claude Code's payloads."""

    def do(self, tool, fields, act):
        call = {"session_id": self.session, "transcript_path": "", "cwd": str(self.folder)}
        call |= {"tool_name": tool, "tool_input": fields, "tool_use_id": uuid.uuid4().hex}
        fire("pre-tool", call | {"hook_event_name": "PreToolUse"})
        result = act()
        fire("post-tool", call | ending(result))
        return result


def ending(result):
    if result.exit_code:
        error = f"Exit code {result.exit_code}\n{result.output}"
        return {"hook_event_name": "PostToolUseFailure", "error": error}
    response = {"stdout": result.output, "stderr": "", "interrupted": False}
    return {"hook_event_name": "PostToolUse", "tool_response": response}


def fire(event, payload):
    hook = [BIN / "strata-hook", "claude", event]
    done = subprocess.run(hook, input=json.dumps(payload), text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
