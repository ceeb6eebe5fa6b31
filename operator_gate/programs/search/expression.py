"""find's expression: parsed, then tried on one entry at a time.

A test that depends on time or ownership is taken to go either way, so the answer is what
the command may choose by the time that it runs.
"""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from operator_gate.programs.search.walk import Found
from operator_gate.values import is_known
from operator_gate.world import World
from operator_gate.world.globs import for_fnmatch, regular_expression
from operator_gate.world.names import words
from operator_gate.world.paths import name_of
from strata.errors import StrataError

RUNNERS = ("-exec", "-execdir", "-ok", "-okdir")
WRITERS = ("-fprint", "-fprint0", "-fls", "-fprintf")
PRINTERS = ("-print", "-print0", "-printf", "-ls")
_ACTIONS = (*RUNNERS, *WRITERS, *PRINTERS, "-delete")
_SETTINGS = words("-maxdepth -mindepth -depth -d -xdev -mount -follow -regextype -noleaf -daystart")
_VALUED = words("""
    -name -iname -path -ipath -wholename -iwholename -regex -iregex -lname -ilname -type -xtype
    -maxdepth -mindepth -mtime -mmin -atime -amin -ctime -cmin -Btime -Bmin -newer -anewer -cnewer
    -size -perm -user -group -uid -gid -links -inum -samefile -fstype -used -regextype -printf
    -fprint -fprint0 -fls -fprintf
""")
_TYPES = {"file": "f", "folder": "d", "link": "l"}
_UNITS = {"c": 1, "w": 2, "b": 512, "k": 1 << 10, "M": 1 << 20, "G": 1 << 30}
_MAX_NESTING = 50


class Term(NamedTuple):
    name: str  # a test or an action as find spells it, or "and", "or", "not"
    values: tuple[str, ...] = ()
    terms: tuple["Term", ...] = ()

    def leaves(self) -> list["Term"]:
        return [leaf for term in self.terms for leaf in term.leaves()] if self.terms else [self]

    def actions(self) -> list["Term"]:
        return [leaf for leaf in self.leaves() if leaf.name in _ACTIONS]


def parse(args: Sequence[str]) -> Term:
    """Parse an expression, adding the `-print` that find implies."""
    expression = _alternatives(list(reversed(args)), 0)
    return expression if expression.actions() else Term("and", terms=(expression, Term("-print")))


def _alternatives(rest: list[str], depth: int) -> Term:
    if depth > _MAX_NESTING:
        raise StrataError("too_deep", f"find nests over {_MAX_NESTING} deep. Simplify it.")
    branches: list[list[Term]] = [[Term("-true")]]
    negated = False
    while rest and (word := rest.pop()) != ")":
        if word in ("-o", "-or", ","):
            if word == ",":
                branches[-1].append(Term("-false"))
            branches.append([Term("-true")])
        elif word in ("!", "-not"):
            negated = not negated
        elif word not in ("-a", "-and"):
            term = _alternatives(rest, depth + 1) if word == "(" else _primary(word, rest)
            branches[-1].append(Term("not", terms=(term,)) if negated else term)
            negated = False
    return Term("or", terms=tuple(Term("and", terms=tuple(branch)) for branch in branches))


def _primary(name: str, rest: list[str]) -> Term:
    values: list[str] = []
    if name in RUNNERS:
        while rest and (word := rest.pop()) != ";" and (word, values[-1:]) != ("+", ["{}"]):
            values.append(word)
    elif name in _VALUED or name.startswith("-newer"):
        values = [rest.pop() for _ in range(min(1 + (name == "-fprintf"), len(rest)))]
    return Term(name, tuple(values) or ("",))


def patterns_for(term: Term, action: Term) -> list[str] | None:
    """Return patterns, one of which matches the name of whatever reaches `action`."""
    if term.name == "or":
        branch = next((inner for inner in term.terms if _holds(inner, action)), None)
        if branch is not None:
            return patterns_for(branch, action)
        each = [patterns_for(inner, action) for inner in term.terms]
        return None if None in each else [pattern for some in each for pattern in some or ()]
    if term.name == "and":
        for inner in term.terms:
            if (found := patterns_for(inner, action)) or _holds(inner, action):
                return found
    return list(term.values) if term.name in ("-name", "-iname") else None


def _holds(term: Term, action: Term) -> bool:
    return any(leaf is action for leaf in term.leaves())


def is_unconditional(term: Term) -> bool:
    return all(leaf.name in ("-true", "-depth", "-xdev", *_ACTIONS) for leaf in term.leaves())


class Trial:
    """One entry's way through the expression. None is a result that may go either way."""

    def __init__(self, world: World, found: Found, expression: Term) -> None:
        self.world, self.found = world, found
        self.reached: list[Term] = []
        self.pruned = False
        self._result(expression, sure=True)

    def _result(self, term: Term, *, sure: bool) -> bool | None:
        if term.name == "not":
            inner = self._result(term.terms[0], sure=sure)
            return None if inner is None else not inner
        if term.terms:
            decisive, doubted = term.name == "or", False
            for part in term.terms:
                result = self._result(part, sure=sure and not doubted)
                if result is decisive:
                    return decisive
                doubted |= result is None
            return None if doubted else not decisive
        if term.name in _ACTIONS:
            self.reached.append(term)
            if term.name in RUNNERS and term.values[0] in ("grep", "egrep", "fgrep"):
                from operator_gate.programs.search.contents import grep_succeeds

                return grep_succeeds(term.values, self.found.path, self.world)
            return None if term.name in RUNNERS else True
        self.pruned |= term.name == "-prune" and sure
        return self._test(term.name, term.values[0] if term.values else "")

    def _test(self, name: str, value: str) -> bool | None:
        found = self.found
        if not is_known(value):
            return None
        if name in ("-name", "-iname", "-path", "-ipath", "-wholename", "-iwholename"):
            text = name_of(found.shown.rstrip("/")) if name in ("-name", "-iname") else found.shown
            folded = name.startswith("-i")
            glob = for_fnmatch(value)
            return fnmatchcase(text.lower(), glob.lower()) if folded else fnmatchcase(text, glob)
        if name == "-type":
            return _TYPES.get(found.kind or "", "?") in value or (
                None if found.kind == "other" else False
            )
        if name == "-xtype" and value == "l":
            return found.kind == "link" and self.world.kind(found.path) == "absent"
        if name in ("-regex", "-iregex"):
            return _may_match(found.shown, value, any_case=name == "-iregex")
        if name == "-empty" or (name, value) in (("-size", "0"), ("-size", "0c")):
            if found.kind == "folder":
                return name == "-empty" and self.world.entries(found.path) == {}
            return self.world.size(found.path) == 0
        if name == "-size" and (size := self.world.size(found.path)) is not None:
            return _has_size(size, value)
        if name in ("-true", "-false", "-prune") or name in _SETTINGS:
            return name != "-false"
        return None


def _has_size(size: int, wanted: str) -> bool | None:
    """As find does, round the size up to whole units first."""
    number = wanted.lstrip("+-").rstrip("".join(_UNITS))
    if not number.isdecimal() or len(number) > 18:
        return None
    excess = -(-size // _UNITS.get(wanted[-1], _UNITS["b"])) - int(number)
    return {"+": excess > 0, "-": excess < 0}.get(wanted[0], excess == 0)


def _may_match(text: str, regex: str, *, any_case: bool) -> bool | None:
    """The dialect varies, so beyond what all share, judge by the endings that the regex spells."""
    if any_case:
        text, regex = text.lower(), regex.lower()
    if set("(){}|+?").isdisjoint(regex) and (compiled := regular_expression(regex, [text])):
        return compiled.fullmatch(text) is not None
    text, regex = text.lower(), regex.lower()
    head, dot, tail = regex.rstrip("$").rpartition("\\.")
    endings = tail.replace("\\", "").strip("()").split("|")
    if not dot or "|" in head or not all(ending.isalnum() for ending in endings):
        return None
    return None if text.endswith(tuple(f".{ending}" for ending in endings)) else False
