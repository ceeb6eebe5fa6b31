"""What `init` and `uninstall` report."""

from collections.abc import Sequence

from strata.record import Json
from strata_hooks.setup.changes import Change, Plan


def summary(plans: Sequence[Plan]) -> Json:
    return {"ok": not any(plan.problems for plan in plans), "hosts": list(map(_host, plans))}


def _host(plan: Plan) -> Json:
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
    return "create" if change.before is None else "delete" if change.after is None else "change"
