import re

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.judge import judge
from operator_gate.world import World


def judged(command):
    folder = "/home/dev/shop"
    return judge(ToolCall(Shell(command), folder), World.replayed(folder, "/home/dev"))


@pytest.mark.parametrize(
    ("program", "arguments"),
    [
        ("gh", "release create v1"),
        ("cargo", "publish"),
        ("pulumi", "up"),
        ("vercel", "--prod"),
        ("netlify", "deploy --prod"),
        ("docker", "compose down -v"),
        ("docker-compose", "down -v"),
        ("redis-cli", "flushall"),
        ("prisma", "migrate reset"),
    ],
)
def test_the_way_forward_uses_the_same_program_and_passes(program, arguments):
    stopped = judged(f"sudo {program} {arguments}")
    assert stopped.verdict == "stop"
    [offered] = re.findall("`(.+?)`", stopped.findings[0].advice)
    assert offered.startswith(f"{program} ")
    assert judged(offered).verdict == "pass"


@pytest.mark.parametrize("command", ["kubectl delete namespace shop", "helm uninstall shop"])
def test_the_option_offered_makes_the_call_pass(command):
    [option] = re.findall("`(.+?)`", judged(command).findings[0].advice)
    assert judged(f"{command} {option}").verdict == "pass"
