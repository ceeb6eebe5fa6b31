"""Which decisions a set of filters means, alike for the command, the team and the dashboard."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from operator_gate.records.decisions import NOTABLE, DecisionJson, mentions
from strata.errors import StrataError
from strata.index import Index
from strata.index.sessions import RECEIPTS
from strata.record import Entry
from strata.repository import main_root
from strata.system import paths
from strata.times import parse_time


class Precedent(TypedDict):
    total: int
    items: Sequence[DecisionJson]
    unverified: NotRequired[int]  # the team's rows that fail their checks, and are left out


class DecisionFilter(NamedTuple):
    kinds: Sequence[str] = NOTABLE
    handles: Sequence[str] = ()
    since: int | None = None
    until: int | None = None
    contains: str | None = None
    project_name: str | None = None

    @property
    def is_indexed(self) -> bool:
        """Say whether the index alone can count it. If not, each receipt has to be read."""
        return not (self.contains or self.project_name)

    def entries(self, index: Index) -> Iterator[Entry]:
        for entry in index.select(self.kinds, self.handles, self.since, self.until):
            name = os.path.basename(entry.record.data.get("project", ""))
            if self.project_name in (None, name) and mentions(entry, self.contains or ""):
                yield entry

    def page(self, index: Index, limit: int, offset: int) -> tuple[int, list[Entry]]:
        """Return how many there are in all, and some of them, newest first."""
        if self.is_indexed:
            asked = self.kinds, self.handles, self.since, self.until
            return index.count(*asked), list(index.select(*asked, limit, offset))
        total, page = 0, []
        for total, entry in enumerate(self.entries(index), 1):
            if offset < total <= offset + limit:
                page.append(entry)
        return total, page


def selection(
    *,
    rule: str | None = None,
    verdict: str | None = None,
    session: str | None = None,
    project: str | None = None,
    host: str | None = None,
    contains: str | None = None,
    since: str | None = None,
) -> DecisionFilter:
    if verdict is not None and verdict not in RECEIPTS:
        raise StrataError("bad_verdict", f"Choose a verdict from {', '.join(RECEIPTS)}.")
    name = project_name(project) if project else None
    folder = project_folder(project) if project and not name else None
    exact = {"rule": rule and rule.upper(), "session": session, "host": host, "project": folder}
    return DecisionFilter(
        [verdict] if verdict else NOTABLE,
        [f"{field}:{value}" for field, value in exact.items() if value],
        parse_time(since) if since else None,
        contains=contains or None,
        project_name=name,
    )


def project_name(project: str) -> str | None:
    """Return what was given, if it is a project's bare name and not a folder."""
    return project if os.path.basename(project) == project and project not in (".", "..") else None


def project_folder(folder: str) -> str:
    absolute = paths.abspath(paths.expanduser(folder))
    return main_root(absolute) or absolute
