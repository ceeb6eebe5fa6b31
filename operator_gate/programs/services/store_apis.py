"""Requests that empty a search index, a vector store, a broker or another store of data.

Such stores also run on this machine, where only the port or a path of their own tells them from
an app under development.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote_plus

from operator_gate.addresses import host_of, is_loopback, path_of
from operator_gate.effects.outside import DropData
from operator_gate.programs.naming import names_scratch
from operator_gate.values import UNKNOWN_MARKS


class Loss(NamedTuple):
    """Patterns for one kind of request. The group `name` in `path` finds what is lost."""

    what: str
    methods: str
    path: str
    given: str = ""  # must be found in the query or the body
    server: str = ""  # must be found in `host:port`
    local_server: str = ""  # the same, but only on this machine


_NAME = r"(?P<name>[^/]+)"
_ELASTIC = (
    r":(?:9200|9201|9243)$|elastic|opensearch|(?:^|\.)(?:es|aoss|search)\.|\.found\.io|bonsai"
)
_EVERYTHING = rf"match_all|\*:\*|q=\*|[{UNKNOWN_MARKS}]|^\s*$"
_LOSSES = (
    Loss(
        "the messages at", "POST", r"(?P<name>/(?:topic|channel)/(?:delete|empty))", server=":4151$"
    ),
    Loss("the connector", "DELETE", rf"/connectors/{_NAME}", server=":8083$"),
    Loss("the search index", "DELETE", r"/(?P<name>_all|[^_/][^/]*)", server=_ELASTIC),
    Loss("the data of", "DELETE", rf"/_(?:data_stream|snapshot)/{_NAME}(?:/[^/]+)?"),
    Loss("every document of", "POST", rf"/{_NAME}/(?:[^/]+/)?_delete_by_query", _EVERYTHING),
    Loss(
        "the search index",
        "DELETE",
        rf"(?:/1)?/indexes/{_NAME}(?:/documents)?",
        local_server=":7700$",
    ),
    Loss("every record of", "POST", rf"/1/indexes/{_NAME}/clear"),
    Loss(
        "the collection",
        "DELETE",
        rf".*/collections/{_NAME}(?:/documents|/snapshots/[^/]+)?",
        local_server=":(?:6333|8108|8983)$",
    ),
    Loss(
        "the collection",
        "DELETE",
        rf"/api/v\d/(?:tenants/.*/)?collections/{_NAME}",
        server=":8000$",
    ),
    Loss(
        "every point of",
        "POST",
        rf"/collections/{_NAME}/points/delete",
        r'filter"?\s*:\s*\{\s*(?:"must"\s*:\s*\[\s*\]\s*)?\}',
    ),
    Loss("the class", "DELETE", rf"/v1/schema/{_NAME}"),
    Loss(
        "a collection of",
        "POST",
        r"/v\d/(?P<name>vector(?:db)?)/(?:collections|databases|partitions)/drop",
    ),
    Loss("all", "POST DELETE", r"/(?P<name>vectors)/delete", r"(?i)delete_?all\W+true"),
    Loss("everything in the store at", "POST", r"(?P<name>/api/v\d/reset)", server=":8000$|chroma"),
    Loss("every document of", "GET POST", rf"/solr/{_NAME}/update(?:/json)?", r"(?s)delete.*\*:\*"),
    Loss(
        "one of Solr's",
        "GET POST",
        r"/solr/admin/(?P<name>collections|cores)",
        r"action=DELETE\b|delete(?:Index|DataDir|InstanceDir)=true",
    ),
    Loss(
        "the messages of",
        "DELETE",
        rf"/api/(?:(?:queues|exchanges)/[^/]+|vhosts)/{_NAME}(?:/contents)?",
    ),
    Loss(
        "the topic or schema",
        "DELETE",
        rf".*/(?:topics|subjects)/{_NAME}",
        server=r":808[12]$|kafka|confluent|registry|redpanda",
    ),
    Loss("the topic", "DELETE", rf"/admin/v\d/(?:persistent|namespaces)/.+/{_NAME}"),
    Loss("the database", "DELETE", r"/(?P<name>[^_/][^/]*)", server=r":[56]984$|couch|cloudant"),
    Loss(
        "measurements at",
        "POST PUT",
        r"(?P<name>/api/v2/delete|.*/admin/tsdb/delete_series|/loki/api/v1/delete)",
    ),
    Loss(
        "the gateway's entry",
        "DELETE",
        rf"/(?:services|routes|consumers|upstreams|certificates)/{_NAME}",
        server=":8001$|^kong",
    ),
    Loss("the bucket", "DELETE", rf"/api/v2/buckets/{_NAME}"),
    Loss(
        "data at",
        "GET POST",
        r"(?P<name>/query|)",
        r"(?i)\b(?:drop\s+(?:database|table|measurement)|truncate)\s",
        r":(?:8086|8123|8443)$|influx|clickhouse",
    ),
    Loss(
        "the secret",
        "DELETE",
        rf"/v1/(?:sys/mounts|[^/]+)/(?:.*/)?{_NAME}",
        server=r":8200$|^vault\.",
    ),
    Loss("the secret", "POST PUT", rf"/v1/[^/]+/destroy/(?:.*/)?{_NAME}"),
    Loss("the keys below", "DELETE", r"/v1/kv(?P<name>.*)", r"\brecurse\b"),
    Loss("every row of", "DELETE", rf"/rest/v1/{_NAME}", r"^[^=]*$"),
    Loss(
        "the data at",
        "DELETE",
        r"(?P<name>/[^/]*)\.json",
        server=r"firebaseio\.com|firebasedatabase\.app",
    ),
)


def store_losses(url: str, method: str, body: str) -> Iterator[DropData]:
    path, is_local = path_of(url).rstrip("/"), is_loopback(url)
    port = re.match(r"(?:\w+://)?[^/?]*(:\d+)(?:[/?]|$)", url)
    server = host_of(url) + (port[1] if port else "")
    given = unquote_plus(f"{url.partition('?')[2]} {body}")
    for loss in _LOSSES:
        found = method in loss.methods.split() and re.fullmatch(loss.path, path)
        is_there = re.search(loss.server, server) and (
            not is_local or re.search(loss.local_server, server)
        )
        if found and is_there and re.search(loss.given, given):
            name = found["name"] or server
            yield DropData(f"deletes {loss.what} {name}", name, is_local and names_scratch(name))
            return
