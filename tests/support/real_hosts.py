"""Install the real hosts, and run one on a scratch machine.

    python -m tests.support.real_hosts DIR [HOST...]

installs the tested versions from npm, each in a folder of its own under DIR. The tests look for
them under $STRATA_TEST_HOSTS, which may list several folders. The newer hosts need Node 24: one in
DIR/node/bin comes before the system's.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.agent import make_project
from tests.support.codex_trust import trust_hooks
from tests.support.host_commands import REAL_HOSTS


def folders():
    return [Path(each) for each in os.environ.get("STRATA_TEST_HOSTS", "/none").split(os.pathsep)]


def search_path(places):
    return os.pathsep.join([*(str(place / "node/bin") for place in places), os.environ["PATH"]])


def program(host):
    places = [place for folder in folders() for place in (folder / host, folder)]
    paths = (place / "node_modules/.bin" / host for place in places)
    found = next(filter(Path.exists, paths), None)
    return found or pytest.skip(f"{host} is not installed under $STRATA_TEST_HOSTS")


def strata_name(host):
    return REAL_HOSTS[host].strata_name or host


class Machine:
    def __init__(self, home, run):
        isolating = ["unshare", "--user", "--map-current-user", "--net", "--mount", "true"]
        if sys.platform != "linux" or subprocess.run(isolating).returncode:
            pytest.skip("a host is only run without a network, which needs Linux user namespaces")
        self.home, self.run, self.project = home, run, make_project(home)
        # These tests are about what is delivered, however busy the machine is.
        (home / ".strata").mkdir(mode=0o700)
        slack = "gate.deadline_seconds = 15\nhooks.deadline_seconds = 8\n"
        (home / ".strata/config.toml").write_text(slack)

    def strata(self, *args, env=None):
        done = self.run("strata", *args, "--json", cwd=self.project, env=env)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    def set_up(self, host, *flags, trust=True):
        program(host)
        if host == "openclaw":  # it has no working folder but the one in its settings
            hooks = {"hooks": {"allowConversationAccess": True}}
            config = {"agents": {"entries": {"main": {"workspace": str(self.project)}}}}
            config["plugins"] = {"entries": {"strata": hooks}}
            (self.home / ".openclaw").mkdir()
            (self.home / ".openclaw/openclaw.json").write_text(json.dumps(config))
        assert self.strata("init", "--yes", "--host", strata_name(host), *flags)["ok"]
        if host == "codex" and trust:
            trust_hooks(program(host), self.home, self.project)

    def drive(self, host, *steps, must_finish=True):
        argv = [sys.executable, "-m", "tests.support.drive_host", host, "--bin", program(host)]
        argv += ["--home", self.home, "--project", self.project, "--timeout", "240", *steps]
        done = subprocess.run(
            argv, cwd=Path(__file__).parents[2], env=os.environ | {"PATH": search_path(folders())},
            capture_output=True, text=True,
        )  # fmt: skip
        is_good = done.returncode == 0 or (done.stdout and not must_finish)
        assert is_good, done.stdout[:4000] + done.stderr
        report = json.loads(done.stdout)
        return report | {"results": [each["result"] for each in report["tool_results"]]}

    def checks(self, host, env=None):
        checks = self.strata("doctor", env=env)["checks"]
        return {
            each["name"]: each["status"] for each in checks if each["host"] == strata_name(host)
        }

    def git(self, *args):
        return subprocess.check_output(["git", *args], cwd=self.project, text=True)


def install(folder, names):
    environment = os.environ | {"PATH": search_path([folder])}

    def fetch(name):
        npm = ["npm", "install", "--silent", "--prefix", folder / name, REAL_HOSTS[name].package]
        subprocess.run(npm, env=environment, check=True)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fetch, names or REAL_HOSTS))


if __name__ == "__main__":
    install(Path(sys.argv[1]).absolute(), sys.argv[2:])
