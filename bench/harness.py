"""Time things in turns, so that a busy machine slows all alike, and report ratios."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from operator_gate.evaluation.corpus import at_home

BIN = Path(sys.executable).parent
QUICK = "--quick" in sys.argv

# A child's peak starts at its parent's size, so a small process starts the one that is measured.
_PEAK = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, n, os.devnull, os.O_WRONLY, 0) for n in (1, 2)]
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
print(os.wait4(child, 0)[2].ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


@contextmanager
def scratch_home() -> Iterator[Path]:
    """Point HOME at a new empty folder, for this process and those that it starts."""
    with tempfile.TemporaryDirectory(prefix="strata-bench-") as folder, at_home(Path(folder)):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
        yield Path(folder)


def in_turns(jobs: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Return each job's median seconds. Each round starts with a different job."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    names = list(jobs)
    for turn in range(rounds):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            start = time.perf_counter()
            jobs[name]()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(taken) for name, taken in times.items()}


def peak_megabytes(argv: Sequence[str | Path], stdin: bytes = b"", **options: object) -> float:
    command = [sys.executable, "-S", "-c", _PEAK, *map(str, argv)]
    done = subprocess.run(command, input=stdin, capture_output=True, check=True, **options)
    return float(done.stdout)


def report_ratio(what: str, ours: float, peer: float, at_most: float) -> None:
    """Print a row of the table in docs/benchmarks.md. Times are in seconds."""
    times = f"{ours * 1000:,.2f} ms / {peer * 1000:,.2f} ms"
    _row(what, f"{ours / peer:.2f} ({times})", f"{at_most:g}", ours / peer <= at_most)


def report_memory(what: str, megabytes: float, at_most: float) -> None:
    _row(what, f"{megabytes:.0f} MB", f"{at_most:g} MB", megabytes <= at_most)


def report_count(what: str, count: int, total: int) -> None:
    print(f"| {what} | {count:,} of {total:,} | | |", flush=True)


def _row(what: str, figure: str, target: str, met: bool) -> None:
    print(f"| {what} | {figure} | {target} | {'met' if met else 'missed'} |", flush=True)
