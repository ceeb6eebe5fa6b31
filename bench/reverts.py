"""See where the walk ranks a cause when every edit is one that a maintainer really made.

What changed between two releases of a package is cut into hunks, and each is taken back by itself.
If the tests notice, that is a regression: a fix or a feature has been lost. If not, it is a
harmless edit. A case is one regression at a random place among ten harmless edits, which may be in
the same file or function. These packages are not those of `bench.regressions`.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from bench.harness import QUICK, scratch_home
from bench.planting import PYTEST, Kind, Package, fetch
from bench.regressions import HARMLESS, is_named, rank, replay, row
from operator_gate.records.outcomes import CallResult

TRIED, CASES = (30, 1) if QUICK else (70, 12)  # hunks and regressions, for each package
_STRINGIFY_TESTS = "node --test " + " ".join(
    f"test/{name}.test.js" for name in ("array", "basic", "anyof", "date")
)
RELEASES = {  # the newer, and the older
    ("mistune==3.1.3", "mistune==3.0.0"): Kind(
        ("src/**/*.py",), f"PYTHONPATH=src python -m {PYTEST} tests"
    ),
    ("fast-json-stringify@6.1.1", "fast-json-stringify@5.8.0"): Kind(
        ("index.js", "lib/*.js"), _STRINGIFY_TESTS, ("is-my-json-valid@2.20.6",)
    ),
    ("tomlkit==0.13.2", "tomlkit==0.11.0"): Kind(
        ("tomlkit/*.py",), f"python -m {PYTEST} tests --ignore tests/test_toml_spec_tests.py"
    ),
    ("markdown==3.7", "Markdown==3.4.4"): Kind(
        ("markdown/**/*.py",), "python -m unittest discover -s tests/test_syntax -t ."
    ),
}


class Hunk(NamedTuple):
    name: str  # of its file
    start: int
    end: int
    older: list[str]  # the lines that stood there


class Session(NamedTuple):
    edits: list[tuple[str, str]]
    place: int  # of the one that breaks the tests
    failing: CallResult


def hunks_between(package: Package, older: Path) -> Iterator[Hunk]:
    for name, text in package.sources.items():
        if (older / name).exists():
            new, old = text.splitlines(True), (older / name).read_text().splitlines(True)
            for first, *_, last in SequenceMatcher(None, new, old).get_grouped_opcodes(3):
                yield Hunk(name, first[1], last[2], old[first[3] : last[4]])


def as_edits(package: Package, hunks: Sequence[Hunk]) -> list[tuple[str, str]]:
    """Return each hunk's file and its text, once that hunk and those before it are taken back."""
    edits = []
    for count, hunk in enumerate(hunks, 1):
        lines = package.sources[hunk.name].splitlines(True)
        for each in sorted((h for h in hunks[:count] if h.name == hunk.name), reverse=True):
            lines[each.start : each.end] = each.older
        edits.append((hunk.name, "".join(lines)))
    return edits


def test_without(package: Package, hunks: Sequence[Hunk]) -> CallResult:
    for name, text in dict(as_edits(package, hunks)).items():
        package.write(name, text)
    result = package.test()
    for hunk in hunks:
        package.write(hunk.name, package.sources[hunk.name])
    return result


def sessions(package: Package, older: Path, chance: random.Random) -> Iterator[Session]:
    hunks = list(hunks_between(package, older))
    harmless: list[Hunk] = []
    breaking = []
    for hunk in chance.sample(hunks, min(TRIED, len(hunks))):
        # Each is tried on top of the harmless ones so far, so that these are harmless together.
        if not (result := test_without(package, [*harmless, hunk])).exit_code:
            harmless.append(hunk)
        elif result.exit_code < 128:
            breaking.append((is_named(hunk.name, result), hunk))
    # Silent ones are the rarer and the harder, so they are taken first.
    for _, hunk in sorted(breaking, key=lambda each: each[0])[:CASES]:
        chosen = chance.sample(harmless, HARMLESS)
        if not test_without(package, chosen).exit_code:
            chosen.insert(place := chance.randint(0, len(chosen)), hunk)
            if (failing := test_without(package, chosen)).exit_code:
                yield Session(as_edits(package, chosen), place, failing)


def ranks(home: Path) -> Iterator[tuple[bool, float, int]]:
    """Yield whether the traceback names the file, the walk's rank, and that of newest first."""
    for (newer, older), kind in list(RELEASES.items())[: 1 if QUICK else None]:
        package = Package(newer, kind, home)
        for edits, place, failing in sessions(package, fetch(older, home), random.Random(1)):
            found = rank(package, failing, replay(package, edits, failing)[place])
            print(newer, edits[place][0], found, file=sys.stderr)
            yield is_named(edits[place][0], failing), found, len(edits) - place
            for name, _ in edits:
                package.write(name, package.sources[name])


def main() -> None:
    with scratch_home() as home:
        found = list(ranks(home.resolve()))
    for what, named in (("its file in the traceback", True), ("the traceback silent", False)):
        group = [case[1:] for case in found if case[0] == named]
        for top in (3, 1):
            ours, newest = (sum(case[way] <= top for case in group) for way in (0, 1))
            note = f" (newest edit first: {newest})"
            row(
                f"True cause in the top {top} among real edits, {what}",
                ours,
                len(group),
                None,
                note,
            )


if __name__ == "__main__":
    main()
