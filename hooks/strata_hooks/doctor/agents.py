"""For each host: are our entries sound, do they work, will the host run them, and has it."""

import os
import subprocess
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from operator_gate.world.past import RECEIPT_KINDS
from strata.errors import StrataError
from strata.index import Index
from strata.system import paths
from strata.text import counted
from strata.times import format_time
from strata_hooks import journal
from strata_hooks.doctor import warm
from strata_hooks.doctor.check import Check, good, note, problem
from strata_hooks.doctor.probe import probe
from strata_hooks.doctor.versions import version
from strata_hooks.installable import InstallableHost
from strata_hooks.setup import via_mcp
from strata_hooks.setup.changes import (
    configurable_hosts,
    current_text,
    files_for,
    is_disabled,
    is_guarded,
    is_installed,
)
from strata_hooks.setup.launch import Launch
from strata_hooks.setup.project import ProjectLaunch
from strata_hooks.setup.settings_file import BadSettings
from strata_hooks.twice import project_has_entry

_RECENT_RECEIPTS = 2000
_MOST_TOOLS = 10


class _SetUp(NamedTuple):
    """What a host's files show."""

    checks: list[Check]
    is_present: bool = False
    is_guarded: bool = False


def hosts(index: Index, project: str) -> Iterator[Check]:
    store = index.ledger.path
    found = [
        host
        for host in configurable_hosts()
        if is_installed(host)
        or journal.chose_guard(store, host.name)
        or project_has_entry(host, project)
    ]
    if not found:
        fix = "Run `strata init --guard --host NAME`."
        yield note("hosts", "No agent was found on this machine.", fix)
    with ThreadPoolExecutor() as pool:  # each host starts a few slow programs
        set_ups = list(pool.map(lambda host: _set_up(host, store, project), found))
    for host, set_up in zip(found, set_ups, strict=True):
        try:
            history = list(_history(host, index, set_up))
        except StrataError as error:
            history = [problem("seen", "Its receipts cannot be read.", error.message)]
        yield from (check._replace(host=host.name) for check in (*set_up.checks, *history))


def _set_up(host: InstallableHost, store: str, project: str) -> _SetUp:
    own = Launch(store=store, via_mcp=via_mcp.is_in_use(host))
    launches = [own]
    if host.layout.project_hooks and project != paths.expanduser("~"):
        launches.append(ProjectLaunch(store=store, root=project))
    checks: list[Check] = []
    try:
        present = [launch for launch in launches if _programs(host, launch)]
        guarded = [launch for launch in present if is_guarded(host, launch)]
        is_lost = own not in guarded and bool(journal.chose_guard(store, host.name))
        for launch in (each for each in present if each is not own or not is_lost):
            checks += _entries(host, replace(launch, guard=launch in guarded))
        if present and "guard" in host.offers:
            checks += (*version(host), *warm.via_mcp(host, project))
            checks += _obstacles(host, project, guarded=bool(guarded))
    except BadSettings as error:
        fix = "Fix the file: the host may be ignoring all of it."
        return _SetUp([*checks, problem("entry", error.message, fix)])
    if is_lost:
        checks.append(_lost_guard(host))
    elif not present:
        fix = f"Run {_init(host, guard=True)}."
        checks.append(note("entry", "Strata is not set up here.", fix))
    return _SetUp(checks, bool(present) and not is_lost, bool(guarded))


def _init(host: InstallableHost, *, guard: bool, project: bool = False) -> str:
    flags = " --project" * project + " --guard" * (guard and "guard" in host.offers)
    return f"`strata init{flags} --host {host.name}`"


def _programs(host: InstallableHost, launch: Launch) -> list[str]:
    files = files_for(host, launch)
    return sorted({each for file in files for each in file.programs(current_text(file))})


def _entries(host: InstallableHost, launch: Launch) -> Iterator[Check]:
    in_project = isinstance(launch, ProjectLaunch)
    name = "project_entry" if in_project else "entry"
    init = _init(host, guard=launch.guard, project=in_project)
    for program in () if in_project else _programs(host, launch):
        launch = replace(launch, scripts=os.path.dirname(program))
        if fault := _fault_in(program, start=not launch.guard):
            fix = f"Run {init} to point it at this installation, or `strata uninstall`."
            yield problem(name, f"Its settings start {program}, which {fault}.", fix)
            return
    if stale := _stale_file(host, launch):
        launch = replace(launch, as_released=True)
        if in_project or _stale_file(host, launch):
            wrong = f"Our entries in {stale} are missing, edited, out of date or for another store."
            yield problem(name, wrong, f"Run {init}, which shows the difference before it asks.")
            return
        yield note("outdated", "Its entries are an earlier release's, and slower.", f"Run {init}.")
    covers = ", ".join(offer for offer in host.offers if launch.guard or offer != "guard")
    yield good(name, "The project's entries are sound." if in_project else f"Configured: {covers}.")
    if launch.guard and "guard" in host.offers:
        yield from dict.fromkeys(_probes(host, launch, init))  # two runners may say the same


def _stale_file(host: InstallableHost, launch: Launch) -> str | None:
    files = files_for(host, launch)
    stale = (file for file in files if is_disabled(file) or not file.is_current(current_text(file)))
    return next((file.path for file in stale), None)


def _fault_in(program: str, *, start: bool) -> str | None:
    """A guard's program need not be started here, since the probe runs it."""
    if not os.path.isfile(program):
        return "is missing"
    if not os.access(program, os.X_OK):
        return "is not executable"
    if not (start and "strata-hook" in os.path.basename(program)):
        return None
    try:
        subprocess.run([program, "--help"], capture_output=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return "does not start"
    return None


def _probes(host: InstallableHost, launch: Launch, init: str) -> Iterator[Check]:
    whose = "The project's entry" if isinstance(launch, ProjectLaunch) else "Its entry"
    borrowers = (each for each in configurable_hosts() if host.name in each.borrows)
    for runner in (host, *(e for e in borrowers if e.appends_payload and is_installed(e))):
        fault, shortcut = probe(host, launch, runner)
        tried = f"{whose}, run as {runner.title} runs it,"
        if fault:
            fix = f"Remove that cause. If it is not clear, reinstall Strata and run {init}."
            yield problem("probe", f"{tried} did not get the gate's stop: {fault}", fix)
        elif shortcut:
            message = f"The hook stops the canary, but was started directly, since {shortcut}."
            yield note("probe", message, "Ask the agent to run `strata-canary`.")
        else:
            yield good("probe", f"{tried} stops the canary.")


def _obstacles(host: InstallableHost, project: str, *, guarded: bool) -> Iterator[Check]:
    obstacles = list(host.obstacles(project))
    for each in obstacles:
        yield (problem if each.certain else note)(each.check, f"{each.wrong}.", each.fix)
    if not obstacles and host.tested:
        yield good("switch", "No setting that Strata knows of keeps its hooks from running here.")
    if guarded and host.blind_spots:
        fix = "The canary, run by the agent in that same way, shows whether the guard holds."
        yield note("unseen", f"This check cannot see {host.blind_spots}.", fix)


def _lost_guard(host: InstallableHost) -> Check:
    fix = (
        f"Run {_init(host, guard=True)}. If you removed it yourself, "
        f"{_init(host, guard=False)} or `strata uninstall` records that."
    )
    return problem("guard", "Its guard was set up, and is gone: nothing is stopped.", fix)


def _history(host: InstallableHost, index: Index, set_up: _SetUp) -> Iterator[Check]:
    """Say what the receipts show."""
    store, handles = index.ledger.path, [f"host:{host.name}"]
    receipts = list(index.select(RECEIPT_KINDS, handles, limit=_RECENT_RECEIPTS))
    yield from _unread_tools(host, [each.record.data.get("tool", "") for each in receipts])
    if "guard" not in host.offers or not set_up.is_present:
        return
    times = [journal.last_call(store, host.name), *(each.time for each in receipts[:1])]
    if latest := max(filter(None, times), default=None):
        yield good("seen", f"It last called Strata at {_when(latest)}.")
    else:
        yield note("seen", "It has never called Strata.", host.next_step)
    if set_up.is_guarded:
        yield _canary(host, index)
    elif receipts and not host.borrows and journal.chose_guard(store, host.name) is None:
        yield _lost_guard(host)  # release 0.1.0 noted no choice, but only a guard writes receipts
    else:
        fix = f"Run {_init(host, guard=True)}."
        yield note("canary", "The guard is not set up, so nothing is stopped.", fix)


def _unread_tools(host: InstallableHost, tools: list[str]) -> Iterator[Check]:
    # A receipt for a payload that could not be read has a description in place of a name.
    unread = Counter(tool for tool in tools if tool[:1].isalpha() and not host.has_reader(tool))
    if unread:
        commonest = unread.most_common(_MOST_TOOLS)
        listed = ", ".join(f"{tool} ({counted(times, 'call')})" for tool, times in commonest)
        more = f", and {len(unread) - len(commonest)} more" if len(unread) > _MOST_TOOLS else ""
        fix = "They are judged only by a command or path in their input. Update Strata."
        yield note("tools", f"Strata has no reader for these tools: {listed}{more}.", fix)


def _canary(host: InstallableHost, index: Index) -> Check:
    for stop in index.select(["stop"], ["rule:OP-CANARY", f"host:{host.name}"], limit=1):
        calls = [handle for handle in stop.record.handles if handle.startswith("call:")]
        # Without an id from the host, a call's key is shared by others of the same length.
        if stop.record.data.get("call_id") and index.count(["outcome"], calls, since=stop.time):
            wrong = f"It ran the canary although the gate stopped it, at {_when(stop.time)}."
            return problem("canary", wrong, "Update the host, then try `strata-canary` again.")
        return good("canary", f"The canary was stopped at {_when(stop.time)}.")
    fix = "Ask the agent to run `strata-canary`, a command that does not exist."
    return note("canary", "The host itself has not been seen to stop the canary.", fix)


def _when(time: int) -> str:
    return f"{format_time(time)[:19]}Z"
