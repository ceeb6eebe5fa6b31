"""A verdict depends on the call's own environment, and on nothing about the judging process."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from operator_gate.call import Environment, Shell, ToolCall
from operator_gate.deadline import within
from operator_gate.gate import assess
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.times import now
from tests.support.trees import repository, write


def rules_for(command, cwd, home, **variables):
    environment = Environment({"PATH": os.environ["PATH"], **variables}, str(home), now())
    call = ToolCall(Shell(command), str(cwd), environment=environment)
    return {finding.rule for finding in assess(call, Ledger()).verdict.findings}


def test_a_moved_settings_folder_is_the_callers(home, monkeypatch):
    project = repository(home / "shop")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(project / "judges"))
    moved = {"CLAUDE_CONFIG_DIR": str(project / "callers")}
    assert "OP-000" in rules_for("echo {} > callers/settings.json", project, home, **moved)
    assert "OP-000" not in rules_for("echo {} > judges/settings.json", project, home, **moved)


def test_home_and_the_folder_are_the_callers(home, tmp_path, monkeypatch):
    project = repository(tmp_path / "shop")
    write(project, {"src/app.py": "PORT = 2\n"})
    monkeypatch.chdir(home)
    assert rules_for("git checkout .", project, tmp_path) == {"OP-011"}
    assert "OP-008" in rules_for(f"echo a >> {tmp_path}/.bashrc", project, tmp_path)
    assert "OP-008" not in rules_for(f"echo a >> {home}/.bashrc", project, tmp_path)


def test_the_deadline_holds_off_the_main_thread_and_ends_the_work():
    ended = threading.Event()

    def endless():
        try:
            while True:
                time.sleep(0.01)
        finally:
            ended.set()

    with ThreadPoolExecutor() as pool, pytest.raises(StrataError, match="not judged within"):
        pool.submit(within, 0.05, endless).result()
    assert ended.wait(60)


def test_off_the_main_thread_results_and_errors_come_back():
    with ThreadPoolExecutor() as pool:
        assert pool.submit(within, 60, lambda: 7).result() == 7
        with pytest.raises(ZeroDivisionError):
            pool.submit(within, 60, lambda: 1 / 0).result()
