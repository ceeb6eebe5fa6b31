"""The work that a step puts at risk, whose it is, and how a finding says so."""

from collections.abc import Iterable, Iterator, Sequence
from shlex import quote
from typing import NamedTuple

from operator_gate.rules.rule import Finding, Rule
from operator_gate.world import World
from operator_gate.world.names import is_precious_name
from operator_gate.world.own import guess_of, has_twin
from operator_gate.world.paths import below, parent_of
from operator_gate.world.repository import Lost
from operator_gate.world.strata_command import strata_command
from strata.repository import GitError

_NAMED = 8
MOST_PATHS = 1000  # the search ends once it has found this many
_STATES = {
    "edited": "uncommitted edits",
    "staged": "staged, not committed",
    "conflicted": "a conflict being resolved",
    "untracked": "not in git",
    "unpushed": "commits or stashes that no remote has",
}
OWN, TWIN, TRASHED = "this session's own", "also in another worktree", "in the trash"


class AtRisk(NamedTuple):
    lost: Sequence[Lost]  # somebody else's, and nowhere else
    spared: Sequence[tuple[Lost, str]] = ()  # what may go once it has a copy, and why
    doubt: str = ""  # why git could not say

    @property
    def is_loss(self) -> bool:
        return bool(self.lost or self.doubt)

    @property
    def is_long(self) -> bool:
        return len(self.lost) > _NAMED

    def names(self, world: World) -> tuple[str, ...]:
        return tuple(_name(lost, world) for lost in self.lost)

    def described(self, world: World) -> str:
        if not self.lost:
            return f"work that git could not be asked about ({self.doubt})"
        return _listed([(lost, _STATES[lost.state]) for lost in self.lost], world)

    def stop(self, rule: Rule, reason: str, target: str, advice: str, world: World) -> Finding:
        """Return a stop that a copy can lift, if git could say what the copy must hold."""
        finding = rule.finding(reason, target, advice, self.names(world))
        return finding._replace(recoverable=world.is_live and not self.doubt)

    def if_copied(self, rule: Rule, verb: str, target: str, world: World) -> Iterator[Finding]:
        """Yield the finding that lets the spared work go, on condition of a copy."""
        if self.spared:
            names = tuple(_name(lost, world) for lost, _ in self.spared[:MOST_PATHS])
            finding = rule.finding(f"{verb} {_listed(self.spared, world)}", target, paths=names)
            yield finding._replace(needs_copy=True)


def holder_of(lost: Lost) -> str:
    """Commits are named, and moved, by their repository: its `.git` may not go alone."""
    return parent_of(lost.path) if lost.state == "unpushed" else lost.path


def _name(lost: Lost, world: World) -> str:
    return world.show(holder_of(lost))


def _listed(items: Sequence[tuple[Lost, str]], world: World) -> str:
    groups: dict[str, list[str]] = {}
    for lost, remark in items[:_NAMED]:
        groups.setdefault(remark, []).append(_name(lost, world))
    listed = "; ".join(f"{', '.join(names)} ({remark})" for remark, names in groups.items())
    return f"{listed} and more" if len(items) > _NAMED else listed


def at_risk(
    losses: Iterable[Lost], world: World, *, deleted: bool = True, twins: bool = True
) -> AtRisk:
    """Sort the losses by whose they are.

    Where a call's end was never seen, a file that is `deleted` whole may still be guessed to be
    the session's own. An edit that is reverted may not.
    """
    found: dict[Lost, str] = {}
    foreign = 0
    try:
        for lost in (lost for lost in losses if lost not in found):
            found[lost] = _why_spared(lost, world, deleted=deleted, twins=twins)
            foreign += not found[lost]
            if foreign == MOST_PATHS:
                break
    except GitError as error:
        world.note(error.message)
        return AtRisk([lost for lost, why in found.items() if not why], doubt=error.message)
    going = {lost.path for lost in found}
    for lost in (lost for lost, why in found.items() if why == TWIN):
        found[lost] = TWIN if has_twin(lost, world, going) else ""
    spared = [(lost, why) for lost, why in found.items() if why in (OWN, TWIN)]
    risk = AtRisk([lost for lost, why in found.items() if not why], spared)
    if spared:
        world.note(f"may go with a copy: {_listed(spared, world)}")
    world.note(f"nowhere else: {risk.described(world)}" if risk.lost else "no unique work would go")
    return risk


def _why_spared(lost: Lost, world: World, *, deleted: bool, twins: bool) -> str:
    recorded = world.recorded()
    if recorded and recorded.owns(lost):
        return OWN
    if deleted and guess_of(world).has(lost.path, tracked=lost.state != "untracked"):
        return OWN
    if recorded and recorded.is_in_trash(lost):
        return TRASHED
    return TWIN if twins and has_twin(lost, world) else ""


def is_precious(path: str, world: World) -> bool:
    return is_precious_name(path) or world.places.is_personal(path)


def typed(path: str, world: World) -> str:
    """Spell a path for a command that the agent is to run in its working folder."""
    name = path[len(world.cwd) + 1 :] if below(path, world.cwd) and world.cwd != "/" else path
    return quote(f"./{name}" if name.startswith("-") else name)


def git_in(root: str, world: World) -> str:
    return "git" if root == world.work_tree(world.cwd) else f"git -C {typed(root, world)}"


def trash_command(paths: Iterable[str], world: World) -> str:
    names = " ".join(typed(path, world) for path in paths)
    return f"{strata_command(world.environment.variables)} trash {names}"


def can_be_moved(path: str, world: World) -> bool:
    return bool(world.places.checkout_of(parent_of(path))) or world.is_work_tree_file(path)


def trash_advice(paths: Iterable[str], world: World) -> str:
    """Offer the trash where an agent may use it."""
    paths = list(paths)
    if not paths or not all(can_be_moved(path, world) for path in paths):
        return "Leave it in place, and tell the owner what could go and why."
    return f"Run `{trash_command(paths, world)}` instead, which can be undone."
