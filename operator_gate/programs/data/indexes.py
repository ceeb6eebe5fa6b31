"""Search, vector, log and time-series stores. `services/apis.py` has the same by HTTP."""

from operator_gate.programs.actions import erases
from operator_gate.programs.data.sql_clients import runs_sql
from operator_gate.programs.description import Command, Description, Row, described
from operator_gate.programs.invocation import Meaning
from operator_gate.programs.options import GO

_INDEX = erases("an index and what it holds")
_EVENTS = erases("stored events")
_SERIES = erases("stored measurements")


def _search_events(command: Command) -> Meaning:
    stages = " ".join(command.rest).split("|")
    return _EVENTS(command) if "delete" in (stage.strip() for stage in stages[1:]) else ()


_SEARCH = (
    Description(
        "algolia",
        Row("indices|index clear|delete|move", _INDEX, "indices [clear catalogue|list]"),
        Row(
            "objects|records delete",
            _INDEX,
            "objects delete catalogue [--filters a:b|--object-ids 1]",
            unless="--object-ids",
        ),
        options="-p|--profile= --api-key=secret --admin-api-key=secret",
        looks="search, * list|browse",
    ),
    Description(
        "solr,solrctl",
        Row("... delete", _INDEX, "[delete|healthcheck] -c catalogue"),
        options="-u|--credentials=login",
    ),
    Description(
        "curator_cli",
        Row(
            "delete_indices|delete-indices|delete_snapshots|delete-snapshots",
            _INDEX,
            "[|--dry-run] delete_indices",
        ),
        options="--host= --password=secret",
    ),
    Description(
        "elasticsearch-node,opensearch-node",
        Row("repurpose|unsafe-bootstrap|detach-cluster", _INDEX, "repurpose [|--help]"),
    ),
    Description(
        "elasticdump",
        Row(
            "...",
            _INDEX,
            "--input=http://es.example.com/a --output=/tmp/a [--delete|]",
            when="--delete",
        ),
    ),
    Description("opensearch-cli", Row("curl delete", _INDEX, "curl [delete|get] --path catalogue")),
    Description(
        "ecctl",
        Row("deployment shutdown|delete", _INDEX, "deployment [shutdown|show] 4f2a"),
        options="--api-key=secret",
    ),
    Description(
        "quickwit", Row("index clear|delete", _INDEX, "index [clear|describe] --index logs")
    ),
    Description("vespa", Row("destroy", _INDEX, "[destroy|status]")),
    Description(
        "pinecone,pc",
        Row(
            "... index|collection|namespace|backup|project delete",
            _INDEX,
            "index [delete|describe] --name docs",
        ),
        Row(
            "index vector delete",
            _INDEX,
            "index vector delete [--all-vectors|--ids 1]",
            when="--all-vectors --filter",
        ),
    ),
    Description(
        "weaviate-cli,milvus_cli,chroma,zilliz",
        Row(
            "delete collection|data|tenants|database|partition|all",
            _INDEX,
            "[delete|get] collection --collection Docs",
        ),
        Row("db|collection|cluster delete|drop", _INDEX, "db [delete docs|list]"),
    ),
)
_LOGS = (
    Description(
        "splunk",
        Row("clean", _EVENTS, "[clean eventdata -index audit|list index]"),
        Row("search", _search_events, "search 'index=audit | [delete|head]'"),
        Row("remove index", _INDEX, "[remove|list] index audit"),
        options="-auth=login -index=",
        style=GO,
        looks="list|show|status",
    ),
    Description("logcli", Row("delete create", _EVENTS, "delete [create '{app=\"shop\"}'|list]")),
    Description("axiom", Row("dataset delete|trim", _EVENTS, "dataset [delete|info] logs")),
    Description(
        "influx",
        Row("bucket|org delete", _SERIES, "bucket [delete|list] -n metrics"),
        Row("delete", _SERIES, "[delete|export] --bucket metrics"),
        Row("", runs_sql, "-execute '[DROP DATABASE metrics|SHOW DATABASES]'"),
        options="-t|-token=secret -password=secret -execute=sql -database=database -host=",
        style=GO,
    ),
    Description(
        "influxdb3,influxctl",
        Row("... delete", _SERIES, "[delete|show] database metrics"),
        options="--token=secret",
    ),
    Description(
        "mimirtool,cortextool",
        Row(
            "rules|alertmanager delete|delete-namespace",
            erases("alerting rules"),
            "rules [delete-namespace shop|list]",
        ),
        options="--key=secret",
    ),
    Description(
        "tb",
        Row("datasource truncate|delete|rm", _EVENTS, "datasource [truncate events|ls]"),
        Row("workspace clear|delete", _EVENTS, "workspace [clear|ls]"),
        options="--token=secret",
    ),
    Description("mlflow", Row("gc", erases("runs and their artifacts"), "[gc|doctor]")),
)

PROGRAMS = described(*_SEARCH, *_LOGS)
