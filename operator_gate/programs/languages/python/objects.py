"""What stands for a Python value: text, a list, a dict, a constant, or one of these types."""

from typing import Any, NamedTuple

from operator_gate.values import UNKNOWN, is_known

Scope = dict[str, Any]


class Module:
    """One of the project's own modules, as importing it left it."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope


class Ref(NamedTuple):
    """A module or a library's object by its dotted name; a Path, file or database has a subject."""

    name: str
    subject: str = UNKNOWN


class Arguments(NamedTuple):
    name: str
    values: list[Any]  # a method's subject comes first
    named: dict[str, Any]

    def get(self, index: int, name: str = "", default: Any = UNKNOWN) -> Any:
        return self.values[index] if index < len(self.values) else self.named.get(name, default)

    def text(self, index: int, name: str = "", default: str = UNKNOWN) -> str:
        return text_of(self.get(index, name, default))

    def keyword(self, name: str, default: str = UNKNOWN) -> str:
        return text_of(self.named.get(name, default))


def text_of(value: Any) -> str:
    if isinstance(value, Ref):
        return value.subject if value.name in ("Path", "temporary") else UNKNOWN
    if isinstance(value, int):
        return str(value)
    return value if isinstance(value, str) else UNKNOWN


def is_plain(value: Any) -> bool:
    if isinstance(value, list):
        return all(not isinstance(item, list) and is_plain(item) for item in value)
    return is_known(value) if isinstance(value, str) else value is None or isinstance(value, int)


def truth(value: Any) -> bool | None:
    return bool(value) if is_plain(value) else None
