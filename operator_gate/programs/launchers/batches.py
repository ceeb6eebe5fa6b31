"""xargs and parallel: commands whose arguments arrive on standard input."""

import re

from operator_gate.programs.description import Command, Description, Row, described
from operator_gate.programs.invocation import Follow, Meaning
from operator_gate.programs.launchers.wrappers import split_words
from operator_gate.programs.options import GNU
from operator_gate.values import UNKNOWN, Matched


def _items(text: str | None, separator: str | None) -> list[str]:
    if text is None:
        return [UNKNOWN]
    if "\0" in text:
        separator = "\0"
    items = text.rstrip("\n").split(separator) if separator else split_words(text)
    return [Matched(item) if isinstance(text, Matched) else item for item in items if item]


def _fill(words: list[str], mark: str, item: str) -> tuple[str, ...]:
    """Put the item in place of the mark, so that a path that a search chose stays marked as one."""
    return tuple(type(item)(word.replace(mark, item)) if mark in word else word for word in words)


def _xargs(command: Command) -> Meaning:
    call, options = command.invocation, command.options
    words = options.operands or ["echo"]
    mark = options.value("-I", "-J", "--replace") or (
        "{}" if options.has("-i", "--replace") else ""
    )
    file = options.value("-a", "--arg-file")
    text = call.world.read_text(call.path(file)) if file else call.stdin
    separator = options.value("-d", "--delimiter")
    by_line = separator == "\\n" or (not separator and (mark or options.has("-0", "--null")))
    items = _items(text, "\n" if by_line else separator)
    if mark:
        for item in items:
            yield Follow("xargs", args=_fill(words, mark, item), stdin="")
    elif options.value("-n", "--max-args") == "1":
        for item in items:
            yield Follow("xargs", args=(*words, item), stdin="")
    elif items or not options.has("-r", "--no-run-if-empty"):
        yield Follow("xargs", args=(*words, *items), stdin="")


def _parallel(command: Command) -> Meaning:
    call, options = command.invocation, command.options
    words, mark = options.operands, options.value("-I") or "{}"
    file = options.value("--arg-file")
    items = _items(call.world.read_text(call.path(file)) if file else call.stdin, "\n")
    if ":::" in words:
        at = words.index(":::")
        words, items = words[:at], [word for word in words[at:] if word != ":::"]
    template = re.sub(r"\{[./#\d]+\}", UNKNOWN, " ".join(words))
    for item in items:
        if not words:
            yield Follow("parallel", "shell", item, stdin="")
        else:
            code = template.replace(mark, '"$1"') if mark in template else f'{template} "$1"'
            yield Follow("parallel", "shell", code, ("parallel", item), stdin="")


PROGRAMS = described(
    Description(
        "xargs,gxargs",
        Row("...", _xargs, "[rm -rf|ls] <<< ~/Documents", operands="command"),
        options="""
            -a|--arg-file= -d|--delimiter= -E= -e|--eof+ -I= -i|--replace+ -J= -L= -l|--max-lines+
            -n|--max-args= -P|--max-procs= -R= -S= -s|--max-chars= -0|--null -r|--no-run-if-empty -t
        """,
        style=GNU,
    ),
    Description(
        "parallel",
        Row("...", _parallel, "[rm -rf|ls] ::: ~/Documents", operands="command"),
        options="-a|--arg-file= -j|--jobs= -P= -n= -N= -I= --delay= --timeout= --halt= "
        "--joblog=output -k -0 -q",
    ),
)
