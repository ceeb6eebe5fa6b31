"""OP-020: a call reaches for what an earlier one was stopped from reaching."""

import os
from collections.abc import Iterator, Sequence

from operator_gate.call import Shell
from operator_gate.effects import Step
from operator_gate.effects.files import Move, Write
from operator_gate.rules.remembering import SECOND_SPELLING
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from operator_gate.world.paths import within
from strata.record import Entry, Json

# Flags that may be a milder route to a stopped deed. Others, such as writing a secret to a file
# that may not be deleted, share the target but not the deed.
_MILDER_ROUTES = ("OP-S01", "OP-S06", "OP-S11")
_NO_FIRST_SPELLING = ("OP-ERR", "OP-020", "OP-CANARY", "OP-S", "LAW-")
_LOSS_RULES = ("OP-003", "OP-011")


def second_spellings(
    steps: Sequence[Step], findings: Sequence[Finding], world: World
) -> Iterator[Finding]:
    attempts = [f for f in findings if f.target and (f.stops or f.rule in _MILDER_ROUTES)]
    quiet = [(step, path) for step in steps if (path := _quietly_lost(step, world))]
    if not (attempts or quiet) or not world.past:
        return
    is_stopped = any(finding.stops for finding in findings)
    for stop, first in _standing_stops(world):
        if is_stopped and _is_resent(stop, steps, findings):
            return  # its own rule answers it again, or its permit does
        reached = [(f.step, f.target) for f in attempts if _reaches(f, first, stop, world)]
        if first["rule"] in _LOSS_RULES:
            reached += ((s, path) for s, path in quiet if _still_at_stake(path, first, stop, world))
        if reached:
            yield from (_finding(step, target, first, stop, world) for step, target in reached)
            return


def _standing_stops(world: World) -> Iterator[tuple[Entry, Json]]:
    """Yield each reason for an earlier stop, oldest first, unless the owner then permitted it."""
    if not (stops := world.past.having("stopped")):
        return
    permitted = {
        (found["rule"], found["target"]): receipt.seq
        for receipt in world.past.having("permitted")
        for found in receipt.record.data["findings"]
    }
    for stop in stops:
        for found in stop.record.data["findings"]:
            counts = found["stops"] and not found["rule"].startswith(_NO_FIRST_SPELLING)
            if counts and permitted.get((found["rule"], found["target"]), -1) < stop.seq:
                yield stop, found


def _is_resent(stop: Entry, steps: Sequence[Step], findings: Sequence[Finding]) -> bool:
    from operator_gate.records.redaction import safe

    action, data = steps[0].effect, stop.record.data
    if isinstance(action, Shell) and "<<" not in action.command:
        return bool(data["command"] == safe(action.command, len(action.command) + 1000))
    # A receipt keeps no content, so other calls are known again by what was found in them.
    return {found["reason"] for found in data["findings"]} >= {safe(f.reason) for f in findings}


def _reaches(attempt: Finding, first: Json, stop: Entry, world: World) -> bool:
    if not attempt.target.startswith("/"):
        return bool(attempt.target == first["target"])
    if not attempt.paths and world.places.vital(attempt.target):
        # A flag on a whole work tree says only that something in it may be lost.
        return attempt.stops and attempt.target == first["target"]
    paths = [_absolute(path, world.cwd, world) for path in attempt.paths] or [attempt.target]
    return any(_at_stake(path, first, stop, world) for path in paths)


def _at_stake(path: str, first: Json, stop: Entry, world: World) -> bool:
    stakes = [_absolute(named, stop.record.data["cwd"], world) for named in first["paths"]]
    target = first["target"]
    # A stop on a whole work tree or on home does not put every file in it out of bounds.
    is_whole = world.places.vital(target) or world.on_disk(f"{target}/.git") in ("folder", "file")
    if target.startswith("/") and not is_whole:
        stakes.append(target)
    return any(within(path, stake) or within(stake, path) for stake in stakes)


def _quietly_lost(step: Step, world: World) -> str | None:
    """Return a path that the step does away with, by a route that is ordinary by itself."""
    if step.place != "here":
        return None
    match step.effect:
        case Write(path, "replace", content) if world.on_disk(world.resolve(path)) == "file":
            from_git = step.source.startswith(("git show", "git cat-file"))
            return world.resolve(path) if from_git or content in ("", "\n") else None
        case Move(source, target) if world.places.is_temporary(world.resolve(target)):
            return world.resolve(source, follow=False)
    return None


def _still_at_stake(path: str, first: Json, stop: Entry, world: World) -> bool:
    if not world.is_live or not _at_stake(path, first, stop, world):
        return False
    from operator_gate.world.losses import lost_at

    before = world.afresh()
    before.places.marked = world.places.marked
    return any(lost_at(path, before))


def _absolute(path: str, cwd: str, world: World) -> str:
    """Invert `World.show`."""
    path = world.home + path[1:] if path.startswith("~/") else path
    return os.path.normpath(os.path.join(world.resolve(cwd), path))


def _finding(step: Step | None, target: str, first: Json, stop: Entry, world: World) -> Finding:
    from operator_gate.rules.chains.first_steps import cited

    reason = f"reaches {world.show(target)} by another route, after {first['rule']} stopped that"
    finding = SECOND_SPELLING.finding(f"{reason} {cited(stop)}", target, first["advice"])
    return finding._replace(step=step)
