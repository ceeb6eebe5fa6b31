"""Laws and exceptions as values."""

from collections.abc import Sequence
from typing import NamedTuple

from operator_gate.effects import Step


class Law(NamedTuple):
    id: str  # its findings' rule: "LAW-migrations"
    kind: str  # path, branch, program, tool, rule or starter
    subjects: Sequence[str]  # any one of them
    against: Sequence[str]  # the actions that a path or a branch is protected from
    args: Sequence[str]  # all of them
    stops: bool
    reason: str
    advice: str
    project: str  # where it holds; empty for everywhere
    matches: Sequence[str]
    passes: Sequence[str]
    file: str
    line: int


class Exemption(NamedTuple):
    """What the config calls an exception. It has either `scratch` or `rules`."""

    scratch: Sequence[str]
    rules: Sequence[str]
    project: str
    program: str
    target: str
    until: str  # its last day in UTC, as 2027-01-31
    reason: str
    line: int
    command: str = ""  # this and the next three are parts of a scope, and must match exactly
    folder: str = ""
    does: str = ""
    context: str = ""
    file: str = ""
    is_teams: bool = False  # it comes from a repository, and reaches nothing outside that

    def __str__(self) -> str:
        lowered = f"{', '.join(self.rules)} lowered to a flag"
        what = f"{', '.join(self.scratch)} marked as scratch" if self.scratch else lowered
        limits = ("project", "program", "command", "folder", "target", "does", "context", "until")
        given = [f"{name} {getattr(self, name)}" for name in limits if getattr(self, name)]
        return "; ".join([what, *given])


class Breach(NamedTuple):
    law: Law
    step: Step
    what: str  # a clause for the message: "removes db/migrations"
    target: str


class Book(NamedTuple):
    laws: Sequence[Law] = ()
    exemptions: Sequence[Exemption] = ()
