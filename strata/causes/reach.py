"""How near each definition is to a failure, going by the names that code uses. Nothing is run.

A step leads from a definition to every other whose name it uses. That overstates what is called,
so a name that many definitions share makes a longer step.
"""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from strata.causes.definitions import Definition, FullName, definitions_by_line

FAR = 8.0  # steps. Whatever lies further off is as good as unreached.
_TO_MEMBER, _TO_IMPLICIT_MEMBER = 2.0, 0.5  # from a class or a function, to what it holds
_IMPLICIT = re.compile(r"__\w+__|constructor|initialize")  # called without being named
_TERM = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])")
_TERMS_COUNTED = 3


class Reach:
    """The steps from the failing tests, and the frames of their stacks, through `sources`."""

    def __init__(
        self, sources: Mapping[str, str], tests: Sequence[str], frames: Sequence[tuple[str, int]]
    ) -> None:
        lines = {path: text.split("\n") for path, text in sources.items()}
        by_line = {path: definitions_by_line(some) for path, some in lines.items()}
        self._paths = {each: path for path, found in by_line.items() for each in found}
        self._named: defaultdict[str, list[Definition]] = defaultdict(list)
        for each in self._paths:
            self._named[each.name].append(each)
        frames = [(path, line) for path, line in frames if 0 < line <= len(lines.get(path, ()))]
        on_stack = [by_line[path][line] for path, line in frames]
        failing = [each for test in tests for each in self._named.get(_own_name(test), ())]
        self.on_stack = {(self._paths[each], each.full_name) for each in on_stack}
        self.lines_on_stack = {(path, lines[path][line - 1].strip()) for path, line in frames}
        self.used: dict[str, float] = {}  # each word, and the steps to its nearest use
        reached = self._explore(dict.fromkeys(on_stack, 1.0) | dict.fromkeys(failing, 0.0))
        self._steps: defaultdict[str, dict[FullName, float]] = defaultdict(dict)
        for each, path in self._paths.items():
            known = self._steps[path].get(each.full_name, FAR)
            self._steps[path][each.full_name] = min(known, reached.get(each, FAR))
        self._weights = self._weigh_terms(tests, failing)

    def steps_to(self, path: str, name: FullName) -> float:
        """The empty name stands for lines outside any definition, or for the whole file."""
        in_file = self._steps[path]
        if not name:
            return min(min(in_file.values(), default=FAR) + _TO_MEMBER, in_file.get(name, FAR))
        # What was removed or renamed is missed wherever its name is still used.
        return in_file.get(name, min(self.used.get(name[-1], FAR), FAR))

    def has_frame_in(self, path: str) -> bool:
        return any(path == other for other, _ in self.on_stack)

    def likeness(self, words: Iterable[str]) -> float:
        """Add up the rarest terms that the failing tests share with these words."""
        return sum(heapq.nlargest(_TERMS_COUNTED, (self._weights.get(t, 0) for t in _terms(words))))

    def _weigh_terms(self, tests: Sequence[str], failing: list[Definition]) -> dict[str, float]:
        """Weigh each from 0 to 1 by how few definitions have it, and double in a test's name."""
        in_names = _terms(tests)
        spread = Counter(term for each in self._paths for term in _terms(each.words))
        total = len(self._paths) + 2
        return {
            term: math.log(total / (1 + spread[term]), total) * (1 + (term in in_names))
            for term in in_names.union(*(_terms(each.all_words) for each in failing))
        }

    def _explore(self, starts: Mapping[Definition, float]) -> dict[Definition, float]:
        order = count()
        waiting = sorted((steps, next(order), each) for each, steps in starts.items())
        reached: dict[Definition, float] = {}
        while waiting:
            steps, _, definition = heapq.heappop(waiting)
            if definition not in reached:
                reached[definition] = steps
                new_words = definition.words.difference(self.used)
                self.used |= dict.fromkeys(new_words, steps)
                for length, other in self._steps_from(definition, new_words):
                    heapq.heappush(waiting, (steps + length, next(order), other))
        return reached

    def _steps_from(
        self, definition: Definition, words: set[str]
    ) -> Iterator[tuple[float, Definition]]:
        for word in words:
            namesakes = self._named.get(word, ())
            yield from ((1 + math.log(len(namesakes), 4), each) for each in namesakes)
        for each in definition.inner if definition.outer else ():
            yield _TO_IMPLICIT_MEMBER if _IMPLICIT.fullmatch(each.name) else _TO_MEMBER, each


def _terms(words: Iterable[str]) -> set[str]:
    """`parseHeaders` and `test_header` share the term `header`."""
    return {term.lower().removesuffix("s") for term in _TERM.findall(" ".join(words))} - {"test"}


def _own_name(test: str) -> str:
    """`tests/test_cart.py::Cart::test_total[1]` and `cart > adds up` end in their own names."""
    last = re.split("::| > | \u203a ", test.partition("[")[0])[-1]
    return last if " " in last else last.rpartition(".")[2]
