"""`{a,b}` and `{1..5}`."""

import re
from itertools import groupby, pairwise

from operator_gate.reading.context import LimitError
from operator_gate.shell.nodes import Part, Text, Word
from operator_gate.values import UNKNOWN

MAX_WORK = 1_000_000  # characters, over all that one word becomes on the way
MAX_RANGE = 100  # of a longer range, the ends are read and the middle is unknown
_Token = str | Part  # an unquoted character, or a part that braces do not look into


def expand_braces(word: Word) -> list[Word]:
    tokens: list[_Token] = []
    for part in word:
        tokens += part.text if isinstance(part, Text) and not part.quoted else [part]
    words, pending, work = [], [tokens], 0
    while pending:
        tokens = pending.pop()
        found = _first_group(tokens)
        if found is None:
            words.append(_word(tokens))
            continue
        start, end, choices = found
        work += len(tokens) * len(choices)
        if work > MAX_WORK:
            raise LimitError("has braces that expand too far")
        pending += (tokens[:start] + choice + tokens[end + 1 :] for choice in reversed(choices))
    return words


def _first_group(tokens: list[_Token]) -> tuple[int, int, list[list[_Token]]] | None:
    """Find the leftmost pair of braces that expands, and what it offers."""
    found = None
    open_groups: list[list[int]] = []  # the position of each `{`, then of its commas
    for at, token in enumerate(tokens):
        if token == "{":
            open_groups.append([at])
        elif token == "," and open_groups:
            open_groups[-1].append(at)
        elif token == "}" and open_groups:
            cuts = open_groups.pop()
            if (found is None or cuts[0] < found[0]) and (cuts[1:] or _range(tokens, cuts[0], at)):
                found = [*cuts, at]
    if found is None:
        return None
    start, end = found[0], found[-1]
    choices = [tokens[left + 1 : right] for left, right in pairwise(found)]
    return start, end, choices if choices[1:] else [[*item] for item in _range(tokens, start, end)]


def _range(tokens: list[_Token], start: int, end: int) -> list[str]:
    inside = tokens[start + 1 : min(end, start + 64)]
    text = "".join(token if isinstance(token, str) else " " for token in inside)
    match = re.fullmatch(
        r"(-?\d{1,15}|[a-zA-Z])\.\.(-?\d{1,15}|[a-zA-Z])(?:\.\.-?(\d{1,15}))?", text
    )
    if not match or match[1].isalpha() != match[2].isalpha():
        return []
    letters = match[1].isalpha()
    first, last = (ord(end) if letters else int(end) for end in match.group(1, 2))
    direction = 1 if first <= last else -1
    numbers = range(first, last + direction, direction * (int(match[3] or 1) or 1))
    width = len(match[1]) if match[1].startswith("0") else 0
    if len(numbers) > MAX_RANGE:
        return [str(first).zfill(width), UNKNOWN, str(numbers[-1]).zfill(width)]
    return [chr(number) if letters else str(number).zfill(width) for number in numbers]


def _word(tokens: list[_Token]) -> Word:
    word: Word = []
    for is_text, run in groupby(tokens, lambda token: isinstance(token, str)):
        if is_text:
            word.append(Text("".join(map(str, run))))
        else:
            word += (token for token in run if not isinstance(token, str))
    return word
