"""What the templates may call, and the one place where text is made safe to show."""

import json
import re
from functools import partial
from urllib.parse import urlencode

from flask import g, request, url_for
from jinja2 import Environment
from markupsafe import Markup

from strata.causes.commits import find_commit
from strata.causes.nodes import node_of
from strata.record import Entry, Json
from strata.text import counted, shorten, visible
from strata_cli.views import wording
from strata_cli.views.reading import ForgivingIndex

_CODE_OR_ID = re.compile(r"`([^`]+)`|(?<![\w:/-])([0-9a-f]{16})\b")
_LINK = Markup('<a class="named" href="{}" title="{}">{}</a>')


def install(templates: Environment) -> None:
    templates.finalize = _shown
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.globals |= {"here": _here, "node_url": _node_url, "PAST_TENSE": wording.PAST_TENSE}
    templates.filters |= {
        "as_json": partial(json.dumps, ensure_ascii=False),
        "both_ends": wording.both_ends,
        "clipped": _clipped,
        "counted": counted,
        "day": wording.day,
        "distinct_ends": wording.distinct_ends,
        "findings_of": _findings_of,
        "from_home": wording.from_home,
        "link": _link,
        "minute": wording.minute,
        "patch_lines": _patch_lines,
        "prose": _prose,
        "relative_to": lambda text, project: wording.relative_to(project, text),
        "thousands": "{:,}".format,
    }


def _shown(value: object) -> object:
    """Escaping keeps markup out. This keeps out what would hide or reorder the text."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return _as_written(value)
    return "" if value is None else value


def _as_written(text: str) -> str:
    return visible(text.replace("\r\n", "\n"), keep="\n\t")


def _clipped(text: str | None, limit: int = 200, lines: int = 4) -> str:
    """Return the start of a text, with a mark if there is more."""
    *kept, rest = [*(text or "").strip().split("\n", lines), ""][: lines + 1]
    return shorten("\n".join(kept) + " …" * bool(rest), limit)


def _prose(message: str) -> Markup:
    """Set a message's `commands` as code, and link the ids in it."""
    parts, end, text = [], 0, _as_written(message)
    for match in _CODE_OR_ID.finditer(text):
        code, id_ = match.groups()
        parts += [
            text[end : match.start()],
            _link(id_) if id_ else Markup("<code>{}</code>").format(code),
        ]
        end = match.end()
    return Markup().join([*parts, text[end:]])


def _link(target: str) -> Markup:
    """Link an id or a handle by its record's own text. What has no page stays plain text."""
    kind, _, name = target.partition(":")
    if kind == "rule":
        return _LINK.format(url_for("rule", name=name), _as_written(name), _as_written(name))
    index: ForgivingIndex | None = g.get("index")
    entry = index and index.attempt(lambda: _record_named(index, target), None)
    if not entry:
        return Markup("{}").format(_as_written(target))
    text = "an erased record" if entry.erased else _clipped(node_of(entry).summary, 100, 1)
    return _LINK.format(url_for("record", name=entry.id), entry.id, _as_written(text or entry.id))


def _record_named(index: ForgivingIndex, target: str) -> Entry | None:
    kind, _, name = target.partition(":")
    return find_commit(index, name) if kind == "commit" else index.find(target)


def _findings_of(findings: object, rule: str | None = "") -> list[Json]:
    """Return the findings of one rule, or by default all. A teammate's may have any shape."""
    given = findings if isinstance(findings, list) and rule is not None else []
    sound = [
        f
        for f in given
        if isinstance(f, dict) and all(isinstance(f.get(k), str) for k in ("rule", "reason"))
    ]
    return [each for each in sound if not rule or each["rule"].upper() == rule.upper()]


def _patch_lines(patch: str) -> list[tuple[str, str]]:
    """Return the lines of one file's patch that follow its header, each with its class."""
    lines = patch.removesuffix("\n").split("\n")
    start = next((at for at, line in enumerate(lines) if line.startswith("@@")), 0)
    classes = {"@": "hunk", "+": "rise", "-": "fall"}
    return [(classes.get(line[:1], ""), line.removesuffix("\r")) for line in lines[start:]]


def _here(**changes: object) -> str:
    """Return this page's address with some of its query changed, back at the first page."""
    query = request.args.to_dict() | {"page": None, "cursor": None} | changes
    return f"{request.path}?{urlencode({key: value for key, value in query.items() if value})}"


def _node_url(node: dict[str, str]) -> str:
    if node["kind"] == "rule":
        return url_for("rule", name=node["id"])
    if node["time"]:
        return url_for("record", name=node["id"])
    return url_for("causes", start=node["id"])  # a file or a range has no record of its own
