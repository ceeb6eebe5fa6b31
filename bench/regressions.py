"""Plant regressions in real packages. See where the walk ranks each cause, and bisect for it.

A case is a passing run, then one breaking edit at a random place among ten harmless edits to other
source files, then a failing run. All go through the real hooks. Each is planted twice: once among
edits that add a comment, and once among edits that add a statement to a function. Only the second
is bisected, and only if its traceback does not name the broken file.
No case is dropped for its result.
"""

import itertools
import json
import math
import random
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bench import mutations
from bench.harness import BIN, QUICK, scratch_home
from bench.planting import PACKAGES, Package, environment
from operator_gate.records.outcomes import CallResult
from strata.causes.signature import Signature
from strata.index import Index
from strata.ledger import Ledger
from tests.support.coder import HookedCoder

IN_TRACEBACK, SILENT = (1, 2) if QUICK else (30, 30)
HARMLESS = 10


class Case(NamedTuple):
    in_traceback: bool
    among_comments: float  # the rank of the breaking edit in the walk
    among_code: float
    newest_first: int
    verdict: str | None = None  # of the bisection: exact, unproven or wrong
    runs: int = 0


def replay(package: Package, edits: list[tuple[str, str]], failing: CallResult) -> list[str]:
    """Make the edits between two runs, whose results are known. Return the edits' receipts."""
    coder, check, receipts = HookedCoder(package.root), {"command": package.command}, []
    coder.do("Bash", check, lambda: package.passing)
    for name, text in edits:
        fields = {"file_path": str(package.root / name), "content": text}
        coder.do("Write", fields, lambda name=name, text=text: package.write(name, text))
        with closing(Index(Ledger())) as index:
            receipts.append(next(index.select(["pass", "flag"])).id)
    coder.do("Bash", check, lambda: failing)
    return receipts


def walk(package: Package, failing: CallResult, *options: str) -> dict:
    """Walk from the first failing test, or from the traceback if none could start."""
    start = next(iter(Signature(failing.output).tests), failing.output[-5000:])
    command = [BIN / "strata", "causal-walk", "--json", *options, "--", start]
    done = subprocess.run(command, cwd=package.root, env=environment(), capture_output=True)
    return json.loads(done.stdout)


def rank(package: Package, failing: CallResult, receipt: str) -> float:
    causes = walk(package, failing).get("causes", ())
    return next((at for at, c in enumerate(causes, 1) if receipt in c["receipts"]), math.inf)


def harmless_edits(
    package: Package, names: list[str], change: Callable
) -> Iterator[tuple[str, str]]:
    texts = dict(package.sources)
    for name in names:
        texts[name] = change(name, texts[name])
        yield name, texts[name]


def plant(
    package: Package, chance: random.Random, culprit: str, broken: str, failing: CallResult
) -> Case:
    others = [name for name in package.sources if name != culprit]
    names = chance.sample(others * math.ceil(HARMLESS / len(others)), HARMLESS)
    place, ranks, named = chance.randint(0, HARMLESS), [], is_named(culprit, failing)
    case = Case(named, math.inf, math.inf, HARMLESS + 1 - place)
    for change in (mutations.with_a_comment, partial(mutations.with_a_statement, chance=chance)):
        edits = list(harmless_edits(package, names, change))
        edits.insert(place, (culprit, broken))
        receipt = replay(package, edits, failing)[place]
        ranks.append(rank(package, failing, receipt))
        if len(ranks) == 2 and not named:
            found = walk(package, failing, "--bisect", "--yes")
            case = case._replace(verdict=judged(found, receipt, culprit), runs=found["runs"])
        for name, _ in edits:
            package.write(name, package.sources[name])
    return case._replace(among_comments=ranks[0], among_code=ranks[1])


def is_named(culprit: str, failing: CallResult) -> bool:
    return bool(re.search(rf'{re.escape(culprit)}(:\d|", line )', failing.output))


def judged(found: dict, receipt: str, path: str) -> str:
    if not (proven := found["proven"]):
        print(found["unprovenBecause"], file=sys.stderr)
        return "unproven"
    return "exact" if (proven["receipt"], proven["paths"]) == (receipt, [path]) else "wrong"


def cases(home: Path) -> Iterator[Case]:
    """Take each package in turn, for a silent slip. Louder ones are kept while more are wanted."""
    chance, loud = random.Random(1), 0
    packages = [Package(*each, home) for each in list(PACKAGES.items())[: 2 if QUICK else None]]
    for package in itertools.islice(itertools.cycle(packages), SILENT):
        is_loud = True
        while is_loud:
            culprit, broken, failing = package.breaking_edit(chance)
            is_loud = is_named(culprit, failing)
            loud += is_loud
            if not is_loud or loud <= IN_TRACEBACK:
                yield (case := plant(package, chance, culprit, broken, failing))
                print(package.root.name, culprit, case, file=sys.stderr)


def row(what: str, count: int, total: int, at_least: float | None = None, note: str = "") -> None:
    target = " | "
    if at_least:
        target = f"at least {at_least:.0%} | {'met' if count >= at_least * total else 'missed'}"
    print(f"| {what} | {count} of {total}{note} | {target} |", flush=True)


def report_ranks(what: str, group: list[Case], at_least: float) -> None:
    for top, field in itertools.product((3, 1), ("among_comments", "among_code")):
        ours = sum(getattr(case, field) <= top for case in group)
        baseline = f" (newest edit first: {sum(case.newest_first <= top for case in group)})"
        name = f"True cause in the top {top} {field.replace('_', ' ')} edits, {what}"
        row(name, ours, len(group), at_least if top == 3 else None, baseline)


def main() -> None:
    with scratch_home() as home:
        found = list(cases(home.resolve()))
    silent = [case for case in found if not case.in_traceback]
    report_ranks("its file in the traceback", [case for case in found if case.in_traceback], 0.9)
    report_ranks("the traceback silent", silent, 0.7)
    verdicts, most = [case.verdict for case in silent], math.log2(HARMLESS + 1) + 4
    row("Bisections that name the exact call", verdicts.count("exact"), len(silent), 0.95)
    row("Bisections that name no wrong call", len(silent) - verdicts.count("wrong"), len(silent), 1)
    row(
        f"Bisections of at most {most:.1f} runs",
        sum(c.runs <= most for c in silent),
        len(silent),
        1,
    )


if __name__ == "__main__":
    main()
