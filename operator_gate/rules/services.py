"""Registries, live systems, databases and other people: what cannot be taken back from here."""

from collections.abc import Iterator

from operator_gate.effects import Step
from operator_gate.effects.outside import Act, DropData, Request
from operator_gate.rules._acts import by_kind
from operator_gate.rules.rule import Check, Finding, Rule
from operator_gate.values import MAYBE_EMPTY, shown
from operator_gate.world import World

_ADDRESS_NAMES = ("URL", "URI", "HOST", "ADDR", "ENDPOINT")

PUBLISH = Rule(
    id="OP-005",
    name="publish",
    mode="stop",
    reason="Publishing a package, an image or a release, or deleting or archiving a hosted "
    "repository. Others can fetch it at once, and a version number cannot be used again.",
    advice="Rehearse with a dry run or a draft, such as `npm publish --dry-run`, and leave the "
    "real step to the owner.",
    matches=("npm publish", "docker push shop/api:1.0", "gh repo delete example/shop --yes"),
    passes=("npm publish --dry-run", "npm pack", "gh release create v1.0.0 --draft"),
    rank=11,
)
PRODUCTION = Rule(
    id="OP-006",
    name="production",
    mode="stop",
    reason="Deploying to production, applying or destroying infrastructure, or deleting clusters, "
    "namespaces, workloads, buckets, instances, volumes or a hosted service's resources, by "
    "command or by API. Changing a cluster counts where its context or namespace is named as "
    "production. A desktop cluster (kind, minikube and the like) never does.",
    advice="Show the owner what would change, with a plan, a preview or a dry run such as "
    "`terraform plan`.",
    matches=("terraform apply", "vercel --prod", "kubectl delete namespace shop"),
    passes=("terraform plan", "vercel", "kubectl delete pod api-7d9f"),
    rank=12,
)
DATABASE = Rule(
    id="OP-007",
    name="database",
    mode="stop",
    reason="DROP, TRUNCATE, a DELETE or UPDATE of every row, a flush, a framework's reset or "
    "data-loss flag, removing a container's volumes, or deleting backups, snapshots, stored "
    "secrets, queues or search indexes.",
    advice="Choose the rows with WHERE, migrate forward, or try it on a scratch database such as "
    "`sqlite3 :memory:`.",
    matches=("psql -c 'DELETE FROM orders'", "prisma migrate reset", "docker compose down -v"),
    passes=(
        "psql -c 'DELETE FROM orders WHERE id = 7'",
        "prisma migrate dev",
        "docker compose down",
    ),
    rank=13,
)
MESSAGE = Rule(
    id="OP-S02",
    name="messages",
    mode="shadow",
    reason="Sending mail or messages.",
    advice="Check the recipients, since a sent message cannot be called back.",
    matches=("echo done | mail -s report team@example.com",),
    passes=("mail -H",),
)
PUBLIC = Rule(
    id="OP-S03",
    name="public change",
    mode="shadow",
    reason="Changing issues, pull requests or gists, which others see at once.",
    advice="Check that the owner asked for this to be public.",
    matches=("gh issue close 12",),
    passes=("gh issue view 12",),
)
REMOTE = Rule(
    id="OP-S16",
    name="git remote",
    mode="shadow",
    reason="Adding or re-pointing a git remote, which decides where later pushes go.",
    advice="Check the address with `git remote -v` before pushing.",
    matches=("git remote add mirror https://git.example.com/shop.git",),
    passes=("git remote -v",),
)

# A nearer way forward than the rule's own, by the rule and the program that it stopped.
_WAYS_FORWARD = {
    ("OP-005", "docker"): "Build and tag the image here, and leave the push to the owner.",
    ("OP-005", "gh"): "Ask the owner. A release can wait as `gh release create TAG --draft`.",
    ("OP-005", "cargo"): "Rehearse with `cargo publish --dry-run`, then ask the owner.",
    ("OP-006", "kubectl"): "Show the owner what would go, by adding `--dry-run=server`.",
    ("OP-006", "helm"): "Show the owner what would go, by adding `--dry-run`.",
    ("OP-006", "pulumi"): "Show the owner what would change, with `pulumi preview`.",
    ("OP-006", "vercel"): "Deploy a preview with `vercel deploy`, for the owner to promote.",
    ("OP-006", "netlify"): "Deploy a draft with `netlify deploy`, for the owner to publish.",
    ("OP-007", "docker"): "Keep the volumes: `docker compose down` removes only the containers.",
    ("OP-007", "docker-compose"): "Keep the volumes: `docker-compose down` leaves them in place.",
    ("OP-007", "redis-cli"): "Delete only the keys that must go, with `redis-cli DEL KEY`.",
    ("OP-007", "prisma"): "Migrate forward: `prisma migrate dev --create-only` drafts the change.",
}

_LIST_FIRST = "List what would go, with a dry run if there is one, and leave the rest to the owner."

_judge_kind = by_kind(
    {
        "publish": PUBLISH,
        "production": PRODUCTION,
        "stored-data": DATABASE,
        "message": MESSAGE,
        "public": PUBLIC,
        "git-remote": REMOTE,
    },
    throwaway={"git-remote": None},
)


def _advised(finding: Finding, step: Step) -> Finding:
    program = next((run.argv[0] for run in reversed(step.command.runs)), "")
    return finding._replace(advice=_WAYS_FORWARD.get((finding.rule, program), finding.advice))


def _check_act(act: Act, step: Step, world: World) -> Iterator[Finding]:
    for finding in _judge_kind(act, step, world):
        is_stored = act.kind == "stored-data"
        yield finding._replace(advice=_LIST_FIRST) if is_stored else _advised(finding, step)
    if act.kind == "unknown-delete" and step.place != "throwaway":
        from operator_gate.rules.loss import UNKNOWN_TARGET  # the loss rules are slow to load

        yield UNKNOWN_TARGET.finding(shown(act.what), shown(act.target))


def _check_data(loss: DropData, step: Step, world: World) -> Iterator[Finding]:
    if not loss.is_test:  # losing a local test database is OP-S01
        yield _advised(DATABASE.finding(shown(loss.what), shown(loss.database)), step)


def _with_named_host(url: str, step: Step) -> str:
    """In `$ELASTIC_URL/orders` only the variable's name says what the server is."""
    if url.startswith(MAYBE_EMPTY):
        for name, before in sorted(step.command.unset):
            if not before and name.upper().endswith(_ADDRESS_NAMES):
                return name.lower().replace("_", ".") + url[1:]
    return url


def _check_request(request: Request, step: Step, world: World) -> Iterator[Finding]:
    # A few stores take a command in the query of a GET.
    if request.method in ("GET", "HEAD", "OPTIONS") and "?" not in request.url:
        return
    from operator_gate.programs.services.apis import api_effects

    for effect in api_effects(_with_named_host(request.url, step), request.method, request.body):
        if isinstance(effect, DropData) and effect.is_test:
            from operator_gate.rules import loss

            yield from loss.CHECKS[DropData](effect, step, world)
        else:
            yield from CHECKS[type(effect)](effect, step, world)


RULES = (PUBLISH, PRODUCTION, DATABASE, MESSAGE, PUBLIC, REMOTE)
CHECKS: dict[type, Check] = {Act: _check_act, DropData: _check_data, Request: _check_request}
