"""`init` and `uninstall`, each returning what its command's `--json` prints."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NotRequired, TypedDict

from strata.errors import StrataError
from strata.record import Json
from strata.repository import find_root
from strata.system import paths
from strata_hooks import journal
from strata_hooks.installable import InstallableHost
from strata_hooks.setup import via_mcp
from strata_hooks.setup.changes import (
    Change,
    Plan,
    carry_out,
    configurable_hosts,
    is_installed,
    plan_init,
    plan_uninstall,
)
from strata_hooks.setup.launch import Launch
from strata_hooks.setup.project import ProjectLaunch, hook_on_path


class FileChange(TypedDict):
    path: str
    action: str  # create, change or delete
    diff: str


class HostReport(TypedDict):
    host: str
    title: str
    tested: bool
    covers: list[str]
    next_step: str | None
    changes: list[FileChange]
    warnings: list[str]
    problems: list[str]


class UninstallReport(TypedDict):
    ok: bool
    hosts: list[HostReport]
    store: str


class InitReport(UninstallReport):
    dry_run: bool
    mcp: Json  # the server's entry, for any other client
    replay: NotRequired[Json]  # the command adds the scoreboard


def choose_launch(store: str, guard: bool, via_mcp: bool, project: str | None) -> Launch:
    """Turn the options of `init` into a way to start Strata. `project` is any folder in one."""
    if project is None:
        return Launch(guard or via_mcp, store, via_mcp=via_mcp)
    if via_mcp:
        why = "--via-mcp would block every call of a teammate who has not approved the server."
        raise StrataError("bad_argument", f"{why} Use it without --project.")
    root = find_root(project)
    if root is None or root == paths.abspath(paths.expanduser("~")):
        why = f"{project} is not in a project's git repository. Run `strata init --project` in one."
        raise StrataError("not_a_repository", why)
    return ProjectLaunch(guard, store, root=root)


def init(names: Sequence[str], launch: Launch, *, dry_run: bool = False) -> InitReport:
    """Set up the hosts named; with no names, those found on this machine."""
    hosts = _chosen(names, launch)
    launch.check()
    plans = [plan_init(host, launch) for host in hosts]
    if plans and not dry_run:
        if not isinstance(launch, ProjectLaunch):
            _prepare_store(launch.store)
        plans = [carry_out(plan) for plan in plans]
        _note_guards(plans, launch)
    plans = [replace(plan, warnings=(*plan.warnings, *_cautions(plan, launch))) for plan in plans]
    report = _report(plans, launch)
    return InitReport(
        ok=report["ok"], hosts=report["hosts"], store=launch.store, dry_run=dry_run,
        mcp=launch.server(),
    )  # fmt: skip


def uninstall(launch: Launch, *, dry_run: bool = False) -> UninstallReport:
    """Take our entries out of every host's settings. Neither ledger nor config is read."""
    plans = [plan_uninstall(host, launch) for host in configurable_hosts()]
    if not dry_run:
        plans = [carry_out(plan) for plan in plans]
        _note_guards(plans, launch)
    return _report([plan for plan in plans if plan.changes or plan.problems], launch)


def _note_guards(plans: Sequence[Plan], launch: Launch) -> None:
    """Keep what the owner chose, so that `doctor` can tell a guard that was lost."""
    if os.path.isdir(launch.store) and not isinstance(launch, ProjectLaunch):
        for plan in (plan for plan in plans if not plan.problems):
            with suppress(OSError):  # uninstall must work with a broken store
                journal.note_choice(launch.store, plan.host.name, guarded="guard" in plan.covers)


def _cautions(plan: Plan, launch: Launch) -> Iterator[str]:
    if not plan.covers:
        return
    if launch.via_mcp:
        is_used = plan.host.name in via_mcp.HOSTS
        yield via_mcp.WARNING if is_used else "It has no hooks over MCP, so it gets ordinary ones."
    if isinstance(launch, ProjectLaunch) and not hook_on_path():
        yield f"strata-hook is not on your PATH, where the entries look. Add {launch.scripts}."


def _prepare_store(store: str) -> None:
    """A guard that can write no receipt would stop every change that an agent tries."""
    os.makedirs(store, mode=0o700, exist_ok=True)
    if not os.access(store, os.R_OK | os.W_OK | os.X_OK):
        why = f"The store {store} cannot be written. Fix its permissions; nothing was set up."
        raise StrataError("bad_store", why)


def _chosen(names: Sequence[str], launch: Launch) -> list[InstallableHost]:
    in_project = isinstance(launch, ProjectLaunch)
    able = (host for host in configurable_hosts() if host.layout.project_hooks or not in_project)
    hosts = {host.name: host for host in able}
    for name in (name for name in names if name not in hosts):
        lacks = "takes no project's entries" if in_project else "is not a host that can be set up"
        raise StrataError(
            "unknown_host", f"{name!r} {lacks}. Give a list of hosts from: {', '.join(hosts)}."
        )
    if names:
        return [host for name, host in hosts.items() if name in names]
    return [host for host in hosts.values() if is_installed(host)]


def _report(plans: Sequence[Plan], launch: Launch) -> UninstallReport:
    return {
        "ok": not any(plan.problems for plan in plans),
        "hosts": [_host_row(plan) for plan in plans],
        "store": launch.store,
    }


def _host_row(plan: Plan) -> HostReport:
    return {
        "host": plan.host.name,
        "title": plan.host.title,
        "tested": plan.host.tested,
        "covers": list(plan.covers),
        "next_step": plan.host.next_step if plan.covers and plan.changes else None,
        "changes": [
            {"path": change.path, "action": _action(change), "diff": change.diff()}
            for change in plan.changes
        ],
        "warnings": list(plan.warnings),
        "problems": list(plan.problems),
    }


def _action(change: Change) -> str:
    if change.before is None:
        return "create"
    return "delete" if change.after is None else "change"
