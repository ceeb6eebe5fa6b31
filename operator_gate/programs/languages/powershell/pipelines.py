"""Follow PowerShell's pipelines, and call the function, cmdlet, script or program of each stage."""

import re
from collections.abc import Sequence
from functools import partial

from operator_gate.programs.languages.powershell import binding
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.blocks import BlockRunner
from operator_gate.programs.languages.powershell.cmdlets import running
from operator_gate.programs.languages.powershell.cmdlets.call import with_home
from operator_gate.programs.languages.powershell.session import (
    Output,
    nothing,
    put_out,
)
from operator_gate.programs.languages.powershell.syntax import nodes
from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock
from operator_gate.programs.languages.powershell.values import (
    OneOf,
    Unset,
    Value,
    as_lines,
    as_list,
    each,
    joined,
    lines,
    text,
)
from operator_gate.programs.windows.wildcards import is_wild, matches
from operator_gate.values import UNKNOWN

_OF_OUTPUT = (">", "1", "*")  # how the redirections start that take the output
_IN_CMD_TOO = ("rd", "rmdir", "del", "erase", "copy", "move", "dir")
_CMD_SWITCH = r"(?i)(?:/[sqfay])+"
_WEB_PARAMETERS = {"uri", "outfile", "usebasicparsing", "method", "useb", "body", "infile"}


def given_as_words(words: Sequence[str]) -> list[Given[Value]]:
    """Read the arguments that follow `pwsh -File script.ps1`."""
    given: list[Given[Value]] = []
    for word in words:
        found = re.fullmatch(r"-([^\W\d]\w*)(?::(.*))?", word)
        value = word if not found else {"$true": True, "$false": False}.get(found[2], found[2])
        given.append(Given(found[1] if found else "", value, value is not None))
    return given


class PipelineRunner(BlockRunner):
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
            takes_output = [file for op, file in files if op.startswith(_OF_OUTPUT)]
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
                self._redirect(operator, file, piped)
            piped = [] if takes_output else piped
        put_out(out, piped or [])

    def _redirect(self, operator: str, file: Value, printed: list[Value]) -> None:
        content = as_lines(printed) if operator.startswith(_OF_OUTPUT) else None
        for path in (with_home(self, text(one)) for one in each(file)):
            is_emptied = self.streamed and self.path(path) in self.streamed
            self.write(path, "" if is_emptied else content, append=">>" in operator)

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
