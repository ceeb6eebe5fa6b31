"""What PowerShell's cmdlets do, under all their aliases."""

import re

from operator_gate.effects.outside import Act, ActKind
from operator_gate.programs.invocation import Follow
from operator_gate.programs.languages.deeds import Deeds
from operator_gate.values import FETCHED, UNKNOWN
from operator_gate.world.drives import from_windows

_SPELLINGS = {
    "remove": "remove-item ri rm rmdir rd del erase",
    "list": "get-childitem gci ls dir",
    "item": "get-item gi resolve-path",
    "read": "get-content gc cat type",
    "write": "set-content out-file tee-object clear-content clc [io.file]::writealltext",
    "append": "add-content ac [io.file]::appendalltext",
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
_ACTS: dict[str, ActKind] = {
    "publish-module|publish-script|publish-psresource": "publish",
    "remove-az(resourcegroup|vm|disk|storageaccount|sqldatabase|akscluster|webapp)": "production",
    "remove-(s3bucket|ec2instance|ec2volume|rdsdbinstance)": "production",
    "format-volume|clear-disk": "machine",
    "send-mailmessage": "message",
    "register-scheduledtask": "persistence",
}
_CMDLETS = {name: deed for deed, names in _SPELLINGS.items() for name in names.split()}
_DELETES = ("[io.directory]::delete", "[io.file]::delete")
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
    "-query",
)


def to_path(deeds: Deeds, word: str) -> str:
    path = deeds.expand_home(from_windows(word))
    return word if path == word else path  # an unchanged word stays swept


def command(deeds: Deeds, words: list[str], piped: list[str]) -> list[str]:
    name = words[0].lower().replace("[system.", "[")
    named, operands = _parameters(words[1:])
    if "-whatif" in named:
        return []
    if name in _DELETES:  # .NET's second argument says whether to recurse
        recursive = {"-recurse": ""} if operands[1:] not in ([], ["false"]) else {}
        return _cmdlet(deeds, "remove", recursive, operands[:1], [])
    if name == "invoke-sqlcmd":
        deeds.sql(named.get("-query") or " ".join(operands))
    if deed := _CMDLETS.get(name):
        return _cmdlet(deeds, deed, named, operands, piped)
    kinds = (kind for names, kind in _ACTS.items() if re.fullmatch(names, name))
    deeds.found += (Act(kind, f"runs {words[0]}", words[0]) for kind in kinds)
    if not re.fullmatch(r"[A-Z][a-z]+-[A-Z]\w+|\[.*", words[0]):
        deeds.run("PowerShell", [words[0].removesuffix(".exe"), *words[1:]])
    return [FETCHED if name in ("curl", "wget") or FETCHED in piped else UNKNOWN]


def _cmdlet(
    deeds: Deeds, deed: str, named: dict[str, str], words: list[str], piped: list[str]
) -> list[str]:
    paths = [to_path(deeds, word) for word in words or piped or [UNKNOWN]]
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
            paths[0], to_path(deeds, named.get("-destination", paths[-1])), move=deed == "move"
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
