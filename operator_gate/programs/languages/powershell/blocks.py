"""Call a function, a script block or a script, with its parameters bound."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.languages.powershell import binding, members, parameters
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.session import (
    Leaving,
    Output,
    Session,
    put_out,
)
from operator_gate.programs.languages.powershell.syntax import PowerShellSyntaxError, nodes, parse
from operator_gate.programs.languages.powershell.syntax.nodes import Node, ScriptBlock
from operator_gate.programs.languages.powershell.values import (
    Value,
    collected,
    is_list,
    unknown,
)
from operator_gate.programs.windows.shell import TooLong
from operator_gate.values import FETCHED, UNKNOWN, is_known
from strata.errors import StrataError

_MAX_CALLS = 24  # one inside another


class _Running(NamedTuple):
    block: ScriptBlock
    given: Sequence[Given[Value]]
    is_last: bool  # it stands for all the deeper calls of the same block


class BlockRunner(Session):
    def __init__(self, follow: Follow, call: Invocation) -> None:
        super().__init__(follow, call)
        self._running: list[_Running] = []

    @abstractmethod
    def execute(self, node: Node, out: Output) -> None:
        """Run a statement, and add what it puts out."""

    @abstractmethod
    def evaluate(self, node: Node) -> Value: ...

    def parsed(self, code: str) -> ScriptBlock | None:
        self.count_step(len(code) // 100)
        try:
            return parse(code)
        except PowerShellSyntaxError as error:
            if self.file or self._running or not is_known(code):
                self.unreadable(f"runs PowerShell that cannot be read: {error}")
                return None
            problem = f"the PowerShell cannot be read: {error}. Fix the syntax and send it again."
            raise StrataError("syntax", problem) from None

    def run_code(self, code: str, out: Output) -> None:
        if FETCHED in code and self.socket:
            self.report(
                Act("reverse-shell", f"runs whatever arrives from {self.socket}", self.socket)
            )
        elif FETCHED in code or not code.strip(f"{UNKNOWN} \n"):
            self.has_hidden_variables = True
            self.report(Follow("Invoke-Expression", "powershell", code and unknown(code)))
        elif script := self.parsed(code):
            self.run_block(script, out, own_scope=False)

    def run_block(
        self,
        block: ScriptBlock,
        out: Output,
        given: Sequence[Given[Value]] = (),
        piped: list[Value] | None = None,
        *,
        own_scope: bool = True,
    ) -> None:
        earlier = [one for one in self._running if one.block.text == block.text]
        if any(one.is_last for one in earlier):
            put_out(out, [UNKNOWN])
            return
        if len(self._running) > _MAX_CALLS:
            raise TooLong
        if is_last := not self.may_call_again(len(earlier), len(self._running)):
            before = earlier[-1].given
            given = [one if one in before else one._replace(value=UNKNOWN) for one in given]
            self.forget_counters(block)
        self._running.append(_Running(block, given, is_last))
        self.scopes += [{}] * own_scope
        try:
            if own_scope or given or block.parameters:
                self._bind(block, given, piped)
            self._run_section(block.begin, out)
            for item in self.turns([None] if piped is None else piped) if block.process else ():
                self.set("_", item)
                if piped is not None:
                    self._bind_piped(block, item)
                self._run_section(block.process or nodes.Block(), out)
            self._run_section(block.end, out)
        finally:
            self._running.pop()
            del self.scopes[len(self.scopes) - own_scope :]

    def forget_counters(self, node: Node) -> None:
        """What the code counts with may have any value in the turns that are not followed."""
        for inner in nodes.descendants(node):
            if isinstance(inner, nodes.Assign) and inner.operator:
                target = inner.target
                if isinstance(target, nodes.Variable) and not is_list(self.get(target.name)):
                    self.set(target.name, UNKNOWN)

    def _run_section(self, section: nodes.Block, out: Output) -> None:
        try:
            self.execute(section, out)
        except Leaving as leaving:
            if leaving.keyword != "return":
                raise

    def _bind(
        self, block: ScriptBlock, given: Sequence[Given[Value]], piped: list[Value] | None
    ) -> None:
        bound = binding.bind(parameters.signature(block), given, lambda _: False)
        values = {name: collected(found) if found else True for name, found in bound.named.items()}
        unknown_names = (f"-{name}" for name in bound.unknown)
        self.scopes[-1] |= {"args": [*bound.extra, *unknown_names], "psboundparameters": values}
        if piped is not None:
            self.set("input", piped)
        if "whatif" in values and parameters.can_rehearse(block):
            self.set("whatifpreference", values["whatif"])
        for parameter in block.parameters:
            name = parameter.name
            self.set(name, values[name] if name in values else self._default(parameter))
        if piped and not block.process:
            self._bind_piped(block, collected(piped))

    def _default(self, parameter: nodes.Parameter) -> Value:
        if parameter.default:
            return self.evaluate(parameter.default)
        if parameters.is_switch(parameter):
            return False
        return UNKNOWN if parameters.is_mandatory(parameter) else None

    def _bind_piped(self, block: ScriptBlock, item: Value) -> None:
        for parameter in block.parameters:
            if parameters.takes_piped_item(parameter):
                self.set(parameter.name, item)
            elif parameters.takes_piped_property(parameter):
                found = (members.property_of(self, item, n) for n in parameters.names(parameter))
                known = (value for value in found if value not in (None, UNKNOWN))
                self.set(parameter.name, next(known, UNKNOWN))

    def run_script(
        self,
        path: str,
        out: Output,
        given: Sequence[Given[Value]] = (),
        piped: list[Value] | None = None,
        *,
        is_dotted: bool,
    ) -> None:
        def follow(code: str) -> None:
            with suppress(Leaving):
                if script := self.parsed(code):
                    self.run_block(script, out, given, piped, own_scope=not is_dotted)

        if not self.run_file(path, "powershell", follow):
            self.has_hidden_variables = True
