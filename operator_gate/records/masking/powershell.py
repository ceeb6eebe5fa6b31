"""Trace a PowerShell script for secrets, in every branch, whether or not it is taken today."""

from collections.abc import Iterator
from functools import reduce

from operator_gate.programs.languages.powershell.syntax import PowerShellSyntaxError, nodes, parse
from operator_gate.records.masking.tracing import LONGEST_SECRET, Trace, under_name
from operator_gate.values import UNKNOWN


def trace_powershell(text: str, trace: Trace) -> None:
    try:
        _Walk(trace).value(parse(text))
    except (PowerShellSyntaxError, RecursionError):
        trace.run_unparsed(text)


class _Walk:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def value(self, node: nodes.Node, given: str = "") -> str:
        """Walk any part of the tree. What is not listed here has the value of its last part."""
        match node:
            case nodes.Constant(value):
                return str(value)
            case nodes.Variable(name):
                return self._trace.variables.get(name.removeprefix("env:"), UNKNOWN)
            case nodes.Text() | nodes.Operation():
                return "".join(self._parts(node))[:LONGEST_SECRET]
            case nodes.Assign(nodes.Variable(name), _, value):
                self._trace.assign(name.removeprefix("env:"), self.value(value))
            case nodes.Table(pairs):
                for key, value in pairs:
                    self._trace.add(under_name(self.value(key), self.value(value)))
            case nodes.Member(arguments=tuple()):
                return self._method(node)
            case nodes.Command():
                return self._command(node, given)
            case nodes.Pipeline(stages):
                return reduce(lambda piped, stage: self.value(stage.source, piped), stages, given)
            case _:
                return [UNKNOWN, *self._parts(node)][-1]
        return UNKNOWN

    def _parts(self, node: nodes.Node | tuple[object, ...]) -> Iterator[str]:
        for inner in node.values() if isinstance(node, nodes.Node) else node:
            if isinstance(inner, tuple):
                yield from self._parts(inner)
            elif isinstance(inner, nodes.Node):
                yield self.value(inner)

    def _method(self, node: nodes.Member) -> str:
        """Search the call as it would be written with its arguments' values."""
        target, texts = node.target, list(self._parts(node.arguments or ()))
        owner = target.name if isinstance(target, nodes.TypeName) else self.value(target)
        self._trace.search(f"{owner}_{self.value(node.name)}('" + "', '".join(texts) + "')")
        return texts[-1] if texts else owner

    def _command(self, node: nodes.Command, given: str) -> str:
        argv = [self.value(node.name).lower()]
        for argument in node.arguments:
            argv += [f"-{argument.parameter}"] if argument.parameter else []
            argv += [self.value(argument.value)] if argument.value else []
        return self._trace.run(argv, given)
