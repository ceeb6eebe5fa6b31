"""Mappings that stay cheap for a shell with thousands of variables."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from typing import TypeVar

from operator_gate.values import is_known

_MAX_COPIED = 200
T = TypeVar("T")


def updated(table: Mapping[str, T], changes: Mapping[str, T]) -> Mapping[str, T]:
    """Return a changed copy. A large table shares all but its recent changes with the original."""
    if not changes:
        return table
    if not isinstance(table, ChainMap):
        whole = {**table, **changes}
        return whole if len(whole) < _MAX_COPIED else ChainMap({}, whole)
    recent, older = {**table.maps[0], **changes}, table.maps[1]
    return (
        ChainMap(recent, older) if len(recent) < _MAX_COPIED else ChainMap({}, {**older, **recent})
    )


class KnownEnvironment(Mapping[str, str]):
    """The exported variables whose values are known, looked up only when a program asks."""

    def __init__(
        self, variables: Mapping[str, tuple[str, ...]], exported: Mapping[str, None]
    ) -> None:
        self._variables, self._exported = variables, exported

    def __getitem__(self, name: str) -> str:
        values = self._variables.get(name) if name in self._exported else None
        if not values or not is_known(values[0]):
            raise KeyError(name)
        return values[0]

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._exported if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
