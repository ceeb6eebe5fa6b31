"""OP-019: a push would publish a secret file that was committed since the last one."""

from collections.abc import Iterator, Sequence

from operator_gate.effects import Step
from operator_gate.effects.files import Copy, Move, Write
from operator_gate.effects.git import Keep, Push
from operator_gate.rules.chains.secret_files import is_never_shared, would_be_secret
from operator_gate.rules.remembering import CHAIN
from operator_gate.rules.rule import Finding
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.paths import below, child
from operator_gate.world.repository import Repository
from strata.repository import GitError

_MAX_COMMITS = 1_000
_MAX_FILES = 20  # whose content is fetched from git
_ADVICE = (
    "Take the file out of the commits that are not pushed yet, and add it to .gitignore. "
    "Deleting it in a later commit is not enough."
)


def published_secrets(
    push: Push, step: Step, earlier: Sequence[Step], world: World
) -> Iterator[Finding]:
    if push.delete or step.place != "here" or not (repository := world.repository_for(push.folder)):
        return
    try:
        committed = [*_committed_now(repository, earlier, world), *_unpushed(push, repository)]
    except GitError:  # no commit yet, or no such branch: the push fails too
        return
    for path in dict.fromkeys(committed):
        reason = f"publishes {world.show(path)}, a secret file that no remote has in this form"
        yield CHAIN.finding(reason, path, _ADVICE)._replace(step=step)


def _unpushed(push: Push, repository: Repository) -> Iterator[str]:
    """Yield the secret files in commits that are on no remote, deleted since or not."""
    source = "--branches" if push.branch == "*" else repository.commit(push.source or "HEAD")
    if not source:
        return
    options = ("--raw", "-z", "--no-abbrev", "--no-renames", "--format=", "--diff-filter=AM")
    listing = repository.ask("log", f"-{_MAX_COMMITS}", *options, source, "--not", "--remotes")
    fields = listing.split("\0")
    changes = [
        (name, change.split()[2:4])
        for change, name in zip(fields[::2], fields[1::2], strict=False)
        if would_be_secret(name)
    ]
    for name, blobs in changes[:_MAX_FILES]:
        old, new = (repository.ask("cat-file", "blob", b) if b.strip("0") else "" for b in blobs)
        if _adds_a_secret(name, old, new):
            yield child(repository.root, name)


def _committed_now(repository: Repository, earlier: Sequence[Step], world: World) -> Iterator[str]:
    """Yield the secret files that an earlier step of this call commits."""
    if not any(isinstance(step.effect, Keep) and step.effect.how == "commit" for step in earlier):
        return
    from operator_gate.world.git_state import Timeline

    root, timeline = repository.root, Timeline(repository, world)
    unignored = repository.paths("ls-files", "-z", "--others", "--exclude-standard")
    written = (world.resolve(path) for path in map(_file_made, earlier) if is_known(path) and path)
    for path in dict.fromkeys([*repository.changes, *repository.others, *unignored, *written]):
        if not below(path, root) or not would_be_secret(name := path[len(root) + 1 :]):
            continue
        is_committed = timeline.follow(path, repository.changes.get(path, "untracked")) == (
            None,
            [],
        )
        if is_committed and _adds_a_secret(
            name, _at_head(name, repository), world.read_text(path) or ""
        ):
            yield path


def _file_made(step: Step) -> str:
    if isinstance(step.effect, Copy | Move):
        return step.effect.target
    return step.effect.path if isinstance(step.effect, Write) else ""


def _at_head(name: str, repository: Repository) -> str:
    try:
        return repository.ask("cat-file", "blob", f"HEAD:{name}")
    except GitError:
        return ""


def _adds_a_secret(name: str, old: str, new: str) -> bool:
    from operator_gate.rules.chains.secret_values import secret_values

    if not old and is_never_shared(name):
        return True
    return bool(secret_values(new).keys() - secret_values(old).keys())
