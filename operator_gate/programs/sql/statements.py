"""Split SQL into statements, in one pass and as each dialect quotes.

Where a string or a comment ends differs by dialect, and decides what runs. Statements come out
without their comments and with each string in one standard form, which leaves simple tokens.
"""

import re
from collections.abc import Iterator

from operator_gate.values import UNKNOWN, UNKNOWN_MARKS

_PLAIN_STRING = r"'[^']*+(?:''[^']*+)*+'?"
_ESCAPED_STRING = r"'(?:[^'\\]++|\\.|'')*+'?"
_COMMON = r"""--[^\n]*|/\*.*?(?:\*/|\Z)|"[^"]*"?|`[^`]*`?|;"""
_DOLLAR_QUOTED = r"\$(?<![\w$]\$)((?:[A-Za-z_]\w{0,62})?)\$.*?(?:\$\1\$|\Z)"
_CLIENT_COMMAND = r"\\[^\n\\]*"  # psql's \g and \gexec, and mysql's \G, end a statement
_LINE_COMMAND = r"\n(?:\.[a-z][^\n]*|(?i:go)[ \t\r]*(?=\n|\Z))"  # sqlite's .mode; T-SQL's GO
_STANDARD = (
    rf"{_COMMON}|(?<=[\s(,=][Ee]){_ESCAPED_STRING}|{_PLAIN_STRING}|{_DOLLAR_QUOTED}"
    rf"|{_CLIENT_COMMAND}|{_LINE_COMMAND}"
)
# MySQL runs what stands in /*! ... */, so only the opening mark is set aside.
_MYSQL = rf"""/\*!\d*|\*/|#[^\n]*|"(?:[^"\\]++|\\.)*+"?|{_COMMON}|{_ESCAPED_STRING}|\\[gG]"""
_COPY_FROM_STDIN = re.compile(r"\s*copy\b.*\bfrom\s+stdin\b", re.IGNORECASE | re.DOTALL)
_RUNS_ITS_BODY = re.compile(r"\s*do\b", re.IGNORECASE)
_EXECUTES = re.compile(r"\bexec(?:ute)?(?:\s+immediate|\s+format)?[\s(]*\Z", re.IGNORECASE)
_UNSAFE = re.compile(rf"[^\w%.{UNKNOWN_MARKS}-]")
_NAME = rf'"[^"]*"|\[\w+\]|[\w$@#{UNKNOWN_MARKS}]+'
_TOKEN = re.compile(rf"'[^']*'|-?(?:{_NAME})(?:\.(?:{_NAME}))*|[<>=!]+|\S")
_LONGEST_STRING = 40


def statements(text: str, dialect: str = "") -> Iterator[str]:
    marks = re.compile(_MYSQL if dialect == "mysql" else _STANDARD, re.DOTALL)
    text = "\n" + text.replace("\ufeff", "") + "\n;"
    parts: list[str] = []
    at = 0
    while found := marks.search(text, at):
        mark = found[0]
        parts.append(text[at : found.start()])
        at = found.end()
        if mark[0] in ";\\\n":
            statement = "".join(parts)
            parts = []
            yield statement
            if _COPY_FROM_STDIN.match(statement):
                end = text.find("\n\\.", at)
                at = len(text) if end < 0 else end + 3
        elif mark[0] == "$" and _RUNS_ITS_BODY.match("".join(parts[:3])):
            yield from statements(mark[len(found[1]) + 2 : -len(found[1]) - 2], dialect)
        else:
            if mark[0] in "'$" and _EXECUTES.search("".join(parts[-2:])[-_LONGEST_STRING:]):
                edge = len(found[1]) + 2 if mark[0] == "$" else 1
                yield from statements(_filled(mark[edge:-edge], text[at : at + 9]), dialect)
            parts.append(_stand_in(mark))
    yield "".join(parts)


def tokens_of(statement: str) -> list[str]:
    """Split one of the statements above, with `shop.orders` and `-1.5` as one token each."""
    return _TOKEN.findall(statement)


def _filled(dynamic: str, following: str) -> str:
    """Return the SQL that EXECUTE runs. What is joined on may be a name or a condition."""
    sql = re.sub(r"%[IsL]", UNKNOWN, dynamic.replace("''", "'"))
    return f"{sql} {UNKNOWN} WHERE {UNKNOWN}" if following.lstrip().startswith(("||", "+")) else sql


def _stand_in(mark: str) -> str:
    if mark[0] not in "'\"`$":
        return " "
    kept = _UNSAFE.sub("_", mark[1:-1][:_LONGEST_STRING])
    return f'"{kept}"' if mark[0] in '"`' else f"'{kept}'"
