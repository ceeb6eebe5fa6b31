"""Judge calls from the past, each session in its own order.

Today's disk says nothing about last month, so only today's laws are read from it.
"""

from collections import defaultdict

from operator_gate.call import Environment, ToolCall
from operator_gate.judge import Verdict, judge
from operator_gate.laws.book import owner_book
from operator_gate.records.receipts import receipt
from operator_gate.rules import chains
from operator_gate.world import World
from operator_gate.world.past import Past
from strata.record import Entry, Position
from strata.store import store_path


class Replayer:
    def __init__(self, store: str | None = None) -> None:
        self._store = store_path(store)
        owner_book(self._store)  # a broken config is refused once, not at every call
        self._calls = 0
        self._sessions: dict[str, Past] = defaultdict(Past)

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
