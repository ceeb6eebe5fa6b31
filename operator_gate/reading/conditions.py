"""`test`, `[` and `[[`: true, false, or None where it cannot be known."""

import operator
from collections.abc import Sequence

from operator_gate.reading.context import Context
from operator_gate.reading.expansion import Expander
from operator_gate.reading.state import State
from operator_gate.shell.nodes import Condition, Parameter, Word, plain_text
from operator_gate.values import FETCHED, MAYBE_EMPTY, UNKNOWN, is_known
from operator_gate.world.globs import matches, regular_expression
from strata.system import paths

_EQUALS = ("=", "==", "!=")
_ORDERS = {f"-{name}": getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_KINDS = {"-e": None, "-r": None, "-w": None, "-f": "file", "-d": "folder"}


def run_condition(node: Condition, states: list[State], context: Context) -> list[State]:
    ends = []
    for state in states:
        context.reading.count_command()
        expander = Expander(state, context)
        words = [
            expander.pattern(word) if plain_text(before) in _EQUALS else expander.text(word)
            for before, word in zip([[], *node.words], node.words, strict=False)
        ]
        ends += run_test(words, node.words, expander.state, context, patterns=True)
    return ends


def run_test(
    words: Sequence[str], written: list[Word], state: State, context: Context, *, patterns: bool
) -> list[State]:
    test = _Test(state.cwd, context, patterns)
    context.reading.questions += 1
    answer = test.answer(words)
    if answer is not None or not any(MAYBE_EMPTY in word for word in words):
        return [state.ended(answer)]
    # After `[ -n "$x" ]`, x is not empty: the other answer is the only one that an empty x gives.
    if_empty = test.answer([word.replace(MAYBE_EMPTY, "") for word in words])
    if if_empty is None:
        return [state.ended(None)]
    filled = state
    for part in (part for word in written for part in word):
        if isinstance(part, Parameter) and state.value(part.name) == MAYBE_EMPTY:
            filled = filled.assign(part.name, UNKNOWN)
    return [state.ended(if_empty), filled.ended(not if_empty)]


class _Test:
    def __init__(self, cwd: str, context: Context, patterns: bool) -> None:
        self.cwd, self.context, self.patterns = cwd, context, patterns

    def answer(self, words: Sequence[str]) -> bool | None:
        if "(" in words and len(words) > 3:
            return None
        for joiners, deciding in ((("||", "-o"), True), (("&&", "-a"), False)):
            at = next((i for i, word in enumerate(words[1:-1], 1) if word in joiners), None)
            if at is not None:
                both = {self.answer(words[:at]), self.answer(words[at + 1 :])}
                return deciding if deciding in both else None if None in both else not deciding
        match words:
            case [left, sign, right] if sign in (*_EQUALS, *_ORDERS, "=~"):
                return self._compare(left, sign, right)
            case ["!", _, *_]:
                return _negated(self.answer(words[1:]))
            case [text] | ["-n", text]:
                return _is_filled(text)
            case ["-z", text]:
                return _negated(_is_filled(text))
            case [sign, path] if sign in _KINDS:
                return self._exists(path, _KINDS[sign])
            case ["-s", path]:
                return self._exists(path, None) and self._has_content(path)
            case ["-L" | "-h", path] if self._exists(path, None):
                return self.context.world.is_link(paths.join(self.cwd, path))
        return None

    def _compare(self, left: str, sign: str, right: str) -> bool | None:
        if not is_known(left + right):
            return None
        if sign == "=~":
            compiled = regular_expression(right, [left])
            return compiled and compiled.search(left) is not None
        if sign in _EQUALS:
            return (matches(left, right) if self.patterns else left == right) == (sign != "!=")
        try:
            return bool(_ORDERS[sign](int(left), int(right)))
        except ValueError:
            return None

    def _has_content(self, path: str) -> bool | None:
        world = self.context.world
        size = world.size(world.resolve(paths.join(self.cwd, path)))
        # A program that the gate does not know may have filled an empty file.
        return True if size else None

    def _exists(self, path: str, wanted: str | None) -> bool | None:
        if not path:
            return False
        context = self.context
        kind = context.world.kind(paths.join(self.cwd, path)) if is_known(path) else None
        if kind == "absent":
            # A typed command is judged for what it attempts, whether or not its target is there.
            return False if context.in_file and not context.reading.has_run_unknown else None
        return None if kind is None else wanted in (None, kind)


def _is_filled(text: str) -> bool | None:
    if not text:
        return False
    return True if text.strip(UNKNOWN + MAYBE_EMPTY + FETCHED) else None


def _negated(answer: bool | None) -> bool | None:
    return None if answer is None else not answer
