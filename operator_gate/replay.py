"""Judge calls from the past, each session in its own order. No disk is asked, and none written."""

from collections import defaultdict

from operator_gate._pending import chains
from operator_gate.call import ToolCall
from operator_gate.judge import Verdict, judge
from operator_gate.receipts import receipt
from operator_gate.session import Past
from operator_gate.world import World
from strata.record import Entry, Position


class Replayer:
    def __init__(self) -> None:
        self._sessions: dict[str, Past] = defaultdict(Past)

    def judge(self, call: ToolCall, time: int, home: str) -> Verdict:
        world = World.replayed(call.cwd, home)
        world.past = past = self._sessions[call.session]
        past.now = time
        verdict = judge(call, world)
        facts = (
            {"stopped": True} if verdict.verdict == "stop" else chains.facts(verdict.steps, world)
        )
        if facts:
            record = receipt(verdict.verdict, call, verdict, {"facts": facts})
            past.add(Entry("(replayed)", "", 0, time, Position(0, 0), record))
        return verdict
