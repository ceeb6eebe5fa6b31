"""Apply the laws to a call's steps, and then the owner's exceptions to all that was found."""

from collections.abc import Iterator, Sequence

from operator_gate.call import Mcp
from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Read, SetAccess, Write
from operator_gate.effects.git import Discard, Keep, MoveBranch, Push
from operator_gate.laws import REPOSITORY_FILE
from operator_gate.laws.book import Breach, Law, holds_in, owner_book, repository_book
from operator_gate.laws.patterns import calls, runs
from operator_gate.rule import Finding
from operator_gate.world import World
from operator_gate.world.paths import name_of
from strata.config import ConfigError
from strata.text import shorten

_ADVICE = "Leave this alone, and tell the owner what you needed it for."
_LONGEST_QUOTE = 240
_CHANGES = (Write, Delete, Move, Copy, MakeFolder, SetAccess, Discard)


def enforce(
    steps: Sequence[Step], findings: list[Finding], world: World, roots: Sequence[str]
) -> tuple[list[Finding], list[str]]:
    book = owner_book(world.store)
    laws, found = list(book.laws), list(findings)
    for root in roots:
        try:
            laws += repository_book(root, world.store).laws
        except ConfigError as error:
            # Reported beside the rest: a broken file must not switch the owner's laws off.
            from operator_gate.rules.error import failure

            found.append(failure(error))
    found = [_raised(finding, laws, world) for finding in found]
    found += (_finding(*breach) for breach in _breaches(laws, steps, world, roots))
    if not found or not book.exemptions:
        return found, []
    from operator_gate.laws.exceptions import relax

    return relax(book.exemptions, steps, found, world)


def _breaches(
    laws: Sequence[Law], steps: Sequence[Step], world: World, roots: Sequence[str]
) -> Iterator[Breach]:
    on_commands = [law for law in laws if law.kind in ("program", "tool")]
    for step in steps:
        if isinstance(step.effect, Run | Mcp):
            yield from _command_breaches(on_commands, step, world)
    reads = any(isinstance(step.effect, Read) for step in steps)
    changes = any(isinstance(step.effect, _CHANGES) for step in steps)
    on_paths = [
        law for law in laws if law.kind == "path" and (changes or (reads and "read" in law.against))
    ]
    if on_paths:
        from operator_gate.laws.paths import path_breaches

        yield from path_breaches(on_paths, steps, world, roots)
    commits = any(isinstance(step.effect, Keep) for step in steps)
    moves = any(isinstance(step.effect, Push | MoveBranch) for step in steps)
    on_branches = [
        law
        for law in laws
        if law.kind == "branch" and (moves or (commits and "commit" in law.against))
    ]
    if on_branches:
        from operator_gate.laws.branches import branch_breaches

        yield from branch_breaches(on_branches, steps, world)


def _command_breaches(laws: Sequence[Law], step: Step, world: World) -> Iterator[Breach]:
    effect = step.effect
    folder = effect.cwd if isinstance(effect, Run) and step.place == "here" else ""
    for law in laws:
        for subject in law.subjects:
            if isinstance(effect, Run) and law.kind == "program":
                what = runs(subject, law.args, effect) and f"runs {subject} {' '.join(law.args)}"
            elif isinstance(effect, Mcp) and law.kind == "tool":
                what = calls(subject, law.args, effect) and f"calls the tool {effect.tool}"
            else:
                break
            where = folder if folder.startswith("/") else world.cwd
            if what and holds_in(law.project, world.resolve(where), world):
                yield Breach(law, step, what.strip(), subject)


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
    if name_of(law.file) != REPOSITORY_FILE:
        return f"The owner says: {text}"
    words = shorten(text.rstrip("."), _LONGEST_QUOTE).replace('"', "'")
    return f'The repository\'s {REPOSITORY_FILE} says: "{words}"'
