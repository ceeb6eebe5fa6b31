"""The tree of a PowerShell script. Keywords, operators and variables' names are lower case."""

from collections.abc import Iterator
from typing import NamedTuple


class Constant(NamedTuple):
    value: str | int | float


class Text(NamedTuple):
    """A double-quoted string or a bare word with variables in it."""

    parts: tuple["Node", ...]


class Variable(NamedTuple):
    name: str  # with its scope or drive: "env:temp"
    is_splatted: bool = False


class ListOf(NamedTuple):
    items: tuple["Node", ...]


class Table(NamedTuple):
    pairs: tuple[tuple["Node", "Node"], ...]


class Block(NamedTuple):
    statements: tuple["Node", ...] = ()


class Group(NamedTuple):
    opening: str  # "(", "$(" or "@("
    body: "Node"


class Parameter(NamedTuple):
    name: str
    is_switch: bool
    is_mandatory: bool
    is_piped: bool
    default: "Node | None"


class ScriptBlock(NamedTuple):
    parameters: tuple[Parameter, ...]
    begin: Block
    process: Block | None  # runs for each piped item
    end: Block
    text: str


class TypeName(NamedTuple):
    name: str  # without "system."


class Cast(NamedTuple):
    type: str
    operand: "Node"


class Unary(NamedTuple):
    operator: str
    operand: "Node"


class Operation(NamedTuple):
    """Operators that apply from left to right."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


class Chain(NamedTuple):
    """Pipelines joined by `&&` and `||`."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


class Member(NamedTuple):
    target: "Node"
    name: "Node"
    arguments: tuple["Node", ...] | None  # None for a property
    text: str


class Index(NamedTuple):
    target: "Node"
    position: "Node"


class Assign(NamedTuple):
    target: "Node"
    operator: str  # "" for plain `=`, "+" for `+=`
    value: "Node"


class Argument(NamedTuple):
    parameter: str  # as written, without its dash
    value: "Node | None"  # with a parameter, only what follows a colon
    text: str  # the value as written


class Redirect(NamedTuple):
    operator: str  # ">", "2>>", "*>", "2>&1"
    target: "Node | None"


class Command(NamedTuple):
    name: "Node"
    operator: str  # "&", "." or ""
    arguments: tuple[Argument, ...]
    text: str


class Stage(NamedTuple):
    source: "Node"  # a command or, at the start of a pipeline, any expression
    redirects: tuple[Redirect, ...]


class Pipeline(NamedTuple):
    stages: tuple[Stage, ...]
    text: str


class If(NamedTuple):
    """Also `a ? b : c`."""

    branches: tuple[tuple["Node", "Node"], ...]
    otherwise: "Node"


class Switch(NamedTuple):
    operator: str  # by which a label is compared with the subject
    subject: "Node"
    cases: tuple[tuple["Node", Block], ...]
    default: Block


class ForEach(NamedTuple):
    variable: str
    items: "Node"
    body: Block


class Loop(NamedTuple):
    start: "Node"
    condition: "Node"
    step: "Node"
    body: Block
    runs_once: bool = False  # `do` tests after its body


class Try(NamedTuple):
    """Also `trap`, which is a handler with no body."""

    body: Block
    handlers: tuple[Block, ...]
    cleanup: Block


class Function(NamedTuple):
    name: str  # a class's method is "::name"
    body: ScriptBlock


class Leave(NamedTuple):
    keyword: str  # "break", "continue", "return", "throw" or "exit"
    value: "Node"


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
Node = Expression | Statement


def descendants(
    node: tuple[object, ...], skipping: tuple[type, ...] = ()
) -> Iterator[tuple[object, ...]]:
    """Yield a node and all that are inside it, in the order in which they are written."""
    pending: list[tuple[object, ...]] = [node]
    while pending:
        yield (current := pending.pop())
        if not isinstance(current, skipping):
            pending += (part for part in reversed(current) if isinstance(part, tuple))
