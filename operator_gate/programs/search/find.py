"""find, where it deletes, runs something, or prints for another command."""

import os
import re

from operator_gate.effects.files import Delete, Write
from operator_gate.programs.invocation import LOOKS, Invocation, Meaning, Prints
from operator_gate.programs.search import expression as grammar
from operator_gate.programs.search.expression import Term, Trial
from operator_gate.programs.search.walk import Found, run_on, search
from operator_gate.values import UNKNOWN, Matched
from operator_gate.world.names import words
from operator_gate.world.paths import name_of

# Unless they are heard, what these are run on makes no difference, so the disk need not be walked.
_LOOKERS = words("grep egrep rg wc ls stat file du echo basename dirname sha256sum md5sum test")
# Options before the paths. BSD's find joins them, and its -f only says that a path comes next.
_LEADING = r"-[HLPEXdsxf]+|-O.*|-D|--"


def read_find(call: Invocation) -> Meaning:
    args, letters = list(call.args), ""
    while args and re.fullmatch(_LEADING, args[0]):
        letters += args.pop(0)
        if letters.endswith("-D"):  # it takes what to debug
            del args[:1]
    follow = "-follow" in args or "H" in letters or "L" in letters
    if "d" in letters:
        args.append("-depth")
    starts = (index for index, arg in enumerate(args) if arg[:1] == "-" or arg in ("(", "!"))
    split = next(starts, len(args))
    roots = [root for root in args[:split] if root] if split else ["."]
    finder = _Finder(call, roots, grammar.parse(args[split:]), follow)
    actions = finder.expression.actions()
    for action in actions:
        yield from finder.perform(action)
    if all(action.name != "-delete" for action in actions):
        yield LOOKS


class _Finder:
    def __init__(self, call: Invocation, roots: list[str], expression: Term, follow: bool) -> None:
        self.call, self.roots, self.expression, self.follow = call, roots, expression, follow
        leaves = expression.leaves()
        depths = {leaf.name: leaf.values[0] for leaf in leaves if leaf.name.endswith("depth")}
        self.least = _number(depths.get("-mindepth", ""), 0)
        self.most = _number(depths.get("-maxdepth", ""), 1000)
        # -delete works from the bottom up, so that -prune comes too late to protect anything.
        self.prunes = not any(leaf.name in ("-delete", "-depth") for leaf in leaves)
        self.only_empty = any(leaf.name == "-empty" for leaf in leaves) and not any(
            arg in ("-o", "-or", "!", "-not") for arg in call.args
        )

    def perform(self, action: Term) -> Meaning:
        call = self.call
        if action.name == "-delete":
            yield from self._delete(action)
        elif action.name in grammar.WRITERS:
            yield Write(call.path(action.values[0]))
        elif action.name in grammar.RUNNERS:
            looks = name_of(action.values[0]) in _LOOKERS and not call.heard
            paths = [UNKNOWN] if looks else self._chosen(action)
            yield from run_on(f"find {action.name}", action.values, paths)
        elif call.heard and action.name in ("-print", "-print0"):
            end = "\0" if action.name == "-print0" else "\n"
            yield Prints("".join(path + end for path in self._chosen(action)), matched=True)
        elif call.heard and action.name == "-printf":
            lines = (self._formatted(action.values[0], path) for path in self._chosen(action))
            yield Prints("".join(lines), matched=True)

    def _formatted(self, form: str, path: str) -> str:
        from operator_gate.shell.escapes import unescape

        root = next((root for root in self.roots if path.startswith(root)), "")
        known = {"p": path, "P": path[len(root) :].lstrip("/"), "f": name_of(path), "%": "%"}
        known["h"] = os.path.dirname(path) or "."
        if status := self.call.world.status(self.call.path(path)):
            known |= {"s": str(status.st_size), "T@": f"{status.st_mtime:.10f}"}
        return re.sub(r"%([ACT]?.)", lambda mark: known.get(mark[1], UNKNOWN), unescape(form))

    def _delete(self, action: Term) -> Meaning:
        call = self.call
        if grammar.is_unconditional(self.expression):
            yield from (
                Delete(call.path(root), recursive=True, matched=True) for root in self.roots
            )
            return
        for path in map(call.path, reversed(self._chosen(action))):
            # It removes a folder only once that is empty, and an empty file holds no work.
            if not self.only_empty:
                yield Delete(
                    path, matched=call.world.kind(path) != "folder" or call.world.is_link(path)
                )
            elif "**" not in path:
                yield Delete(path)

    def _is_system_wide(self, root: str) -> bool:
        """To delete across such a folder is the harm itself, whichever files it holds."""
        places, top = self.call.world.places, self.call.world.resolve(self.call.path(root))
        return (
            bool(places.essential(top)) and not places.checkout_of(top) and top not in places.temp
        )

    def _chosen(self, action: Term) -> list[str]:
        def choose(found: Found) -> tuple[bool, bool]:
            if found.depth < self.least:
                return False, True
            trial = Trial(self.call.world, found, self.expression)
            enters = found.depth < self.most and not (trial.pruned and self.prunes)
            return any(reached is action for reached in trial.reached), enters

        if self.most == 0:
            return [Matched(root) for root in self.roots]
        tests = {leaf.name for leaf in self.expression.leaves() if leaf is not action}
        patterns = grammar.patterns_for(self.expression, action) or ["*"]
        is_certain = action.name == "-delete" or tests <= {"-true", "-type"}
        if is_certain and all(map(self._is_system_wide, self.roots)):
            return [Matched(f"{r.rstrip('/')}/**/{name}") for r in self.roots for name in patterns]
        each = (
            search(self.call, root, choose, patterns, follow=self.follow) for root in self.roots
        )
        return [path for paths in each for path in paths]


def _number(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 5 else default
