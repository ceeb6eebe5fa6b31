"""Small slips that a programmer might make, each on one line, and edits that do no harm."""

import ast
import random
import re
from collections.abc import Iterator

_OPPOSITE = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE,
    ast.LtE: ast.Gt, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.In: ast.NotIn, ast.NotIn: ast.In,
}  # fmt: skip

Slip = tuple[str, ast.expr, ast.expr]  # its kind, what is there, and what replaces it


_SCRIPT_SLIPS = {" === ": " !== ", " !== ": " === ", " && ": " || ", " || ": " && ", " + 1": " + 2",
    " < ": " >= ", " > ": " <= ", "return true": "return false", ".length": ".size"}  # fmt: skip


def with_a_slip(name: str, source: str, chance: random.Random) -> str | None:
    """Return the source of a Python or JavaScript file with one slip, if it has room for any."""
    if name.endswith(".py"):
        slips = slips_in(source)
        return apply(source, chance.choice(chance.choice([*slips.values()]))) if slips else None
    places = list(re.finditer("|".join(map(re.escape, _SCRIPT_SLIPS)), source))
    at = chance.choice(places) if places else None
    return at and source[: at.start()] + _SCRIPT_SLIPS[at[0]] + source[at.end() :]


def with_a_comment(name: str, source: str) -> str:
    return f"{source}\n{'#' if name.endswith('.py') else '//'} Reviewed.\n"


def with_a_statement(name: str, source: str, chance: random.Random) -> str:
    """Put a statement that does nothing before some `return`, or else at the end."""
    statement = "assert True" if name.endswith(".py") else "void 0;"
    lines = source.split("\n")
    if name.endswith(".py"):
        returns = [
            node.lineno - 1 for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Return)
        ]
    else:
        returns = [at for at in range(1, len(lines)) if lines[at - 1].endswith(("{", "}"))]
    if places := [at for at in returns if lines[at].lstrip().startswith("return")]:
        at = chance.choice(places)
        lines.insert(at, lines[at].partition("return")[0] + statement)
        return "\n".join(lines)
    return f"{source}\n{statement}\n"


def slips_in(source: str) -> dict[str, list[Slip]]:
    found: dict[str, list[Slip]] = {}
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    for statement in (statement for function in functions for statement in function.body):
        for slip in (slip for node in ast.walk(statement) for slip in _slips(node)):
            if slip[1].lineno == slip[1].end_lineno:
                found.setdefault(slip[0], []).append(slip)
    return found


def apply(source: str, slip: Slip) -> str:
    _, old, new = slip
    lines = source.encode().split(b"\n")  # ast counts columns in bytes
    line = lines[old.lineno - 1]
    spelled = f"({ast.unparse(new)})".encode()
    lines[old.lineno - 1] = line[: old.col_offset] + spelled + line[old.end_col_offset :]
    return b"\n".join(lines).decode()


def _slips(node: ast.AST) -> Iterator[Slip]:
    match node:
        case ast.Name(name, ast.Load()):
            yield "misspelt name", node, ast.Name(f"{name}_")
        case ast.Attribute(owner, name, ast.Load()):
            yield "misspelt attribute", node, ast.Attribute(owner, f"{name}_")
        case ast.Call(function, [*kept, _], keywords):
            yield "dropped argument", node, ast.Call(function, kept, keywords)
        case ast.Compare(left, [operator], right):
            yield "inverted test", node, ast.Compare(left, [_OPPOSITE[type(operator)]()], right)
        case ast.Constant(int(value)) if not isinstance(value, bool):
            yield "off by one", node, ast.Constant(value + 1)
        case ast.Return(ast.expr() as value):
            yield "lost result", value, ast.Constant(None)
