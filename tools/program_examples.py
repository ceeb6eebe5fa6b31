"""The harmful call and the harmless twin that each row of each description carries."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from operator_gate.programs import all_programs
from operator_gate.programs.description import Description, Row

_CHOICE = r"\[([^][|]*)\|([^][|]*)\]"


class Example(NamedTuple):
    description: Description
    row: Row
    program: str  # with the subcommand that leads to a nested description
    harmful: str
    harmless: str


def descriptions() -> list[Description]:
    readers = dict.fromkeys(all_programs().values())
    return [reader for reader in readers if isinstance(reader, Description)]


def rows(description: Description, program: str) -> Iterator[tuple[Description, Row, str]]:
    for row in description.rows:
        if isinstance(row.does, Description):
            words = (word.partition("|")[0] for word in row.pattern)
            yield from rows(row.does, " ".join([program, *words]))
        else:
            yield description, row, program


def examples() -> list[Example]:
    return [
        Example(
            inner, row, program, *(re.sub(_CHOICE, side, row.example) for side in (r"\1", r"\2"))
        )
        for description in descriptions()
        for inner, row, program in rows(description, description.names[0])
        if row.example
    ]
