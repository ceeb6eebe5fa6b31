"""Read earlier decisions back."""

from operator_gate.records.decisions import decision_json
from operator_gate.records.permits import Permit, permit_from
from operator_gate.records.selection import Precedent, selection
from strata.errors import StrataError
from strata.index import Index
from strata.record import Entry
from strata.times import now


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
) -> Precedent:
    """List decisions, newest first. Passed calls come only with `verdict="pass"`.

    `project` is a folder, or a project's bare name. With `team`, or a `machine` of the team (its
    name or its log's id), the decisions come from the team's database.
    """
    if limit < 0 or offset < 0:
        raise StrataError("bad_limit", "The limit and offset cannot be negative. Leave them out.")
    chosen = selection(
        rule=rule, verdict=verdict, session=session, project=project, host=host, contains=contains,
        since=since,
    )  # fmt: skip
    if team or machine:
        from operator_gate.records.team_precedent import team_precedent  # needs the `team` extra

        return team_precedent(index.ledger, chosen, machine, limit, offset)
    total, page = chosen.page(index, limit, offset)
    return {
        "total": total,
        "items": [decision_json(entry, permit_of(index, entry)) for entry in page],
    }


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
