import subprocess
import sys

WRITER = """
import sys
from strata.memory import Memory
memory, name = Memory(), sys.argv[1]
for number in range(25):
    saved = memory.remember(f"{name} {number}", tags="all")
    assert memory.recall(saved["id"])["total"] == 1
    memory.retract(memory.remember(f"brief {name} {number}", tags="all")["id"])
    memory.recall("all")
    print(memory.remember(f"everyone's {number}", tags=name)["id"])
"""


def test_writers_at_once_lose_nothing_and_agree_on_repeats(memory, home):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, name], cwd=home, stdout=subprocess.PIPE)
        for name in "abc"
    ]
    printed = {writer.communicate()[0] for writer in writers}
    assert ([writer.returncode for writer in writers], len(printed)) == ([0, 0, 0], 1)
    assert memory.recall("all")["total"] == 75
    assert memory.recall("a", "b", "c")["total"] == 25
