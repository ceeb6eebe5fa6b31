"""Any mix of agents' calls and the owner's work can be rewound, on a real repository.

The agents work on some files and the owner on others. They share one long file, in which each
keeps to lines of their own.
"""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from tests.support.trees import sh, snapshot, write
from tests.support.worker import Worker, pushed_repository

AGENTS = st.sampled_from(["src/app.py", "tool.sh", "new/deep/a.txt", "b.txt", "data/cache.bin"])
OWNERS = st.sampled_from(["README.md", "notes/idea.md", "data/rows.csv", ".env"])
SESSIONS = st.sampled_from(["one", "two"])
CHANGES = {
    "write": 'mkdir -p "$(dirname {0})"; rm -f {0}; echo {1} > {0}',
    "append": 'mkdir -p "$(dirname {0})"; echo {1} >> {0}',
    "delete": "rm -f {0}",
    "chmod": "chmod +x {0}",
    "link": 'mkdir -p "$(dirname {0})"; rm -f {0}; ln -s nowhere/{1} {0}',
    "move": "mv {0} b.txt",
    "commit": "echo {1} >> tool.sh; git add tool.sh; git commit -m {1} tool.sh",
}
OWNERS_GIT = [
    "git add -A; git commit --allow-empty -m Mine",
    "git add -A",
    "git stash -u; git stash pop",
    "git switch -c branch-{0}",
    "git checkout --detach",
]


def is_owners(name):
    return name in ("README.md", "notes/idea.md", "data/rows.csv", ".env")


class History(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp(dir=os.environ["HOME"]))
        os.environ["STRATA_HOME"] = str(self.home / "store")
        self.lines = ["start"] * 12
        files = {"tool.sh": "true\n", "README.md": "Shop\n", "shared.txt": self.shared()}
        self.project = pushed_repository(self.home, files)
        self.calls = []  # each with the agents' files and lines before it
        self.count = 0

    def teardown(self):
        del os.environ["STRATA_HOME"]
        shutil.rmtree(self.home)

    def shared(self):
        return "".join(f"{at} {line}\n-\n-\n" for at, line in enumerate(self.lines))

    def files(self, keep):
        found = snapshot(self.project).items()
        return {name: each for name, each in found if each[1] is not None and keep(name)}

    def agents_files(self):
        return self.files(lambda name: not is_owners(name) and name != "shared.txt")

    def word(self):
        self.count += 1
        return f"w{self.count}"

    def call(self, act):
        before = self.agents_files(), self.lines[::2]
        done = act()
        if not done.stopped:
            self.calls.append((done.receipt, *before))
        return done

    @rule(session=SESSIONS, name=AGENTS, how=st.sampled_from(sorted(CHANGES)), read=st.booleans())
    def an_agent_changes_a_file(self, session, name, how, read):
        worker, script = Worker(self.project, session), CHANGES[how].format(name, self.word())
        self.call(lambda: worker.attempt(script) if read else worker.program(script))

    @rule(session=SESSIONS, at=st.integers(0, 5), read=st.booleans())
    def an_agent_edits_its_line(self, session, at, read):
        worker, word, at = Worker(self.project, session), self.word(), at * 2
        old, new = f"{at} {self.lines[at]}", f"{at} {word}"
        script = f"sed -i 's/^{old}$/{new}/' shared.txt"
        self.call(lambda: worker.edit("shared.txt", old, new) if read else worker.program(script))
        self.lines[at] = word

    @rule(at=st.integers(0, 5))
    def the_owner_edits_a_line(self, at):
        self.lines[at * 2 + 1] = self.word()
        write(self.project, {"shared.txt": self.shared()})

    @rule(name=OWNERS)
    def the_owner_writes_a_file(self, name):
        write(self.project, {name: self.word()})

    @rule(command=st.sampled_from(OWNERS_GIT))
    def the_owner_uses_git(self, command):
        sh(self.project, command.format(self.word()), check=False)

    @precondition(lambda self: self.calls)
    @rule(pick=st.integers(0, 30))
    def a_rewind_restores_the_agents_files_spares_the_owners_and_is_undone(self, pick):
        receipt, files, lines = self.calls[pick % len(self.calls)]
        worker, everything = Worker(self.project), self.files(bool)
        owners, kept = self.files(is_owners), list(self.lines)
        rewound = worker.rewind(to=receipt)
        self.lines[::2] = lines
        assert rewound["left"] == []
        assert self.agents_files() == files
        assert self.files(is_owners) == owners
        assert (self.project / "shared.txt").read_text() == self.shared()
        self.lines = kept
        if rewound["paths"]:
            worker.undo(rewound["receipt"])
        assert self.files(bool) == everything


@pytest.mark.slow
def test_any_history_can_be_rewound_to_any_call():
    examples = int(os.environ.get("STRATA_TEST_HISTORIES", "12"))
    chosen = settings(
        max_examples=examples, stateful_step_count=25, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(History, settings=chosen)
