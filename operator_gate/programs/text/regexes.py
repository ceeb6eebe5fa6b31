"""The regular expressions of grep, sed and awk. What cannot be matched safely is a ValueError."""

import re
from collections.abc import Sequence

from operator_gate.programs.options import Options
from operator_gate.values import Matched, is_known
from operator_gate.world.globs import regular_expression, without_classes


def lines_of(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def is_listed(text: str) -> bool:
    """Tell known lines from unknown text, or from a glob that stands for unlisted paths."""
    return is_known(text) and not (isinstance(text, Matched) and "*" in text)


def compiled(
    pattern: str, texts: list[str], *, extended: bool, any_case: bool = False
) -> re.Pattern[str]:
    spelled = _in_python(pattern, extended=extended)
    found = regular_expression(spelled, texts, re.IGNORECASE if any_case else 0)
    if found is None:
        raise ValueError(pattern)
    return found


def _in_python(pattern: str, *, extended: bool) -> str:
    pattern = without_classes(pattern).replace(r"\<", r"\b").replace(r"\>", r"\b")
    return pattern if extended else re.sub(r"(\\?)([|(){}+?])", _other_way_round, pattern)


def _other_way_round(match: re.Match[str]) -> str:
    return match[2] if match[1] else f"\\{match[2]}"


def grepped(program: str, options: Options, lines: Sequence[str]) -> list[str]:
    """Return the lines that grep or one of its kin selects."""
    patterns = options.values("-e", "--regexp") or options.operands[:1]
    extended = program in ("egrep", "rg") or options.has("-E", "--extended-regexp", "-P")
    if program == "fgrep" or options.has("-F", "--fixed-strings"):
        patterns, extended = [re.escape(pattern) for pattern in patterns], True
    any_case = options.has("-i", "--ignore-case")
    chosen: set[str] = set()
    for pattern in "\n".join(patterns).split("\n"):
        regex = compiled(pattern, list(lines), extended=extended, any_case=any_case)
        if options.has("-w", "--word-regexp"):
            regex = re.compile(rf"(?<!\w)(?:{regex.pattern})(?!\w)", regex.flags)
        chosen.update(filter(regex.fullmatch if options.has("-x") else regex.search, lines))
    inverted = options.has("-v", "--invert-match")
    return [line for line in lines if (line in chosen) != inverted]
