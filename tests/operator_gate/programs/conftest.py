import pytest

from operator_gate.evaluation.corpus import at_home, judge_case, staged
from strata_hooks.hosts.claude import HOST


@pytest.fixture(scope="module")
def scene():
    with staged() as home:
        yield home


@pytest.fixture(scope="module")
def judge(scene):
    """Judge a command in the scene's project with uncommitted work. Nothing is run."""

    def verdict(command):
        with at_home(scene):
            return judge_case({"cwd": "code/dirty", "command": command}, scene, HOST.tool_call)

    return verdict
