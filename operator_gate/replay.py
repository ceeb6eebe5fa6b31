"""Judge calls from the past, each session in its own order.

Today's disk says nothing about last month, so only today's laws are read from it.
"""

from collections import defaultdict

from operator_gate.call import Environment, ToolCall
from operator_gate.effects.files import Copy, Delete, MakeFolder, Move, Write
from operator_gate.effects.git import Discard, DropStash
from operator_gate.judge import Verdict, judge
from operator_gate.laws.book import owner_book
from operator_gate.records.receipts import receipt
from operator_gate.rules import chains, traits
from operator_gate.world import World
from operator_gate.world.names import is_precious_name
from operator_gate.world.past import Past
from operator_gate.world.paths import upward
from strata.record import Entry, Position
from strata.store import store_path
from strata.system import paths


class Replayer:
    def __init__(self, store: str | None = None) -> None:
        self._store = store_path(store)
        owner_book(self._store)  # a broken config is refused once, not at every call
        self._calls = 0
        self._sessions: dict[str, Past] = defaultdict(Past)
        self._written: dict[str, set[str]] = defaultdict(set)  # by session

    def judge(self, call: ToolCall, time: int, home: str, project: str | None = None) -> Verdict:
        past, environment = self._sessions[call.session], Environment({}, home, time)
        past.now = time
        world = World(call.cwd, environment, self._store, live=False, project=project, past=past)
        verdict = judge(call, world)
        facts = (
            {"stopped": True} if verdict.verdict == "stop" else chains.facts(verdict.steps, world)
        )
        self._calls += 1
        if facts:
            record = receipt(verdict.verdict, call, verdict, {"facts": facts})
            past.add(Entry("", "", self._calls, time, Position(0, 0), record))
        return verdict

    def depends_on_the_disk(self, call: ToolCall, verdict: Verdict) -> bool:
        """Say whether a call that is only flagged here may have been stopped on the day.

        Ask this of every call, in order: what a session wrote earlier is taken for its own work.
        """
        written = self._written[call.session]
        steps = (f.step for f in verdict.findings if f.step and traits(f.rule).is_about_loss)
        may_stop = verdict.verdict == "flag" and any(_may_stop(s.effect, written) for s in steps)
        for step in verdict.steps if verdict.verdict != "stop" else ():
            written.update(_made(step.effect, written))
        return may_stop


def _made(effect: object, written: set[str]) -> list[str]:
    match effect:
        case Write(path) | MakeFolder(path) | Copy(_, path) if not is_precious_name(path):
            return [paths.normpath(path)]
        case Move(source, target) if _is_own(source, written):
            return [paths.normpath(target)]
    return []


def _is_own(path: str, written: set[str]) -> bool:
    return not written.isdisjoint(upward(paths.normpath(path)))


def _may_stop(effect: object, written: set[str]) -> bool:
    match effect:
        case Delete(path, recursive, matched, shred):
            is_grave = recursive or matched or shred or is_precious_name(path)
            return is_grave and not _is_own(path, written)
        case Discard(folder, what, pathspecs):
            named = [folder] if what == "worktree" else pathspecs or ["."]
            return not all(_is_own(paths.join(folder, name), written) for name in named)
        case Write(path) | Copy(_, path) | Move(_, path):
            return not _is_own(path, written)
    return isinstance(effect, DropStash)
