"""How far behind the team's database is, told without asking it."""

from collections.abc import Iterator

from strata.index import Index
from strata.team.membership import backlog, membership
from strata.team.seen import last_verification
from strata.text import counted
from strata.times import DAY, now, parse_time
from strata_hooks.doctor.check import Check, good, note, problem


def team(index: Index, project: str) -> Iterator[Check]:
    store = index.ledger.path
    joined = membership(store)
    if not joined:
        return
    verified = last_verification(store)
    if verified and not verified["ok"]:
        failure = f"The team's last verification ended as {verified['verdict']}."
        yield problem("team", failure, "Run `strata team verify` for the details.")
    if joined.auditor:
        return
    waiting = backlog(index.ledger)
    last = waiting["last_push"]
    when = f"last pushed at {last[:19]}Z" if last else "has never pushed"
    message = f"{joined.machine} {when}; the team is {counted(waiting['frames'], 'frame')} behind."
    if waiting["frames"] and (not last or parse_time(last) < now() - DAY):
        yield note("team", message, "Run `strata team push`, and have cron or launchd repeat it.")
    else:
        yield good("team", message)
