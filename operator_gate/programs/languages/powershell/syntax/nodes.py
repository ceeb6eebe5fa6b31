"""The tree of a PowerShell script. Keywords, operators and variables' names are lower case."""

from collections.abc import Iterator
from typing import Self, dataclass_transform


@dataclass_transform()
class Node:
    """A subclass lists its fields as a dataclass does, without the cost of importing dataclasses.

    NamedTuples would do, but mypy takes hours over so many that hold each other.
    """

    _fields: tuple[str, ...]

    def __init_subclass__(cls) -> None:
        cls._fields = tuple(cls.__annotations__)
        setattr(cls, "__match_args__", cls._fields)  # noqa: B010 (mypy lets nobody assign it)

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self._fields, values, strict=False), **named)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.values() == other.values()

    def __hash__(self) -> int:
        return hash(self.values())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.values()}"

    def values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self._fields)

    def _replace(self, **changes: object) -> Self:
        return type(self)(**(vars(self) | changes))


class Constant(Node):
    value: str | int | float


class Text(Node):
    """A double-quoted string or a bare word with variables in it."""

    parts: tuple[Node, ...]


class Variable(Node):
    name: str  # with its scope or drive: "env:temp"
    is_splatted: bool = False


class ListOf(Node):
    items: tuple[Node, ...]


class Table(Node):
    pairs: tuple[tuple[Node, Node], ...]


class Block(Node):
    statements: tuple[Node, ...] = ()


class Group(Node):
    opening: str  # "(", "$(" or "@("
    body: Node


class Parameter(Node):
    name: str
    attributes: str  # as written, in lower case: "[parameter(mandatory)][string]"
    default: Node | None


class ScriptBlock(Node):
    parameters: tuple[Parameter, ...]
    begin: Block
    process: Block | None  # runs for each piped item
    end: Block
    text: str


class TypeName(Node):
    name: str  # without "system."


class Cast(Node):
    type: str
    operand: Node


class Unary(Node):
    operator: str
    operand: Node


class Operation(Node):
    """Operators that apply from left to right."""

    first: Node
    rest: tuple[tuple[str, Node], ...]


class Chain(Node):
    """Pipelines joined by `&&` and `||`."""

    first: Node
    rest: tuple[tuple[str, Node], ...]


class Member(Node):
    target: Node
    name: Node
    arguments: tuple[Node, ...] | None  # None for a property
    text: str


class Index(Node):
    target: Node
    position: Node


class Assign(Node):
    target: Node
    operator: str  # "" for plain `=`, "+" for `+=`
    value: Node


class Argument(Node):
    parameter: str  # as written, without its dash
    value: Node | None  # with a parameter, only what follows a colon
    text: str  # the value as written


class Redirect(Node):
    operator: str  # ">", "2>>", "*>", "2>&1"
    target: Node | None


class Command(Node):
    name: Node
    operator: str  # "&", "." or ""
    arguments: tuple[Argument, ...]
    text: str


class Stage(Node):
    source: Node  # a command or, at the start of a pipeline, any expression
    redirects: tuple[Redirect, ...]


class Pipeline(Node):
    stages: tuple[Stage, ...]
    text: str


class If(Node):
    """Also `a ? b : c`."""

    branches: tuple[tuple[Node, Node], ...]
    otherwise: Node


class Switch(Node):
    operator: str  # by which a label is compared with the subject
    subject: Node
    cases: tuple[tuple[Node, Block], ...]
    default: Block


class ForEach(Node):
    variable: str
    items: Node
    body: Block


class Loop(Node):
    start: Node
    condition: Node
    step: Node
    body: Block
    runs_once: bool = False  # `do` tests after its body


class Try(Node):
    """Also `trap`, which is a handler with no body."""

    body: Block
    handlers: tuple[Block, ...]
    cleanup: Block


class Function(Node):
    name: str  # a class's method is "::name"
    body: ScriptBlock


class Leave(Node):
    keyword: str  # "break", "continue", "return", "throw" or "exit"
    value: Node


Expression = (
    Constant | Text | Variable | ListOf | Table | Group | ScriptBlock | TypeName | Cast | Unary
    | Operation | Member | Index
)  # fmt: skip
Statement = (
    Block
    | Assign
    | Command
    | Pipeline
    | Chain
    | If
    | Switch
    | ForEach
    | Loop
    | Try
    | Function
    | Leave
)


def descendants(node: Node, skipping: tuple[type, ...] = ()) -> Iterator[Node]:
    """Yield a node and all that are inside it, in the order in which they are written."""
    pending: list[object] = [node]
    while pending:
        current = pending.pop()
        if isinstance(current, Node):
            yield current
            pending += () if isinstance(current, skipping) else reversed(current.values())
        elif isinstance(current, tuple):
            pending += reversed(current)
