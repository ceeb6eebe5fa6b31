"""Read earlier decisions back."""

import os
from collections.abc import Iterable

from operator_gate.records.decisions import NOTABLE, decision_json, is_permittable, mentions
from operator_gate.records.permits import Permit, permit_from
from operator_gate.world.past import RECEIPT_KINDS
from strata.errors import StrataError
from strata.index import Index
from strata.record import Entry, Json
from strata.repository import main_root
from strata.times import DAY, now, parse_time


def precedent(
    index: Index,
    *,
    rule: str | None = None,
    verdict: str | None = None,
    session: str | None = None,
    project: str | None = None,
    host: str | None = None,
    contains: str | None = None,
    since: str | None = None,
    limit: int = 20,
    offset: int = 0,
    team: bool = False,
    machine: str | None = None,
) -> Json:
    """List decisions, newest first. Passed calls come only with `verdict="pass"`.

    `project` is a folder, or a project's bare name. With `team`, or a `machine` of the team (its
    name or its log's id), the decisions come from the team's database.
    """
    if verdict is not None and verdict not in RECEIPT_KINDS:
        raise StrataError("bad_verdict", f"Choose a verdict from {', '.join(RECEIPT_KINDS)}.")
    if limit < 0 or offset < 0:
        raise StrataError("bad_limit", "The limit and offset cannot be negative. Leave them out.")
    name = project_name(project) if project else None
    folder = project_folder(project) if project and not name else None
    exact = {"rule": rule and rule.upper(), "session": session, "host": host, "project": folder}
    filters: Json = {
        "kinds": [verdict] if verdict else NOTABLE,
        "handles": [f"{field}:{value}" for field, value in exact.items() if value],
        "since": parse_time(since) if since else None,
    }
    if team or machine:
        from operator_gate.records.team_precedent import team_precedent

        filters["handles"] += [f"project-name:{name}"] if name else []
        filters |= {"contains": contains or None, "machine": machine or None}
        return team_precedent(index.ledger, **filters, limit=limit, offset=offset)
    if contains or name:
        found = (e for e in index.select(**filters) if _matches(e, contains, name))
        total, page = _page(found, offset, limit)
    else:
        total = index.count(**filters)
        page = list(index.select(**filters, limit=limit, offset=offset))
    return {
        "total": total,
        "items": [decision_json(entry, permit_of(index, entry)) for entry in page],
    }


def project_name(project: str) -> str | None:
    """Return what was given, if it is a project's bare name and not a folder."""
    return project if os.path.basename(project) == project and project not in (".", "..") else None


def project_folder(folder: str) -> str:
    absolute = os.path.abspath(os.path.expanduser(folder))
    return main_root(absolute) or absolute


def _matches(entry: Entry, contains: str | None, project_name: str | None) -> bool:
    name = os.path.basename(entry.record.data.get("project", ""))
    return project_name in (None, name) and mentions(entry, contains or "")


def _page(entries: Iterable[Entry], offset: int, limit: int) -> tuple[int, list[Entry]]:
    total, page = 0, []
    for total, entry in enumerate(entries, 1):
        if offset < total <= offset + limit:
            page.append(entry)
    return total, page


def permit_of(index: Index, receipt: Entry) -> Permit | None:
    """Return the newest permit for a stop, or the one under which a permitted call ran."""
    permits = [index.get(link.target) for link in receipt.record.links if link.type == "permit"]
    if receipt.record.kind == "stop":
        permits = [e for e in index.linking_to(receipt.id, "stop") if e.record.kind == "permit"]
    if not permits:
        return None
    newest = max(permits, key=lambda entry: entry.seq)
    later = [*index.linking_to(newest.id, "permit"), *index.select(kinds=["recovery"])]
    return permit_from(newest, later, now())


def waiting(index: Index, limit: int = 20) -> list[Json]:
    """List the last day's stops that a permit could answer and none has, each call once."""
    seen, found = set(), []
    for entry in index.select(kinds=["stop", "permitted"], since=now() - DAY, limit=10 * limit):
        data = entry.record.data
        call = (data.get("tool"), data.get("command"), data.get("cwd"))
        is_test = data.get("rule") == "OP-CANARY"  # its stop is the answer that was wanted
        if call not in seen and is_permittable(entry) and not is_test:
            permit = permit_of(index, entry)
            if permit is None or permit.state in ("expired", "void"):
                found.append(decision_json(entry, permit))
        seen.add(call)
    return found[:limit]
