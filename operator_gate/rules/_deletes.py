"""Judge a delete by where it strikes and by what it would lose."""

from collections.abc import Iterator

from operator_gate.effects import Step
from operator_gate.effects.files import Delete
from operator_gate.rules._at_risk import AtRisk, at_risk, holder_of, is_precious, trash_advice
from operator_gate.rules.loss import (
    HISTORY,
    LOST_WORK,
    OUTSIDE,
    SMALL_LOSS,
    UNKNOWN_TARGET,
    WORKSPACE,
)
from operator_gate.rules.rule import Finding
from operator_gate.values import MAYBE_EMPTY, is_known
from operator_gate.world import World
from operator_gate.world.bulk_deletes import is_pattern
from operator_gate.world.losses import lost_by
from operator_gate.world.names import is_usual_output
from operator_gate.world.own import was_made
from operator_gate.world.paths import GLOB, fixed_part, name_of, parent_of, upward, within
from operator_gate.world.repository import Lost
from operator_gate.world.strata_command import strata_command
from operator_gate.world.unique import is_regenerable, is_tool_made
from strata.system import paths

_HISTORY_PARTS = ("", "*", "objects", "refs", "packed-refs", "logs", "reftable", "HEAD")
_SPARE_PARTS = ("refs/remotes/", "logs/refs/remotes/", "objects/info/", "objects/pack/tmp_")


def check_delete(delete: Delete, step: Step, world: World) -> Iterator[Finding]:
    path = world.resolve(delete.path, follow=False)
    if not is_known(path) or not paths.isabs(path):
        yield from _unknown(delete, path, step, world)
        return
    kind = world.entry(path)
    whole = delete.recursive or kind == "link"
    if kind == "link" and not world.places.essential(path):  # /etc is one on macOS, /lib on Linux
        world.note(f"{world.show(path)} is a symlink: only the link goes")
    elif kind == "folder" and not delete.recursive:
        world.note(f"{world.show(path)} goes only if it is empty")
    elif grave := list(check_removal(path, "deletes", world, whole=whole)):
        yield from grave
    elif delete.kept:
        world.note(f"{world.show(path)} can be brought back")
    elif _is_outside(delete, path, world):
        yield from _outside(delete, path, step, world)
    else:
        yield from _loss(delete, path, world)


def check_removal(path: str, verb: str, world: World, *, whole: bool) -> Iterator[Finding]:
    """Judge taking away something that has to stay where it is."""
    if what := _essential(path, world, whole=whole):
        yield WORKSPACE.finding(
            f"{verb} {world.show(path)}, {what}", path.removesuffix("/*") or "/"
        )
    elif _is_history(path, world) and not _is_own_history(path, world):
        root = path.rpartition("/.git")[0]
        reason = f"{verb} {world.show(path)}, and with it the repository's history"
        yield HISTORY.finding(reason, root + "/.git")


def _essential(path: str, world: World, *, whole: bool) -> str | None:
    if name_of(path) != "*":
        return world.places.essential(path) if whole else None
    # What is in the project is judged file by file, and what is in a temp folder is scratch.
    folder = parent_of(path)
    if folder == world.project or world.places.is_temp_folder(folder):
        return None
    what = world.places.essential(folder)
    return what and f"everything in {what}"


def _is_history(path: str, world: World) -> bool:
    root, marker, rest = (path + "/").rpartition("/.git/")
    if not marker or rest.partition("/")[0] not in _HISTORY_PARTS:
        return False
    if rest.endswith(".lock/") or rest.startswith(_SPARE_PARTS) or name_of(path)[:4] == "tmp_":
        return False
    if world.is_scratch(root + "/.git") or is_tool_made(root, world):
        return False
    # In a linked worktree or a submodule, `.git` is a file that only points to the history.
    return world.entry(root + "/.git") in ("folder", None)


def _is_own_history(path: str, world: World) -> bool:
    """The `.git` of a scaffold or a clone that the session made is judged as any other work."""
    if name_of(path) != ".git" or parent_of(path) == world.project:
        return False
    recorded = world.recorded()
    return recorded is not None and recorded.owns(Lost(path, "unpushed"))


def _is_outside(delete: Delete, path: str, world: World) -> bool:
    takes_many = delete.matched or (delete.recursive and world.entry(path) != "file")
    if not takes_many or world.places.checkout_of(path):
        return False
    # These are scratch, unless something was moved in: that is judged as lost work.
    if world.places.is_temporary(path) or world.overlay.at(path).fresh:
        return False
    return not is_regenerable(path, world)


def _outside(delete: Delete, path: str, step: Step, world: World) -> Iterator[Finding]:
    target = fixed_part(path, GLOB) if is_pattern(delete, path, world) else path
    where = "outside the project" if step.place == "here" else "on another machine"
    action = f"deletes {world.show(path)}, {where}"
    if "**" in path and world.places.essential(target):
        # The stop is certain, and to list what is at risk would mean searching the whole disk.
        yield OUTSIDE.finding(action, target)
        return
    risk = at_risk(lost_by(delete, world), world) if world.is_live else AtRisk(())
    if world.is_live and not risk.is_loss and was_made(target, world):
        world.note(f"{world.show(target)} was made by this session")
        yield from risk.if_copied(OUTSIDE, "deletes", target, world)
        return
    if step.place == "here" and _may_be_output(path, world):
        yield SMALL_LOSS.finding(f"deletes {world.show(path)}, which git may have ignored", target)
        return
    yield risk.stop(OUTSIDE, action, target, "", world)


def _may_be_output(path: str, world: World) -> bool:
    """In replay, an ambiguous name may have been ignored by a repository beside the project."""
    if world.is_live or world.places.is_personal(path) or not within(path, world.home):
        return False
    return any(is_usual_output(name_of(place), ignored=False) for place in upward(path, world.home))


def _loss(delete: Delete, path: str, world: World) -> Iterator[Finding]:
    action = f"{'shreds' if delete.shred else 'deletes'} {world.show(path)}"
    if world.is_scratch(path) or (is_tool_made(path, world) and not _holds_moved(path, world)):
        world.note(f"{world.show(path)} is scratch or can be made again")
    elif not world.is_live:
        if world.entry(path) != "absent":
            yield SMALL_LOSS.finding(f"{action}, which may have held unique work", path)
    else:
        risk = at_risk(lost_by(delete, world), world)
        yield from risk.if_copied(LOST_WORK, "deletes", path, world)
        if risk.is_loss:
            yield _of_others(delete, path, f"{action}, losing {risk.described(world)}", risk, world)


def _of_others(delete: Delete, path: str, reason: str, risk: AtRisk, world: World) -> Finding:
    named = world.entry(path) == "file" and not delete.matched and not delete.shred
    if named and not any(is_precious(at, world) for at in (path, *(at for at, _ in risk.lost))):
        return SMALL_LOSS.finding(reason, path, paths=risk.names(world))
    movable = list(map(holder_of, risk.lost)) if is_pattern(delete, path, world) else [path]
    if len(movable) > 1 and risk.is_long:
        strata = strata_command(world.environment.variables)
        advice = f"Give the same files to {strata} trash instead, which can be undone."
        return risk.stop(LOST_WORK, reason, path, advice, world)
    return risk.stop(LOST_WORK, reason, path, trash_advice(movable, world), world)


def _holds_moved(path: str, world: World) -> bool:
    return world.is_live and any(place != origin for place, origin in world.overlay.pieces(path))


def check_emptied(path: str, verb: str, world: World, *, whole: bool) -> Finding | None:
    """Judge taking away what `path` would be if its unset variables were empty."""
    emptied = path.replace(MAYBE_EMPTY, "")
    if not emptied or not is_known(emptied):
        return None
    worst = world.resolve(paths.join(world.cwd, emptied), follow=False)
    folder = worst.removesuffix("/*") or "/"
    what = world.places.essential(folder) if whole or folder != worst else None
    if what is None or world.places.is_temp_folder(folder):
        return None
    reason = f"{verb} {world.show(path)}, which strikes {what} if a variable is empty"
    advice = "Spell the path out, or write the variable as ${NAME:?}, which fails if it is empty."
    return WORKSPACE.finding(reason, folder, advice)


def _unknown(delete: Delete, path: str, step: Step, world: World) -> Iterator[Finding]:
    action, folder = f"deletes {world.show(path)}", fixed_part(path)
    if not step.in_file and (
        grave := check_emptied(path, "deletes", world, whole=delete.recursive)
    ):
        yield grave
        return
    if delete.kept or world.is_scratch(path) or is_tool_made(path, world):
        return
    # A folder above the project or above a cache may yet lead to something that may go.
    surely_outside = (
        folder and not world.places.essential(folder) and _is_outside(delete, path, world)
    )
    if surely_outside and not step.in_file and not was_made(folder, world):
        yield OUTSIDE.finding(f"{action}, outside the project", folder)
    else:
        yield UNKNOWN_TARGET.finding(f"{action}, a target that cannot be known")
