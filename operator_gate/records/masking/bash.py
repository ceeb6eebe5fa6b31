"""Trace a shell script for secrets, in every branch, whether or not it is taken today."""

from collections.abc import Iterable

from operator_gate.programs.credentials import names_a_program
from operator_gate.records.masking.tracing import LONGEST_SECRET, Trace
from operator_gate.shell import ShellSyntaxError, nodes, parse
from operator_gate.values import UNKNOWN

_DEEPEST_QUOTING = 2


def trace_bash(text: str, trace: Trace, depth: int = 0) -> None:
    """`depth` counts the quotes around the text, as in `ssh web "mysql -p…"`."""
    try:
        script = parse(text)
    except ShellSyntaxError as error:
        script = error.before
        if not depth:
            trace.run_unparsed(text)
    _Walk(trace, depth).output(script)


def _children(node: object) -> list[object]:
    fields = vars(node).values() if _is_node(node) else node
    if not isinstance(fields, Iterable):
        return []
    return [field for field in fields if isinstance(field, list | tuple) or _is_node(field)]


def _is_node(value: object) -> bool:
    return type(value).__module__ == nodes.__name__


class _Walk:
    def __init__(self, trace: Trace, depth: int) -> None:
        self._trace = trace
        self._depth = depth

    def output(self, node: object, given: str = "") -> str:
        """Walk any part of the tree, and return what its last command prints."""
        if isinstance(node, nodes.Simple):
            return self._command(node, given)
        if isinstance(node, nodes.Pipeline):
            for command in node.commands:
                given = self.output(command, given)
            return given
        printed = UNKNOWN
        for inner in _children(node):
            printed = self.output(inner, given)
        return printed

    def _command(self, node: nodes.Simple, given: str) -> str:
        trace, written = self._trace, []
        for assignment in (*node.assignments, *node.declared):
            self.output(assignment.elements)
            trace.assign(assignment.name, self._value(assignment.value))
        argv = [self._value(word) for word in node.words]
        quoted = argv[1:]
        for redirect in node.redirects:
            target = self._value(redirect.target)
            if "<<" in redirect.operator:
                given = target
                quoted.append(target)
                trace.search(target)
            elif redirect.operator == "<":
                given = trace.files.get(target, UNKNOWN)
            elif redirect.descriptor != "2":
                written.append(target)
        printed = trace.run(argv, given) if argv else UNKNOWN
        for path in written:
            trace.write(path, printed)
        for text in quoted if self._depth < _DEEPEST_QUOTING else ():
            if " " in text and names_a_program(text):
                trace_bash(text, trace, self._depth + 1)
        return printed

    def _value(self, word: nodes.Word) -> str:
        return "".join(map(self._part, word))[:LONGEST_SECRET]

    def _part(self, part: nodes.Part) -> str:
        if isinstance(part, nodes.Text):
            return part.text
        if isinstance(part, nodes.Parameter):
            if part.operand and part.operator in (":-", "-", ":=", "="):
                return self._value(part.operand)
            self.output([part.operand, part.replacement])
            return self._trace.variables.get(part.name, UNKNOWN)
        printed = self.output(part)
        if isinstance(part, nodes.Substitution) and part.kind == "<":
            self._trace.write(pipe := f"/dev/fd/{len(self._trace.files)}", printed)
            return pipe
        return printed
