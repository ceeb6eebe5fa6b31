"""For each host: are our entries sound, will the host run them, and has it done so."""

import os
import subprocess
from collections.abc import Iterator
from functools import cache

from operator_gate.world.past import RECEIPT_KINDS
from strata.errors import StrataError
from strata.index import Index
from strata.times import format_time
from strata_hooks import journal
from strata_hooks.doctor.check import Check, good, note, problem
from strata_hooks.host import Host
from strata_hooks.setup.changes import (
    configurable_hosts,
    current_text,
    is_guarded,
    is_installed,
    plan_init,
)
from strata_hooks.setup.files import BadSettings
from strata_hooks.setup.launch import Launch


def hosts(index: Index, project: str) -> Iterator[Check]:
    found = [host for host in configurable_hosts() if is_installed(host)]
    if not found:
        yield note("hosts", "No agent was found on this machine.", "Run `strata init --host NAME`.")
    for host in found:
        yield from (check._replace(host=host.name) for check in _host(host, index, project))


def _host(host: Host, index: Index, project: str) -> Iterator[Check]:
    launch = Launch(store=index.ledger.path)
    files = host.settings(launch)
    try:
        programs = sorted({each for file in files for each in file.programs(current_text(file))})
        guarded = is_guarded(host, launch)
    except BadSettings as error:
        yield problem("entry", error.message, "Mend the file: the host may be ignoring all of it.")
        return
    init = f"`strata init --host {host.name}`"
    if not programs:
        yield note("entry", "Strata is not set up here.", f"Run {init}.")
        return
    yield _entry(host, programs, launch.store, init)
    if "guard" not in host.offers:
        return
    yield from _obstacles(host, project)
    try:
        yield _last_call(host, index, guarded)
        yield _canary(host, index) if guarded else _unguarded(host)
    except StrataError as error:
        yield problem("seen", "Its receipts cannot be read.", error.message)


def _entry(host: Host, programs: list[str], store: str, init: str) -> Check:
    for program in programs:
        if fault := _fault_in(program):
            mend = f"Run {init} to point it at this installation, or `strata uninstall`."
            return problem("entry", f"Its settings start {program}, which {fault}.", mend)
    plan = plan_init(host, Launch(store=store, scripts=os.path.dirname(programs[0])))
    if plan.problems:
        return problem("entry", plan.problems[0], f"Mend the file, then run {init}.")
    if plan.changes:
        wrong = f"Our entries in {plan.changes[0].path} are missing, edited, or not for {store}."
        return problem("entry", wrong, f"Run {init}, which shows the difference before it asks.")
    return good("entry", f"Configured: {', '.join(plan.covers)}.")


def _fault_in(program: str) -> str | None:
    if not os.path.isfile(program):
        return "is missing"
    if not os.access(program, os.X_OK):
        return "is not executable"
    return None if not program.endswith("/strata-hook") or _starts(program) else "does not start"


@cache
def _starts(hook: str) -> bool:
    try:
        return subprocess.run([hook, "--help"], capture_output=True, timeout=30).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def _obstacles(host: Host, project: str) -> Iterator[Check]:
    obstacles = list(host.obstacles(project))
    for each in obstacles:
        yield (problem if each.certain else note)(each.check, f"{each.wrong}.", each.mend)
    if not obstacles and host.tested:
        yield good("switch", "No trust setting or switch keeps its hooks from running here.")


def _last_call(host: Host, index: Index, guarded: bool) -> Check:
    receipts = index.select(RECEIPT_KINDS, [f"host:{host.name}"], limit=1) if guarded else ()
    times = [journal.last_call(index.ledger.path, host.name), *(each.time for each in receipts)]
    if latest := max(filter(None, times), default=None):
        return good("seen", f"It last called Strata at {_when(latest)}.")
    return note("seen", "It has never called Strata.", host.next_step)


def _canary(host: Host, index: Index) -> Check:
    for stop in index.select(["stop"], ["rule:OP-CANARY", f"host:{host.name}"], limit=1):
        calls = [handle for handle in stop.record.handles if handle.startswith("call:")]
        # Without an id from the host, a call's key is shared by others of the same length.
        if stop.record.data.get("call_id") and index.count(["outcome"], calls, since=stop.time):
            wrong = f"It ran the canary although the gate stopped it, at {_when(stop.time)}."
            return problem("canary", wrong, "Update the host, then try `strata-canary` again.")
        return good("canary", f"The canary was stopped at {_when(stop.time)}.")
    mend = "Ask the agent to run `strata-canary`, a command that does not exist."
    return note("canary", "The guard has not been seen to stop the canary.", mend)


def _unguarded(host: Host) -> Check:
    mend = f"Run `strata init --guard --host {host.name}`."
    return note("canary", "The guard is not set up, so nothing is stopped.", mend)


def _when(time: int) -> str:
    return f"{format_time(time)[:19]}Z"
