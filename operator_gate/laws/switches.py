"""What decides where a command lands, besides its own words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from shlex import join, quote

from operator_gate.effects import Run, Step
from operator_gate.effects.files import Copy, Delete, Move, Write
from operator_gate.effects.git import Keep
from operator_gate.effects.outside import SetVariable
from operator_gate.values import UNKNOWN
from operator_gate.world.paths import name_of

_EXPORTING = ("export", "declare", "typeset", "readonly", "local")
_SWITCHING_PROGRAMS = ("source", ".", "eval", "unset", "kubectx", "kubens")
_SWITCHING_WORDS = frozenset(
    {"context", "use-context", "workspace", "select", "use", "switch", "login", "link", "config"}
    | {"configure", "account", "remote", "init", "port-forward", "proxy", "tunnel"}
    | {"kubeconfig", "update-kubeconfig", "get-credentials"}
)
_SETTINGS_FILE = re.compile(
    r"\.env(\..*)?|\..*rc|config|credentials|.*\.(env|ya?ml|toml|ini|co?nf|cfg|tf|tfvars|hcl)"
)
# A program obeys the variables that start with its own name, and these others.
_ALSO_OBEYED = {
    "docker docker-compose podman": "DOCKER_ COMPOSE_ CONTAINER_HOST",
    "kubectl oc helm terraform tofu pulumi": "KUBECONFIG HELM_",
    "cdk sam serverless terraform tofu pulumi": "AWS_",
    "gcloud gsutil bq terraform tofu pulumi": "CLOUDSDK_ GOOGLE_",
    "az terraform tofu pulumi": "AZURE_ ARM_",
    "terraform tofu": "TF_",
    "flyctl": "FLY_",
    "psql dropdb pg_restore": "PG",
    "mariadb mysqladmin": "MYSQL_",
    "prisma rails rake alembic drizzle-kit dbmate mix": "DATABASE_URL RAILS_ENV NODE_ENV",
}
# Of those, the ones that name a place. The rest may change from day to day, or hold a secret.
_NAMES_A_PLACE = re.compile(
    r"(?i)(HOST|ADDR|URL|PORT|APP|PROFILE|CONTEXT|PROJECT|STACK|SPACE|REGION|CONFIG|COMPOSE_FILE"
    r"|GIT_DIR|REPO|REGISTRY|DATABASE|SERVICE|SUBSCRIPTION|ACCOUNT|ENV|CLI_ARGS)(_NAME|_ID)?$"
)


def inherited_switches(
    programs: Sequence[Run], variables: Mapping[str, str], step: Step, line: str
) -> Iterator[str]:
    """Spell the variables of the agent's own shell by which these programs choose where to act."""
    names = {run.argv[0] for run in programs}
    others = (row for users, row in _ALSO_OBEYED.items() if not names.isdisjoint(users.split()))
    starts = (*(f"{name.upper()}_" for name in names), *" ".join(others).split())
    for name, value in sorted(variables.items()):
        if value and name.upper().startswith(starts) and _NAMES_A_PLACE.search(name):
            # The line can change it with no `export`, which the reader does not report.
            is_named = re.search(rf"(?<![\w${{]){re.escape(name)}\b", line)
            is_certain = name in step.command.variables or not is_named
            yield f"{name}={quote(value) if is_certain else UNKNOWN}"


def earlier_switches(steps: Sequence[Step]) -> Iterator[str]:
    """Spell what came before the last step and may decide where its command lands."""
    own = list(steps[-1].command.lineage())
    switching = (step for step in steps if step.command not in own and _may_redirect(step))
    yield from dict.fromkeys(map(_spelled, switching))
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


def _spelled(step: Step) -> str:
    return join(step.effect.argv) if isinstance(step.effect, Run) else step.source


def _may_redirect(step: Step) -> bool:
    match step.effect:
        case Write(path) | Delete(path) | Copy(_, path) | Move(_, path):
            return bool(_SETTINGS_FILE.fullmatch(name_of(path)))
        case Keep(how=how):
            return how == "remote"
        case Run(("cd", *_)):
            return step.place != "here"  # here, the scope's folder tells
        case Run(("git", *args)):
            return any(arg == "set-url" or arg.startswith(("remote.", "url.")) for arg in args)
        case Run(("ssh", *args)):
            return any(re.match("-[a-zA-Z]*L", arg) for arg in args)
        case Run((program, *_) as argv) if program in _SWITCHING_PROGRAMS:
            return not argv[-1].endswith("/activate")
        case Run((_, *args), read_only=False):
            return not _SWITCHING_WORDS.isdisjoint(args)
    return False
