"""What is at stake in a step, and how a finding says so."""

from collections.abc import Iterable
from shlex import quote
from typing import NamedTuple

from operator_gate.world import World
from operator_gate.world.names import is_precious_name
from operator_gate.world.own import OwnFiles
from operator_gate.world.paths import below, parent_of
from operator_gate.world.unique import Lost
from strata.repository import GitError

_NAMED = 8  # the search ends once it has found one more than this
_STATES = {
    "edited": "uncommitted edits",
    "staged": "staged, not committed",
    "conflicted": "a conflict being resolved",
    "untracked": "not in git",
    "unpushed": "commits or stashes that no remote has",
}


class Stake(NamedTuple):
    lost: list[Lost]
    more: bool = False
    doubt: str = ""  # why git could not say

    def names(self, world: World) -> tuple[str, ...]:
        return tuple(world.show(_subject(lost)) for lost in self.lost)

    def described(self, world: World) -> str:
        if not self.lost:
            return f"work that git could not be asked about ({self.doubt})"
        groups: dict[str, list[str]] = {}
        for lost, name in zip(self.lost, self.names(world), strict=True):
            groups.setdefault(_STATES[lost.state], []).append(name)
        listed = "; ".join(f"{', '.join(names)} ({state})" for state, names in groups.items())
        return f"{listed} and more" if self.more else listed


def _subject(lost: Lost) -> str:
    return parent_of(lost.path) if lost.state == "unpushed" else lost.path


def stake_in(losses: Iterable[Lost], world: World, *, deleted: bool = True) -> Stake | None:
    """Return the first few losses, if there are any.

    Files that are `deleted` whole, unlike edits that are reverted, may be the session's own.
    """
    found: list[Lost] = []
    own: OwnFiles | None = None
    try:
        for lost in losses:
            own = own or OwnFiles(world)
            if deleted and own.has(lost.path, tracked=lost.state != "untracked"):
                world.spared_own = True
                world.note(f"{world.show(lost.path)} is this session's own")
            elif len(found) == _NAMED:
                return Stake(found, more=True)
            elif lost not in found:
                found.append(lost)
    except GitError as error:
        world.note(error.message)
        return Stake(found, doubt=error.message)
    stake = Stake(found) if found else None
    world.note(f"nowhere else: {stake.described(world)}" if stake else "no unique work would go")
    return stake


def is_precious(path: str, world: World) -> bool:
    return is_precious_name(path) or world.places.is_personal(path)


def typed(path: str, world: World) -> str:
    """Spell a path for a command that the agent is to run in its working folder."""
    name = path[len(world.cwd) + 1 :] if below(path, world.cwd) and world.cwd != "/" else path
    return quote(f"./{name}" if name.startswith("-") else name)


def git_in(root: str, world: World) -> str:
    return "git" if root == world.work_tree(world.cwd) else f"git -C {typed(root, world)}"


def trash_advice(paths: Iterable[str], world: World) -> str:
    """Offer the trash where an agent may use it, which is inside the project."""
    paths = list(paths)
    if not paths or not all(world.places.checkout_of(parent_of(path)) for path in paths):
        return "Leave it in place, and tell the owner what could go and why."
    command = "strata trash " + " ".join(typed(path, world) for path in paths)
    return f"Run `{command}` instead, which can be undone."
