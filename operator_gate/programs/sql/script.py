"""Read statements in order, so that a script may clear up what it made."""

import re
from collections.abc import Iterator

from operator_gate.programs.sql.danger import Change, read_statement
from operator_gate.programs.sql.statements import statements

_DESTRUCTIVE = re.compile(r"\b(?:drop|truncate|delete|update|database)\b", re.IGNORECASE)
_ROUTINE = re.compile(r"\b(?:trigger|procedure|function|event)\b.*\bbegin\b", re.I | re.DOTALL)
_ROUTINE_END = re.compile(r"\s*end\b(?!\s+(?:if|loop|while|case|repeat)\b)", re.IGNORECASE)
_HOLDS_DATA = ("TABLE", "DATABASE", "SCHEMA", "KEYSPACE", "OWNED", "EXTENSION", "TYPE")
_ENOUGH = 20  # losses: more would change neither the verdict nor the message


def changes(text: str, dialect: str) -> list[Change]:
    """Return what is destroyed for good, and each database that is created, in order."""
    found: list[Change] = []
    made: set[tuple[str, str]] = set()
    begun: int | None = None
    for verb, statement in _runnable(statements(text, dialect)):
        if verb in ("BEGIN", "START") and dialect != "mysql" and len(statement.split()) < 3:
            begun = len(found)
        elif verb in ("COMMIT", "END", "ROLLBACK"):
            if begun is not None and statement.split()[1:] == [] and verb == "ROLLBACK":
                del found[begun:]
            begun = None
        elif verb == "CREATE" or _DESTRUCTIVE.search(statement):
            for change in read_statement(statement):
                _note(change, found, made)
            if begun is None and sum(c.kind == "TABLE" for c in found) > _ENOUGH:
                break
    return found


def _note(change: Change, found: list[Change], made: set[tuple[str, str]]) -> None:
    thing = change.kind, change.name.lower()
    if not change.creates:
        if thing not in made and len(found) < 5 * _ENOUGH:
            found.append(change)
        return
    made.add(thing)
    if change.kind == "DATABASE":
        found.append(change)
    elif change.kind not in _HOLDS_DATA:  # a view or trigger that is dropped to be defined anew
        found[:] = [lost for lost in found if (lost.kind, lost.name.lower()) != thing]


def _runnable(script: Iterator[str]) -> Iterator[tuple[str, str]]:
    """Yield each statement with its verb, leaving out the bodies of routines being defined."""
    in_routine = False
    for statement in script:
        verb = "".join(statement.split(None, 1)[:1]).upper()
        if in_routine:
            in_routine = not _ROUTINE_END.match(statement)
        elif verb:
            in_routine = verb == "CREATE" and bool(_ROUTINE.search(statement[:2000]))
            yield verb, statement
