"""OpenClaw's plugin under Node, with a stand-in for its API."""

import json
import shutil
import subprocess

import pytest

from strata.memory import Memory
from strata_hooks.hosts import load_host
from strata_hooks.setup.changes import carry_out, plan_init
from strata_hooks.setup.launch import Launch
from tests.conftest import BIN

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
SCRIPT = """
import plugin from "./.openclaw/extensions/strata/index.js"
const on = {}
plugin.register({ on: (name, handler) => (on[name] = handler) })
const context = { sessionId: "s", workspaceDir: process.cwd() }
const call = (command) => on.before_tool_call({ toolName: "exec", params: { command } }, context)
await on.session_start({}, context)
const prompt = await on.before_prompt_build({ prompt: "Hello" }, context)
console.log(JSON.stringify([await call("strata-canary"), await call("ls"), prompt]))
"""


def answers(home, scripts):
    carry_out(plan_init(load_host("openclaw"), Launch(True, scripts=str(scripts))))
    node = ["node", "--input-type=module", "--eval", SCRIPT]
    return json.loads(subprocess.check_output(node, cwd=home))


def test_the_plugin_stops_passes_and_briefs(home):
    Memory(cwd=str(home)).remember("Prices are whole cents.", kind="decision", pin=True)
    stopped, passed, prompt = answers(home, BIN)
    assert stopped["block"] and "OP-CANARY" in stopped["blockReason"]
    assert passed is None
    assert prompt["prependContext"].count("Prices are whole cents.") == 1


def test_without_strata_the_plugin_stops_calls_and_lets_prompts_by(home):
    _, harmless, prompt = answers(home, home / "gone")
    assert "reinstall Strata" in harmless["blockReason"]
    assert prompt is None
