"""How far the owner's answer to one finding may reach.

A finding's target is too coarse for that: `docker compose down -v` and the same with
`--context prod` have one target. Nobody can list every option that redirects a program, so a scope
holds the whole of the command that has the finding, and none of the others on the line unless they
may have redirected it.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from os.path import basename
from shlex import join, quote
from typing import NamedTuple

from operator_gate.call import Fetch, Mcp, Shell
from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Delete, Move, SetAccess, Unpack, Write
from operator_gate.effects.git import Discard
from operator_gate.effects.outside import SetVariable
from operator_gate.rules.rule import Finding
from operator_gate.values import UNKNOWN, is_known

_CHANGES_FILES = (Write, Delete, Move, Copy, Unpack, SetAccess, Discard)
# These pass a command on unchanged. Any other wrapper, such as `doppler run`, may redirect it.
_NEUTRAL = ("sh", "bash", "zsh", "dash", "eval", "command", "env", "time", "timeout", "nice")
_EXPORTING = ("export", "declare", "typeset", "readonly", "local")
_SWITCHING_PROGRAMS = ("source", ".", "unset", "kubectx", "kubens")
_SWITCHING_WORDS = frozenset(
    {"context", "use-context", "workspace", "select", "use", "switch", "login", "link", "config"}
    | {"configure", "account", "remote", "update-kubeconfig", "get-credentials"}
)
# The variables of the agent's own shell by which these programs choose where to act.
_OBEYED = {
    "docker docker-compose podman": "DOCKER_HOST DOCKER_CONTEXT COMPOSE_FILE COMPOSE_PROJECT_NAME",
    "kubectl oc helm terraform tofu pulumi": "KUBECONFIG HELM_KUBECONTEXT HELM_NAMESPACE",
    "aws cdk sam serverless terraform tofu pulumi": "AWS_PROFILE AWS_REGION AWS_DEFAULT_REGION",
    "gcloud gsutil bq terraform tofu": "CLOUDSDK_CORE_PROJECT CLOUDSDK_ACTIVE_CONFIG_NAME",
    "terraform tofu": "TF_WORKSPACE",
    "psql dropdb pg_restore": "PGHOST PGPORT PGDATABASE PGSERVICE",
    "mysql mariadb mysqladmin": "MYSQL_HOST MYSQL_TCP_PORT",
    "prisma rails rake alembic drizzle-kit dbmate mix": "DATABASE_URL RAILS_ENV MIX_ENV NODE_ENV",
    "gh": "GH_HOST GH_REPO",
}
_STANDARD_INPUT = ("-", "/dev/stdin")


class Scope(NamedTuple):
    rule: str
    program: str
    target: str
    folder: str  # where the command runs, on this machine
    command: str  # with its variables and wrappers, in one spelling
    does: str  # the finding's reason; empty for a change to local files, which its target names


def scope_of(finding: Finding, cwd: str, inherited: Mapping[str, str]) -> Scope | None:
    """Return None if where the command lands is not known before it runs.

    `inherited` holds the variables of the shell that the call starts in.
    """
    step = finding.step
    if step is None:
        return None
    steps = [*takewhile(lambda other: other is not step, step.command.steps), step]
    lineage = list(step.command.lineage())
    starts = [s for s in steps if isinstance(s.effect, Run) and s.command in lineage]
    programs = [start.effect for start in starts if isinstance(start.effect, Run)]
    is_on_files = step.place == "here" and isinstance(step.effect, _CHANGES_FILES)
    if not isinstance(steps[0].effect, Shell):
        command = _tool_call(steps[0])
    elif not is_on_files and any(word in _STANDARD_INPUT for run in programs for word in run.argv):
        return None
    else:
        switches = () if is_on_files else (*_inherited(programs, inherited), *_switches(steps))
        own = " ".join([_spelled(tuple(programs)), *_inputs(step, programs)])
        command = "; ".join([*switches, own])
    folders = [
        run.cwd for run, start in zip(programs, starts, strict=True) if start.place == "here"
    ]
    scope = Scope(
        rule=finding.rule,
        program=programs[-1].argv[0] if programs else type(steps[0].effect).__name__,
        target=finding.target,
        folder=folders[-1] if folders else cwd,
        command=command or step.source,
        does="" if is_on_files else finding.reason,
    )
    return scope if all(map(is_known, scope)) else None


@lru_cache(maxsize=8)  # a command with thousands of operands may have a finding for each
def _spelled(programs: tuple[Run, ...]) -> str:
    """Spell each program, unless the wrapper before it has already ended with its words."""
    texts: list[str] = []
    outer: tuple[str, ...] = ("",)
    for run in programs:
        if run.argv[0] not in _NEUTRAL or run is programs[-1]:
            text = join(run.argv)
            if outer[-len(run.argv) :] != run.argv and text not in (outer[0], outer[-1]):
                texts.append(text)
            outer = run.argv
    return " -> ".join(texts)


def _inherited(programs: Sequence[Run], variables: Mapping[str, str]) -> Iterator[str]:
    names = {run.argv[0] for run in programs}
    for users, obeyed in _OBEYED.items():
        if not names.isdisjoint(users.split()):
            yield from (f"{n}={quote(variables[n])}" for n in obeyed.split() if variables.get(n))


def _switches(steps: Sequence[Step]) -> Iterator[str]:
    """Spell what came before the last step and may decide where its command lands."""
    own = list(steps[-1].command.lineage())
    for step in steps:
        effect = step.effect
        if isinstance(effect, Run) and step.command not in own and _may_redirect(effect, step):
            yield join(effect.argv)
    for name, value in dict(variables_in_force(steps, steps[-1])).items():
        # It may have been set in a subshell, or in a branch that is not always taken.
        is_certain = any(command.variables.get(name) == value for command in own)
        yield f"{name}={quote(value) if is_certain else UNKNOWN}"


def variables_in_force(earlier: Sequence[Step], step: Step) -> Iterator[SetVariable]:
    """Yield the variables set for this step's command, or exported before it."""
    own = list(step.command.lineage())
    for other in earlier:
        runs = other.command.runs
        is_for_another = other.command not in own and runs and runs[0].argv[0] not in _EXPORTING
        if isinstance(other.effect, SetVariable) and not is_for_another:
            yield other.effect


def _may_redirect(run: Run, step: Step) -> bool:
    if run.argv[0] in _SWITCHING_PROGRAMS:
        return not run.argv[-1].endswith("/activate")
    if run.argv[0] == "cd":
        return step.place != "here"  # here, the scope's folder tells
    return not _SWITCHING_WORDS.isdisjoint(run.argv[1:4]) and run.argv[0] not in ("echo", "git")


def _inputs(step: Step, programs: Sequence[Run]) -> Iterator[str]:
    """Spell the files that the command reads without naming them in its arguments."""
    named = (
        {basename(word.rpartition("=")[2]) for run in programs for word in run.argv}
        if step.command.reads
        else ()
    )
    return (f"< {quote(path)}" for path in step.command.reads if basename(path) not in named)


def _tool_call(first: Step) -> str:
    action = first.effect
    if isinstance(action, Mcp):
        arguments = json.dumps(action.arguments, sort_keys=True, ensure_ascii=False, default=str)
        return f"{action.server}/{action.tool} {arguments}"
    return f"Fetch {action.url}" if isinstance(action, Fetch) else type(action).__name__
