"""The entry that `init` writes, against real servers in every state that they can be in."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from operator_gate.world.past import RECEIPT_KINDS
from strata.ledger import Ledger
from strata.store import store_path
from strata.system import is_running
from strata_hooks.hosts import load_host
from strata_hooks.setup.launch import Launch, event_of, program_of
from strata_hooks.warm.client import SOCKETS, is_passed_over, receive, send
from tests.conftest import BIN
from tests.support.agent import at_terminal, make_project, payload, permit
from tests.support.mcp_server import McpServer, children, eventually

FORCE_PUSH = "git push --force origin main"
ROOT = Path(__file__).parents[3]
slow = pytest.mark.slow


@pytest.fixture
def project(home):
    (home / ".strata").mkdir(mode=0o700)
    (home / ".strata/config.toml").write_text("gate.deadline_seconds = 15\n")
    return make_project(home)


@pytest.fixture
def server(project):
    with McpServer() as started:
        started.warm()
        yield started


def line(event="pre-tool", **options):
    return Launch(scripts=str(BIN), **options).command(load_host("claude"), event, "settings.json")


def fire(cwd, command=None, *, event="pre-tool", env=None, through=(), **fields):
    return subprocess.run(
        [*through, "sh", "-c", line(event)],
        input=payload(cwd, command, **fields),
        cwd=cwd,
        env=os.environ | (env or {}),
        text=True,
        capture_output=True,
        timeout=60,
    )


def receipts():
    return [entry.record for entry in Ledger().entries(RECEIPT_KINDS)]


def worker_of(receipt):
    return int(receipt.data.get("attempt", "0-0").partition("-")[2])


def fire_warm(*arguments, **options):
    """On a busy machine a worker may be too late to greet, and the hook does its own work."""

    def attempt():
        done = fire(*arguments, **options)
        return worker_of(receipts()[-1]) and done

    return eventually(attempt)


def sockets():
    return sorted(Path(store_path(), SOCKETS).iterdir())


def assert_judged_once(project, *, cold):
    before = len(receipts())
    passed, stopped = fire(project, "ls"), fire(project, FORCE_PUSH)
    assert (passed.returncode, passed.stdout, passed.stderr) == (0, "", "")
    assert stopped.returncode == 2 and "OP-004" in stopped.stderr
    new = receipts()[before:]
    assert [receipt.kind for receipt in new] == ["pass", "stop"]
    assert not cold or not any(map(worker_of, new))


def git_that(home, script):
    """Return variables under which the first `git` that the gate starts runs `script` first."""
    (home / "bin").mkdir()
    once = f"mkdir {home}/ran 2>/dev/null && {{ {script}; }}"
    (home / "bin/git").write_text(f'#!/bin/sh\n{once}\nexec {shutil.which("git")} "$@"\n')
    (home / "bin/git").chmod(0o755)
    return {"PATH": f"{home}/bin:{os.environ['PATH']}"}


@contextmanager
def listening(name, behave):
    """Put a server of the test's own in the store."""
    folder = Path(store_path(), SOCKETS)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(folder / name))
        (folder / name).chmod(0o600)
        listener.listen()

        def serve():
            with ExitStack() as connections, suppress(OSError, EOFError):
                while True:
                    behave(connections.enter_context(listener.accept()[0]))

        threading.Thread(target=serve, daemon=True).start()
        yield folder / name
        listener.shutdown(socket.SHUT_RDWR)


@contextmanager
def cutting_replies(home, meanwhile=lambda: None):
    """Stand between the hook and the server, and lose each answer after its work is done."""
    real = sockets()[0].rename(home / "real")

    def forward(caller):
        with caller, socket.socket(socket.AF_UNIX) as worker:
            worker.connect(str(real))
            send(caller, receive(worker))
            send(worker, receive(caller))
            while not (reply := receive(worker)):
                send(caller, b"")
            meanwhile()
            caller.sendall(len(reply).to_bytes(4) + reply[:3])

    with listening("proxy", forward):
        yield


def test_a_worker_takes_on_each_caller_and_sees_changes_at_once(server, project, home):
    fire_warm(project, "ls")
    stopped = fire_warm(project, FORCE_PUSH, env={"CLAUDE_PROJECT_DIR": str(project)})
    assert (stopped.returncode, "permissionDecision" in stopped.stdout) == (2, True)
    permit(stopped)
    assert fire(project, FORCE_PUSH).returncode == 0
    again = fire(project, FORCE_PUSH)
    assert (again.returncode, again.stdout) == (2, "")
    law = '[[law]]\nname = "no-make"\nprogram = "make"\nreason = "Use just."\n'
    (home / ".strata/config.toml").write_text(law)
    assert "Use just" in fire(project, "make").stderr
    assert at_terminal("mode", "shadow", typed="y\n").returncode == 0
    assert fire(project, FORCE_PUSH).returncode == 0
    workers = [*filter(None, map(worker_of, receipts()))]
    assert len(set(workers)) < len(workers)  # on a busy machine, a fork may take a call or two
    assert all(path.stat().st_mode & 0o077 == 0 for path in (*sockets(), sockets()[0].parent))


def test_the_client_imports_nothing_of_the_gate(server, project):
    python, flags, *rest = Launch(scripts=str(BIN)).argv("claude", "pre-tool")

    def imported():
        argv, sent = [python, flags, "-X", "importtime", *rest], payload(project, "ls")
        done = subprocess.run(argv, input=sent, text=True, capture_output=True, check=True)
        names = {row.rpartition("|")[2].strip() for row in done.stderr.splitlines()}
        return worker_of(receipts()[-1]) and names

    assert not eventually(imported) & {"os", "typing", "json", "site", "strata", "operator_gate"}


@slow
@pytest.mark.parametrize("harm", ["KILL", "STOP"])
def test_a_worker_lost_in_mid_call_leaves_one_receipt(server, project, home, harm):
    (project / "app.py").write_text("PORT = 2\n")
    fire_warm(project, "ls")
    before, resident = len(receipts()), worker_of(receipts()[-1])
    env = git_that(home, f"[ $PPID != {resident} ] || kill -{harm} $PPID")
    stopped = fire(project, "git reset --hard", env=env)
    assert (stopped.returncode, "OP-011" in stopped.stderr) == (2, True)
    assert [(each.kind, worker_of(each)) for each in receipts()[before:]] == [("stop", 0)]
    fire_warm(project, "ls")


def test_an_answer_lost_after_its_receipt_is_read_back(server, project, home):
    stopped = fire_warm(project, f"sudo {FORCE_PUSH}", session="whole")
    with cutting_replies(home):
        lost = fire(project, f"sudo {FORCE_PUSH}", session="cut")
        first, second = (entry.id for entry in list(Ledger().entries(["stop"]))[-2:])
        assert lost.stderr.replace(second, first) == stopped.stderr
        permit(lost)
        before = len(receipts())
        ran, again = (fire(project, f"sudo {FORCE_PUSH}", session="cut") for _ in range(2))
        assert fire(project, "ls", event="post-tool").returncode == 0
    assert (ran.returncode, again.returncode) == (0, 2)
    assert [each.kind for each in receipts()[before:]] == ["permitted", "stop"]
    kinds = [entry.record.kind for entry in Ledger().entries(["spend", "outcome"])]
    assert kinds == ["spend", "outcome"]


@slow
def test_a_call_whose_worker_died_right_after_its_receipt_can_be_undone(server, project, run):
    (project / "app.py").write_text("PORT = 2\n")
    permit(fire_warm(project, "git reset --hard"))

    def forget_label():
        (opening,) = Path(store_path(), "snapshots/open").iterdir()
        opening.write_bytes(opening.read_bytes().rstrip().rpartition(b"\n")[0])

    with cutting_replies(project.parent, forget_label):
        assert fire(project, "git reset --hard", call_id="reset").returncode == 0
    subprocess.run(["git", "reset", "--hard"], cwd=project, check=True)
    fire(project, "git reset --hard", event="post-tool", call_id="reset")
    (ran,) = Ledger().entries(["permitted"])
    assert run("strata", "undo", ran.id, cwd=project).returncode == 0
    assert (project / "app.py").read_text() == "PORT = 2\n"


@slow
def test_a_slow_call_holds_up_no_other(server, project, home):
    (project / "app.py").write_text("PORT = 2\n")
    env = git_that(home, f"until [ -e {home}/go ]; do sleep 0.05; done; sleep 2")
    waiting = threading.Thread(target=lambda: fire(project, "git reset --hard", env=env))
    waiting.start()
    eventually((home / "ran").exists)
    fire_warm(project, "ls")
    (home / "go").touch()
    waiting.join()
    *_, quick, last = receipts()
    assert (last.data["rule"], worker_of(last) in (0, worker_of(quick))) == ("OP-011", False)


@pytest.mark.parametrize(
    "behave",
    [
        pytest.param(lambda connection: None, id="hung", marks=slow),
        pytest.param(lambda connection: connection.close(), id="hangs-up", marks=slow),
        pytest.param(lambda connection: connection.sendall(b"\0\0\0\x09half"), id="half"),
        pytest.param(lambda connection: connection.sendall(b"HTTP/1.1 200"), id="else", marks=slow),
        pytest.param(lambda connection: send(connection, b"(0, 'old') 77"), id="older", marks=slow),
    ],
)
def test_a_server_that_does_not_greet_is_passed_over(project, behave):
    with listening("odd", behave):
        assert_judged_once(project, cold=True)


@slow
@pytest.mark.parametrize("change", ["mode of socket", "mode of folder", "owner"])
def test_a_socket_that_is_not_ours_alone_is_told_nothing(project, change):
    if change == "owner" and os.geteuid():
        pytest.skip("only root can give a file away")
    callers = []
    with listening("theirs", callers.append) as path:
        if change == "owner":
            os.chown(path, 12345, -1)
        else:
            (path if change == "mode of socket" else path.parent).chmod(0o777)
        assert_judged_once(project, cold=True)
    assert callers == []


@slow
def test_a_stopped_server_is_passed_over_and_records_nothing_when_it_wakes(server, project):
    fire_warm(project, "ls")
    gate = server.warm()
    stopped = [gate, *children(gate)]
    for pid in stopped:
        os.kill(pid, signal.SIGSTOP)
    try:
        assert_judged_once(project, cold=True)
        assert is_passed_over(str(sockets()[0]))
    finally:
        for pid in stopped:
            os.kill(pid, signal.SIGCONT)
    eventually(lambda: not is_passed_over(str(sockets()[0])), seconds=30)
    fire_warm(project, "pwd")
    assert [each.data["command"] for each in receipts()].count(FORCE_PUSH) == 1


@slow
def test_a_killed_gate_is_replaced_and_none_outlives_its_server(server, project):
    (old,), gate = sockets(), server.warm()
    os.kill(gate, signal.SIGKILL)
    eventually(lambda: not is_running(gate))
    assert_judged_once(project, cold=False)
    fire_warm(project, "ls")
    resident = worker_of(receipts()[-1])
    server.process.kill()
    eventually(lambda: set(sockets()) <= {old} and not _is_alive(resident))
    assert_judged_once(project, cold=True)
    assert sockets() == []


def _is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


@slow
def test_ten_servers_and_parallel_calls_spend_a_permit_once(project):
    with ExitStack() as stack:
        for server in [stack.enter_context(McpServer()) for _ in range(10)]:
            server.warm()
        permit(fire_warm(project, FORCE_PUSH))
        before = len(receipts())
        with ThreadPoolExecutor(10) as threads:
            answers = list(threads.map(lambda _: fire(project, FORCE_PUSH), range(10)))
    assert sorted(answer.returncode for answer in answers) == [0] + [2] * 9
    assert sorted(each.kind for each in receipts()[before:]) == ["permitted"] + ["stop"] * 9


@slow
def test_a_store_too_deep_for_a_socket_address(project, home, monkeypatch):
    store = home / ("deep" * 30) / "store"
    store.mkdir(parents=True, mode=0o700)
    monkeypatch.setenv("STRATA_HOME", str(store))
    with McpServer() as server:
        if sys.platform == "linux":
            server.warm()
            fire_warm(project, "ls")
        assert_judged_once(project, cold=False)


def in_own_mounts(script="true"):
    unshare = ["unshare", "--user", "--map-root-user", "--mount"]
    if sys.platform != "linux" or subprocess.run([*unshare, "true"]).returncode:
        pytest.skip("needs Linux user namespaces")
    return [*unshare, "sh", "-c", f'{script} && exec "$@"', "sh"]


@slow
def test_a_caller_that_sees_other_files_is_not_served(server, project, home):
    (project / "notes").mkdir()
    (home / "theirs").mkdir()
    (home / "theirs/ideas.md").write_text("Only here.\n")
    assert fire_warm(project, "rm -rf notes").returncode == 0
    elsewhere = in_own_mounts(f"mount --bind {home}/theirs {project}/notes")
    assert "ideas.md" in fire(project, "rm -rf notes", through=elsewhere).stderr
    assert worker_of(receipts()[-1]) == 0


@slow
def test_a_read_only_store_has_tools_and_verdicts_but_no_socket(project, home):
    fire(project, "ls")
    read_only = in_own_mounts(f"mount --bind -o ro {home}/.strata {home}/.strata")
    with McpServer(argv=[*read_only, BIN / "strata", "mcp"]) as server:
        assert server.hook("pre-tool", json.loads(payload(project, "ls"))).count("OP-ERR") == 1
        assert '"deny"' in server.hook("pre-tool", json.loads(payload(project, FORCE_PUSH)))
    assert not (home / ".strata" / SOCKETS).exists()


@slow
def test_a_server_from_before_an_upgrade_is_not_used(project, tmp_path):
    python = tmp_path / "venv/bin/python"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    (installed,) = tmp_path.glob("venv/lib/*/site-packages")
    (installed / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    for package in ("strata", "operator_gate", "hooks/strata_hooks", "cli/strata_cli"):
        shutil.copytree(ROOT / package, installed / Path(package).name)

    def canary():
        argv = [python, "-ESP", installed / "strata_hooks/entry.py", "claude", "pre-tool"]
        sent = payload(project, "strata-canary")
        return subprocess.run(argv, input=sent, text=True, capture_output=True).stderr

    with McpServer(argv=[python, "-P", BIN / "strata", "mcp"]) as server:
        server.warm()
        eventually(lambda: canary() and worker_of(receipts()[-1]))
        assert_judged_once(project, cold=True)  # by another installation
        message = installed / "operator_gate/gate.py"
        message.write_text(f"{message.read_text()}\nguard = None\n")
        assert "Strata could not run" in canary()
        message.write_text(message.read_text().replace("\nguard = None\n", ""))
        eventually(lambda: "OP-CANARY" in canary() and worker_of(receipts()[-1]))


def test_a_hook_over_mcp_is_judged_and_never_listed(server, project):
    def call(command, **fields):
        return json.loads(payload(project, command)) | fields

    assert server.hook("pre-tool", call("ls")) == ""
    denial = json.loads(server.hook("pre-tool", call(FORCE_PUSH)))["hookSpecificOutput"]
    assert denial["permissionDecision"] == "deny" and "OP-004" in denial["permissionDecisionReason"]
    server.hook("post-tool", call("ls x", error="Exit code 2\nNo such file"))
    server.hook("post-tool", call("ls", tool_response={"stdout": "", "interrupted": True}))
    assert [each.record.data["exit_code"] for each in Ledger().entries(["outcome"])] == [2, None]
    assert "strata init" in server.call("strata_hook", host="nobody")["content"][0]["text"]
    server.write(id="list", method="tools/list")
    assert "strata_hook" not in json.dumps(server.read())


@slow
def test_a_hook_over_mcp_asks_nothing_but_still_guards_moved_settings(home):
    project = make_project(home)
    attended = {"CLAUDE_CODE_SESSION_ATTENDED": "1", "CLAUDE_CODE_ENTRYPOINT": "cli"}
    with McpServer(CLAUDE_CONFIG_DIR=f"{home}/moved", **attended) as server:
        for _ in range(2):  # the first has no store yet, and so no warm gate
            assert '"deny"' in server.hook("pre-tool", json.loads(payload(project, FORCE_PUSH)))
            server.warm()
        sent = json.loads(payload(project, "rm ~/moved/settings.json"))
        assert "OP-000" in server.hook("pre-tool", sent)
    assert len(receipts()) == 3


@pytest.mark.parametrize("options", [{}, {"as_released": True}, {"via_mcp": True}])
def test_every_spelling_of_an_entry_is_recognised(options):
    host = load_host("codex")
    entries = Launch(guard=True, scripts=str(BIN), **options).hooks(host, "hooks.json")
    assert {name: event_of(entry) for name, entry in entries.items()} == host.events
    assert program_of(entries["Stop"]).removesuffix(".exe") == (BIN / "strata-hook").as_posix()


def test_the_entry_outlives_a_move_of_the_thin_client(project):
    moved = line().replace("entry.py", "gone.py") + " <<'END'\n"
    done = subprocess.run(
        ["sh", "-c", f"{moved}{payload(project, FORCE_PUSH)}\nEND"], text=True, capture_output=True
    )
    assert (done.returncode, "OP-004" in done.stderr) == (2, True)
