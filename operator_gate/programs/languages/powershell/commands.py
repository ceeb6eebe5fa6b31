"""Follow PowerShell's pipelines, and call the function, cmdlet, script or program of each stage."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from operator_gate.effects import Run
from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.languages.powershell import binding, members, parameters
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.cmdlets import running
from operator_gate.programs.languages.powershell.cmdlets.call import with_home
from operator_gate.programs.languages.powershell.session import (
    Leaving,
    Output,
    Session,
    nothing,
    put_out,
)
from operator_gate.programs.languages.powershell.syntax import PowerShellSyntaxError, nodes, parse
from operator_gate.programs.languages.powershell.syntax.nodes import Node, ScriptBlock
from operator_gate.programs.languages.powershell.values import (
    OneOf,
    Unset,
    Value,
    as_lines,
    as_list,
    collected,
    each,
    is_list,
    joined,
    lines,
    text,
    unknown,
)
from operator_gate.programs.windows.shell import TooLong
from operator_gate.programs.windows.wildcards import is_wild, matches
from operator_gate.values import FETCHED, UNKNOWN, is_known
from strata.errors import StrataError

_MAX_CALLS = 24  # one inside another
_IN_CMD_TOO = ("rd", "rmdir", "del", "erase", "copy", "move", "dir")
_CMD_SWITCH = r"(?i)(?:/[sqfay])+"
_WEB_PARAMETERS = {"uri", "outfile", "usebasicparsing", "method", "useb", "body", "infile"}


class _Running(NamedTuple):
    block: ScriptBlock
    given: Sequence[Given[Value]]
    is_last: bool  # it stands for all the deeper calls of the same block


def given_as_words(words: Sequence[str]) -> list[Given[Value]]:
    """Read the arguments that follow `pwsh -File script.ps1`."""
    given: list[Given[Value]] = []
    for word in words:
        found = re.fullmatch(r"-([^\W\d]\w*)(?::(.*))?", word)
        value = word if not found else {"$true": True, "$false": False}.get(found[2], found[2])
        given.append(Given(found[1] if found else "", value, value is not None))
    return given


class Runner(Session):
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
        earlier = [running for running in self._running if running.block.text == block.text]
        if any(running.is_last for running in earlier):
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

    def run_chain(self, node: nodes.Chain, out: Output) -> None:
        """`a && b` is taken to work, and the `b` of `a || b` may or may not run."""
        mark = self.world.mark()
        self.execute(node.first, out)
        for operator, pipeline in node.rest:
            if operator == "&&":
                self.execute(pipeline, out)
            else:
                self.world.doubt(mark)
                self.either([partial(self.execute, pipeline), nothing], out)

    def run_pipeline(self, node: nodes.Pipeline, out: Output) -> None:
        outer, self.streamed = self.streamed, []
        try:
            self._run_stages(node, out)
        finally:
            self.streamed = outer

    def _run_stages(self, node: nodes.Pipeline, out: Output) -> None:
        piped: list[Value] | None = None
        for position, stage in enumerate(node.stages):
            source, redirects = stage.source, stage.redirects
            files = [(to.operator, self.evaluate(to.target)) for to in redirects if to.target]
            takes_output = [file for op, file in files if op[0] in ">1*"]
            later = node.stages[position + 1 :]
            is_heard = any(takes_output) or out is not None or not all(map(self._only_shows, later))
            printed: list[Value] = []
            if isinstance(source, nodes.Command):
                self._command(source, piped, printed if is_heard else None, node.text)
            else:
                self.execute(source, printed)
            piped = printed if is_heard else [UNKNOWN]
            self.source = node.text
            for operator, file in files:
                content = as_lines(piped) if operator[0] in ">1*" else None
                for path in (with_home(self, text(one)) for one in each(file)):
                    is_emptied = self.streamed and self.path(path) in self.streamed
                    self.write(path, "" if is_emptied else content, append=">>" in operator)
            piped = [] if takes_output else piped
        put_out(out, piped or [])

    def _only_shows(self, stage: nodes.Stage) -> bool:
        """Say whether a stage does nothing that depends on what is piped into it."""
        command = stage.source
        if stage.redirects or not isinstance(command, nodes.Command):
            return False
        name = command.name.value if isinstance(command.name, nodes.Constant) else ""
        signature = binding.signature_of(name := str(name).lower())
        if not signature or name in self.functions or name in self.aliases:
            return False
        is_block = [isinstance(argument.value, ScriptBlock) for argument in command.arguments]
        if signature.name == "foreach-object" and not all(is_block):  # it may call a method
            return False
        return running.only_shows(signature.name) and not any(
            isinstance(inner, nodes.Command | nodes.Assign)
            or (isinstance(inner, nodes.Member) and inner.arguments is not None)
            or (isinstance(inner, nodes.Variable) and inner.name != "_")
            or (isinstance(inner, nodes.Argument) and inner.parameter.lower()[:1] == "o")
            for argument in command.arguments
            for inner in nodes.descendants(argument)
        )

    def _command(
        self, node: nodes.Command, piped: list[Value] | None, out: Output, source: str
    ) -> None:
        target = self.evaluate(node.name)
        given = [one for argument in node.arguments for one in self._given(argument)]
        for choice in each(target) if isinstance(target, OneOf) else [target]:
            self.source = source
            name = text(choice.get("name") if isinstance(choice, dict) else choice)  # Get-Command's
            name = self.aliases.get(name.lower(), name)
            block = choice if isinstance(choice, ScriptBlock) else self.functions.get(name.lower())
            if block:
                self.run_block(block, out, given, piped, own_scope=node.operator != ".")
            else:
                put_out(out, self._run_by_name(name, given, piped, out, node.operator == "."))

    def _given(self, argument: nodes.Argument) -> list[Given[Value]]:
        node = argument.value
        value = None if node is None else self.evaluate(node)
        if not (isinstance(node, nodes.Variable) and node.is_splatted):
            return [Given(argument.parameter, value, node is not None)]
        if isinstance(value, dict):
            return [Given(name, one, True) for name, one in value.items()]
        words = [] if isinstance(value, Unset) else as_list(value)
        return [
            one
            for word in words
            for one in (
                given_as_words([word]) if isinstance(word, str) else [Given("", word, True)]
            )
        ]

    def _run_by_name(
        self,
        name: str,
        given: list[Given[Value]],
        piped: list[Value] | None,
        out: Output,
        is_dotted: bool,
    ) -> list[Value]:
        bare = re.sub(r"^microsoft\.powershell\.\w+\\", "", name.lower())
        bare, given = _as_cmdlet(bare, given)
        words = _as_words(given)
        if bare in _IN_CMD_TOO and any(re.fullmatch(_CMD_SWITCH, word) for word in words):
            name, words = "cmd", ["/c", name, *words]  # what was meant, and what cmd would do
        elif cmdlet := running.bound(self, bare, given, piped, is_heard=out is not None):
            return running.run(cmdlet, words)
        elif binding.signature_of(bare):  # `rm -rf`, which is for the program of that name
            words = [found for word in words for found in self._expanded(word)]
        elif re.search(r"(?i)[\\/]|\.ps1$", name) and (
            script := self.script(name, (".ps1", ".psm1"))
        ):
            self.run_script(script, out, given, piped, is_dotted=is_dotted)
            return []
        self.has_hidden_variables |= is_dotted
        stdin = None if piped is None else as_lines(piped)
        if not name:
            self.unreadable("runs a command whose name is not known")
            return [UNKNOWN]
        return lines(self.run([name, *words], stdin, heard=out is not None)[1])

    def _expanded(self, word: str) -> list[str]:
        word = with_home(self, word)
        return matches(self.path(word), self.world) if is_wild(word) else [word]

    def run_script(
        self,
        path: str,
        out: Output,
        given: Sequence[Given[Value]] = (),
        piped: list[Value] | None = None,
        *,
        is_dotted: bool,
    ) -> None:
        self.report(Run(("powershell",), path, cwd=self.cwd))
        code, shown = self.world.read_text(path), self.world.show(path)
        if code is None:
            self.has_hidden_variables = True
            self.report(Act("run-unreadable", f"runs {shown}, which cannot be read as text", path))
            return
        outer, steps, depth, self.file = self.file, self.steps, len(self.scopes), path
        try:
            if script := self.parsed(code):
                self.run_block(script, out, given, piped, own_scope=not is_dotted)
        except Leaving:
            pass
        except TooLong:  # unlike a command, a file cannot be split by the agent
            if outer:
                raise
            self.steps, self.scopes = steps + (self.steps - steps) // 10, self.scopes[:depth]
            self.unreadable(f"runs {shown}, which is too long to follow")
        finally:
            self.file = outer


def _as_cmdlet(name: str, given: list[Given[Value]]) -> tuple[str, list[Given[Value]]]:
    """Recognise a program's name that, with these arguments, does what a cmdlet does."""
    written = [one.parameter.lower() for one in given]
    if name in ("curl", "wget") and _WEB_PARAMETERS.intersection(written):
        return "invoke-webrequest", given  # as in Windows PowerShell
    blocks = [one for one in given if isinstance(one.value, ScriptBlock)]
    if name.removesuffix(".exe") in ("pwsh", "powershell") and blocks and "args" in written:
        return "invoke-command", [blocks[0], *given[written.index("args") :]]
    return name, given


def _as_words(given: Sequence[Given[Value]]) -> list[str]:
    """Spell arguments as a program gets them."""
    words = []
    for parameter, value, has_value in given:
        if parameter:
            words.append(joined([f"-{parameter}", f":{text(value)}" * has_value]))
        elif isinstance(value, ScriptBlock):
            words.append(value.text)
        else:
            words += (str(one) if isinstance(one, Unset) else text(one) for one in each(value))
    return words
