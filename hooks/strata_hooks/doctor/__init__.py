"""Tell what is configured from what has been seen working."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from typing import TypedDict

from strata.errors import StrataError
from strata.index import Index
from strata.ledger import Ledger
from strata.repository import find_root
from strata.system import paths
from strata_hooks.doctor import agents, notifier, snapshots, store, team, warm
from strata_hooks.doctor.check import Check, problem

Examination = Callable[[Index, str], Iterable[Check]]  # given the index and the project's folder

EXAMINATIONS: list[Examination] = [
    agents.hosts,
    warm.warm_gate,
    store.ledger,
    store.modes,
    store.disk,
    snapshots.snapshots,
    store.search,
    store.config,
    store.index,
    store.hook_errors,
    store.memory,
    notifier.notifier,
    team.team,
]


class CheckRow(TypedDict):
    ok: bool
    name: str
    status: str
    message: str
    mend: str  # what to do about it
    host: str | None


class Diagnosis(TypedDict):
    ok: bool
    project: str
    checks: list[CheckRow]


def doctor(ledger: Ledger, cwd: str | None = None) -> Diagnosis:
    """Examine the set-up as it applies in the project around `cwd`."""
    cwd = cwd or paths.abspath(".")
    index, project = Index(ledger), find_root(cwd) or cwd
    checks = [check for each in EXAMINATIONS for check in _run(each, index, project)]
    rows = [
        CheckRow(
            ok=status != "problem", name=name, status=status, message=said, mend=fix, host=host
        )
        for name, status, said, fix, host in checks
    ]
    return {"ok": all(row["ok"] for row in rows), "project": project, "checks": rows}


def _run(examination: Examination, index: Index, project: str) -> Iterator[Check]:
    """One broken part must not hide the state of the others."""
    try:
        yield from examination(index, project)
    except (StrataError, OSError, sqlite3.Error) as error:
        fix = "Fix that, then run `strata doctor` again."
        yield problem(examination.__name__, f"This could not be checked. {error}", fix)
