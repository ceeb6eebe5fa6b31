"""Apply the laws to a call's steps, and then the owner's exceptions to all that was found."""

from collections.abc import Iterator, Sequence

from operator_gate.call import Mcp
from operator_gate.effects import Run, Step
from operator_gate.effects.files import (
    Copy,
    Delete,
    MakeFolder,
    Move,
    Read,
    SetAccess,
    Unpack,
    Write,
)
from operator_gate.effects.git import Discard, Keep, MoveBranch, Push
from operator_gate.laws.book import holds_in, inherited_laws, owner_book, repository_book
from operator_gate.laws.law import Book, Breach, Exemption, Law
from operator_gate.laws.patterns import calls, runs
from operator_gate.laws.roots import REPOSITORY_FILE, Ruling
from operator_gate.rules.error import failure
from operator_gate.rules.rule import Finding
from operator_gate.world import World
from operator_gate.world.paths import name_of
from strata.config import ConfigError
from strata.system import paths
from strata.text import shorten

_ADVICE = "Leave this alone, and tell the owner what you needed it for."
_LONGEST_QUOTE = 240
_CHANGES = (Write, Delete, Move, Copy, MakeFolder, Unpack, SetAccess, Discard)
# The effects by which each action may be done.
_MAY_DO: dict[str, dict[str, tuple[type, ...]]] = {
    "path": {"create": _CHANGES, "edit": _CHANGES, "delete": _CHANGES, "read": (Read, Copy, Move)},
    "branch": {
        "push": (Push,),
        "rewrite": (Push, MoveBranch),
        "delete": (Push, MoveBranch),
        "commit": (Keep,),
    },
}


def enforce(
    steps: Sequence[Step], findings: list[Finding], world: World, roots: Sequence[str]
) -> Ruling:
    book = owner_book(world.store)
    laws, exemptions, found = list(book.laws), list(book.exemptions), list(findings)
    for root in roots:
        theirs, faults = _repository_book(root, world)
        laws += theirs.laws
        found += faults
        if root == world.project and theirs.exemptions:
            in_force = _if_trusted(root, theirs.exemptions, book.laws, world)
            exemptions += in_force
            waiting = set() if in_force else {r for each in theirs.exemptions for r in each.rules}
            found = [_with_hint(each) if each.rule in waiting else each for each in found]
    found = [_raised(finding, laws, world) for finding in found]
    found += (_finding(*breach) for breach in _breaches(laws, steps, world, roots))
    if not found or not exemptions:
        return Ruling(found)
    from operator_gate.laws.exemptions import relax

    return relax(exemptions, found, world)


def _repository_book(root: str, world: World) -> tuple[Book, list[Finding]]:
    """Faults are reported beside the rest: a broken file must not switch other laws off."""
    book, faults = Book(), []
    try:
        book = repository_book(root, world.store)
    except ConfigError as error:
        faults.append(failure(error))
    try:
        book = book._replace(laws=[*book.laws, *inherited_laws(root, world, book.laws)])
    except ConfigError as error:  # only flagged, since this may be the branch that repairs it
        faults.append(failure(error)._replace(stops=False))
    return book, faults


def _if_trusted(
    root: str, exemptions: Sequence[Exemption], owners: Sequence[Law], world: World
) -> list[Exemption]:
    """Even then, a team's exception does not lower what the owner has asked for by a law."""
    from operator_gate.laws.trust import is_trusted

    if not is_trusted(world.store, root, exemptions):
        return []
    held = {law.id for law in owners} | {
        s for law in owners if law.kind == "rule" for s in law.subjects
    }
    return [each._replace(rules=[r for r in each.rules if r not in held]) for each in exemptions]


def _with_hint(finding: Finding) -> Finding:
    hint = (
        f"{REPOSITORY_FILE} has an exception to this rule that is not in force. "
        "The owner can read it with: strata laws --trust"
    )
    return finding._replace(advice=f"{finding.advice} {hint}")


def _breaches(
    laws: Sequence[Law], steps: Sequence[Step], world: World, roots: Sequence[str]
) -> Iterator[Breach]:
    on_commands = [law for law in laws if law.kind in ("program", "tool")]
    for step in steps:
        if isinstance(step.effect, Run | Mcp):
            yield from _command_breaches(on_commands, step, world)
    effects = {type(step.effect) for step in steps}
    if on_paths := [law for law in laws if law.kind == "path" and _concerns(law, effects)]:
        from operator_gate.laws.paths import path_breaches

        yield from path_breaches(on_paths, steps, world, roots)
    if on_branches := [law for law in laws if law.kind == "branch" and _concerns(law, effects)]:
        from operator_gate.laws.branches import branch_breaches

        yield from branch_breaches(on_branches, steps, world)
    if starters := [law for law in laws if law.kind == "starter"]:
        from operator_gate.laws.starters import starter_breaches

        yield from starter_breaches(starters, steps, world)
    teams = [law for law in laws if name_of(law.file) == REPOSITORY_FILE]
    if teams and any(map(_may_repeal, steps)):
        from operator_gate.laws.repealing import repeals

        yield from repeals(teams, steps, world)


def _may_repeal(step: Step) -> bool:
    if isinstance(step.effect, Run):
        return "revert" in step.effect.argv or "rebase" in step.effect.argv
    return isinstance(step.effect, MoveBranch | Discard)


def _concerns(law: Law, effects: set[type]) -> bool:
    """Tell whether a law on a path or a branch is worth loading its matcher for."""
    return any(not effects.isdisjoint(_MAY_DO[law.kind][action]) for action in law.against)


def _command_breaches(laws: Sequence[Law], step: Step, world: World) -> Iterator[Breach]:
    effect, folder = step.effect, world.cwd
    if isinstance(effect, Run) and step.place == "here" and paths.isabs(effect.cwd):
        folder = effect.cwd
    for law in laws:
        for subject in law.subjects:
            action = _action(law, subject, step)
            if action and holds_in(law.project, world.resolve(folder), world):
                yield Breach(law, step, action, subject)


def _action(law: Law, subject: str, step: Step) -> str | None:
    effect = step.effect
    if law.kind == "program" and isinstance(effect, Run) and runs(subject, law.args, effect):
        return " ".join(["runs", subject, *law.args])
    if law.kind == "tool" and isinstance(effect, Mcp) and calls(subject, law.args, effect):
        return f"calls the tool {effect.tool}"
    return None


def _raised(finding: Finding, laws: Sequence[Law], world: World) -> Finding:
    for law in laws:
        names_it = law.kind == "rule" and finding.rule in law.subjects
        if names_it and holds_in(law.project, world.cwd, world):
            reason = f"{finding.reason.rstrip('.')}. {_quoted(law, law.reason)}"
            return finding._replace(stops=True, reason=reason, advice=_advice(law))
    return finding


def _finding(law: Law, step: Step, what: str, target: str) -> Finding:
    reason = f"{shorten(what, 160)}. {_quoted(law, law.reason)}"
    return Finding(law.id, law.stops, reason, _advice(law), target, step=step)


def _advice(law: Law) -> str:
    return _quoted(law, law.advice) if law.advice else _ADVICE


def _quoted(law: Law, text: str) -> str:
    """Say whose words these are: a repository's may be a stranger's, and reach the agent."""
    if law.kind == "starter":
        return text
    if name_of(law.file) != REPOSITORY_FILE:
        return f"The owner says: {text}"
    words = shorten(text.rstrip("."), _LONGEST_QUOTE).replace('"', "'")
    return f'The repository\'s {REPOSITORY_FILE} says: "{words}"'
