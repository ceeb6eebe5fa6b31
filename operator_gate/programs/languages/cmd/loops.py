"""What a `for` loop goes over: files, or the tokens of each line of a text."""

import re
from collections.abc import Iterator

from operator_gate.programs.windows.shell import WindowsShell
from operator_gate.programs.windows.switches import Switches
from operator_gate.programs.windows.wildcards import is_pattern, is_wild, matches, search
from operator_gate.values import UNKNOWN, Matched, is_known, like


def files(shell: WindowsShell, word: str, options: Switches) -> list[str]:
    if options.has("r"):
        top = shell.path(next(iter(options.operands), "."))
        found = search(top, shell.world, pattern="*" if word == "." else word)
    elif is_wild(word):
        found = matches(shell.path(word), shell.world)
    else:
        return [word]
    if not is_wild(word) and word != ".":  # a plain name is given for every folder
        return found
    wanted = "folder" if options.has("d") or word == "." else "file"
    found = [path for path in found if is_pattern(path) or shell.world.kind(path) == wanted]
    return [Matched(path.removeprefix(shell.cwd + "/")) for path in found]


def tokens(text: str, options: str) -> Iterator[list[str]]:
    """Yield what `for /f` takes from each line, with options such as `tokens=1,3* delims=:`."""
    given = re.search(r"delims=(.*?)(?: (?:tokens=|skip=|eol=|usebackq)|$)", options)
    # The gate spells paths with the other slash.
    marks = re.escape((given[1].replace("\\", "\\/") if given else " \t") or "\n")
    wanted, takes_rest = _wanted_tokens(options)
    for line in filter(str.strip, text.splitlines()):
        found = list(re.finditer(f"[^{marks}]+", line))
        values = [found[at][0] if at < len(found) else "" for at in wanted]
        if takes_rest:
            rest = found[max(wanted, default=-1) + 1 :]
            values.append(line[rest[0].start() :] if rest else "")
        if not is_known(line):
            yield [value if len(values) == 1 and value else UNKNOWN for value in values]
        elif values[0]:
            yield [like(text, value) for value in values]


def _wanted_tokens(options: str) -> tuple[list[int], bool]:
    """Return the positions that `tokens=` names, from 0, and whether it takes the rest too."""
    given = re.search(r"tokens=(\S+)", options)
    named = given[1] if given else ""
    spans = re.findall(r"([1-9]\d?)(?:-(\d\d?))?", named)
    wanted = {at for first, last in spans for at in range(int(first) - 1, int(last or first))}
    return sorted(wanted) or ([] if "*" in named else [0]), "*" in named
