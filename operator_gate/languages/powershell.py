"""PowerShell: pipelines of cmdlets, with native commands passed on. Every block counts as run."""

import re
from operator import length_hint

from operator_gate.invocation import Follow, Invocation, Meaning
from operator_gate.languages.deeds import MAX_TEXT, Deeds
from operator_gate.values import FETCHED, UNKNOWN
from strata.errors import StrataError

MAX_DEPTH = 32
_TOKEN = re.compile(
    r"""<\#.*?(?:\#>|$)|\#[^\n]*|`\n|(@'\n.*?(?:\n'@|$)|@"\n.*?(?:\n"@|$)|'(?:''|[^'])*'?"""
    r"""|"(?:`.|[^"`])*"?|\d?>&\d|\d?>>?|&&|\|\||[$@]?\(|[|;\n){},&]|\$[\w:]+(?=\s*=)|=|[^\s|;(){},>'"]+)""",
    re.DOTALL,
)
_SPELLINGS = {
    "remove": "remove-item ri rm rmdir rd del erase",
    "list": "get-childitem gci ls dir",
    "item": "get-item gi resolve-path",
    "read": "get-content gc cat type",
    "write": "set-content out-file tee-object clear-content clc",
    "append": "add-content ac",
    "move": "move-item mi mv move",
    "copy": "copy-item cpi cp copy",
    "cd": "set-location sl cd chdir push-location pushd",
    "fetch": "invoke-webrequest iwr invoke-restmethod irm",
    "evaluate": "invoke-expression iex",
    "echo": "write-output echo",
    "join": "join-path",
    "filter": "where-object where ? select-object select sort-object out-string",
    "each": "foreach-object % foreach",
    "block": "if else elseif while try catch finally function param return exit",
    "halt": "stop-computer restart-computer",
}
_CMDLETS = {name: deed for deed, names in _SPELLINGS.items() for name in names.split()}
_PATHS = ("-path", "-literalpath", "-filepath")
_VALUED = (
    "-destination",
    "-value",
    "-filter",
    "-include",
    "-exclude",
    "-erroraction",
    "-ea",
    "-encoding",
    "-uri",
    "-method",
    "-outfile",
    "-body",
    "-headers",
    "-itemtype",
)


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
        words: list[str] = []
        output: list[str] = []
        piped: list[str] = []
        name, is_value = "", False
        for token in self.tokens:
            if token in (")", "}"):
                break
            if token in ("|", ";", "\n", "&&", "||"):
                output = (words if is_value else self.command(words, piped)) if words else output
                if name:
                    self.names[name] = output
                words, piped, name = ([], output, name) if token == "|" else ([], [], "")
                self.names["$_"] = piped or [UNKNOWN]
                is_value = False
            elif token in ("=", "in") and name and is_value:
                words, is_value = [], False
            elif token.lstrip("12") in (">", ">>"):
                self.deeds.write(
                    self.path(self.expand(next(self.tokens, UNKNOWN))[0]), append=">>" in token
                )
            elif token == "{":
                self.block(depth + 1)
            elif token == "&":
                words += self.expand(next(self.tokens, UNKNOWN))
            elif token != "," and ">&" not in token[:3]:
                if not words:
                    is_value = token[0] in "$'\"@(["
                    name = name or (token.lower() if token[1:].isidentifier() and is_value else "")
                words += (
                    (self.block(depth + 1) or [UNKNOWN])
                    if token in ("(", "$(", "@(")
                    else self.expand(token)
                )
                del words[MAX_TEXT:]
        if words:
            output = words if is_value else self.command(words, piped)
        if name:
            self.names[name] = output
        return output

    def expand(self, token: str) -> list[str]:
        if token.startswith(("'", "@'")):
            return [token.strip("@")[1:-1].replace("''", "'")]
        if values := self.names.get(token.lower().removesuffix(".fullname")):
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

    def path(self, word: str) -> str:
        path = self.deeds.expand_home(re.sub(r"^[A-Za-z]:(?=/)", "", word.replace("\\", "/")))
        return word if path == word else path  # an unchanged word stays swept

    def command(self, words: list[str], piped: list[str]) -> list[str]:
        name = words[0].lower()
        if deed := _CMDLETS.get(name):
            named, operands = _parameters(words[1:])
            return [] if "-whatif" in named else self.cmdlet(deed, named, operands, piped)
        if not re.fullmatch(r"[A-Z][a-z]+-[A-Z]\w+", words[0]):
            self.deeds.run("PowerShell", [words[0].removesuffix(".exe"), *words[1:]])
        return [FETCHED if name in ("curl", "wget") or FETCHED in piped else UNKNOWN]

    def cmdlet(
        self, deed: str, named: dict[str, str], words: list[str], piped: list[str]
    ) -> list[str]:
        deeds = self.deeds
        paths = [self.path(word) for word in words or piped or [UNKNOWN]]
        recursive = any("-recurse".startswith(key) or key == "-rf" for key in named)
        if deed == "remove":
            for path in paths:
                for match in deeds.glob(path) if "*" in path else [path]:
                    deeds.delete(match, recursive)
        elif deed == "list":
            pattern = named.get("-filter") or named.get("-include") or "*"
            folder = paths[0] if words else "."
            below = "**/" if recursive and pattern != "*" else ""
            return deeds.glob(folder if "*" in folder else f"{folder}/{below}{pattern}")
        elif deed == "read":
            deeds.read(paths[0])
        elif deed in ("write", "append"):
            content = named.get("-value", "\n".join(words[1:] or piped))
            deeds.write(paths[0], content, append=deed == "append" or "-append" in named)
        elif deed in ("move", "copy"):
            deeds.transfer(
                paths[0], self.path(named.get("-destination", paths[-1])), move=deed == "move"
            )
        elif deed == "cd":
            deeds.cwd = deeds.path(paths[0])
        elif deed == "fetch":
            deeds.request(named.get("-uri", paths[0]), named.get("-method", "GET"))
            return [FETCHED]
        elif deed == "evaluate":
            code = " ".join(words or piped)
            code = FETCHED if ".downloadstring" in code.lower() else code
            deeds.found.append(Follow("Invoke-Expression", "powershell", code, cwd=deeds.cwd))
        elif deed == "halt":
            deeds.run("PowerShell", ["shutdown", "now"])
        outputs = {"echo": words, "item": paths, "join": ["/".join(paths)]}
        return outputs.get(deed, [FETCHED if FETCHED in piped else UNKNOWN])


def _parameters(words: list[str]) -> tuple[dict[str, str], list[str]]:
    named, operands = {}, []
    rest = iter(words)
    for word in rest:
        key, colon, value = word.lower().partition(":")
        if not key.startswith("-") or key == "-":
            operands.append(word)
        elif key in _PATHS:
            operands.insert(0, next(rest, UNKNOWN))
        elif value != "false":
            named[key] = next(rest, "") if key in _VALUED and not colon else value
    return named, operands


def read(follow: Follow, call: Invocation) -> Meaning:
    deeds = Deeds(follow, call)
    # A stray closing bracket ends a block early, and must not hide what follows it.
    reader = _Reader(deeds, follow.code)
    while length_hint(reader.tokens):
        reader.block()
    return deeds.found
