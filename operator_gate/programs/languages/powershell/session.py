"""What a PowerShell session remembers, and how it follows a choice that cannot be decided."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.languages.powershell.binding import Given
from operator_gate.programs.languages.powershell.syntax.nodes import ScriptBlock
from operator_gate.programs.languages.powershell.values import (
    UNSET,
    Instance,
    Item,
    OneOf,
    Value,
    collected,
    each,
    is_certain,
    is_typical,
    one_of,
    text,
    unknown,
)
from operator_gate.programs.windows.shell import LOOP_STEPS, WindowsShell
from operator_gate.values import MAYBE_EMPTY, UNKNOWN, Matched
from operator_gate.world.paths import child, fixed_part, name_of, parent_of, within

Output = list[Value] | None  # None where nothing uses it
Scopes = list[dict[str, Value]]

# Assigning to one of these is an error, after which the script goes on with the old value.
_READ_ONLY = ("home", "host", "pid", "pshome", "true", "false", "null", "error", "pwd")
_AUTOMATIC = (
    *("host", "error", "matches", "lastexitcode", "?", "executioncontext"),
    *("iswindows", "islinux", "ismacos", "shellid", "stacktrace", "this", "_", "input", "args"),
)
_PROCESS_ID = 4194305  # no real one, so that a name made with `$PID` is new and stays known
_LEAVING = ("continue", "break", "return", "throw", "exit")  # each goes further than the last


class Leaving(Exception):
    def __init__(self, keyword: str) -> None:
        self.keyword = keyword


class Session(WindowsShell, ABC):
    def __init__(self, follow: Follow, call: Invocation) -> None:
        super().__init__(follow, call)
        home = self.world.home
        profile = f"{home}/Documents/PowerShell/Microsoft.PowerShell_profile.ps1"
        self.scopes: Scopes = [
            {"true": True, "false": False, "null": None, "home": home, "profile": profile}
        ]
        self.process_folder = self.cwd  # .NET's working folder, which `cd` does not change
        self.functions: dict[str, ScriptBlock] = {}
        self.aliases: dict[str, str] = {}
        self.doubts = 0  # choices around this point that could not be decided
        self.has_hidden_variables = False  # code ran that may have set any
        self.socket = ""  # the host that the script has connected to
        # The files that feed this pipeline. `>` and `Out-File` empty one before it is read.
        self.streamed: list[str] = []

    @abstractmethod
    def run_block(
        self,
        block: ScriptBlock,
        out: Output,
        given: Sequence[Given[Value]] = (),
        piped: list[Value] | None = None,
        *,
        own_scope: bool = True,
    ) -> None:
        """Call a function or a script block."""

    @abstractmethod
    def run_code(self, code: str, out: Output) -> None:
        """Run text in this scope, as `Invoke-Expression` does."""

    @abstractmethod
    def run_script(self, path: str, out: Output, *, is_dotted: bool) -> None:
        """Run a file, in this scope if it `is_dotted`."""

    @abstractmethod
    def parsed(self, code: str) -> ScriptBlock | None:
        """Parse code, or report that it cannot be read."""

    def get(self, name: str) -> Value:
        scope, _, bare = name.rpartition(":")
        if scope == "env":
            found = self.environment(bare)
            found = self.world.home if found is None and bare == "home" else found
            # The agent's shell may well have a variable that the gate does not see.
            return (UNKNOWN if self.file else MAYBE_EMPTY) if found is None else found
        bare = "_" if bare == "psitem" else bare
        if computed := _COMPUTED.get(bare):
            return computed(self)
        for variables in reversed(self.scopes):
            if bare in variables:
                return variables[bare]
        is_set = bare in _AUTOMATIC or bare.startswith("ps") or self.has_hidden_variables
        return UNKNOWN if is_set else UNSET

    def set(self, name: str, value: Value) -> None:
        scope, _, bare = name.rpartition(":")
        if scope == "env":
            self.exported[bare.upper()] = text(value)
        elif scope == "function" and isinstance(value, ScriptBlock):
            self.functions[bare] = value
        elif bare not in _READ_ONLY:
            self.scopes[0 if scope in ("script", "global") else -1][bare] = value

    def with_item(self, block: ScriptBlock, item: Value, out: Output) -> None:
        """Run a block with `$_` set. Its variables are those of the code around it."""
        earlier = self.get("_")
        self.set("_", item)
        try:
            self.run_block(block, out, own_scope=False)
        finally:
            self.set("_", earlier)

    def answer(self, block: ScriptBlock, item: Value) -> list[Value]:
        out: list[Value] = []
        self.with_item(block, item, out)
        return out

    def run_blocks_in(self, values: Iterable[Value]) -> None:
        """Follow the blocks that are handed to code that is not known, which may call them."""
        for value in each(list(values)):
            for block in each(list(value.values())) if isinstance(value, dict) else [value]:
                if isinstance(block, ScriptBlock):
                    self.either([partial(self.with_item, block, UNKNOWN), nothing], None)

    def stops_on_error(self, action: Value) -> bool:
        """A cmdlet that fails ends the script only if it was asked to."""
        return text(action or self.get("erroractionpreference")).lower() == "stop"

    def either(self, ways: Sequence[Callable[[Output], object]], out: Output) -> None:
        """Follow each way from the same start, and go on with all that they may leave behind."""
        if len(ways) == 1:
            ways[0](out)
            return
        start, cwd, exported = self.scopes, self.cwd, self.exported
        ends: list[tuple[Scopes, str, dict[str, str]]] = []
        outputs: list[list[Value]] = []
        left: list[str] = []
        for way in ways:
            self.scopes, self.cwd, self.exported = [dict(s) for s in start], cwd, dict(exported)
            self.count_step(sum(map(len, start)) // 50)
            mark = self.world.mark()
            printed: list[Value] = []
            self.doubts += 1
            try:
                way(None if out is None else printed)
                keyword = ""
            except Leaving as leaving:
                left.append(keyword := leaving.keyword)
            finally:
                self.doubts -= 1
            self.world.doubt(mark)
            outputs += [printed] if printed or not keyword else []
            if keyword in ("", "continue", "break"):
                ends.append((self.scopes, self.cwd, self.exported))
        if ends:
            self._join(ends)
        put_out(out, _any_output(outputs))
        if len(left) == len(ways):
            raise Leaving(min(left, key=_LEAVING.index))

    def _join(self, ends: list[tuple[Scopes, str, dict[str, str]]]) -> None:
        stacks, folders, environments = zip(*ends, strict=True)
        self.scopes = [_joined(level) for level in zip(*stacks, strict=True)]
        self.cwd = folders[0] if len(set(folders)) == 1 else UNKNOWN
        self.exported = {name: text(value) for name, value in _joined(environments).items()}

    def turns(self, items: list[Value]) -> Iterator[Value]:
        """Yield a loop's items. When that has gone on too long, one item stands for the rest."""
        for position, item in enumerate(items):
            if self.steps > LOOP_STEPS and items[position + 1 :]:
                yield _standing_for(list(each(items[position:])))
                return
            if is_typical(item) or is_certain(item):
                yield item
                continue
            mark, self.doubts = self.world.mark(), self.doubts + 1
            try:
                yield from (c for c in item if c is not None) if isinstance(item, OneOf) else [item]
            finally:
                self.doubts -= 1
                self.world.doubt(mark)  # the turn may not have been taken


def _invocation(session: Session) -> Value:
    command = dict.fromkeys(("path", "definition", "source"), session.file or UNKNOWN)
    return Instance("invocation", {"mycommand": Instance("script", command)})


_COMPUTED: dict[str, Callable[[Session], Value]] = {
    "pwd": lambda session: Item(session.cwd),
    "pid": lambda session: _PROCESS_ID,
    "psscriptroot": lambda session: session.file and parent_of(session.file),
    "pscommandpath": lambda session: session.file,
    "myinvocation": _invocation,
}


def put_out(out: Output, values: list[Value]) -> None:
    if out is not None:
        out += values


def nothing(out: Output) -> None:
    """The way on which a block does not run."""


def _any_output(outputs: list[list[Value]]) -> list[Value]:
    """Where each way puts out one value at most, the result is one value too."""
    if any(printed[1:] for printed in outputs):
        return [value for printed in outputs for value in printed]
    return [one_of(map(collected, outputs))] if any(outputs) else []


def _joined(tables: Sequence[dict[str, Value]]) -> dict[str, Value]:
    names = {name: None for table in tables for name in table}
    return {name: one_of(table.get(name) for table in tables) for name in names}


def _standing_for(items: list[Value]) -> Value:
    if not items or not all(isinstance(item, Item) for item in items):
        return unknown(items)
    folder = fixed_part(parent_of(items[0].path), "*")
    while len(folder) > 1 and not all(within(item.path, folder) for item in items):
        folder = parent_of(folder)
    names = {name_of(item.path) for item in items}
    endings = {"*" + os.path.splitext(name)[1] for name in names}
    pattern = next((found.pop() for found in (names, endings) if len(found) == 1), "*")
    return Item(Matched(child(folder, f"**/{pattern}")))
