"""PowerShell's expressions: values, members and operators."""

import re
from abc import abstractmethod

from operator_gate.programs.languages.powershell.syntax import nodes
from operator_gate.programs.languages.powershell.syntax.nodes import Constant, Node
from operator_gate.programs.languages.powershell.syntax.scanner import DASH, DOUBLE, SINGLE, Scanner

_NUMBER = re.compile(
    r"(?i)(0x[0-9a-f]+|0b[01]+|(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:e[-+]?\d+)?)"
    r"(?:u[lsy]?|[ldnsy])?([kmgtp]b)?(?!\w)"
)
_COMPARISONS = "eq ne gt ge lt le like notlike match notmatch contains notcontains in notin replace"
# From the loosest to the tightest.
_LEVELS = (
    "and or xor",
    "band bor bxor",
    " ".join(case + name for name in f"{_COMPARISONS} split".split() for case in ("", "c", "i"))
    + " is isnot as join shl shr",
    "??",
    "+ -",
    "* / %",
    "f",
    "..",
)
_PRECEDENCE = {name: level for level, names in enumerate(_LEVELS) for name in names.split()}
_OPERATOR = re.compile(rf"{DASH}([A-Za-z]+)|(\.\.|(?:\?\?|[+*/%]|{DASH})(?!=))(?!>)")
_PREFIX = re.compile(rf"(?i){DASH}(not|bnot|[ci]?split|join)\b|(\+\+|--|[!+,]|{DASH})")
_ACCESS = re.compile(r"::|\??\.(?!\.)")
_NAME = re.compile(r"\w+")
_KEY = re.compile(r"[^\W\d][\w.]*")
_TYPE = re.compile(r"\[\s*([\w.`+]+)")
_TYPE_ARGUMENTS = re.compile(r"\[[\w.`+,\s\[\]]*\](?=\()")
_TYPE_REST = re.compile(r"[^\[\]()]*([\[\]])")
_NAMED = re.compile(r"[A-Za-z]\w*\s*(?:=|(?=[,)]))")
_STEP = re.compile(r"\+\+|--")
_STARTS_VALUE = re.compile(rf"[$(@\[{{!+\d{SINGLE}{DOUBLE}]|\.\d|{DASH}")


class ExpressionParser(Scanner):
    @abstractmethod
    def statement(self) -> Node: ...

    @abstractmethod
    def script_block(self) -> nodes.ScriptBlock: ...

    def starts_expression(self) -> bool:
        """Tell an expression from a command, whose name may begin with a digit, as `7z` does."""
        if self.peek().isdigit():
            number = _NUMBER.match(self.text, self.at)
            return bool(number and self.text[number.end() : number.end() + 1] not in ("\\", ":"))
        return self.peek() == "," or bool(_STARTS_VALUE.match(self.text, self.at))

    def expression(self, *, commas: bool = True) -> Node:
        condition = self._operation(0, commas)
        if self.peek() != "?" or self.sees("??"):
            return condition
        self.at += 1
        chosen = self.expression(commas=commas)
        self.expect(":")
        return nodes.If(((condition, chosen),), self.expression(commas=commas))

    def _operation(self, loosest: int, commas: bool) -> Node:
        first = self._list() if commas else self.unary()
        rest: list[tuple[str, Node]] = []
        while True:
            self.skip_spaces()
            found = _OPERATOR.match(self.text, self.at)
            name = re.sub(DASH, "-", found[1] or found[2]).lower() if found else ""
            if not found or _PRECEDENCE.get(name, -1) < loosest:
                return nodes.Operation(first, tuple(rest)) if rest else first
            self.at = found.end()
            rest.append((name, self._operation(_PRECEDENCE[name] + 1, commas)))

    def _list(self) -> Node:
        items = [self.unary()]
        self.skip_spaces()
        while self.take(","):
            items.append(self.unary())
            self.skip_spaces()
        return nodes.ListOf(tuple(items)) if items[1:] else items[0]

    def unary(self) -> Node:
        self.skip_lines()
        if prefix := self.take_match(_PREFIX):
            operator = re.sub(DASH, "-", prefix[1] or prefix[2]).lower()
            return _prefixed(operator, self.unary())
        start = self.at
        if self.peek() == "[":
            name = self.type_name()[0]
            if not self.sees("::", "."):
                self.skip_spaces()
                if self._starts_operand():
                    return nodes.Cast(name, self.unary())
            value = self.postfix(nodes.TypeName(name), start)
        else:
            value = self.postfix(self.primary() or self._number(), start)
        step = self.take_match(_STEP)
        return _prefixed(step[0], value) if step else value

    def _starts_operand(self) -> bool:
        """After a type, `-1` is cast but `-eq 1` compares."""
        operator = _OPERATOR.match(self.text, self.at)
        if operator and operator[1]:
            return bool((prefix := _PREFIX.match(self.text, self.at)) and prefix[1])
        return bool(_STARTS_VALUE.match(self.text, self.at))

    def _number(self) -> Node:
        digits, unit = (self.take_match(_NUMBER) or self.fail("a value")).groups()
        is_whole = digits[1:2].lower() in ("x", "b")
        number = int(digits[:64], 0) if is_whole else float(digits)
        number *= 1024 ** ("kmgtp".index(unit[0].lower()) + 1) if unit else 1
        return Constant(int(number) if abs(number) < 2**63 and number % 1 == 0 else number)

    def primary(self) -> Node | None:
        """Read a value that is written alike in an expression and as an argument."""
        if self.sees("(", "$(", "@("):
            return self.group()
        if self.take("@{"):
            return self._table()
        if self.peek() == "{":
            return self.script_block()
        return self.variable() or self.string()

    def postfix(self, value: Node, start: int, *, is_argument: bool = False) -> Node:
        """Read the members, calls and indexes that follow a value, which began at `start`."""
        while True:
            if self.take("[") or self.take("?["):
                value = nodes.Index(value, self.expression())
                self.expect("]")
                continue
            before = self.at
            if not self.take_match(_ACCESS):
                return value
            if not is_argument:
                self.skip_lines()
            name = self._member_name()
            if name is None:
                self.at = before
                return value
            self.take_match(_TYPE_ARGUMENTS)
            arguments = self.arguments() if self.take("(") else None
            if arguments is None and self.peek() == "{":  # as in `$files.Where{ ... }`
                arguments = (self.script_block(),)
            text = "" if arguments is None else self.text[start : self.at]
            value = nodes.Member(value, name, arguments, text)

    def _member_name(self) -> Node | None:
        name = self.take_match(_NAME)
        return Constant(name[0]) if name else self.primary()

    def arguments(self, *, are_named: bool = False) -> tuple[Node, ...]:
        """Read up to the closing bracket of a call, or of an attribute."""
        found: list[Node] = []
        self.skip_lines()
        while not self.take(")"):
            if found:
                self.expect(",")
                self.skip_lines()
            name = self.take_match(_NAMED) if are_named else None
            is_alone = name and not name[0].endswith("=")
            found.append(Constant(1) if is_alone else self.expression(commas=False))
            self.skip_lines()
        return tuple(found)

    def type_name(self) -> tuple[str, str]:
        """Read a type or an attribute. Return its name, and all of it as written."""
        start, depth = self.at, 1
        name = (self.take_match(_TYPE) or self.fail("a type"))[1]
        self.skip_spaces()
        if self.take("("):
            self.arguments(are_named=True)
        while depth:
            depth += 1 if (self.take_match(_TYPE_REST) or self.fail("`]`"))[1] == "[" else -1
        written = self.text[start : self.at]
        return name.lower().removeprefix("system.") + "[]" * written.endswith("[]]"), written

    def _table(self) -> Node:
        pairs = []
        self.skip_separators()
        while not self.take("}"):
            key = self.take_match(_KEY)
            name = Constant(key[0]) if key else self.unary()
            self.expect("=")
            pairs.append((name, self.statement()))
            self.skip_separators()
        return nodes.Table(tuple(pairs))


def _prefixed(operator: str, operand: Node) -> Node:
    if operator == ",":
        return nodes.ListOf((operand,))
    if operator in ("++", "--"):
        return nodes.Assign(operand, operator[0], Constant(1))
    return nodes.Unary("not" if operator == "!" else operator, operand)
