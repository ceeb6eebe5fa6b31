"""Give each argument of a command to its parameter, as PowerShell does.

`signatures.txt` has a line for each cmdlet: its name and aliases, then its parameters.

    Recurse|s|r!      a name and its aliases; `!` marks a switch
    Path@0/1          `@` gives the position, and `/` the parameter sets as bits (none: all sets)
    Process{@0        `{` takes a script block, and `*` all the arguments that remain

The lowest bit is the default set. `tests/.../powershell/signatures.ps1` prints the file.
"""

import os
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
_ALL_SETS = -1
_COMMON = (
    "Verbose|vb! Debug|db! ErrorAction|ea WarningAction|wa InformationAction|infa "
    "ProgressAction|proga ErrorVariable|ev WarningVariable|wv InformationVariable|iv "
    "OutVariable|ov OutBuffer|ob PipelineVariable|pv"
)
# On Linux these are left to the programs of the same name, so the file does not have them.
_WINDOWS_ALIASES = {
    "ac": "add-content",
    "cat": "get-content",
    "compare": "compare-object",
    "cp": "copy-item",
    "diff": "compare-object",
    "kill": "stop-process",
    "ls": "get-childitem",
    "mv": "move-item",
    "ps": "get-process",
    "rm": "remove-item",
    "rmdir": "remove-item",
    "sleep": "start-sleep",
    "sort": "sort-object",
    "start": "start-process",
    "tee": "tee-object",
    "write": "write-output",
}


class Parameter(NamedTuple):
    names: tuple[str, ...]  # lower case; the first is its own, and the others are aliases
    marks: str = ""
    position: int | None = None
    sets: int = _ALL_SETS


class Signature(NamedTuple):
    name: str
    parameters: tuple[Parameter, ...]


class Given(NamedTuple, Generic[T]):
    parameter: str  # as written, or ""
    value: T | None
    has_value: bool


class Bound(NamedTuple, Generic[T]):
    named: dict[str, list[T]]  # a switch that is merely present has no value
    extra: list[T]  # values for which there is no position
    unknown: list[str]  # parameters that it lacks, or prefixes that fit several


@cache
def _lines() -> dict[str, str]:
    with open(f"{os.path.dirname(__file__)}/signatures.txt", encoding="ascii") as file:
        lines = file.read().lower().splitlines()
    return {name: line for line in lines for name in line.partition(" ")[0].split("|")}


@cache
def signature_of(name: str) -> Signature | None:
    """Find a cmdlet by its name or an alias, in lower case."""
    if not (line := _lines().get(_WINDOWS_ALIASES.get(name, name))):
        return None
    names, _, parameters = line.partition(" ")
    return declared(names.partition("|")[0], parameters)


def takes(name: str, parameter: str) -> bool:
    """Say whether a cmdlet has a parameter. One that is not listed may."""
    signature = signature_of(name)
    return not signature or any(one.names[0] == parameter for one in signature.parameters)


def declared(name: str, parameters: str) -> Signature:
    found = re.findall(r"([\w|]+)([!*{]*)(?:@(\d+))?(?:/(\d+))?", f"{parameters} {_COMMON}".lower())
    return Signature(
        name,
        tuple(
            Parameter(tuple(names.split("|")), marks, int(at) if at else None, int(sets or -1))
            for names, marks, at, sets in found
        ),
    )


def _named(signature: Signature, written: str) -> Parameter | None:
    written = written.lower()
    fitting = [p for p in signature.parameters if any(n.startswith(written) for n in p.names)]
    exact = [p for p in fitting if written in p.names]
    own = [p for p in fitting if f"{p.names[0]}|" not in _COMMON.lower()]
    return next((found[0] for found in (exact, fitting, own) if len(found) == 1), None)


def bind(
    signature: Signature, given: Sequence[Given[T]], is_block: Callable[[T], bool]
) -> Bound[T]:
    bound: Bound[T] = Bound({}, [], [])
    positional: list[T] = []
    sets, waiting = _ALL_SETS, None
    for written, value, has_value in given:
        values: list[T] = [value] if has_value else []  # type: ignore[list-item]
        parameter = _named(signature, written) if written not in ("", "-") else None
        if parameter:
            bound.named[parameter.names[0]] = values
            sets = sets & parameter.sets or sets
            waiting = None if has_value or "!" in parameter.marks else values
        elif written not in ("", "-"):
            bound.unknown.append(written)
            positional += values
        elif waiting is not None:
            waiting += values
            waiting = None
        else:
            positional += values
    for value in positional:
        if parameter := _next_position(signature, bound, sets, is_block(value)):
            bound.named.setdefault(parameter.names[0], []).append(value)
            sets &= parameter.sets
        else:
            bound.extra.append(value)
    return bound


def _next_position(
    signature: Signature, bound: Bound[T], sets: int, is_block: bool
) -> Parameter | None:
    possible = [parameter for parameter in signature.parameters if parameter.sets & sets]
    free = [p for p in possible if p.position is not None and p.names[0] not in bound.named]
    # A block goes where one is wanted. Otherwise the position decides, and then the default set.
    free.sort(
        key=lambda p: (not (is_block and "{" in p.marks), p.position, "{" in p.marks, ~p.sets & 1)
    )
    return next(iter(free), None) or next((p for p in possible if "*" in p.marks), None)
