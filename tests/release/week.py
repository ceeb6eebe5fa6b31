"""A week of use, through the real commands and the real hook."""

import json
import shutil
import subprocess

from tests.conftest import BIN
from tests.support.agent import HOOK, ask, at_terminal, make_project, payload, receipt_in


class Week:
    """`answers` has each command's JSON, under the command's name."""

    def __init__(self, home):
        self.home, self.project, self.answers = home, make_project(home), []

    def strata(self, name, *args, typed=None):
        if typed is None:
            argv = [BIN / "strata", *name.split(), *args, "--json"]
            done = subprocess.run(argv, cwd=self.project, input="", text=True, capture_output=True)
        else:
            done = at_terminal(*name.split(), *args, "--json", typed=typed, cwd=self.project)
        return self._note(f"strata {name}", done)

    def _note(self, name, done):
        answer = json.loads(done.stdout)
        assert "error" not in answer, (name, answer)
        self.answers.append((name, answer))
        return answer

    def hook(self, event, sent):
        subprocess.run([*HOOK[:2], event], input=sent, text=True, capture_output=True, check=True)

    def live(self):
        self.set_up()
        self.be_stopped()
        self.remember()
        self.break_a_test()
        self.look_after_the_ledger()
        return self

    def set_up(self):
        self.strata("replay", "--sample")
        self.strata("init", "--host", "claude", "--guard", "--yes")
        law = '[[law]]\nname = "notes"\npath = "~/notes"\nreason = "My notes"\n'
        (self.home / ".strata/config.toml").write_text(law)
        for name in ("config", "laws", "rules", "doctor"):
            self.strata(name)
        self.strata("mode", "shadow")
        self.strata("mode", "enforce")
        (self.home / "cases.jsonl").write_text('{"expect": "stop", "command": "ls"}')
        self.strata("corpus", self.home / "cases.jsonl")

    def be_stopped(self):
        (self.project / "data").mkdir()
        (self.project / "data/orders.csv").write_text("1,socks\n")
        self.strata("check", "rm -rf data")
        ask(self.project, "gh issue close 3")
        stop = receipt_in(ask(self.project, "rm -rf data"))
        self.strata("allow", stop, typed="ALLOW ONCE\n")
        self.strata("allow", "--revoke")
        self.strata("allow", stop, typed="ALLOW ONCE\n")
        assert ask(self.project, "rm -rf data").returncode == 0
        shutil.rmtree(self.project / "data")
        self.strata("undo")
        self.strata("trash", "data")
        self.strata("trash", "--list")
        self.strata("precedent")
        self.strata("receipt", stop, "--proof")
        ask(self.project, "npm publish")

    def remember(self):
        self.strata("remember", "Felt ill after dinner.", "--entity", "person:P")
        allergy = ("--entity", "person:P", "--attribute", "allergy:peanut")
        trigger = self.strata("remember", "P is allergic to peanuts.", *allergy)["id"]
        self.strata("amend pin", trigger)
        mistake = self.strata("remember", "Saved by mistake.", "--tag", "oops")["id"]
        self.strata("forget", mistake, "--yes")
        self.strata("backfill", trigger, "--dry-run")
        self.strata("backfill", "receipts")
        self.strata("recall", "person:P")
        self.strata("recall")
        self.strata("find", "peanuts")
        self.strata("export", self.home / "vault")
        self.strata("import", self.home / "vault", "--dry-run")

    def break_a_test(self):
        self.strata("gather", "--repo", ".")
        failed = "FAILED test_app.py::test_port - assert 2 == 1\n1 failed in 0.01s\n"
        for command, output in (("echo 'PORT = 2' > app.py", ""), ("pytest -q | tail", failed)):
            sent = payload(self.project, command)
            self.hook("pre-tool", sent)
            response = {"hook_event_name": "PostToolUse", "tool_response": {"stdout": output}}
            self.hook("post-tool", json.dumps(json.loads(sent) | response))
        self.hook("session-end", json.dumps({"session_id": "s1", "cwd": str(self.project)}))
        assert self.strata("causal-walk", "test_app.py::test_port")["causes"]

    def look_after_the_ledger(self):
        self.strata("rotate-key")
        self.strata("backup", self.home / "backup.zip")
        self.strata("restore", self.home / "backup.zip")
        self.strata("backup", self.home / "later.zip", "--no-key")
        for name in ("repair", "checkpoint", "status", "board", "letter"):
            self.strata(name)
        verifier = [BIN / "strata-verify", "--json"]
        assert self._note("strata-verify", subprocess.run(verifier, capture_output=True))["ok"]
        self.strata("uninstall", "--yes")
