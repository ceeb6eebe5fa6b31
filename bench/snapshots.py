"""What snapshots cost: beside no snapshots, `git status`, and a second git directory.

    python -m bench.snapshots [--quick] [--large]

uses a project of 20,000 files, 2,000 with --quick and 100,000 with --large.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import time
import zlib
from contextlib import ExitStack
from functools import partial
from itertools import count, product
from pathlib import Path

from bench.harness import BIN, QUICK, in_turns, report_ratio, scratch_home
from operator_gate import EditFile, Gate
from tests.support.mcp_server import McpServer

FILES = 100_000 if "--large" in sys.argv else 2000 if QUICK else 20_000
ROUNDS = 9 if QUICK else 25
EDITS = 200 if QUICK else 1000
WORDS = [f"{stem}{end}" for stem in ("order", "price", "user", "cart") for end in range(50)]
_IDS = count()


def source(chance: random.Random, lines: int = 100) -> str:
    return "".join("{} = {}({}, {})\n".format(*chance.choices(WORDS, k=4)) for _ in range(lines))


def git(project: Path, *args: str) -> None:
    identity = ("-c", "user.name=Dev", "-c", "user.email=dev@example.com", "-c", "gc.auto=0")
    subprocess.run(["git", *identity, *args], cwd=project, check=True, capture_output=True)


def make_project(home: Path) -> Path:
    """All of it is pushed, but for 60 files that are edited, untracked or ignored."""
    project, chance = home / "shop", random.Random(1)
    for number in range(FILES):
        file = project / f"src/part{number // 100}/file{number}.py"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source(chance))
    (project / ".gitignore").write_text("/data/\n")
    time.sleep(1)  # so that git takes no file for one that changed as it was added
    for args in ("init -b main", "add .", "commit -m Start", "update-ref refs/remotes/o/main HEAD"):
        git(project, *args.split())
    for number in range(20):
        for name in (f"src/part0/file{number}.py", f"notes/{number}.md", f"data/{number}.csv"):
            (project / name).parent.mkdir(exist_ok=True)
            (project / name).write_text(source(chance))
    return project


def size_of(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def report_size(what: str, ours: int, peer: int, at_most: float) -> None:
    figure = f"{ours / peer:.3g} ({ours / 1e6:,.2f} MB / {peer / 1e6:,.2f} MB)"
    print(f"| {what} | {figure} | {at_most:g} | {'met' if ours / peer <= at_most else 'missed'} |")


class Hooks:
    """The hooks of one store, each started as a process."""

    def __init__(self, store: Path, project: Path, tool: str, fields: dict[str, str]) -> None:
        self._payload = {"session_id": "bench", "cwd": str(project), "tool_name": tool}
        self._payload["tool_input"] = fields
        self._environment = os.environ | {"STRATA_HOME": str(store)}
        self.seconds: dict[str, list[float]] = {"pre-tool": [], "post-tool": []}

    def call(self, work) -> None:
        payload = json.dumps(self._payload | {"tool_use_id": str(next(_IDS))}).encode()
        for event, taken in self.seconds.items():
            start = time.perf_counter()
            argv = [BIN / "strata-hook", "claude", event]
            subprocess.run(
                argv, input=payload, env=self._environment, capture_output=True, check=True
            )
            taken.append(time.perf_counter() - start)
            if event == "pre-tool":
                work()

    def median(self, event: str) -> float:
        return sorted(self.seconds[event][1:])[len(self.seconds[event]) // 2 - 1]


def hooks(home: Path, project: Path) -> None:
    edited = project / "src/part0/file0.py"
    edit = {"file_path": str(edited), "old_string": "a", "new_string": "b"}
    ways = {
        "edit": ("Edit", edit),
        **dict.fromkeys(("cold", "warm"), ("Bash", {"command": "pytest"})),
    }
    every = {}
    with ExitStack() as servers:
        for (way, (tool, fields)), enabled in product(ways.items(), ("true", "false")):
            store = home / f"{way}-{enabled}"
            store.mkdir(mode=0o700)
            (store / "config.toml").write_text(f"snapshots.enabled = {enabled}\n")
            every[way, enabled] = Hooks(store, project, tool, fields)
            if way == "warm":
                servers.enter_context(McpServer(STRATA_HOME=str(store))).warm()

        def change() -> None:
            edited.write_text(f"{edited.read_text()}# {next(_IDS)}\n")

        jobs = {str(key): partial(each.call, change) for key, each in every.items()}
        status = in_turns(jobs | {"git": lambda: git(project, "status", "-s")}, ROUNDS)["git"]
    for way, event in product(ways, ("pre-tool", "post-tool")):
        on, off = (every[way, enabled].median(event) for enabled in ("true", "false"))
        if way == "edit":
            report_ratio(f"A file tool's cold {event} hook, beside snapshots off", on, off, 1.15)
        else:
            what = f"What another call's {way} {event} hook adds, beside `git status`"
            report_ratio(what, on - off, status, 1.3)


def first_snapshot(home: Path, project: Path) -> None:
    def ours() -> None:
        shutil.rmtree(home / "first", ignore_errors=True)
        with Gate(home / "first") as gate:
            gate.guard("pytest", cwd=project)

    git(home, "init", "--bare", "second.git")
    second = (f"--git-dir={home}/second.git", "--work-tree=.", "add", "-A")
    theirs = in_turns({"git": lambda: git(project, *second)}, 1)["git"]
    what = "The first snapshot's {}, beside `git add -A` into a second git directory"
    report_ratio(what.format("time"), in_turns({"ours": ours}, 3)["ours"], theirs, 0.1)
    sizes = size_of(home / "first/snapshots"), size_of(home / "second.git")
    report_size(what.format("space"), *sizes, 0.02)


def many_edits(home: Path, project: Path) -> None:
    chance, versions = random.Random(2), set()
    with Gate(home / "edits") as gate:
        for number in range(EDITS):
            file = project / f"src/part1/file{100 + chance.randrange(20)}.py"
            old, line = file.read_text(), source(chance, 1)
            action = EditFile(str(file), ((old[-60:], old[-60:] + line),))
            named = {"cwd": project, "session": "bench", "call_id": str(number)}
            gate.guard(action, **named)
            file.write_text(old + line)
            gate.report(action, **named)
            versions |= {old, old + line}
    compressed = sum(len(zlib.compress(version.encode())) for version in versions)
    what = f"The store after {EDITS:,} edits, beside the compressed distinct versions"
    report_size(what, size_of(home / "edits/snapshots"), compressed, 1.5)


def main() -> None:
    with scratch_home() as home:
        project = make_project(home)
        print(f"| With {FILES:,} files | | | |")
        first_snapshot(home, project)
        hooks(home, project)
        many_edits(home, project)


if __name__ == "__main__":
    main()
