"""PowerShell's statements: blocks, conditions, loops, functions and classes."""

import re
from collections.abc import Callable

from operator_gate.programs.languages.powershell.syntax import nodes
from operator_gate.programs.languages.powershell.syntax.commands import CommandParser
from operator_gate.programs.languages.powershell.syntax.nodes import Block, Constant, Node
from operator_gate.programs.languages.powershell.syntax.scanner import DASH

MAX_DEPTH = 48  # statements, one inside another
_KEYWORD_END = r"(?![^\s;|&(){}\[$@'\"])"
_KEYWORD = re.compile(rf"(?::\w+\s+)?([A-Za-z]+){_KEYWORD_END}")  # after a loop's label
_ELSE = re.compile(rf"(?i)else(if)?{_KEYWORD_END}")
_IN = re.compile(r"(?i)in\b")
_WHILE = re.compile(r"(?i)(?:while|(until))\b")
_CATCH = re.compile(r"(?i)catch\b[^{]*")
_FINALLY = re.compile(r"(?i)finally\b")
_PARAM = re.compile(r"(?i)param\s*\(")
_USING = re.compile(r"(?i)using\s+(?:namespace|module|assembly)\s[^\n;]*")
_SECTION = re.compile(r"(?i)(begin|process|end|clean|dynamicparam)\s*(?=\{)")
_OPTION = re.compile(rf"{DASH}(\w+)")
_DEFAULT = re.compile(r"(?i)default\s*(?=\{)")
_FUNCTION_NAME = re.compile(r"(?:\w+:)?([^\s({]+)")
_HEADING = re.compile(r"[^{]*")
_MODIFIER = re.compile(r"(?i)(?:static|hidden)\b")
_METHOD = re.compile(r"(\w+)\s*\(")
_BASE_CALL = re.compile(r"(?i):\s*base\s*\(")
_OPEN, _EQUALS = re.compile(r"\("), re.compile("=")


class StatementParser(CommandParser):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._depth = 0

    def statement(self) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise RecursionError
        self.skip_lines()
        keyword = _KEYWORD.match(self.text, self.at)
        if keyword and (read := _STATEMENTS.get(keyword[1].lower())):
            self.at = keyword.end()
            found = read(self, keyword[1].lower())
        else:
            found = self.pipelines()
            self.take("&")  # a job in the background does the same as in the foreground
        self._depth -= 1
        return found

    def _statements(self) -> Block:
        found = []
        self.skip_separators()
        while not self.at_end() and self.peek() not in ")}":
            found.append(self.statement())
            self.skip_separators()
        return Block(tuple(found))

    def _block(self) -> Block:
        self.expect("{")
        body = self._statements()
        self.expect("}")
        return body

    def group(self) -> Node:
        opening = next(start for start in ("(", "$(", "@(") if self.take(start))
        body = self.statement() if opening == "(" else self._statements()
        self.expect(")")
        return nodes.Group(opening, body)

    def _condition(self) -> Node:
        self.expect("(")
        condition = self.statement()
        self.expect(")")
        return nodes.Group("(", condition)

    def script_block(self) -> nodes.ScriptBlock:
        self.expect("{")
        body = self.script_body()
        self.expect("}")
        return body

    def script_body(self) -> nodes.ScriptBlock:
        start = self.at
        while self.take_next(_USING):
            self.skip_separators()
        parameters = self._param_block()
        sections: dict[str, Block] = {}
        self.skip_separators()
        while section := self.take_match(_SECTION):
            sections[section[1].lower()] = self._block()
            self.skip_separators()
        last = [sections[name] for name in ("end", "clean") if name in sections]
        begin, end = sections.get("begin", Block()), Block((*last, *self._statements().statements))
        text = self.text[start : self.at]
        return nodes.ScriptBlock(parameters, begin, sections.get("process"), end, text)

    def _param_block(self) -> tuple[nodes.Parameter, ...]:
        start = self.at
        self._attributes()
        if self.take_match(_PARAM):
            return self._parameters()
        self.at = start
        return ()

    def _attributes(self) -> str:
        found = []
        self.skip_lines()
        while self.peek() == "[":
            found.append(self.type_name()[1].lower())
            self.skip_lines()
        return "".join(found)

    def _parameters(self) -> tuple[nodes.Parameter, ...]:
        found: list[nodes.Parameter] = []
        self.skip_lines()
        while not self.take(")"):
            if found:
                self.expect(",")
            attributes = self._attributes()
            name = (self.variable() or self.fail("a parameter")).name
            default = self.expression(commas=False) if self.take_next(_EQUALS) else None
            found.append(nodes.Parameter(name, attributes, default))
            self.skip_lines()
        return tuple(found)

    def _if(self, _: str) -> Node:
        branches = [(self._condition(), self._block())]
        while more := self.take_next(_ELSE):
            if not more[1]:
                return nodes.If(tuple(branches), self._block())
            branches.append((self._condition(), self._block()))
        return nodes.If(tuple(branches), Block())

    def _foreach(self, _: str) -> Node:
        self.take_next(_OPTION)
        self.expect("(")
        self._attributes()
        variable = self.variable() or self.fail("a variable")
        if not self.take_next(_IN):
            self.fail("`in`")
        items = self.statement()
        self.expect(")")
        return nodes.ForEach(variable.name, items, self._block())

    def _for(self, _: str) -> Node:
        self.expect("(")
        parts: list[Node | None] = []
        while len(parts) < 3:
            self.skip_lines()
            parts.append(None if self.peek() in ";)" else self.statement())
            self.skip_spaces()
            self.take(";")
        self.expect(")")
        start, condition, step = parts
        return nodes.Loop(
            start or Block(), condition or Constant(1), step or Block(), self._block()
        )

    def _while(self, _: str) -> Node:
        return nodes.Loop(Block(), self._condition(), Block(), self._block())

    def _do(self, _: str) -> Node:
        body = self._block()
        is_until = (self.take_next(_WHILE) or self.fail("`while` or `until`"))[1]
        condition = nodes.Unary("not", self._condition()) if is_until else self._condition()
        return nodes.Loop(Block(), condition, Block(), body, runs_once=True)

    def _switch(self, _: str) -> Node:
        initials = [option[1][0].lower() for option in iter(lambda: self.take_next(_OPTION), None)]
        self.skip_lines()
        subject: Node
        if "f" in initials:  # -File, whose lines are the subject
            lines = Constant("ReadAllLines")
            subject = nodes.Member(nodes.TypeName("io.file"), lines, (self.argument(),), "")
        else:
            subject = self._condition()
        operator = "match" if "r" in initials else "like" if "w" in initials else "eq"
        cases, default = [], Block()
        self.expect("{")
        self.skip_separators()
        while not self.take("}"):
            if self.take_match(_DEFAULT):
                default = self._block()
            else:
                cases.append((self.argument(), self._block()))
            self.skip_separators()
        return nodes.Switch("c" * ("c" in initials) + operator, subject, tuple(cases), default)

    def _try(self, _: str) -> Node:
        body, handlers = self._block(), []
        while self.take_next(_CATCH):
            handlers.append(self._block())
        cleanup = self._block() if self.take_next(_FINALLY) else Block()
        return nodes.Try(body, tuple(handlers), cleanup)

    def _trap(self, _: str) -> Node:
        self._attributes()
        return nodes.Try(Block(), (self._block(),), Block())

    def _function(self, keyword: str) -> Node:
        name = (self.take_next(_FUNCTION_NAME) or self.fail("a function's name"))[1]
        parameters = self._parameters() if self.take_next(_OPEN) else ()
        body = self.script_block()
        if keyword == "filter":
            body = body._replace(process=body.end, end=Block())
        return nodes.Function(name.lower(), body._replace(parameters=parameters or body.parameters))

    def _class(self, _: str) -> Node:
        self.take_match(_HEADING)
        self.expect("{")
        members: list[Node] = []
        self.skip_separators()
        while not self.take("}"):
            while self._attributes() or self.take_match(_MODIFIER):
                pass
            members.append(self._method() or self.statement())
            self.skip_separators()
        return Block(tuple(members))

    def _method(self) -> Node | None:
        if not (name := self.take_match(_METHOD)):
            return None
        parameters = self._parameters()
        if self.take_next(_BASE_CALL):
            self.arguments()
        body = self.script_block()._replace(parameters=parameters)
        return nodes.Function(f"::{name[1].lower()}", body)

    def _enum(self, _: str) -> Node:
        self.take_match(_HEADING)
        self.at = self.text.find("}", self.at) + 1 or self.fail("`}`")
        return Block()

    def _leave(self, keyword: str) -> Node:
        self.skip_spaces()
        if self.at_end() or self.peek() in "\n;)}":
            return nodes.Leave(keyword, Block())
        has_label = keyword in ("break", "continue")
        return nodes.Leave(keyword, self.argument() if has_label else self.statement())


_STATEMENTS: dict[str, Callable[[StatementParser, str], Node]] = {
    "if": StatementParser._if,
    "foreach": StatementParser._foreach,
    "for": StatementParser._for,
    "while": StatementParser._while,
    "do": StatementParser._do,
    "switch": StatementParser._switch,
    "try": StatementParser._try,
    "trap": StatementParser._trap,
    "class": StatementParser._class,
    "enum": StatementParser._enum,
    **dict.fromkeys(("function", "filter", "workflow"), StatementParser._function),
    **dict.fromkeys(("break", "continue", "return", "throw", "exit"), StatementParser._leave),
}
