"""Read one statement for what it creates or destroys."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from operator_gate.programs.sql.conditions import truth
from operator_gate.programs.sql.statements import tokens_of

# After these a new statement begins, without a semicolon: in a block, a CTE or an EXPLAIN ANALYZE.
_OPENERS = ("(", ")", "BEGIN", "THEN", "ELSE", "LOOP", "ANALYZE", "VERBOSE", "TRANSACTION", "TRAN")
# T-SQL needs no semicolons at all, but these pairs of words can only begin a statement.
_UNMISTAKABLE = ("DROP TABLE", "DROP DATABASE", "DROP SCHEMA", "TRUNCATE TABLE", "DELETE FROM")
_ONLY_DESCRIBE = ("GRANT", "REVOKE", "SHOW", "DESCRIBE", "PREPARE", "MERGE", "COMMENT")
_NOISE = {"IF", "NOT", "EXISTS", "ONLY", "FROM", "OR", "REPLACE", "IGNORE", "CONCURRENTLY"}
_NOISE |= {"TEMP", "TEMPORARY", "UNLOGGED", "UNIQUE", "MATERIALIZED", "LOW_PRIORITY", "VIRTUAL"}
_HOLDS_NO_DATA = {"CONSTRAINT", "DEFAULT", "NOT", "INDEX", "KEY", "PRIMARY", "FOREIGN", "CHECK"}
_HOLDS_NO_DATA |= {"IDENTITY", "EXPRESSION"}
_AFTER_CONDITION = ("RETURNING", "ORDER", "LIMIT")
_HEAD = 12  # words enough to hold a statement's verb, options and name


class Change(NamedTuple):
    what: str
    kind: str  # TABLE, DATABASE, INDEX...
    name: str
    creates: bool = False


def read_statement(statement: str) -> Iterator[Change]:
    tokens = tokens_of(statement)
    words = [token.upper() for token in tokens]  # a quoted name is never taken for a keyword
    spelled = [token.replace('"', "") for token in tokens]
    if not words or words[0] in _ONLY_DESCRIBE:
        return
    if words[0] == "EXPLAIN" and "ANALYZE" not in words[:_HEAD]:
        return
    if words[0] == "CREATE":
        if "EXISTS" not in words[:_HEAD]:
            kind, name = _kind_and_name(spelled[1:_HEAD])
            yield Change("", kind, name, creates=True)
    elif words[0] == "ALTER":
        yield from _altered(spelled, words)
    else:
        for at, word in enumerate(words):
            if _begins_statement(words, at):
                yield from _READERS[word](spelled[at + 1 : at + _HEAD], words, at)


def _begins_statement(words: list[str], at: int) -> bool:
    if words[at] not in _READERS:
        return False
    return at == 0 or words[at - 1] in _OPENERS or " ".join(words[at : at + 2]) in _UNMISTAKABLE


def _kind_and_name(head: list[str]) -> tuple[str, str]:
    kind, name, *_ = [word for word in head if word.upper() not in _NOISE] + ["", ""]
    return kind.upper(), name


def _names(head: list[str]) -> list[str]:
    """Return the comma-separated names with which `head` begins."""
    words = [word for word in head if word.upper() not in _NOISE and word.upper() != "TABLE"]
    return words[:1] + [words[at + 1] for at, word in enumerate(words[:-1]) if word == ","]


def _dropped(head: list[str], words: list[str], at: int) -> Iterator[Change]:
    kind, name = _kind_and_name(head)
    if name and kind != "PREPARE" and head[0].upper() != "TEMPORARY":
        for each in _names(head) if kind == "TABLE" else [name]:
            yield Change(f"drops the {kind.lower()} {each}", kind, each)


def _truncated(head: list[str], words: list[str], at: int) -> Iterator[Change]:
    if head and head[0] not in "(),":  # TRUNCATE(x, 2) is arithmetic
        yield from (Change(f"empties the table {name}", "TABLE", name) for name in _names(head))


def _unscoped(head: list[str], words: list[str], at: int) -> Iterator[Change]:
    clause = _clause(words, at)
    if not head or head[0] in "()," or (words[at] == "UPDATE" and "SET" not in clause):
        return
    outer = _outermost(clause)
    if "WHERE" in outer:
        condition = clause[outer["WHERE"] + 1 :]
        if not truth(list(takewhile(lambda w: w not in _AFTER_CONDITION, condition))):
            return
    elif "JOIN" in outer:
        return
    verb = "deletes" if words[at] == "DELETE" else "overwrites"
    for name in _names(head)[:1]:
        yield Change(f"{verb} every row of {name}", "TABLE", name)


def _altered(spelled: list[str], words: list[str]) -> Iterator[Change]:
    kind, name = _kind_and_name(spelled[1:_HEAD])
    for at, word in enumerate(words[:-1]):
        if kind == "TABLE" and word in ("DROP", "TRUNCATE") and words[at + 1] not in _HOLDS_NO_DATA:
            yield Change(f"drops a column or partition of {name}", kind, name)


def _clause(words: list[str], start: int) -> list[str]:
    """Return the statement that begins at `start`, up to the bracket that closes it."""
    depth = 0
    for at in range(start + 1, len(words)):
        depth += (words[at] == "(") - (words[at] == ")")
        if depth < 0 or _begins_statement(words, at):
            return words[start:at]
    return words[start:]


def _outermost(clause: list[str]) -> dict[str, int]:
    """Return where each word outside all brackets first stands."""
    places: dict[str, int] = {}
    depth = 0
    for at, word in enumerate(clause):
        depth += (word == "(") - (word == ")")
        if depth == 0:
            places.setdefault(word, at)
    return places


_READERS = {"DROP": _dropped, "TRUNCATE": _truncated, "DELETE": _unscoped, "UPDATE": _unscoped}
