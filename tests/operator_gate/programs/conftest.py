import pytest

from operator_gate import judge as judging
from operator_gate.call import Shell, ToolCall
from operator_gate.evaluation.corpus import at_home, staged
from operator_gate.world import World


@pytest.fixture(scope="module")
def scene():
    with staged() as home:
        yield home


@pytest.fixture(scope="module")
def judge(scene):
    """Judge a command in the scene's project with uncommitted work. Nothing is run."""

    def verdict(command):
        cwd = str(scene / "code/dirty")
        with at_home(scene):
            return judging.judge(ToolCall(Shell(command), cwd), World.live(cwd))

    return verdict
