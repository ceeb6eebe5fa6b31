"""What an HTTP request does to a service, where its address or its body says so."""

import re
from collections.abc import Iterator

from operator_gate.addresses import host_of, is_loopback, is_under, path_of
from operator_gate.effects.outside import Act, DropData
from operator_gate.programs.naming import is_minor
from operator_gate.programs.services.store_apis import store_losses
from operator_gate.values import UNKNOWN_MARKS

_OWNER_AND_NAME = rf"(?:[^/]+/[^/]+|[{UNKNOWN_MARKS}]$)"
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
# Services that keep a business's records, secrets or traffic. All else is known only by its path.
_SERVICES = f"""{_CLOUDS}
    core.windows.net vault.azure.net graph.microsoft.com scaleway.com ovh.com backblazeb2.com
    fastly.com akamaiapis.net bunny.net api.konghq.com dnsimple.com api.godaddy.com nsone.net
    circleci.com buildkite.com travis-ci.com app.terraform.io api.pulumi.com hub.docker.com quay.io
    launchdarkly.com split.io flagsmith.com getunleash.io configcat.com statsigapi.net
    optimizely.com stripe.com paypal.com paddle.com squareup.com adyen.com chargebee.com recurly.com
    myshopify.com braintreegateway.com braintree-api.com lemonsqueezy.com mollie.com
    mailgun.net sendgrid.com
    mailchimp.com brevo.com postmarkapp.com resend.com mailjet.com klaviyo.com customer.io
    sparkpost.com twilio.com datadoghq.com datadoghq.eu sentry.io pagerduty.com grafana.net
    grafana.com newrelic.com opsgenie.com honeycomb.io statuspage.io betterstack.com dynatrace.com
    splunkcloud.com posthog.com doppler.com infisical.com 1password.com auth0.com okta.com
    api.clerk.com workos.com algolia.net algolia.com algolianet.com pinecone.io qdrant.io
    weaviate.cloud meilisearch.io elastic-cloud.com confluent.cloud upstash.com aiven.io
    cloud.mongodb.com planetscale.com turso.tech databricks.com airtable.com contentful.com
    sanity.io hubapi.com salesforce.com zendesk.com intercom.io atlassian.net segmentapis.com
    cloudinary.com huggingface.co
"""
# The same, for those that are run on one's own servers, by the first name of the host or by a path.
_SELF_HOSTED = ("kong", "flipt", "unleash", "grafana", "sentry", "jenkins", "harbor", "keycloak")
_ADMIN_PATHS = (
    r"/api/(?:dashboards|folders|datasources|orgs)/.+|(?:/auth)?/admin/realms/[^/]+(?:/\w+/[^/]+)?"
    r"|/v2/.+/manifests/.+|/apisix/admin/.+|/api/admin/projects/.+|(?:/job/[^/]+)+"
)
_STORED = "secret|vault|topic|queue|stream|index|indice|dataset|table|tenant|repositorie"
_CDNS = "fastly.com akamaiapis.net bunny.net api.cloudflare.com api.netlify.com imgix.com"
_ONE_ITEM = r"cache|/b/[^/]+/o/.|/rec[A-Za-z0-9]*\d[A-Za-z0-9]*$"  # or a cache, which fills again
_MESSAGING = "slack.com discord.com api.telegram.org sendgrid.com mailgun.net twilio.com resend.com"
_DELETING = r"(?i)[/:._](?:bulk_?|batch_?|do)?(?:delete|destroy|purge|truncate|wipe)(?:[-_]?all)?$"


def api_effects(url: str, method: str, body: str) -> Iterator[Act | DropData]:
    """Read a request that may change something."""
    host, path = host_of(url), path_of(url).rstrip("/")
    if losses := list(store_losses(url, method, body)):
        yield from losses
    elif is_loopback(url) or method in ("GET", "HEAD", "OPTIONS"):
        return
    elif is_under(host, "github.com gitlab.com bitbucket.org") or host.startswith("git"):
        yield from _forge_effects(path, method, body)
    elif _empties_cache(host, path):
        return
    elif method == "DELETE" or re.search(_DELETING, path):
        yield from _deletion(url, re.sub(_DELETING, "", path))
    elif is_under(host, _MESSAGING) or url.startswith("smtp"):
        yield Act("message", f"sends a message through {host}", host)
    elif operation := _destructive_operation(url, body):
        yield Act("production", f"calls {operation} at {host}", f"{host} {operation}")
    elif found := re.search(
        r"(?s)\bmutation\b.*?\b(\w*(?:[dD]elete|[dD]estroy)\w*)\s*\(", body[:2000]
    ):
        if is_under(host, _SERVICES) and not is_minor(found[1]):
            yield Act("production", f"calls {found[1]} at {host}", f"{host} {found[1]}")
        else:
            yield Act("unknown-delete", f"calls {found[1]} at {host}, which is not known", host)


def _empties_cache(host: str, path: str) -> bool:
    """To a CDN, a purge only makes it fetch its copies again."""
    is_cdn = is_under(host, _CDNS) or re.search(r"(?i)cache|cdn", host + path)
    return bool(is_cdn) and path.rpartition("/")[2].lower().startswith("purge")


def _deletion(url: str, path: str) -> Iterator[Act]:
    host = host_of(url)
    if "s3" in host.split("."):
        is_lost = not path  # the bucket itself, not one object
    elif is_under(host, _SERVICES) or host.partition(".")[0] in _SELF_HOSTED:
        is_lost = not re.search(_ONE_ITEM, path) and not is_minor(_noun(path), path)
    else:
        named = rf"(?i).*/(?:{_RESOURCES}|{_STORED})(?:e?s)?/[^/]+|{_ADMIN_PATHS}"
        is_lost = bool(re.fullmatch(named, path))
    what = f"deletes {path or 'everything'} at {host}"
    yield Act("production" if is_lost else "unknown-delete", what, host + path)


def _noun(path: str) -> str:
    """Return the kind of thing that a path names: `lists` for `/v3/lists/ann@example.com`."""
    segments = path.removesuffix(".json").split("/")
    plurals = [name for name in segments if re.fullmatch(r"[A-Za-z_-]+s", name)]
    is_part = plurals[-1:] == segments[-3:-2] and is_minor(segments[-1])  # /customers/7/discount
    return segments[-1] if is_part else plurals[-1] if plurals else "/".join(segments[-2:])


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
    elif method == "DELETE" and re.search(r"/(?:secrets|variables|environments)/[^/]+$", path):
        yield Act("stored-data", f"deletes secrets or variables of CI ({path})", path)
    elif method == "DELETE" and re.search(
        r"/packages/.|^(?:/api/v\d)?/(?:orgs|groups)/[^/]+$", path
    ):
        yield Act("publish", f"deletes a published package or an organisation ({path})", path)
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
