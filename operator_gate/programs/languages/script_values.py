"""Evaluate the strings, paths and lists in a dialect's tokens, as far as they can be known."""

import os
import re

from operator_gate.programs.languages.dialect import WORDS, Dialect, is_string, split
from operator_gate.programs.languages.recorder import MAX_TEXT, Recorder
from operator_gate.values import UNKNOWN, joined, like
from strata import system

_MAX_RECEIVER = 7  # tokens up to the method's name, as in `require("path").join`
_ESCAPES = {"n": "\n", "t": "\t"}


class ScriptValues:
    def __init__(self, dialect: Dialect, recorder: Recorder) -> None:
        self.dialect, self.recorder = dialect, recorder
        self.names: dict[str, str] = {}
        self.lists: dict[str, list[str]] = {}

    def string(self, token: str) -> str:
        text = token[1:-1]
        if token[0] in self.dialect.interpolating:
            text = re.sub(
                self.dialect.interpolation, lambda m: self.name(m[m.lastindex or 0]), text
            )
        return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), text)

    def name(self, text: str) -> str:
        if re.fullmatch(self.dialect.home, text):
            return self.recorder.env["HOME"]
        if re.search(r"^[\w.()'\"]*(mkdtemp|mktmpdir|tempdir|tmpdir|temp_dir)", text):
            return self.recorder.world.temp_path()
        if text in ("process.cwd()", "Dir.pwd"):
            return self.recorder.cwd
        return self.names.get(text, UNKNOWN)

    def value(self, tokens: list[str]) -> str:
        if (known := self.name("".join(tokens))) != UNKNOWN:
            return known
        if len(tokens) == 1 and is_string(tokens[0]):
            return self.string(tokens[0])
        if tokens[-2:] in ([".", "chomp"], [".", "strip"], [".", "to_s"]):
            return self.value(tokens[:-2])
        if tokens[:2] == ["sprintf", "("]:
            form, *given = map(self.value, split(tokens[2:], ","))
            return re.sub(r"%[sd]", lambda _: given.pop(0) if given else UNKNOWN, form)[:MAX_TEXT]
        match tokens:
            case ["Pathname" | "path", "(", *inner, ")"] | [
                "Pathname",
                ".",
                "new",
                "(",
                *inner,
                ")",
            ]:
                return self.value(inner)
        if len(parts := split(tokens, self.dialect.concatenation)) > 1:
            whole = joined([self.value(part) for part in parts])
            return like(whole, whole[:MAX_TEXT])
        for at, token in enumerate(tokens[:_MAX_RECEIVER]):
            if token in ("join", "resolve", "expand_path") and tokens[at + 1 : at + 2] == ["("]:
                pieces = list(map(self.value, split(tokens[at + 2 :], ",")))
                path = like(pieces[-1], system.paths.join(*pieces)[:MAX_TEXT])
                return self.recorder.expand_home(path) if token == "expand_path" else path
        return UNKNOWN

    def operands(self, args: list[list[str]]) -> list[str]:
        """Evaluate arguments, spreading lists and globs and leaving out options."""
        return [value for arg in args if arg for value in self._spread(arg)]

    def _spread(self, arg: list[str]) -> list[str]:
        match arg:
            case ["[", *items] | ["{", "args", ":", "[", *items]:
                return [self.value(item) for item in split(items, ",") if item]
            case [name] if name in self.lists:
                return self.lists[name]
            case [listed] if re.fullmatch(WORDS, listed):
                return self.glob(listed[1:-1]) if listed[0] == "<" else listed[3:-1].split()
            case ["Dir", "[", *rest]:
                return self.glob(self.value(rest[:-1]))
            case [*_, "readdirSync", "(", folder, _]:
                paths = self.recorder.glob(self.value([folder]) + "/*")
                return [like(path, os.path.basename(path)) for path in paths]
        if "glob" in arg[:3]:
            start = arg.index("glob") + (2 if "(" in arg else 1)
            return self.glob(self.value(split(arg[start:], ",")[0]))
        is_option = arg[0] == "{" or ":" in arg[:2]
        return [] if is_option else [self.value(arg)]

    def glob(self, pattern: str) -> list[str]:
        return self.recorder.glob(self.recorder.expand_home(pattern), hidden=False)

    def option(self, options: list[str], *names: str) -> str | None:
        for at, token in enumerate(options):
            if token in names and options[at + 1 : at + 2] == [":"]:
                return self.value(split(options[at + 2 :], ",")[0])
        return None
