"""Redirects: where a command's input comes from, and the files that its output changes."""

from operator_gate.effects.files import Read, Write
from operator_gate.effects.outside import Request
from operator_gate.reading.expansion import Expander
from operator_gate.reading.state import State, outcome
from operator_gate.shell.nodes import Redirect
from operator_gate.values import FETCHED, UNKNOWN, is_known, joined

_STANDARD = {"/dev/stdin": "0", "/dev/stdout": "1", "/dev/stderr": "2"}
_SINKS = ("/dev/null", "/dev/tty")


class Redirection:
    def __init__(self, redirects: list[Redirect], expander: Expander, written: set[object]) -> None:
        self._expander, self._written = expander, written
        self._outer = expander.state
        self._inputs: dict[str, str] = {}
        self._files: list[tuple[str, bool, bool]] = []  # path, appends, takes standard output
        self._sockets: list[str] = []  # that take standard output
        self._diverted = False
        for redirect in redirects:
            self._add(redirect)
        context = expander.context
        heard = bool(self._sockets) or any(takes_output for _, _, takes_output in self._files)
        self.context = context._replace(heard=heard) if self._diverted else context

    def open(self, state: State) -> State:
        if self._inputs:
            state = state._replace(inputs={**state.inputs, **self._inputs})
        return state._replace(output="") if self._diverted else state

    def close(self, ends: list[State], *, lasting: bool = False) -> list[State]:
        """Report the writes, now that their text is known, and undo the redirects."""
        for path, appends, takes_output in self._files:
            text = outcome(ends)[1] if takes_output and not lasting else UNKNOWN
            write = Write(
                path, "append" if appends else "replace", None if text == UNKNOWN else text
            )
            if write not in self._written:
                self._written.add(write)
                self.context.report(write)
        for url in self._sockets:
            if (text := outcome(ends)[1]).strip():  # a port check sends nothing
                self.context.report(Request(url, "PUT", text, ("-",)))
        if self._files:  # opening one may fail
            ends = [end._replace(ok=end.ok and None) for end in ends]
        if self._inputs and not lasting:
            ends = [end._replace(inputs=self._outer.inputs) for end in ends]
        return [end._replace(output=self._outer.output) for end in ends] if self._diverted else ends

    def _add(self, redirect: Redirect) -> None:
        sign, expander = redirect.operator, self._expander
        descriptor = redirect.descriptor or ("0" if sign[0] == "<" else "1")
        if descriptor[0] == "{":  # `{name}<file` stores a new descriptor's number in the variable
            expander.state = expander.state.assign(descriptor[1:-1], "10")
            descriptor = "10"
        if sign.startswith("<<"):
            expander.context.command.has_heredoc = True
            text = expander.text(redirect.target, tilde=sign == "<<<")
            self._inputs[descriptor] = joined((text, "\n" * (sign == "<<<")))
            return
        for target in expander.fields([redirect.target]):
            copied = _STANDARD.get(target, target.removeprefix("/dev/fd/"))
            is_number = copied.rstrip("-").isdigit() or copied == "-" or not is_known(copied[:1])
            if is_number and (sign[-1] == "&" or copied != target):
                self._duplicate(descriptor, copied.rstrip("-"))
            elif target.startswith(("/dev/tcp/", "/dev/udp/")):
                self._connect(descriptor, sign, target)
            elif target:
                self._open_file(descriptor, sign, expander.path(target))

    def _duplicate(self, descriptor: str, original: str) -> None:
        self._diverted |= descriptor == "1" != original
        text = self._inputs.get(original, self._outer.inputs.get(original))
        if text is not None:
            self._inputs[descriptor] = text

    def _connect(self, descriptor: str, sign: str, target: str) -> None:
        context = self._expander.context
        protocol, _, address = target.removeprefix("/dev/").partition("/")
        context.reading.socket = address.replace("/", ":")
        url = f"{protocol}://{context.reading.socket}"
        context.report(Request(url))
        self._sockets += [url] * (descriptor == "1")
        self._diverted |= descriptor == "1"
        self._inputs.update(dict.fromkeys((descriptor, *"2" * ("&" in sign)), FETCHED))

    def _open_file(self, descriptor: str, sign: str, path: str) -> None:
        context = self._expander.context
        self._diverted |= descriptor == "1"
        if path in _SINKS:
            self._inputs.update({descriptor: ""} if sign == "<" and path == "/dev/null" else {})
        elif sign[0] == "<" and (sign, descriptor) != ("<>", "1"):  # `1<>` writes over the start
            context.report(Read(path))
            text = context.world.read_text(path)
            self._inputs[descriptor] = UNKNOWN if text is None else text
            if sign == "<>":
                context.report(Write(path, "edit"))
        else:
            self._files.append((path, ">>" in sign, descriptor == "1"))
