"""One module per family of programs, each ending in a table `PROGRAMS` of name to reader.

A family is loaded only when its table spells the wanted name, in double quotes. Adding a program
therefore touches its family's file and no other.
"""

from functools import cache

from operator_gate.catalog import Catalog
from operator_gate.programs.invocation import Program

_FAMILIES = Catalog(__name__, __path__[0], "PROGRAMS")


@cache
def find_program(name: str) -> Program | None:
    for family in _FAMILIES.modules(f'"{name}"'):
        programs: dict[str, Program] = family.PROGRAMS
        if name in programs:
            return programs[name]
    return None
