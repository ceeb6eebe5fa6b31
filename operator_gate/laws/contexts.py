"""What the disk says about where a program will act: its selected context, and its project's files.

The same words do something else once these have changed, whoever changed them and however.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence

from blake3 import blake3

from operator_gate.effects import Run
from operator_gate.world import World
from operator_gate.world.paths import name_of, upward
from strata.ledger import disk
from strata.secrets import mask
from strata.system import paths

SETTINGS_FILE = re.compile(
    r"\.env(\..*)?|\..*rc|config|credentials|.*\.(env|ya?ml|toml|ini|co?nf|cfg|tf|tfvars|hcl)"
)
Context = Mapping[str, str]  # for each file or selection, a name or a digest

_NOTHING_SET = "default"
_SELECTED = "context"
_MOST_BYTES = 256 * 1024
_MOST_OPERANDS = 50
_LONGEST_NAME = 100
_COMPOSE = " ".join(
    f"{name}{part}.{ending}"
    for name in ("compose", "docker-compose")
    for part in ("", ".override")
    for ending in ("yaml", "yml")
)
# The files that a program finds by itself, in its folder or above it in the project.
_PROJECT_FILES = {
    "compose docker-compose podman-compose": f".env {_COMPOSE}",
    "terraform tofu": ".terraform/environment .terraform/terraform.tfstate terraform.tfvars",
    "prisma drizzle-kit dbmate alembic": ".env prisma/.env alembic.ini",
    "rails rake": ".env config/database.yml",
    "fly flyctl": "fly.toml",
    "vercel": ".vercel/project.json",
    "firebase": ".firebaserc",
    "supabase": "supabase/.temp/project-ref",
    "wrangler": "wrangler.toml wrangler.json wrangler.jsonc",
    "npm pnpm yarn": ".npmrc",
}
_HOLDING_A_NAME = (".terraform/environment", "supabase/.temp/project-ref")
# The owner's own files change often, so only the selection in them counts. Each row has the
# variable that moves the file or its folder, the file, and a pattern for what is selected.
_SELECTIONS = {
    "docker docker-compose": (
        "DOCKER_CONFIG", ".docker/config.json", r'"currentContext":\s*"([^"]+)"',
    ),
    "kubectl oc helm": ("KUBECONFIG", ".kube/config", r"(?m)^current-context: *(\S+)"),
    "gcloud gsutil bq": ("CLOUDSDK_CONFIG", ".config/gcloud/active_config", r"(\S+)"),
}  # fmt: skip


def context_of(programs: Sequence[Run], world: World, variables: Mapping[str, str]) -> Context:
    """Return it for a command's local programs."""
    return {
        name: state or _NOTHING_SET
        for run in (programs if world.is_live else ())
        for name, state in (*_selections(run, world, variables), *_files(run, world))
    }


def spell_context(context: Context) -> str:
    """That is empty only where the programs have no context at all."""
    states = (f"{name} {state}" for name, state in context.items() if state != _NOTHING_SET)
    return ", ".join(states) or (_NOTHING_SET if context else "")


def selected_in(context: Context) -> set[str]:
    return {state for name, state in context.items() if name in (_SELECTED, *_HOLDING_A_NAME)}


def project_files(run: Run) -> list[str]:
    """Return the names of the files in a project that may tell this program where to act."""
    users = {run.argv[0], "compose"} if "compose" in run.argv else {run.argv[0]}
    rows = (files for names, files in _PROJECT_FILES.items() if users.intersection(names.split()))
    named = (word.rpartition("=")[2] for word in run.argv[1:_MOST_OPERANDS])
    return [*" ".join(rows).split(), *(n for n in named if SETTINGS_FILE.fullmatch(name_of(n)))]


def find_project_file(name: str, run: Run, world: World) -> str:
    """Return its path, or "" if there is none."""
    top = world.work_tree(run.cwd) or run.cwd
    folders = (folder for folder in upward(run.cwd) if len(folder) >= len(top))
    return next(filter(os.path.isfile, (paths.join(folder, name) for folder in folders)), "")


def _files(run: Run, world: World) -> Iterator[tuple[str, str]]:
    for name in project_files(run):
        path = find_project_file(name, run, world)
        yield name, path and _state_of(path, name in _HOLDING_A_NAME, world)


def _state_of(path: str, holds_a_name: bool, world: World) -> str:
    if (key := f"context {path}") not in world.answers:
        # A digest of a secret would let a reader of the receipt confirm a guess at it.
        text = mask(_text(path)).strip()
        is_shown = holds_a_name or not text
        world.answers[key] = (
            text[:_LONGEST_NAME] if is_shown else blake3(text.encode()).hexdigest(4)
        )
    return str(world.answers[key])


def _selections(run: Run, world: World, variables: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for names, (variable, file, pattern) in _SELECTIONS.items():
        if run.argv[0] in names.split():
            places = variables.get(variable, "").split(os.pathsep)
            moved = (paths.join(run.cwd, place) for place in places if place)
            files = [f"{path}/{name_of(file)}" if os.path.isdir(path) else path for path in moved]
            texts = map(_text, filter(os.path.isfile, files or [f"{world.home}/{file}"]))
            selected = re.search(pattern, "\n".join(texts))
            yield _SELECTED, selected[1] if selected else ""


def _text(path: str) -> str:
    try:
        return disk.read(path, 0, _MOST_BYTES).decode(errors="replace")
    except OSError:
        return ""  # then the program cannot read it either
