"""`init` and `uninstall`, each returning what its command's `--json` prints."""

import os
from collections.abc import Sequence

from strata.errors import StrataError
from strata.record import Json
from strata_hooks.host import Host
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


def init(names: Sequence[str], launch: Launch, *, dry_run: bool = False) -> Json:
    """Set up the hosts named; with no names, those found on this machine."""
    hosts = _chosen(names)
    launch.check()
    plans = [plan_init(host, launch) for host in hosts]
    if plans and not dry_run:
        _prepare_store(launch.store)
        plans = [carry_out(plan) for plan in plans]
    return _report(plans, launch) | {"dry_run": dry_run, "mcp": launch.server()}


def uninstall(launch: Launch, *, dry_run: bool = False) -> Json:
    """Take our entries out of every host's settings. The store is not read."""
    plans = [plan_uninstall(host, launch) for host in configurable_hosts()]
    plans = [plan for plan in plans if plan.changes or plan.problems]
    return _report(plans if dry_run else [carry_out(plan) for plan in plans], launch)


def _prepare_store(store: str) -> None:
    """A guard that can write no receipt would stop every change that an agent tries."""
    os.makedirs(store, mode=0o700, exist_ok=True)
    if not os.access(store, os.R_OK | os.W_OK | os.X_OK):
        why = f"The store {store} cannot be written. Mend its permissions; nothing was set up."
        raise StrataError("bad_store", why)


def _chosen(names: Sequence[str]) -> list[Host]:
    hosts = {host.name: host for host in configurable_hosts()}
    if not set(names) <= set(hosts):
        raise StrataError("unknown_host", f"Give a list of hosts from: {', '.join(hosts)}.")
    if names:
        return [host for name, host in hosts.items() if name in names]
    return [host for host in hosts.values() if is_installed(host)]


def _report(plans: Sequence[Plan], launch: Launch) -> Json:
    return {
        "ok": not any(plan.problems for plan in plans),
        "hosts": [_host_row(plan) for plan in plans],
        "store": launch.store,
    }


def _host_row(plan: Plan) -> Json:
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
