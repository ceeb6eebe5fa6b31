"""Read a makefile's variables and rules. Only the commonest functions are worked out."""

import re
from collections.abc import Callable, Iterator, Mapping

from operator_gate.values import UNKNOWN, is_known
from strata.errors import StrataError

MAX_WORK = 2_000_000  # characters expanded
MAX_DEPTH = 40
_ASSIGNMENT = re.compile(r"(?:(?:export|override)\s+)*([\w.-]+)\s*(:{1,3}|[?+!]|)=\s*(.*)")
_CONDITION = re.compile(r"(else\s+)?if(n?)(eq|def)\b\s*(.*)")


def _affixed(argument: str, form: str) -> str:
    affix, _, words = argument.partition(",")
    if len(affix) * len(words) > MAX_WORK:
        return UNKNOWN
    return " ".join(form.format(affix=affix.strip(), word=word) for word in words.split())


_FUNCTIONS: dict[str, Callable[[str], str]] = {
    "shell": "$({})".format,
    # The recipe's shell expands the pattern, and finds the same file by a relative path.
    **dict.fromkeys(("wildcard", "abspath", "realpath", "strip", "sort"), str.strip),
    "addprefix": lambda argument: _affixed(argument, "{affix}{word}"),
    "addsuffix": lambda argument: _affixed(argument, "{word}{affix}"),
}


def _closing(text: str, start: int) -> int:
    depth = 0
    for index in range(start, len(text)):
        depth += (text[index] in "({") - (text[index] in ")}")
        if not depth:
            return index
    return len(text)


class Makefile:
    def __init__(
        self, known: Mapping[str, str], given: Mapping[str, str], load: Callable[[str], str | None]
    ) -> None:
        self._variables = {"MAKE": "make", "RM": "rm -f", **known}
        self._given = dict(given)
        self._load = load
        self._included: set[str] = set()
        self._needs: dict[str, list[str]] = {}
        self._recipes: dict[str, list[str]] = {}
        self._work = 0

    def include(self, name: str) -> None:
        if name in self._included:
            return
        self._included.add(name)
        text = (self._load(name) or "").removeprefix("\ufeff").replace("\r\n", "\n")
        targets: list[str] = []
        for line in self._taken(text.replace("\\\n", " ").split("\n")):
            if line.startswith("\t") and targets:
                for target in targets:
                    self._recipes.setdefault(target, []).append(line)
            elif line := line.partition("#")[0].strip():
                targets = self._statement(line)

    def commands(self, goals: list[str]) -> Iterator[tuple[str, str]]:
        """Yield each target with one command for a shell of its own."""
        first = [name for name in self._needs if name[0] != "." and "%" not in name][:1]
        goals = goals or self._variables.get(".DEFAULT_GOAL", "").split() or first
        pending, seen = [(goal, False) for goal in reversed(goals)], set()
        while pending:
            target, ready = pending.pop()
            rule, stem = self._rule_for(target)
            needs = [need.replace("%", stem) for need in self._needs.get(rule, [])]
            if ready:
                self._given |= {"@": target, "*": stem, "<": "".join(needs[:1])}
                self._given["^"] = " ".join(needs)
                lines = [self._expand(x).lstrip("\t @-+") for x in self._recipes.get(rule, [])]
                for code in ["\n".join(lines)] if ".ONESHELL" in self._needs else lines:
                    if code.strip() and not code.startswith(UNKNOWN):
                        yield target, code
            elif target not in seen:
                seen.add(target)
                pending.append((target, True))
                if rule == target or rule not in seen:  # a pattern could chain without end
                    pending += [(need, False) for need in reversed(needs)]
                seen.add(rule)

    def _rule_for(self, target: str) -> tuple[str, str]:
        if target not in self._needs:
            for rule in self._recipes:
                head, percent, tail = rule.partition("%")
                if percent and target.startswith(head) and target.endswith(tail):
                    return rule, target.removeprefix(head).removesuffix(tail)
        return target, ""

    def _taken(self, lines: list[str]) -> Iterator[str]:
        """Drop the branches that cannot be taken, and gather each `define`."""
        branches: list[tuple[bool, bool]] = []  # may be taken; surely settled by now
        rest = iter(lines)
        for line in rest:
            bare = "" if line.startswith("\t") else line.partition("#")[0].strip()
            if match := _CONDITION.match(bare):
                settled = bool(match[1] and branches and branches.pop()[1])
                holds = self._holds(match[3], match[4], bool(match[2]))
                branches.append((not settled and holds is not False, settled or holds is True))
            elif bare == "else" and branches:
                branches[-1] = (not branches[-1][1], True)
            elif bare == "endif":
                del branches[-1:]
            elif bare.startswith("define "):
                body = iter(lambda: next(rest, "endef").strip(), "endef")
                self._variables[bare.split()[1]] = "\n".join(x.lstrip("@-+") for x in body)
            elif all(taken for taken, _ in branches):
                yield line

    def _holds(self, test: str, text: str, negated: bool) -> bool | None:
        if test == "def":
            return bool(self._given.get(text) or self._variables.get(text)) != negated
        left, comma, right = self._expand(text)[1:-1].partition(",")
        if not comma or not is_known(left + right):
            return None
        return (left.strip() == right.strip()) != negated

    def _statement(self, line: str) -> list[str]:
        if match := _ASSIGNMENT.fullmatch(line):
            name, how, value = match.groups()
            if how.startswith(":"):
                value = self._expand(value).replace("$", "$$")
            elif how == "+":
                value = f"{self._variables.get(name, '')} {value}"
            if how != "?" or name not in self._variables:
                self._variables[name] = UNKNOWN if how == "!" else value
            return []
        if line.split()[0] in ("include", "-include", "sinclude"):
            for name in self._expand(line).split()[1:]:
                self.include(name)
            return []
        head, _, recipe = line.partition(";")
        targets, colon, needs = self._expand(head).partition(":")
        if not colon or "=" in needs:
            return []
        for target in targets.split():
            self._needs.setdefault(target, []).extend(needs.strip(":").replace("|", " ").split())
            self._recipes.setdefault(target, []).extend([recipe] if recipe else [])
        return targets.split()

    def _expand(self, text: str, depth: int = 0) -> str:
        self._work += len(text) + 10
        if self._work > MAX_WORK or depth > MAX_DEPTH:
            raise StrataError(
                "too_complex", "The makefile expands too far. Run its steps directly."
            )
        parts, done = [], 0
        while 0 <= (at := text.find("$", done)) < len(text) - 1:
            bracketed = text[at + 1] in "({"
            end = _closing(text, at + 1) if bracketed else at + 1
            name = self._expand(text[at + 2 : end], depth + 1) if bracketed else text[end]
            parts += [text[done:at], self._value(name, depth + 1)]
            done = end + 1
        return "".join(parts) + text[done:]

    def _value(self, name: str, depth: int) -> str:
        if name == "$":
            return "$"
        function, _, argument = name.partition(" ")
        if argument and function in _FUNCTIONS:
            return _FUNCTIONS[function](argument)
        value = self._given.get(name, self._variables.get(name))
        if value is not None:
            return self._expand(value, depth)
        return "" if name.isidentifier() and name not in ("CC", "CXX", "AR") else UNKNOWN
