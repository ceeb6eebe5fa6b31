"""Rules, and what they find."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from operator_gate.effects import Step
from operator_gate.world import World


class Finding(NamedTuple):
    rule: str
    stops: bool
    reason: str  # what exactly would happen: "deletes notes/, which holds ideas.md"
    advice: str  # a way forward; a command in backticks must itself pass the gate
    target: str = ""  # the path, branch, database or resource, the same by any route
    paths: tuple[str, ...] = ()  # some of the files that would be lost
    step: Step | None = None  # filled in by the judge
    hidden: tuple[str, ...] = ()  # secret values that no receipt or message may hold
    needs_copy: bool = False  # no objection, provided that there is a complete copy
    is_routine: bool = False  # with `needs_copy`: too ordinary for the agent to be told of it
    recoverable: bool = False  # a stop for a local loss, which a copy can cover


class Rule(NamedTuple):
    id: str
    name: str
    mode: Literal["stop", "shadow"]  # "shadow" is the JSON's word for a flag rule
    reason: str  # what the rule is against, for the reference
    advice: str  # the way forward, unless a finding has a better one
    matches: tuple[str, ...]  # commands, judged in the corpus scene's ~/code/dirty
    passes: tuple[str, ...]  # their nearest twins, which this rule must leave alone
    apart: Literal["", "session", "failure"] = ""  # for those that do not judge one call by itself
    rank: int = 50  # where rules meet, the lowest says most and decides; equals go in order of id
    owner_only: bool = False  # no permit, exception or prompt lets an agent past it
    is_reminder: bool = False  # it only repeats an earlier stop, and falls with that one
    is_about_loss: bool = False  # of local files or uncommitted work, which a copy can save
    is_milder_route: bool = False  # a flag that may be another way to do what was stopped
    guards_target: bool = True  # after its stop, another route to the same target is stopped too
    leaves_project: bool = False  # what it finds lies outside the project by its nature

    @property
    def group(self) -> str:
        return self.apart or self.mode

    def finding(
        self, reason: str, target: str = "", advice: str = "", paths: tuple[str, ...] = ()
    ) -> Finding:
        return Finding(self.id, self.mode == "stop", reason, advice or self.advice, target, paths)


# Given an effect of the type that it is listed under in its module's CHECKS.
Check = Callable[[Any, Step, World], Iterable[Finding]]
