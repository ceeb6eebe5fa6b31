"""A store with more of everything than fits on a page."""

from itertools import cycle, islice

from strata.memory import Author, Memory
from tests.support.agent import make_project
from tests.support.coder import Coder
from tests.support.fortnight import FLAGGED, attempt, days_ago, learn, permit_and_run
from tests.support.night import work_a_night

LONG = "a-folder-with-a-long-name/" * 3
TWO_RULES = "terraform destroy && npm publish"


def fill(home):
    """Return two projects, whose long paths differ only at their ends."""
    (home / LONG).mkdir(parents=True)
    projects = [make_project(home / LONG, name) for name in ("shop-one", "shop-two")]
    calls = zip(
        cycle([TWO_RULES, FLAGGED, "ls", "npm publish", "ngrok http 80"]),
        cycle(projects),
        cycle(["claude", "codex", "gemini"]),
    )
    for age in (2, 0):
        with days_ago(age):
            for command, project, host in islice(calls, 35):
                attempt(project, command, host)
    permit_and_run(projects[0], "npm publish --tag next")
    work_a_night(projects[0])
    coder = Coder(projects[1], session="many/edits?")
    for number in range(22):
        coder.write(f"m{number}.py")
    coder.report("pytest", "FAILED t.py::test_many\n1 failed in 1s\n", 1)
    learn(projects[0])
    _remember_much(projects[0])
    return projects


def _remember_much(project):
    with Memory(cwd=project, author=Author("claude", "s1")) as memory:
        with days_ago(3):
            todos = [
                {"text": f"Task {n}.", "due": "1d", "entities": "person:Maya"} for n in range(12)
            ]
            memory.remember_many(todos)
        memory.remember_many(
            [{"text": f"Note {n}.", "tags": ["common", f"t{n}"]} for n in range(45)]
        )
        memory.remember("Some day, tidy up.", kind="todo")
        memory.remember("Maya is away.", entities="person:Maya", attributes="away:june", pin=True)
