"""What the templates may call, and the one place where text is made safe to show."""

import json
import re
from functools import partial
from urllib.parse import urlencode

from flask import request, url_for
from jinja2 import Environment
from markupsafe import Markup

from strata.text import counted, visible
from strata_cli.views.wording import PAST_TENSE, from_home, minute, one_line

_CODE_OR_ID = re.compile(r"`([^`]+)`|\b([0-9a-f]{16})\b")
_ID_LINK = Markup('<a class="id" href="{}">{}</a>')


def install(templates: Environment) -> None:
    templates.finalize = _shown
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.globals |= {"here": _here, "node_url": _node_url, "PAST_TENSE": PAST_TENSE}
    templates.filters |= {
        "as_json": partial(json.dumps, ensure_ascii=False),
        "counted": counted,
        "from_home": from_home,
        "minute": minute,
        "one_line": one_line,
        "prose": _prose,
        "thousands": "{:,}".format,
    }


def _shown(value: object) -> object:
    """Escaping keeps markup out. This keeps out what would hide or reorder the text."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return visible(value, keep="\n\t")
    return "" if value is None else value


def _prose(message: str) -> Markup:
    """Set a message's `commands` as code, and link the ids in it."""
    parts, end, text = [], 0, visible(message)
    for match in _CODE_OR_ID.finditer(text):
        code, id_ = match.groups()
        if id_:
            marked = _ID_LINK.format(url_for("record", name=id_), id_)
        else:
            marked = Markup("<code>{}</code>").format(code)
        parts += [text[end : match.start()], marked]
        end = match.end()
    return Markup().join([*parts, text[end:]])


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
