"""Laws that protect branches."""

from collections.abc import Iterator, Sequence

from operator_gate.effects import Step
from operator_gate.effects.git import Keep, MoveBranch, Push
from operator_gate.laws.book import as_found, holds_in
from operator_gate.laws.law import Breach, Law
from operator_gate.laws.patterns import fits
from operator_gate.world import World
from operator_gate.world.branches import current_branch, pushed_branch

_VERBS = {"push": "pushes to", "rewrite": "rewrites", "delete": "deletes", "commit": "commits on"}
_EVERY_BRANCH = "*"


def branch_breaches(laws: Sequence[Law], steps: Sequence[Step], judged: World) -> Iterator[Breach]:
    for step, world in as_found(steps, judged):
        effect = step.effect
        if not isinstance(effect, Push | MoveBranch | Keep):
            continue
        for law in laws:
            actions = [action for action in _actions(effect) if action in law.against]
            if not actions or not holds_in(law.project, world.resolve(effect.folder), world):
                continue
            if branch := _protected(law, _branch(effect, world) or ""):
                what = f"{_VERBS[actions[0]]} the branch {branch}"
                yield Breach(law, step, what, f"branch:{branch}")


def _actions(effect: Push | MoveBranch | Keep) -> tuple[str, ...]:
    if isinstance(effect, Keep):
        return ("commit",) if effect.how == "commit" else ()
    if isinstance(effect, MoveBranch):
        return {None: ("delete",), "HEAD": ()}.get(effect.to, ("rewrite",))
    if effect.delete:
        return ("delete", "push")
    return ("rewrite", "push") if effect.force else ("push",)


def _branch(effect: Push | MoveBranch | Keep, world: World) -> str | None:
    if isinstance(effect, Push):
        return pushed_branch(effect, world)
    if isinstance(effect, MoveBranch) and effect.branch != "HEAD":
        return effect.branch
    return current_branch(effect.folder, world)


def _protected(law: Law, branch: str) -> str:
    if branch == _EVERY_BRANCH:
        return law.subjects[0]
    return branch if any(fits(pattern, branch) for pattern in law.subjects) else ""
