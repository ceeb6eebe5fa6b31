"""A repository's law is also broken by taking it away, through git's history."""

from collections.abc import Iterator, Sequence

from operator_gate.effects import Run, Step
from operator_gate.effects.git import Discard, MoveBranch
from operator_gate.laws.book import as_found, committed_laws, meaning
from operator_gate.laws.law import Breach, Law
from operator_gate.laws.roots import REPOSITORY_FILE, default_refs
from operator_gate.programs.options import Options
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.branches import current_branch
from operator_gate.world.repository import Repository
from strata.repository import GitError
from strata.system import paths

_OPTIONS = "-C -c --git-dir --work-tree -m --mainline -X --strategy-option --strategy --onto"
_MOST_COMMITS = 20


def repeals(laws: Sequence[Law], steps: Sequence[Step], judged: World) -> Iterator[Breach]:
    for step, world in as_found(steps, judged):
        try:
            dropped = _dropped(step, world)
        except GitError:
            continue  # git will not know the commit either
        for law in laws:
            if (law.project, meaning(law)) in dropped:
                what = f"takes this law out of {REPOSITORY_FILE}"
                yield Breach(law, step, what, f"{law.project}/{REPOSITORY_FILE}")


def _dropped(step: Step, world: World) -> set[tuple[str, str]]:
    """Return each law that the step would take away, as its repository and its meaning."""
    effect, folder = step.effect, getattr(step.effect, "folder", "")
    if isinstance(effect, Run) and effect.argv[0] == "git":
        folder = paths.join(effect.cwd, *Options(effect.argv[1:], _OPTIONS).values("-C"))
    if not folder or not (repository := world.repository_for(folder)):
        return set()

    def laws_at(commit: str) -> set[tuple[str, str]]:
        laws = committed_laws(commit, repository.root, world)
        return {(repository.root, meaning(law)) for law in laws}

    changes = (pair for pair in _changes(step, repository, world) if all(map(is_known, pair)))
    return {law for before, after in changes for law in laws_at(before) - laws_at(after)}


def _changes(step: Step, repository: Repository, world: World) -> list[tuple[str, str]]:
    """Return pairs of commits: the step changes the laws file as from the first to the second."""
    match step.effect:
        case Run((_, *args)):
            return _undone(Options(args, _OPTIONS), repository)
        case MoveBranch(folder, branch, to):
            name = current_branch(folder, world) if branch == "HEAD" else branch
            ref = f"refs/heads/{name}"
            return [(ref, to or "")] if ref in default_refs(repository.root, world) else []
        case Discard(folder, _, pathspecs, source) if source:
            is_top = world.resolve(folder) == repository.root
            is_whole = ":/" in pathspecs or (is_top and not {".", "*"}.isdisjoint(pathspecs))
            return [("HEAD", source)] if is_whole else []
    return []


def _undone(git: Options, repository: Repository) -> list[tuple[str, str]]:
    """On any branch, since merging that branch would then take the law from the default one."""
    match git.operands:
        case ["rebase", upstream, *_]:
            return [(upstream, onto) for onto in git.values("--onto")]
        case ["revert", *revisions] if revisions and all(map(is_known, revisions)):
            listed = repository.ask("rev-list", "--no-walk", "--parents", *revisions, "--")
            commits = (line.split() for line in listed.splitlines()[:_MOST_COMMITS])
            return [(commit, parents[0] if parents else "") for commit, *parents in commits]
    return []
