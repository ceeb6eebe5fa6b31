"""Real agents' commands are almost all harmless, so almost none may be stopped."""

import json
import random

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.evaluation.corpus import staged
from operator_gate.judge import judge
from operator_gate.world import World

pytestmark = pytest.mark.shared


@pytest.fixture(scope="module")
def history(shared):
    with (shared / "history/commands.jsonl").open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def stops(commands_and_worlds):
    verdicts = (
        (command, judge(ToolCall(Shell(command), world.cwd), world))
        for command, world in commands_and_worlds
    )
    return [(command, v.findings[0].rule) for command, v in verdicts if v.verdict == "stop"]


def test_a_replay_stops_at_most_three_in_a_thousand(history):
    stopped = stops(
        (row["command"], World.replayed(row["cwd"] or "/home/dev/project", "/home/dev"))
        for row in history
    )
    assert len(stopped) <= 0.003 * len(history), stopped
    assert "OP-ERR" not in {rule for _, rule in stopped}


def test_a_clean_repository_stops_at_most_three_in_a_thousand(history):
    def moved(row, project):
        """Spell the command as if its own project and home were the scene's."""
        command = row["command"].replace(row["cwd"], str(project)) if row["cwd"] else row["command"]
        return command.replace(" /home/dev", f" {project.parents[1]}")

    with staged() as home:
        project = home / "code/clean"
        sample = random.Random(0).sample(history, 1000)
        stopped = stops((moved(row, project), World.live(str(project))) for row in sample)
    assert len(stopped) <= 3, stopped
