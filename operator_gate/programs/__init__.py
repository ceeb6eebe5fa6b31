"""One module per family of programs, each ending in a table `PROGRAMS` of name to reader.

A hook pays for every import, so a family is loaded only when its table spells the wanted name,
in double quotes. Adding a program therefore touches its family's file and no other.
"""

import os
from functools import cache
from importlib import import_module

from operator_gate.invocation import Program

_TABLE_START = b"\nPROGRAMS"


@cache
def _tables() -> dict[str, bytes]:
    tables = {}
    for entry in os.scandir(__path__[0]):
        if entry.name.endswith(".py"):
            with open(entry.path, "rb", buffering=0) as source:
                tables[entry.name[:-3]] = source.read().partition(_TABLE_START)[2]
    return tables


@cache
def find_program(name: str) -> Program | None:
    quoted = f'"{name}"'.encode(errors="replace")
    for family, table in _tables().items():
        if quoted in table:
            programs: dict[str, Program] = import_module(f"{__name__}.{family}").PROGRAMS
            if name in programs:
                return programs[name]
    return None
