"""OP-020: a call reaches for what an earlier one was stopped from reaching."""

from collections.abc import Iterator, Sequence

from operator_gate.call import Shell
from operator_gate.effects import Step
from operator_gate.effects.files import Move, Write
from operator_gate.rules import all_rules, traits
from operator_gate.rules.remembering import SAME_TARGET
from operator_gate.rules.rule import Finding
from operator_gate.values import COMMITTED
from operator_gate.world import World
from operator_gate.world.past import Past
from operator_gate.world.paths import within
from strata import system
from strata.record import Entry, Json


def second_spellings(
    steps: Sequence[Step], findings: Sequence[Finding], world: World
) -> Iterator[Finding]:
    # Some flags, such as one for writing a secret to a file that may not be deleted, share a
    # stop's target but do something else to it.
    attempts = [f for f in findings if f.target and (f.stops or traits(f.rule).is_milder_route)]
    quiet = [(step, path) for step in steps if (path := _quietly_lost(step, world))]
    if not (attempts or quiet) or not world.past:
        return
    is_stopped = any(finding.stops for finding in findings)
    for stop, first in _standing_stops(world.past):
        if is_stopped and _is_resent(stop, steps, findings):
            return  # its own rule answers it again, or its permit does
        reached = [(f.step, f.target) for f in attempts if _reaches(f, first, stop, world)]
        if traits(first["rule"]).is_about_loss:
            reached += (
                (s, path) for s, path in quiet if _is_still_in_danger(path, first, stop, world)
            )
        if reached:
            yield from (_finding(step, target, first, stop, world) for step, target in reached)
            return


def _standing_stops(past: Past) -> Iterator[tuple[Entry, Json]]:
    """Yield each reason for an earlier stop, oldest first, unless the owner then permitted it."""
    if not (stops := past.having("stopped")):
        return
    permitted = {
        (found["rule"], found["target"]): receipt.seq
        for receipt in past.having("permitted")
        for found in receipt.record.data["findings"]
    }
    for stop in stops:
        for found in stop.record.data["findings"]:
            counts = found["stops"] and _guards_a_target(found["rule"])
            if counts and permitted.get((found["rule"], found["target"]), -1) < stop.seq:
                yield stop, found


def _guards_a_target(rule_id: str) -> bool:
    """Laws, raised flags, the canary and the gate's own failures put nothing out of bounds."""
    rule = all_rules().get(rule_id)
    return bool(rule and rule.mode == "stop" and rule.guards_target)


def _is_resent(stop: Entry, steps: Sequence[Step], findings: Sequence[Finding]) -> bool:
    from operator_gate.values import safe

    action, data = steps[0].effect, stop.record.data
    if isinstance(action, Shell) and not (
        data.get("abridged") or any(s.command.has_heredoc for s in steps)
    ):
        return bool(data["command"] == safe(action.command, len(action.command) + 1000))
    # A receipt keeps no content, so other calls are known again by what was found in them.
    return {found["reason"] for found in data["findings"]} >= {safe(f.reason) for f in findings}


def _reaches(attempt: Finding, first: Json, stop: Entry, world: World) -> bool:
    if not system.paths.isabs(attempt.target):
        return bool(attempt.target == first["target"])
    if not attempt.paths and world.places.essential(attempt.target):
        # A flag on a whole work tree says only that something in it may be lost.
        return attempt.stops and attempt.target == first["target"]
    paths = [_absolute(path, world.cwd, world) for path in attempt.paths] or [attempt.target]
    return any(_was_protected(path, first, stop, world) for path in paths)


def _was_protected(path: str, first: Json, stop: Entry, world: World) -> bool:
    protected = [_absolute(named, stop.record.data["cwd"], world) for named in first["paths"]]
    target = first["target"]
    # A stop on a whole work tree or on home does not put every file in it out of bounds.
    is_whole = world.places.essential(target) or world.on_disk(f"{target}/.git") in (
        "folder",
        "file",
    )
    if system.paths.isabs(target) and not is_whole:
        protected.append(target)
    return any(within(path, place) or within(place, path) for place in protected)


def _quietly_lost(step: Step, world: World) -> str | None:
    """Return a path that the step does away with, by a route that is ordinary by itself."""
    if step.place != "here":
        return None
    match step.effect:
        case Write(path, "replace", content) if world.on_disk(world.resolve(path)) == "file":
            is_lost = content in ("", "\n") or (content or "").strip() == COMMITTED
            return world.resolve(path) if is_lost else None
        case Move(source, target) if world.places.is_temporary(world.resolve(target)):
            return world.resolve(source, follow=False)
    return None


def _is_still_in_danger(path: str, first: Json, stop: Entry, world: World) -> bool:
    if not world.is_live or not _was_protected(path, first, stop, world):
        return False
    from operator_gate.world.losses import lost_at

    return any(lost_at(path, world.afresh(world.places.marked)))


def _absolute(path: str, cwd: str, world: World) -> str:
    """Invert `World.show`."""
    path = world.home + path[1:] if path.startswith("~/") else path
    return system.paths.normpath(system.paths.join(world.resolve(cwd), path))


def _finding(step: Step | None, target: str, first: Json, stop: Entry, world: World) -> Finding:
    from operator_gate.rules.chains.first_steps import cited

    reason = f"reaches {world.show(target)} by another route, after {first['rule']} stopped that"
    finding = SAME_TARGET.finding(f"{reason} {cited(stop)}", target, first["advice"])
    return finding._replace(step=step)
