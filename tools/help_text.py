"""Read options and their arity out of a program's help, whichever library printed it."""

import re
from collections.abc import Iterator

from operator_gate.programs.options import ATTACHED, EITHER, SWITCH, VALUED

_NAME = r"--?[A-Za-z0-9#?][\w.-]*(?<![.-])"
_VALUE = r"""<[^>]*>|\{[^}]*\}|'[^']*'|[A-Z][A-Z0-9_:/.=|-]*(?![a-z])|\[[A-Z]\S*"""
_SPELLING = re.compile(
    rf"""(?P<name>{_NAME})
    (?: (?P<attached>\[=[^\s,]*|\[[^\s,]+\])
      | (?P<switch>=(?:true|false):|\ count(?=\ \ ))
      | (?P<either>\ \[[<a-z][^\s,]*\])
      | (?P<valued>=\S*?(?=,\ |\s|$)
          | \ (?:{_VALUE})\S*?(?=,\ |\s|$)
          | \ [a-z/][\w:=/|.-]*(?=\ \ |\t|,\ -|$)
          | \ [A-Z][\w|]*(?=\ \ ))
    )?""",
    re.VERBOSE,
)
_IN_USAGE = re.compile(rf"\[((?:{_NAME}\|)*{_NAME})( <[^>]*>)?(?:\](?! <string>)| \[)")
_TYPE_TAG = re.compile(r"\[(boolean|count|string|number|array|choices)\b")  # as yargs prints them


def listed_options(text: str) -> Iterator[tuple[list[str], str]]:
    """Yield the names and the arity of each option that the help lists."""
    text = re.sub(r"\x1b\[[0-9;]*m|.\x08|[│|](?= )", "", text)
    entries = re.split(r"\n(?=[ \t]*-)", text)
    has_tags = "[boolean]" in text
    found = [_read_entry(entry.strip(" \t"), has_tags=has_tags) for entry in entries]
    found += [
        (names.split("|"), VALUED if value else SWITCH) for names, value in _IN_USAGE.findall(text)
    ]
    # Some programs never show a value, so their silence says nothing.
    if any(arity == VALUED for _, arity in found):
        yield from ((names, arity) for names, arity in found if names)


def _read_entry(entry: str, *, has_tags: bool) -> tuple[list[str], str]:
    line, names, arities = entry.partition("\n")[0], [], set()
    while spelling := _SPELLING.match(line):
        names.append(spelling["name"])
        arities.add(spelling.lastgroup)
        line = line[spelling.end() :]
        if not (separator := re.match(r",\s*(?=-)|\s*\|?\s*(?=--)", line)):
            break
        line = line[separator.end() :]
    if "valued" not in arities and re.match(r"[.,;)]| [a-z(]", line):
        return [], EITHER  # a sentence that happens to start with an option
    if has_tags:
        tag = _TYPE_TAG.search(entry)
        return names, EITHER if not tag else SWITCH if tag[1] in ("boolean", "count") else VALUED
    kinds = (("either", EITHER), ("attached", ATTACHED), ("valued", VALUED))
    return names, next((arity for kind, arity in kinds if kind in arities), SWITCH)
