"""PowerShell: pipelines of cmdlets, with native commands passed on. Every block counts as run."""

import re
from operator import length_hint

from operator_gate.programs.invocation import Follow, Invocation, Meaning
from operator_gate.programs.languages.cmdlets import command, to_path
from operator_gate.programs.languages.deeds import MAX_TEXT, Deeds
from operator_gate.values import UNKNOWN
from strata.errors import StrataError

MAX_DEPTH = 32
_TOKEN = re.compile(
    r"""<\#.*?(?:\#>|$)|\#[^\n]*|`\n|(@'\n.*?(?:\n'@|$)|@"\n.*?(?:\n"@|$)|'(?:''|[^'])*'?"""
    r"""|"(?:`.|[^"`])*"?|\d?>&\d|\d?>>?|&&|\|\||[$@]?\(|[|;\n){},&]|\$[\w:]+(?=\s*=)|=|[^\s|;(){},>'"]+)""",
    re.DOTALL,
)


class _Pipeline:
    def __init__(self) -> None:
        self.words: list[str] = []
        self.piped: list[str] = []
        self.is_value = False  # the stage is an expression, not a command
        self.variable = ""  # the first token, if it can be assigned to


class _Reader:
    def __init__(self, deeds: Deeds, code: str) -> None:
        self.deeds = deeds
        self.tokens = iter([token for token in _TOKEN.findall(code) if token])
        home = [deeds.world.home]
        self.names = {f"$env:{name.lower()}": [value] for name, value in deeds.env.items()}
        self.names |= {"$home": home, "$env:userprofile": home, "$pwd": [deeds.cwd]}
        self.names |= {"$env:temp": ["/tmp"], "$null": ["/dev/null"], "$false": ["false"]}

    def block(self, depth: int = 0) -> list[str]:
        """Run up to the closing bracket, and return the last pipeline's output."""
        if depth > MAX_DEPTH:
            raise StrataError("too_complex", "The PowerShell code nests too deeply. Split it up.")
        line, target = _Pipeline(), ""
        for token in self.tokens:
            if token in (")", "}"):
                break
            if token in ("=", "in") and line.variable:
                line, target = _Pipeline(), line.variable
            elif token == "|":
                output, line = self.finish(line), _Pipeline()
                line.piped = self.names["$_"] = output
            elif token in (";", "\n", "&&", "||"):
                self.names[target] = self.finish(line)
                line, target = _Pipeline(), ""
            else:
                self.take(line, token, depth)
        self.names[target] = self.finish(line)
        return self.names[target]

    def finish(self, line: _Pipeline) -> list[str]:
        if line.is_value and ".Delete" in line.words[1:]:  # as in `(Get-Item x).Delete($true)`
            line.words.remove(".Delete")
            line.words.insert(0, "[IO.File]::Delete")
        is_command = line.words and (not line.is_value or "]::" in line.words[0])
        return command(self.deeds, line.words, line.piped) if is_command else line.words

    def take(self, line: _Pipeline, token: str, depth: int) -> None:
        if token.lstrip("12") in (">", ">>"):
            file = "".join(self.expand(next(self.tokens, UNKNOWN))[:1])
            self.deeds.write(to_path(self.deeds, file), append=">>" in token)
        elif token == "{":
            self.block(depth + 1)
        elif token == "&":
            line.words += self.expand(next(self.tokens, UNKNOWN))
        elif token != "," and ">&" not in token[:3]:
            if not line.words:
                line.is_value = token[0] in "$'\"@(["
                line.variable = token.lower() if re.fullmatch(r"\$[\w:]+", token) else ""
            nested = token in ("(", "$(", "@(")
            line.words += (self.block(depth + 1) or [UNKNOWN]) if nested else self.expand(token)
            del line.words[MAX_TEXT:]

    def expand(self, token: str) -> list[str]:
        if token.startswith(("'", "@'")):
            return [token.strip("@")[1:-1].replace("''", "'")]
        if token[0] == "$" and (values := self.names.get(token.lower().removesuffix(".fullname"))):
            return values
        text = token.strip("@")[1:-1] if token.startswith(('"', '@"')) else token
        text = re.sub(
            r"\$(env:)?\w+",
            lambda m: (
                self.names.get(m[0].lower(), [UNKNOWN])[0]
                if self.names.get(m[0].lower())
                else UNKNOWN
            ),
            text,
        )
        return [text[:MAX_TEXT]]


def read(follow: Follow, call: Invocation) -> Meaning:
    deeds = Deeds(follow, call)
    # A stray closing bracket ends a block early, and must not hide what follows it.
    reader = _Reader(deeds, follow.code)
    while length_hint(reader.tokens):
        reader.block()
    return deeds.found
