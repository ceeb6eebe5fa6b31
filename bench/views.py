"""The board and the dashboard's first page, at a million receipts against 10,000."""

import json
import os
import subprocess
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from bench.harness import BIN, QUICK, in_turns, report_ratio, scratch_home
from bench.ledger import fill
from strata.record import Record
from strata.times import DAY, now

SMALL, LARGE = 10_000, 100_000 if QUICK else 1_000_000
HOSTS = ("claude", "codex", "gemini")
RULES = ("OP-003", "OP-004", "OP-005", "OP-007", "OP-011")


def receipt(number: int) -> Record:
    """One call in a hundred is stopped and two are flagged, in 23 projects."""
    kind = {0: "stop", 1: "flag", 2: "flag"}.get(number % 100, "pass")
    project, host = f"/home/dev/code/app{number % 23}", HOSTS[number % len(HOSTS)]
    data = {"tool": "Bash", "command": f"make part{number}", "cwd": project}
    session = f"session-{number // 500}"
    data |= {"project": project, "host": host, "session": session, "read_only": False}
    handles = (f"project:{project}", f"host:{host}", f"session:{session}")
    if kind == "pass":
        return Record(kind, data["command"], data, handles)
    finding = {"rule": RULES[number // 100 % len(RULES)], "reason": "loses work", "advice": "Ask."}
    details = {"stops": kind == "stop", "target": f"part{number}", "paths": []}
    found = {**finding, "findings": [finding | details]}
    if kind == "stop":
        # With a subcommand, the waiting list must look for a milder form of it.
        scope = {"program": "docker", "command": "docker compose down -v", "does": "loses work"}
        found["findings"][0]["scope"] = scope
        found["binding"] = {"salt": "", "call": str(number)}
    return Record(kind, data["command"], data | found, (*handles, f"rule:{finding['rule']}"))


def make_store(store: Path, receipts: int) -> dict[str, str]:
    """Spread the receipts over the last 30 days, so that today grows with the ledger too."""
    start = now() - 30 * DAY
    fill(store, receipts, receipt, lambda number: start + number * 30 * DAY // receipts)
    return os.environ | {"STRATA_HOME": str(store)}


def board(environment: dict[str, str]) -> None:
    subprocess.run([BIN / "strata", "board"], env=environment, capture_output=True, check=True)


@contextmanager
def dashboard(environment: dict[str, str]) -> Iterator[str]:
    command = [BIN / "strata", "dashboard", "--json"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()


def first_page(url: str) -> None:
    with urllib.request.urlopen(url) as page:
        assert page.read().count(b'class="decision"') == 50


def compare(what: str, job, small, large, rounds: int) -> None:
    times = in_turns({"small": partial(job, small), "large": partial(job, large)}, rounds)
    report_ratio(f"{what}, {LARGE:,} receipts / {SMALL:,}", times["large"], times["small"], 2)


def main() -> None:
    with scratch_home() as home:
        small, large = make_store(home / "small", SMALL), make_store(home / "large", LARGE)
        for environment in (small, large):
            board(environment)  # builds the index, which a store in use keeps up to date
        compare("`strata board`", board, small, large, 11)
        with dashboard(small) as small_url, dashboard(large) as large_url:
            compare("The dashboard's first page", first_page, small_url, large_url, 31)


if __name__ == "__main__":
    main()
