"""Replay says which calls would have depended on the disk."""

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.replay import Replayer


@pytest.mark.parametrize(
    ("earlier", "command", "may_stop"),
    [
        ("ls", "git reset --hard", True),
        ("ls", "git checkout -- a.py", True),
        ("sed -i s/a/b/ a.py", "git checkout -- a.py", False),
        ("sed -i s/a/b/ a.py", "git checkout -- a.py b.py", True),
        ("ls", "rm -rf notes", True),
        ("mkdir notes", "rm -rf notes", False),
        ("ls", "rm notes.txt", False),
        ("echo A=1 >> .env", "rm .env", True),
    ],
)
def test_earlier_edits_tell_own_work(earlier, command, may_stop):
    replayer, answers = Replayer(), []
    for each in (earlier, command):
        call = ToolCall(Shell(each), "/home/dev/shop", session="one")
        answers.append(replayer.depends_on_the_disk(call, replayer.judge(call, 1, "/home/dev")))
    assert answers == [False, may_stop]
