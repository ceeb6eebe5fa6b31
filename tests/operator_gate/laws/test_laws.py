"""Laws and exceptions as their owner meets them: at the hook, in replay and in the commands."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.replay import Replayer
from strata.config import SETTINGS, ConfigError
from strata.ledger import Ledger
from tests.support.agent import ask, payload, permit

LAW = '[[law]]\npath = "app.py"\nreason = "It is frozen."\nadvice = "Ask Maya."\n'


def latest():
    return list(Ledger().entries())[-1].record


def test_a_law_stops_with_its_own_words_and_can_be_permitted(project, config):
    config.write_text(LAW)
    stopped = ask(project, "sh -c 'echo x >> ap''p.py'")
    assert all(part in stopped.stderr for part in ("LAW-app-py", "It is frozen.", "Ask Maya."))
    permit(stopped)
    assert ask(project, "sh -c 'echo x >> ap''p.py'").returncode == 0
    config.write_text("")
    assert ask(project, "rm app.py").returncode == 0


def test_a_repositorys_law_holds_from_outside_it_and_nowhere_else(home, project):
    (project / ".strata.toml").write_text(LAW + '[[law]]\nprogram = "make"\nreason = "No."')
    for command in ("rm shop/app.py", "cd shop && make"):
        assert ".strata.toml says" in ask(home, command).stderr
    assert ask(home, "touch app.py; make; cat shop/app.py").returncode == 0


@pytest.mark.parametrize(("kind", "unpack"), [("tar", "tar xf"), ("zip", "unzip")])
@pytest.mark.parametrize(("action", "status"), [("create", 2), ("edit", 0)])
def test_an_archive_is_judged_by_its_members(home, project, config, kind, unpack, action, status):
    for file in (project / "db/001.sql", home / "packed/db/002.sql"):
        file.parent.mkdir(parents=True)
        file.touch()
    archive = shutil.make_archive(str(home / "more"), kind, home / "packed")
    config.write_text(f'[[law]]\npath = "db"\nagainst = "{action}"\nreason = "No."')
    assert ask(project, f"{unpack} {archive}").returncode == status
    assert ask(project, f"mkdir copy && cd copy && {unpack} {archive}").returncode == 0


def test_a_receipt_names_an_exception_only_if_it_was_needed(home, project, config):
    (home / "sandbox/run").mkdir(parents=True)
    assert ask(project, "npm publish").returncode == 2
    config.write_text(
        '[[exception]]\nrule = "op-005"\nprogram = "npm"\nuntil = 2999-01-01\n'
        '[[exception]]\nscratch = "~/sandbox"\n'
    )
    used = {
        "npm publish --tag next": (
            "flag",
            ["OP-005 lowered to a flag; program npm; until 2999-01-01"],
        ),
        "rm -rf ~/sandbox/run": ("pass", ["~/sandbox marked as scratch"]),
        "npm view shop; touch ~/sandbox/a": ("pass", None),
    }
    for command, expected in used.items():
        assert ask(project, command).returncode == 0
        assert (latest().kind, latest().data.get("exceptions")) == expected


def test_replay_applies_todays_laws_to_another_home(config):
    config.write_text(LAW)
    call = ToolCall(Shell("rm *.py"), "/home/dev/shop")
    assert Replayer().judge(call, 0, "/home/dev").findings[0].rule == "LAW-app-py"
    config.write_text("[[law]]")
    with pytest.raises(ConfigError, match="line 1"):
        Replayer()


def test_an_ordinary_call_parses_no_toml_and_reads_no_past(project, config):
    config.write_text(LAW)
    (project / ".strata.toml").write_text(LAW)
    ask(project, "ls")
    start = "from strata_hooks.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", start, "claude", "pre-tool"],
        input=payload(project, "git status; cat app.py; echo x > new.py; cp new.py b.py"),
        text=True,
        capture_output=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, "operator_gate.laws.enforcing" in loaded) == (0, True)
    assert not loaded & {"tomllib", "operator_gate.laws.parsing", "strata.ledger.reader"}


def test_one_command_checks_the_examples_and_runs_none(project, config, run):
    config.write_text(
        LAW + 'matches = ["rm app.py", "touch b"]\npasses = ["ls", "mv app.py c", "\'"]'
    )
    done = run("strata", "laws", "--json", cwd=project)
    result = json.loads(done.stdout)
    assert (done.returncode, result["examples"]) == (1, 5)
    assert [fault["example"] for fault in result["faults"]] == ["touch b", "mv app.py c", "'"]
    assert {path.name for path in project.iterdir()} == {".git", "app.py"}
    assert "`touch b` does not match" in run("strata", "laws", "--cwd", project).stdout


def test_config_says_where_each_setting_came_from(project, config, run):
    config.write_text("[gate]\ndeadline_seconds = 9\n[hooks]\ndeadline_seconds = 1\n")
    (project / ".strata.toml").write_text("\n" + LAW)
    done = run("strata", "config", cwd=project, env={"STRATA_BACKFILL_AUTOFIRE": "Off"})
    for row in (
        r"gate.deadline_seconds +9 +\S+config.toml, line 2",
        r"hooks.deadline_seconds +1 +\S+config.toml, line 4",
        r"backfill.automatic +false +\$STRATA_BACKFILL_AUTOFIRE",
        r"trash.max_days +14 +default",
        r"law +LAW-app-py +\S+.strata.toml, line 2",
    ):
        assert re.search(row, done.stdout), row


def test_the_template_sets_nothing_works_when_switched_on_and_replaces_nothing(home, project, run):
    def sources():
        settings = json.loads(run("strata", "config", "--json").stdout)["settings"]
        return {row["key"] for row in settings if row["source"] != "default"}

    assert "OP-000" in ask(project, "strata config --write").stderr
    assert run("strata", "config", "--write").returncode == 0
    assert sources() == set()
    config = home / ".strata/config.toml"
    switched_on = re.sub(r"(?m)^#(?! )", "", config.read_text())
    config.write_text(switched_on)
    assert sources() == set(SETTINGS) - {"law", "exception"}
    (project / "db/migrations").mkdir(parents=True)
    assert "4 examples checked, 0 wrong" in run("strata", "laws", cwd=project).stdout
    assert run("strata", "config", "--write").returncode == 1
    assert config.read_text() == switched_on
