"""Plant regressions in real packages, and see where the walk ranks the edit that caused each.

A case is a passing run, then one breaking edit at a random place among harmless edits to ten other
source files, then a failing run. All go through the real hooks, and the tests really run. No case
is dropped for its result. The source distributions come from PyPI.
"""

import itertools
import json
import os
import random
import re
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bench import mutations
from bench.harness import BIN, QUICK, scratch_home
from operator_gate.records.outcomes import CallResult
from tests.support.coder import HookedCoder, git

# Each package's folder of source, and the tests that run without further dependencies.
PACKAGES = {
    "toolz==1.0.0": ("toolz", "toolz"),
    "h11==0.16.0": ("h11", "h11"),
    "sqlparse==0.5.3": ("sqlparse", "tests"),
    "click==8.1.8": ("src/click", "tests"),
    "jinja2==3.1.6": ("src/jinja2", "tests --ignore-glob=*async*"),
}
IN_TRACEBACK, OTHERS = (2, 0) if QUICK else (50, 15)
HARMLESS = 10
TIMEOUT = 60  # seconds: a slip may make an endless loop


class Case(NamedTuple):
    in_traceback: bool
    rank: int | None  # of the breaking edit in the walk
    newest_first_rank: int


class Package:
    def __init__(self, requirement: str, home: Path) -> None:
        source, tests = PACKAGES[requirement]
        download = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--no-binary=:all:"]
        subprocess.run([*download, "-d", home, requirement], check=True, capture_output=True)
        self.root = home / requirement.replace("==", "-")
        with tarfile.open(f"{self.root}.tar.gz") as archive:
            archive.extractall(home, filter="data")
        git(self.root, "init")
        found = (path.relative_to(self.root) for path in (self.root / source).rglob("*.py"))
        self.sources = {
            str(path): (self.root / path).read_text()
            for path in sorted(found)
            if "tests" not in path.parts
        }
        self.command = f"pytest -q -W ignore -o addopts= --maxfail=5 {tests}"
        self._clock = itertools.count(1)
        self.passing = self.test()
        if self.passing.exit_code:
            raise RuntimeError(f"{requirement} fails as it is:\n{self.passing.output}")

    def write(self, name: str, text: str) -> CallResult:
        (self.root / name).write_text(text)
        # Python would take bytecode from the same second for current.
        os.utime(self.root / name, (0, next(self._clock)))
        return CallResult(0)

    def test(self, *options: str) -> CallResult:
        limited = ["sh", "-c", 'ulimit -v 2000000; exec "$@"', "-", sys.executable, "-m"]
        env = {
            "PYTHONPATH": "src",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "TMPDIR": str(self.root.parent),
        }
        done = subprocess.run(
            [*limited, *self.command.split(), *options],
            cwd=self.root,
            env=os.environ | env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIMEOUT * (1 if options else 10),
        )
        return CallResult(
            done.returncode, output=(done.stdout + done.stderr).decode(errors="replace")
        )

    def breaking_edit(self, chance: random.Random) -> tuple[str, str]:
        """Try slips at random until the tests notice one."""
        while True:
            name = chance.choice(list(self.sources))
            if not (slips := mutations.slips_in(self.sources[name])):
                continue
            broken = mutations.apply(
                self.sources[name], chance.choice(chance.choice([*slips.values()]))
            )
            self.write(name, broken)
            try:
                if self.test("--tb=no").exit_code > 0:
                    return name, broken
            except subprocess.TimeoutExpired:
                pass
            finally:
                self.write(name, self.sources[name])


def plant(package: Package, chance: random.Random) -> Case:
    culprit, broken = package.breaking_edit(chance)
    others = chance.sample([name for name in package.sources if name != culprit], HARMLESS)
    edits = [(name, f"{package.sources[name]}\n# Reviewed.\n") for name in others]
    edits.insert(place := chance.randint(0, HARMLESS), (culprit, broken))

    coder, check = HookedCoder(package.root), {"command": package.command}
    coder.do("Bash", check, lambda: package.passing)  # the tree is again as it was for that run
    for name, text in edits:
        fields = {"file_path": str(package.root / name), "content": text}
        coder.do("Write", fields, lambda name=name, text=text: package.write(name, text))
    output = coder.do("Bash", check, package.test).output
    for name, _ in edits:
        package.write(name, package.sources[name])

    in_traceback = bool(re.search(rf'{re.escape(culprit)}(:\d|", line )', output))
    return Case(in_traceback, rank_of(culprit, package.root, output), len(edits) - place)


def rank_of(culprit: str, root: Path, output: str) -> int | None:
    """Walk from the first failing test, or from the traceback if none could start."""
    named = re.search(r"^(?:FAILED|ERROR) ([^\s\[]+)", output, re.MULTILINE)
    walk = [BIN / "strata", "causal-walk", "--json", "--", named[1] if named else output[-5000:]]
    answer = json.loads(subprocess.run(walk, cwd=root, capture_output=True).stdout)
    summaries = [cause["summary"] for cause in answer.get("causes", ())]
    return summaries.index(wanted) + 1 if (wanted := f"edit: {culprit}") in summaries else None


def cases(home: Path) -> Iterator[Case]:
    chance = random.Random(1)
    packages = [Package(name, home) for name in list(PACKAGES)[: 1 if QUICK else None]]
    for package in itertools.cycle(packages):
        case = plant(package, chance)
        print(package.root.name, case, file=sys.stderr)
        yield case


def report(what: str, group: list[Case], top: int, at_least: float | None = None) -> None:
    ours = sum(case.rank is not None and case.rank <= top for case in group)
    baseline = sum(case.newest_first_rank <= top for case in group)
    figure = f"{ours} of {len(group)} (newest edit first: {baseline})"
    target = " | "
    if at_least:
        target = f"at least {at_least:.0%} | {'met' if ours >= at_least * len(group) else 'missed'}"
    print(f"| True cause in the top {top}, {what} | {figure} | {target} |", flush=True)


def main() -> None:
    named: list[Case] = []
    others: list[Case] = []
    with scratch_home() as home:
        for case in cases(home.resolve()):
            (named if case.in_traceback else others).append(case)
            if len(named) >= IN_TRACEBACK and len(others) >= OTHERS:
                break
    report("its file in the traceback", named, 3, at_least=0.9)
    report("its file in the traceback", named, 1)
    report("other breaks", others, 3)
    report("other breaks", others, 1)


if __name__ == "__main__":
    main()
