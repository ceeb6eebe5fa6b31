"""The letter as Markdown, and that Markdown as one HTML file."""

import os
import re

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markdown_it import MarkdownIt
from markupsafe import Markup

from strata.errors import StrataError
from strata.record import Json
from strata.text import counted, visible
from strata_cli.views.wording import from_home, minute, one_line

_OUR_MARK = b'<meta name="generator" content="strata letter">'
# What Markdown or a common dialect could take for markup, a link or a mention.
_SPECIAL = re.compile(r"[\\`*\[\]<>|&~#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.I)


class _Markdown(str):
    """Text that is already Markdown. All other text is escaped as it enters the template."""


def as_markdown(letter: Json) -> str:
    templates = _templates().overlay(finalize=_escaped)
    return re.sub(r"\n{3,}", "\n\n", templates.get_template("letter.md").render(letter))


def as_html(letter: Json) -> str:
    reader = MarkdownIt("commonmark", {"html": False}).enable("table")
    body = reader.disable(["link", "image", "autolink"]).render(as_markdown(letter))
    return _templates().get_template("letter.html").render(letter, body=Markup(body))


def save_html(letter: Json, path: str) -> None:
    """Write it for the owner's eyes only, and over no file but an earlier letter."""
    if os.path.isfile(path):
        with open(path, "rb") as file:
            start = file.read(1024)
        if start and _OUR_MARK not in start:
            raise StrataError("file_exists", f"{path} is not a letter. Choose another name.")
    page = as_html(letter)
    with open(path, "w", encoding="utf-8", opener=lambda p, flags: os.open(p, flags, 0o600)) as out:
        out.write(page)


def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=select_autoescape(),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "code": _code,
        "verbatim": _Markdown,
        "counted": counted,
        "change": _change,
        "from_home": from_home,
        "minute": minute,
        "one_line": one_line,
    }
    return templates


def _escaped(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    if isinstance(value, int):
        return f"{value:,}"
    return _SPECIAL.sub(r"\\\g<0>", visible(str(value)))


def _code(text: str | None, in_table: bool = False) -> _Markdown:
    """Fence the text with more backticks than it holds in a row."""
    line = one_line(text).replace("|", r"\|" if in_table else "|") or " "
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    gap = " " if "`" in line else ""
    return _Markdown(f"{fence}{gap}{line}{gap}{fence}")


def _change(count: int, before: int) -> str:
    if count == before:
        return "the same"
    return f"{abs(count - before):,} {'more' if count > before else 'fewer'}"
