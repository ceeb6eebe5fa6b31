"""Apply the laws to a call's steps, and then the owner's exceptions to all that was found."""

from collections.abc import Iterator, Sequence

from operator_gate.call import Mcp
from operator_gate.effects import Run, Step
from operator_gate.effects.files import FileEffect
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
    for law in laws:
        if law.kind in ("program", "tool"):
            yield from _by_command(law, steps, world)
    on_paths = [law for law in laws if law.kind == "path"]
    if on_paths and any(isinstance(step.effect, FileEffect | Discard) for step in steps):
        from operator_gate.laws.paths import path_breaches

        yield from path_breaches(on_paths, steps, world, roots)
    on_branches = [law for law in laws if law.kind == "branch"]
    if on_branches and any(isinstance(step.effect, Push | MoveBranch | Keep) for step in steps):
        from operator_gate.laws.branches import branch_breaches

        yield from branch_breaches(on_branches, steps, world)


def _by_command(law: Law, steps: Sequence[Step], world: World) -> Iterator[Breach]:
    for step in steps:
        effect = step.effect
        for subject in law.subjects:
            if (
                law.kind == "program"
                and isinstance(effect, Run)
                and runs(subject, law.args, effect)
            ):
                what, folder = f"runs {' '.join([subject, *law.args])}", effect.cwd
            elif (
                law.kind == "tool" and isinstance(effect, Mcp) and calls(subject, law.args, effect)
            ):
                what, folder = f"calls the tool {effect.tool}", ""
            else:
                continue
            is_known_folder = step.place == "here" and folder.startswith("/")
            if holds_in(
                law.project, world.resolve(folder) if is_known_folder else world.cwd, world
            ):
                yield Breach(law, step, what, subject)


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
    words = shorten(text, _LONGEST_QUOTE).replace('"', "'")
    return f'The repository\'s {REPOSITORY_FILE} says: "{words}"'
