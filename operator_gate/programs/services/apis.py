"""What an HTTP request does to a service, where its address or its body says so."""

import re
from collections.abc import Iterator

from operator_gate.addresses import host_of, is_loopback, is_under, path_of
from operator_gate.effects.outside import Act, DropData
from operator_gate.values import HOLES

_OWNER_AND_NAME = rf"(?:[^/]+/[^/]+|[{HOLES}]$)"
_FORGE_REPOSITORY = rf"(?:/api/v\d|/2\.0)?/(?:repos(?:itories)?/{_OWNER_AND_NAME}|projects/[^/]+)"
_RESOURCES = (
    "cluster|namespace|deployment|statefulset|daemonset|persistentvolumeclaim|bucket|instance|"
    "volume|droplet|server|machine|database|disk|snapshot|backup"
)
_HOSTED = f"{_RESOURCES}|project|service|app|environment|site|zone|script|resourcegroup|function|b"
_CLOUDS = (
    "amazonaws.com googleapis.com azure.com digitalocean.com hetzner.cloud linode.com vultr.com "
    "api.heroku.com api.vercel.com api.netlify.com api.render.com api.cloudflare.com machines.dev "
    "api.fly.io api.supabase.com neon.tech railway.app railway.com"
)
_MESSAGING = "slack.com discord.com api.telegram.org sendgrid.com mailgun.net twilio.com resend.com"
_SEARCH_PORT = r":9200(?:/|$)"


def api_effects(url: str, method: str, body: str) -> Iterator[Act | DropData]:
    """Read a request whose method is one that changes something."""
    host, path = host_of(url), path_of(url).rstrip("/")
    if re.search(_SEARCH_PORT, url) and method == "DELETE" and path.count("/") == 1:
        yield DropData(f"deletes the search index {path[1:]}", path[1:])
    if is_loopback(url):
        return
    if is_under(host, "github.com gitlab.com bitbucket.org") or host.startswith("git"):
        yield from _forge_effects(path, method, body)
    elif is_under(host, _MESSAGING) or url.startswith("smtp"):
        yield Act("message", f"sends a message through {host}", host)
    elif method == "DELETE":
        kinds = _HOSTED if is_under(host, _CLOUDS) else _RESOURCES
        is_bucket = not path and "s3" in host.split(".")
        if is_bucket or re.search(rf"/(?:{kinds})s?/[^/]+$", path, re.IGNORECASE):
            yield Act("production", f"deletes {path or 'the bucket'} at {host}", host + path)
    elif effect := _destructive_operation(url, body):
        yield Act("production", f"calls {effect} at {host}", f"{host} {effect}")


def _destructive_operation(url: str, body: str) -> str | None:
    """Find a GraphQL mutation such as `volumeDelete`, or an action such as `TerminateInstances`."""
    verbs = "delete|destroy|terminate"
    kinds = _HOSTED.removesuffix("|b") if is_under(host_of(url), _CLOUDS) else _RESOURCES
    name = rf"\b((?:{kinds})_?(?:{verbs})|(?:{verbs})_?(?:db)?(?:{kinds})s?)\b"
    pattern = rf"{name}\s*\(" if "mutation" in body else rf"Action={name}"
    found = re.search(pattern, f"{url} {body}".replace("\\n", " "), re.IGNORECASE)
    return found[1] if found else None


def _forge_effects(path: str, method: str, body: str) -> Iterator[Act]:
    def is_set(field: str, value: str) -> bool:
        return bool(re.search(rf"\b{field}\W{{1,4}}{value}\b", body))

    repository = re.match(_FORGE_REPOSITORY, path)
    below = path[repository.end() :] if repository else None
    name = "/".join(repository[0].split("/")[-2:]) if repository else ""
    if below == "" and method == "DELETE":
        yield Act("publish", f"deletes the hosted repository {name}", name)
    elif below == "/archive" or (below == "" and is_set("archived", "true")):
        yield Act("publish", f"archives the hosted repository {name}", name)
    elif path.endswith("/graphql") and re.search(r"\b(?:archive|delete)Repository\s*\(", body):
        yield Act("publish", "archives or deletes a hosted repository", name)
    elif below == "/releases" and not is_set("draft", "true"):
        yield Act("publish", f"publishes a release of {name}", "release")
    elif re.fullmatch(r"/releases/[^/]+", below or "") and (
        method == "DELETE" or is_set("draft", "false")
    ):
        yield Act("publish", f"publishes or deletes a release of {name}", "release")
    elif not path.endswith("/graphql") or "mutation" in body:
        yield Act("public", f"makes a public change ({method} {path})", path)
