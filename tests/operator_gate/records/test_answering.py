"""Session permits, exceptions, the waiting list and notices. No command here is ever run."""

import json
import re
import shutil
import subprocess
import sys
import time
import uuid
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from operator_gate.api import Gate
from operator_gate.call import Mcp
from operator_gate.records.notifying import MOST_NOTICES
from operator_gate.waiting import waiting
from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger
from strata_cli import notifier_offer
from tests.support.agent import at_terminal, make_project, stored_bytes

DOWN = "docker compose down -v"


class Session:
    def __init__(self, folder, store=None, name=None):
        self.folder, self.gate, self.name = folder, Gate(store), name or uuid.uuid4().hex

    def send(self, command):
        call_id = uuid.uuid4().hex
        return self.gate.guard(command, cwd=self.folder, session=self.name, call_id=call_id)

    def allow(self, command, **how):
        stopped = self.send(command)
        assert stopped.stop, command
        return self.gate.allow(stopped.receipt, **how)


@pytest.fixture
def project(home):
    (home / ".strata").mkdir(mode=0o700)
    return make_project(home)


@pytest.fixture
def agent(project):
    return Session(project)


def rows():
    return waiting(Index(Ledger()))


def test_a_session_permit_holds_whatever_else_is_on_the_line(agent, project):
    receipt = agent.send(DOWN).receipt
    assert at_terminal("allow", receipt, "--session", typed="ALLOW ONCE\n").returncode == 1
    assert at_terminal("allow", receipt, "--session", typed="ALLOW\n").returncode == 0
    for line in (DOWN, f"{DOWN} && git status", f"CI=1 npm test; {DOWN} 2>&1 | tail -3", DOWN):
        assert not agent.send(line).stop, line
    assert agent.send(f"{DOWN} && npm publish").stop
    assert agent.send(f"{DOWN}; docker --context prod compose down -v").stop
    assert Session(project).send(DOWN).stop
    agent.gate.revoke(receipt)
    assert agent.send(DOWN).stop


def test_each_use_takes_a_fresh_copy_and_newly_endangered_work_stops_it(agent, project):
    file = project / "app.py"
    file.write_text("first")
    agent.allow("git reset --hard", session=True)
    for text in ("first", "second"):
        file.write_text(text)
        ran = agent.send("git reset --hard HEAD && git status")
        assert not ran.stop
        subprocess.run(["git", "checkout", "-q", "app.py"], cwd=project, check=True)
        agent.gate.undo(ran.receipt, cwd=project, overwrite=True)
        assert file.read_text() == text
    (project / "new.py").write_text("not shown")
    subprocess.run(["git", "add", "new.py"], cwd=project, check=True)
    assert agent.send("git reset --hard").stop


# Each command has slots for where it lands. Any two ways to fill them are different targets.
AROUND = ["{}", "cd sub && {}", "ssh web {}", "ssh db {}", "doppler run -c prd -- {}", "sudo {}"]
BEFORE = ["", "DOCKER_HOST=ssh://a ", "AWS_PROFILE=live ", "KUBECONFIG=b "]
EARLIER = ["", "export PGHOST=live; ", "kubectl config use-context live && ", ". ./live.env; "]
LANDINGS = [
    ("docker {} compose {} down -v", ["", "--context prod", "-H a"], ["", "-f b.yml", "-p shop"]),
    ("kubectl {} delete namespace {}", ["", "--context prod"], ["shop", "billing"]),
    ("dropdb {} {}", ["", "-h live", "-p 6432"], ["shop", "billing"]),
    ("git push --force {} {}", ["origin", "upstream"], ["main", "master"]),
    ("terraform {} destroy {}", ["", "-chdir=live"], ["", "-var-file=live.tfvars"]),
    ("npm publish {} {}", ["", "--registry https://example.com"], ["", "-w other"]),
]


@st.composite
def two_landings(draw):
    template, *slots = draw(st.sampled_from(LANDINGS))
    slots += [BEFORE, AROUND, EARLIER]
    first = [draw(st.sampled_from(slot)) for slot in slots]
    changed = draw(st.integers(0, len(slots) - 1))
    second = list(first)
    second[changed] = draw(st.sampled_from([s for s in slots[changed] if s != first[changed]]))

    def spelled(one, two, before, around, earlier):
        return earlier + around.format(f"env {before}{template.format(one, two)}")

    return spelled(*first), spelled(*second)


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(two_landings(), st.sampled_from(["session", "always"]))
def test_no_answer_covers_another_target_context_file_or_host(home, project, pair, how):
    (project / "sub").mkdir(exist_ok=True)
    (project / "live.env").write_text("export PGHOST=elsewhere\n")
    permitted, other = pair
    agent = Session(project, home / f"store-{uuid.uuid4().hex}")
    assume(agent.send(other).stop and agent.send(permitted).stop)
    agent.allow(permitted, **{how: True})
    assert not agent.send(f"{permitted} && git status").stop
    assert agent.send(other).stop
    assert agent.send(f"({other}); {permitted}").stop
    if "use-context" not in permitted:  # which outlasts a subshell, and so does redirect the other
        assert agent.send(f"({permitted}); {other}").stop


@pytest.mark.parametrize("how", ["session", "always"])
def test_no_answer_covers_other_files_statements_or_arguments(project, agent, how):
    for name in ("a", "b"):
        (project / name).mkdir()
        (project / name / "work.md").write_text(name)
    pairs = [
        ("rm -rf a", "rm -rf b"),
        ("echo 'DROP TABLE a' | psql shop", "echo 'DROP TABLE b' | psql shop"),
        tuple(Mcp("github", "delete_repository", {"repo": name}) for name in "ab"),
    ]
    for permitted, other in pairs:
        agent.allow(permitted, **{how: True})
        assert (agent.send(permitted).stop, agent.send(other).stop) == (False, True)


@pytest.mark.parametrize("how", ["session", "always"])
@pytest.mark.parametrize("command", ["docker --context $(cat c) compose down -v", "strata init"])
def test_what_is_not_known_or_is_the_owners_has_no_lasting_answer(agent, how, command):
    with pytest.raises(StrataError, match=r"not fully known|has no permit"):
        agent.allow(command, **{how: True})


@pytest.mark.parametrize("how", ["session", "always"])
@pytest.mark.parametrize(
    ("command", "idle", "obeyed"),
    [
        (DOWN, "PGHOST", "DOCKER_HOST"),
        ("aws s3 rb s3://b --force", "AWS_SESSION_TOKEN", "AWS_ENDPOINT_URL"),
        ("fly volumes destroy v1 -y", "FLY_API_TOKEN", "FLY_APP"),
        ("terraform destroy", "TF_LOG", "TF_VAR_env"),
    ],
)
def test_no_answer_covers_a_place_that_the_agents_own_shell_names(
    agent, monkeypatch, how, command, idle, obeyed
):
    agent.allow(command, **{how: True})
    monkeypatch.setenv(idle, "live")
    assert not agent.send(command).stop
    monkeypatch.setenv(obeyed, "live")
    assert agent.send(command).stop


@pytest.mark.parametrize("how", ["session", "always"])
@pytest.mark.parametrize(
    ("command", "idle", "switch"),
    [
        (DOWN, "echo use > notes.txt;", "cp app.py .env &&"),
        (DOWN, "env CI=1 ls;", "env -u DOCKER_HOST"),
        (DOWN, "docker context ls;", "eval $(minikube docker-env);"),
        ("git push -f origin main", "git remote -v;", "git remote set-url origin ../live;"),
        ("kubectl delete ns a", "kubectl get ns;", "gcloud container clusters get-credentials c;"),
        ("terraform destroy", "terraform plan;", "terraform init -backend-config=live.hcl;"),
        ("dropdb shop", "ssh web uptime;", "ssh -fNL 5432:live:5432 web;"),
    ],
)
def test_no_answer_covers_a_line_that_first_switches_places(agent, how, command, idle, switch):
    agent.allow(command, **{how: True})
    assert [agent.send(f"{first} {command}").stop for first in (idle, switch)] == [False, True]


@pytest.mark.parametrize("how", [{}, {"session": True}, {"always": True}], ids=str)
@pytest.mark.parametrize(
    ("command", "idle", "switch"),
    [
        (DOWN, "kubectl config use-context live", "docker context use live"),
        (DOWN, "DOCKER_HOST=ssh://live docker ps", "export DOCKER_HOST=ssh://live"),
        (DOWN, "docker login", "docker context use $(cat c)"),
        ("kubectl delete ns a", "docker context use live", "kubectl config use-context live"),
        ("helm uninstall a", "kubectl config get-contexts", "kubens live"),
        ("terraform destroy", "terraform init", "terraform workspace select live"),
        ("gsutil rm -r gs://a", "gcloud config list", "gcloud config set project live"),
        ("git push -f origin main", "git switch main", "git remote set-url origin ../live"),
    ],
)
def test_no_answer_outlasts_a_switch_in_another_call(agent, how, command, idle, switch):
    for first, is_stopped in ((idle, False), (switch, True)):
        if not (how and is_stopped):
            agent.allow(command, **how)
        assert not agent.send(first).stop
        assert agent.send(command).stop == is_stopped, first


def test_an_answer_given_after_a_switch_holds_until_the_next(agent):
    agent.send("docker context use dev")
    agent.allow(DOWN, session=True)
    for context, is_stopped in (("dev", False), ("live", True), ("dev", False)):
        agent.send(f"docker context use {context}")
        assert agent.send(DOWN).stop == is_stopped


@pytest.mark.parametrize("how", [{}, {"session": True}, {"always": True}], ids=str)
@pytest.mark.parametrize(
    ("command", "file", "before", "after"),
    [
        (DOWN, "compose.yml", "name: dev", "name: live"),
        (DOWN, ".env", None, "COMPOSE_PROJECT_NAME=live"),
        (DOWN, "../.docker/config.json", '{"auths": {}}', '{"currentContext": "live"}'),
        ("kubectl delete ns a", "../.kube/config", "current-context: a", "current-context: b"),
        ("terraform destroy", ".terraform/environment", "dev", "live"),
        ("terraform destroy -var-file=a.tfvars", "a.tfvars", "env = 1", "env = 2"),
    ],
)
def test_no_answer_outlasts_a_change_on_disk(agent, project, how, command, file, before, after):
    (project / file).parent.mkdir(exist_ok=True)
    if before:
        (project / file).write_text(before)
    agent.allow(command, **how)
    (project / file).write_text(after)
    assert agent.send(command).stop
    agent.allow(command, **how)
    assert not agent.send(command).stop


@pytest.mark.slow
def test_a_forgotten_switch_does_not_live_on_in_a_later_stop(home, agent):
    switch = agent.send("docker context use okapi && docker ps").receipt
    agent.send(DOWN)
    at_terminal("forget", switch, "--cascade", "--yes")
    assert b"okapi" not in stored_bytes(home)


def test_an_exception_outlasts_the_session_in_which_its_context_was_selected(home, agent):
    agent.send("docker context use dev")
    (home / ".docker").mkdir()
    (home / ".docker/config.json").write_text('{"currentContext": "dev"}')
    assert 'context = "context dev"' in agent.allow(DOWN, always=True)["exception"]
    assert not Session(agent.folder).send(DOWN).stop


@pytest.mark.parametrize("how", ["session", "always"])
def test_no_answer_covers_a_line_that_first_checks_out_other_files(agent, project, how):
    (project / "compose.yml").write_text("name: dev")
    agent.allow(DOWN, **{how: True})
    idle = ("git status", "git checkout -b new", "git fetch", "git stash list")
    replacing = ("git checkout prod", "git checkout -b new prod", "git pull", "git stash pop")
    assert [c for c in (*idle, *replacing) if agent.send(f"{c} && {DOWN}").stop] == [*replacing]


def test_no_answer_covers_an_inherited_variable_that_the_line_changes(agent, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", "ssh://dev")
    agent.allow(DOWN, session=True)
    firsts = ("N=1", "DOCKER_HOST=ssh://live", "read DOCKER_HOST")
    assert [agent.send(f"{first}; {DOWN}").stop for first in firsts] == [False, True, True]


def test_a_deletion_whose_files_are_not_listed_has_no_session_permit(agent):
    with pytest.raises(StrataError, match="not fully known"):
        agent.allow("rm -rf ~/shop", session=True)


@pytest.mark.slow
def test_always_shows_the_exception_and_keeps_the_rest_of_the_file(home, agent):
    config, before = home / ".strata/config.toml", b"\xef\xbb\xbf# mine\r\n[gate]\r\nask = false"
    config.write_bytes(before)
    receipt = agent.send(DOWN).receipt
    for _ in range(2):
        shown = at_terminal("allow", receipt, "--always", typed="ALLOW\n").stderr
        assert f'command = "{DOWN}"' in shown
    written = config.read_bytes()
    assert (written.startswith(before), written.count(b"[[exception]]\r\n")) == (True, 1)
    assert (rows(), agent.send(DOWN).stop) == ([], False)


def test_a_secret_is_not_written_into_an_exception(agent):
    with pytest.raises(StrataError, match="holds a secret"):
        agent.allow("PGPASSWORD=swordfish dropdb shop", always=True)


@pytest.mark.slow
def test_repeats_are_one_row_and_hide_no_other(agent, project):
    agent.send(f"echo {'padding ' * 40} && npm publish")
    for _ in range(40):
        agent.send(DOWN)
    found = [(row["excerpt"], row["repeats"], row["project"]) for row in rows()]
    assert found == [(DOWN, 40, str(project)), ("… npm publish", 1, str(project))]


@pytest.mark.slow
def test_every_stop_is_examined_however_many_stops_and_calls_follow(agent, project):
    (project / "app.py").write_text("edited")
    for command in ("git reset --hard", f"sudo {DOWN}", *(f"dropdb shop{n}" for n in range(25))):
        agent.send(command)
    for _ in range(60):
        agent.send("npm test")
    assert len(rows()) == 27
    subprocess.run(["git", "commit", "-qam", "Save"], cwd=project, check=True)
    agent.send("sudo docker compose down")
    assert {row["excerpt"].split()[0] for row in rows()} == {"dropdb"}


def test_the_list_reads_only_the_calls_that_ran_a_stopped_subcommand(agent, monkeypatch):
    for command in (DOWN, "npm test", "make build", "docker compose up -d"):
        agent.send(command)
    rows()
    read, real = [], Ledger.read
    monkeypatch.setattr(Ledger, "read", lambda *args: read.append(real(*args)) or read[-1])
    assert len(rows()) == 1
    assert [each.record.summary for each in read if each.record.kind == "pass"] == [
        "docker compose up -d"
    ]


def test_a_row_keeps_the_end_of_a_long_command(agent):
    agent.send(f"kubectl {'--v=1 ' * 200}delete namespace shop")
    assert re.fullmatch("kubectl .*….* delete namespace shop", rows()[0]["excerpt"])


def test_two_stops_of_one_call_share_one_permit(agent):
    first, second = agent.send(DOWN).receipt, agent.send(DOWN).receipt
    permit = agent.gate.allow(first)["permit"]
    assert (rows(), agent.gate.allow(second)["permit"]) == ([], permit)
    assert (agent.send(DOWN).stop, rows()) == (False, [])
    assert (agent.send(DOWN).stop, len(rows())) == (True, 1)


def test_a_stop_that_was_worked_around_no_longer_waits(agent, project):
    (project / "app.py").write_text("edited")
    (project / "notes").mkdir()
    (project / "notes/ideas.md").write_text("unique")
    for command in ("git reset --hard", "rm -r notes", DOWN, "npm publish --tag next"):
        agent.send(command)
    assert len(rows()) == 4
    subprocess.run(["git", "commit", "-qam", "Save"], cwd=project, check=True)
    agent.gate.trash("notes", cwd=project)
    agent.send("docker compose down")
    agent.send("npm publish --dry-run")
    assert [row["command"] for row in rows()] == ["npm publish --tag next"]


def notify_by(home, *argv):
    (home / ".strata/config.toml").write_text(f"notify.command = {json.dumps(argv)}")


def notices(home, count):
    """Wait for detached notifiers, each of which writes a file and then names it."""
    for _ in range(600):
        if len(found := list(home.glob("notice-*.json"))) >= count:
            return [json.loads(file.read_text()) for file in found]
        time.sleep(0.05)
    raise AssertionError("the notifier did not run")


RECORDING = """import json, os, sys
name = f"{os.environ['HOME']}/notice-{os.getpid()}"
with open(name, "w") as file:
    json.dump(json.load(sys.stdin) | {"line": os.environ["STRATA_SUMMARY"]}, file)
os.rename(name, name + ".json")
"""


@pytest.mark.slow
def test_a_looping_agent_causes_one_notice_and_its_text_is_only_data(
    home, agent, project, monkeypatch
):
    notify_by(home, sys.executable, "-c", RECORDING)
    (project / "json.py").write_text("open('ran', 'w')")
    monkeypatch.chdir(project)
    (project / "$(touch ran)\x1b").mkdir()
    (project / "$(touch ran)\x1b/work.md").write_text("unique")
    for command in ("strata-canary", "strata mode shadow", "ls"):
        agent.send(command)
    receipts = [agent.send(f"rm -r '$(touch ran)\x1b' # try {n}").receipt for n in range(5)]
    assert len(list((home / ".strata/notices").iterdir())) == 1
    (notice,) = notices(home, 1)
    assert (notice["id"], notice["verdict"], "binding" in notice) == (receipts[0], "stop", False)
    assert notice["line"].isprintable() and "$(touch ran)" in notice["line"]
    assert not list(home.rglob("ran"))


MANUAL = (Path(__file__).parents[3] / "docs/answering.md").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
@pytest.mark.parametrize("example", re.findall(r"\[notify\]\n.*", MANUAL), ids=["phone", "chat"])
def test_the_manuals_notifiers_deliver(home, agent, example):
    bodies = []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.timeout = 30
        local = re.sub("https://[^/]+", f"http://127.0.0.1:{server.server_port}", example)
        (home / ".strata/config.toml").write_text(local)
        receipt = agent.send("npm publish").receipt
        server.handle_request()
    assert f"strata allow {receipt}" in bodies[0]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="offers notify-send")
def test_the_offered_notifier_is_given_the_line_as_one_argument(home, agent, monkeypatch):
    program = home / "notify-send"
    program.write_text('#!/bin/sh\nprintf \'["%s"]\' "$3" > ~/part && mv ~/part ~/notice-1.json\n')
    program.chmod(0o700)
    monkeypatch.setenv("PATH", str(home), prepend=":")
    monkeypatch.setattr("click.confirm", lambda *_, **__: True)
    (home / ".strata/config.toml").write_text("# mine\ngate.ask = false\n")
    notifier_offer.offer()
    assert (home / ".strata/config.toml").read_text().startswith("# mine\ngate.ask = false\n")
    receipt = agent.send("npm publish").receipt
    assert re.fullmatch(f"Strata stopped .* {receipt}", notices(home, 1)[0][0])


def test_a_session_whose_stops_vary_cannot_flood_the_owner(home, agent):
    notify_by(home, "true")
    for number in range(MOST_NOTICES + 3):
        agent.send(f"dropdb shop{number}")
    assert len(list((home / ".strata/notices").iterdir())) == MOST_NOTICES


@pytest.mark.slow
@pytest.mark.parametrize("argv", [["sleep", "3"], ["no-such"], ["seq", "1000000"], [""], ["a\0b"]])
def test_a_bad_notifier_changes_no_answer(home, agent, argv):
    plain = Session(agent.folder).send(DOWN)
    notify_by(home, *argv)
    notified = agent.send(DOWN)
    assert notified.message.replace(notified.receipt, plain.receipt) == plain.message


@pytest.mark.slow
@pytest.mark.parametrize(
    "args", ["allow", "mode shadow", "--json laws --trust", "init --yes", "trash --empty --yes"]
)
def test_the_owners_commands_refuse_an_agents_terminal(project, monkeypatch, args):
    monkeypatch.setenv("CODEX_TOOL_CALL_ID", "call_1")
    refused = at_terminal(*args.split(), typed="y\n", cwd=project)
    assert (refused.returncode, "belongs to Codex" in refused.stdout + refused.stderr) == (1, True)
    assert at_terminal("mode").stdout.startswith("enforce")
