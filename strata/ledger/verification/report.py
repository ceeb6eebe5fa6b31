"""What a verification found."""

from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from strata.record import Json

MAX_PROBLEMS = 50

# From the mildest to the gravest. A report's verdict is that of its gravest problem.
ADVICE = {
    "intact": "",
    "torn_tail": "Nothing acknowledged is lost. The next write tidies up.",
    "damaged": "Run `strata repair` to see what can be kept, or `strata restore` a backup.",
    "truncated": "Put the missing or newer files back, `strata restore` a backup, "
    "or run `strata repair`.",
    "forked": "This is not the history that the key or checkpoint came from. "
    "Keep a copy of the store, and ask its owner what happened.",
    "unsupported": "Upgrade Strata. If no newer one wrote here, run `strata repair`.",
}
_ORDER = list(ADVICE)


class Rederived(TypedDict):
    """A frame as its own bytes give it. An erased one has no body, salt or text."""

    id: str
    hash: str
    body: Json | None
    kind: str
    seq: int
    time: str
    erased: bool
    previous: str
    commitment: str
    header: str
    salt: str | None
    body_text: str | None


class Verified(TypedDict):
    ok: bool
    verdict: str
    frames: int
    segments: int
    erased: int
    key: str | None
    origin: str | None
    problems: list[str]
    notes: list[str]
    advice: str
    receipt: NotRequired[Rederived]  # what a proof proves, if it holds


@dataclass
class Report:
    verdict: str = "intact"
    frames: int = 0
    segments: int = 0
    erased: int = 0
    key: str | None = None
    origin: str | None = None
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return self.verdict in ("intact", "torn_tail")

    def add(self, verdict: str, problem: str) -> None:
        if _ORDER.index(verdict) > _ORDER.index(self.verdict):
            self.verdict = verdict
            self.problems.insert(0, problem)
        elif problem not in self.problems:
            self.problems.append(problem)
        del self.problems[MAX_PROBLEMS:]

    def to_json(self) -> Verified:
        return Verified(
            ok=self.ok, verdict=self.verdict, frames=self.frames, segments=self.segments,
            erased=self.erased, key=self.key, origin=self.origin, problems=self.problems,
            notes=self.notes, advice=ADVICE[self.verdict],
        )  # fmt: skip
