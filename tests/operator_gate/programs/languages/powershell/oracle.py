"""PowerShell's own parser, and ours put in its terms.

`python -m tests.operator_gate.programs.languages.powershell.oracle PWSH` records its answers for
`grammar.txt` (where ⏎ is a line break) and for the PowerShell cases of the corpus.
"""

import json
import subprocess
import sys
from pathlib import Path

from operator_gate.programs.languages.powershell import binding
from operator_gate.programs.languages.powershell.syntax import nodes, parse

HERE = Path(__file__).parent
RECORDED = HERE / "recorded.jsonl"
# These belong to the file system, so PowerShell knows them only once it knows the path.
FROM_THE_PROVIDER = {"raw", "encoding", "nonewline", "directory"}


def theirs(pwsh, scripts):
    """Return each script's commands, as a name and the text that each parameter is given."""
    done = subprocess.run(
        [pwsh, "-NoProfile", "-File", HERE / "reference.ps1"],
        input="".join(json.dumps(script) + "\n" for script in scripts),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    answers = map(json.loads, done.stdout.splitlines())
    return [None if one["errors"] else list(map(_summary, one["commands"])) for one in answers]


def _summary(command):
    """Only a cmdlet has parameters. Of any other command, the words are compared."""
    name = command["name"]
    if not (name and binding.signature_of(name.lower().rpartition("\\")[2])):
        return [name, command["words"][1:]]
    if {key.lower() for key in command["unbound"]} - FROM_THE_PROVIDER:
        return [name, "refused"]
    return [name, _compared({key.lower(): value for key, value in command["bound"].items()})]


def _compared(bound):
    """Unrun, PowerShell leaves out a switch that is off, and binds `Start-Sleep 1` twice."""
    left_out = FROM_THE_PROVIDER | {"duration"}
    return {key: text for key, text in bound.items() if key not in left_out and text != "$false"}


def ours(script):
    found = (node for node in nodes.descendants(parse(script)) if isinstance(node, nodes.Command))
    return list(map(_our_summary, found))


def _our_summary(command):
    name = command.name.value if isinstance(command.name, nodes.Constant) else None
    signature = name and binding.signature_of(name.lower().rpartition("\\")[2])
    if not signature:
        dashed = ((one.parameter and f"-{one.parameter}", one.text) for one in command.arguments)
        return [name, [word for pair in dashed for word in _words(*pair)]]
    given = [
        binding.Given(one.parameter, one, one.value is not None)
        for one in command.arguments
        if not getattr(one.value, "is_splatted", False)
    ]

    def may_be_block(one):
        is_computed = one is command.arguments[-1] and isinstance(one.value, nodes.Group)
        return is_computed or isinstance(one.value, nodes.ScriptBlock)

    bound = binding.bind(signature, given, may_be_block)
    if bound.unknown or bound.extra:
        return [name, "refused"]
    texts = {key: found[0].text if found else True for key, found in bound.named.items()}
    return [name, _compared(texts)]


def _words(parameter, value):
    return [f"{parameter}:{value}"] if parameter and value else [parameter or value]


def own_scripts():
    lines = (HERE / "grammar.txt").read_text(encoding="utf-8").splitlines()
    files = sorted(HERE.parents[4].glob("corpus/windows*.jsonl"))
    corpus = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    cases = (case["input"]["command"] for case in map(json.loads, corpus) if "input" in case)
    return list(dict.fromkeys([*(line.replace("⏎", "\n") for line in lines), *cases]))


if __name__ == "__main__":
    scripts = own_scripts()
    rows = zip(scripts, theirs(sys.argv[1], scripts), strict=True)
    RECORDED.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
