"""OP-019: a file is downloaded, and then run."""

from collections.abc import Iterator, Sequence

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Read
from operator_gate.rules.chains.first_steps import Fact, file_key, recalled, with_facts
from operator_gate.rules.chains.unpacked import came_out
from operator_gate.rules.remembering import CHAIN, INTERPRETERS
from operator_gate.rules.rule import Finding
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.past import WINDOW
from operator_gate.world.paths import upward, within
from strata.system import paths

_PIPELINE_STEPS = 6  # how far behind a read its interpreter is looked for
_ADVICE = "Install it with a package manager, or show the owner the file and let them run it."


def runs_of_downloads(steps: Sequence[Step], world: World) -> Iterator[Finding]:
    own: list[Fact] = []
    for at, (step, facts) in enumerate(with_facts(steps, world)):
        own += facts
        for path in filter(is_known, _files_run(at, steps, world)):
            if download := _origin(path, own, steps[:at], world):
                name = "it" if path == download.subject else world.show(download.subject)
                name = "its archive" if download.kind == "unpacks" else name
                reason = (
                    f"runs {world.show(path)}, after {name} was downloaded "
                    f"from {download.detail} {download.when()}"
                )
                yield CHAIN.finding(reason, path, _ADVICE)._replace(step=step)


def _files_run(at: int, steps: Sequence[Step], world: World) -> Iterator[str]:
    step = steps[at]
    if step.place != "here":
        return
    match step.effect:
        case Run(("java", *args), cwd=cwd) if "-jar" in args[:-1]:
            yield world.resolve(paths.join(cwd, args[args.index("-jar") + 1]))
        case Run(_, path, False) if path:
            yield world.resolve(path)
        case Read(path) if _becomes_code(step, steps[at + 1 : at + 1 + _PIPELINE_STEPS]):
            yield world.resolve(path)


def _becomes_code(read: Step, later: Sequence[Step]) -> bool:
    """Tell `cat x | sh`, `sh < x` and `eval "$(cat x)"` from `cat x | python -c ...`."""
    for step in later:
        if isinstance(step.effect, Run) and step.effect.argv[0] in INTERPRETERS:
            name, *args = step.effect.argv
            from_input = args[:1] in (["-"], ["-s"]) or set(args) <= {"-x", "-e", "-eu"}
            is_the_code = any(
                inner.parent is step.command and inner.after in (name, "-c")
                for inner in read.command.lineage()
            )
            return is_the_code or (from_input and not step.command.has_heredoc)
    return False


def _origin(path: str, own: Sequence[Fact], steps: Sequence[Step], world: World) -> Fact | None:
    """Follow the file back through copies, renames and archives, to where it came from."""
    for fact in own[::-1]:
        if _fills(fact, path, steps, world):
            if _is_download(fact):
                return fact
            path = _source(fact, path)
    if not path or _is_older_than_the_past(path, world):
        return None
    later: Fact | None = None
    while path:
        facts = recalled(map(file_key, upward(path)), world)
        facts = [fact for fact in facts if not later or fact.moment < later.moment]
        earlier = [fact for fact in facts if _fills(fact, path, steps, world)]
        if not earlier:
            break
        later = earlier[-1]
        if _is_download(later):
            return later
        path = _source(later, path)
    return None


def _is_download(fact: Fact) -> bool:
    return fact.kind == "downloads" or (fact.kind == "unpacks" and not paths.isabs(fact.detail))


def _fills(fact: Fact, path: str, steps: Sequence[Step], world: World) -> bool:
    if not path or not within(path, fact.subject):
        return False
    if fact.kind == "unpacks":
        return path != fact.detail and came_out(path, fact, steps, world)
    return fact.kind in ("downloads", "copies")


def _source(copy: Fact, path: str) -> str:
    """Return where the file stood before the copy, or "" if its content is new."""
    if copy.kind == "unpacks":
        return copy.detail
    return copy.detail and copy.detail + path[len(copy.subject) :]


def _is_older_than_the_past(path: str, world: World) -> bool:
    """Most scripts have not been touched today, and so cost no look at the ledger."""
    if not world.past or world.on_disk(path) != "file":
        return False
    return world.times(path)[1] < world.environment.now - WINDOW
