"""A walk, drawn as a tree for a terminal."""

from textwrap import fill

from operator_gate.review.walking import BisectedWalk
from strata.causes.results import Cause, NodeJson, Walk
from strata.text import counted, visible
from strata_cli.output import say, to_second
from strata_cli.views.wording import one_line

Branches = dict[str, list[tuple[int, Cause]]]  # by a node's id: its causes, each with its rank


def show_walk(walk: Walk) -> None:
    if start := walk["start"]:
        say(visible(start["summary"]), "bold")
        if passed := walk["passedSince"]:
            say(f"It has since passed, at {_when(passed)} ({passed['id']}).", "green")
        branches: Branches = {}
        for rank, cause in enumerate(walk["causes"], 1):
            branches.setdefault(cause["path"][-2]["id"], []).append((rank, cause))
        _draw(branches, start["id"], "")
    if walk["causes"]:
        which = "These" if walk["causes"][0]["hypothesis"] else "All but the first"
        say("\n" + fill(f"{which} are hypotheses. {walk['order']}", 80), "dim")
    else:
        say(walk["emptyBecause"])
    if walk.get("truncated"):
        say("There are more. Raise --limit or --depth to see them.", "dim")
    if fixes := walk.get("earlierFixes"):
        say("\nWhat fixed it before:", "green")
        for fix in fixes:
            say(f"  {visible(fix['summary'])}  ({_evidence(fix)})")
    show_missing(walk["missing"])


def show_bisection(walk: BisectedWalk) -> None:
    runs, proven = counted(walk["runs"], "run"), walk["proven"]
    if proven is None:
        show_walk(walk)
        say(f"\nNothing is proven. {walk['unprovenBecause']}", "yellow")
        return
    say(f"Proven in {runs}: {proven['summary']}.", "bold")
    if proven["command"]:
        say(f"The call: {one_line(proven['command'], 200)}")
    say("What broke it is the change to:")
    for path in proven["paths"]:
        say(f"  {visible(path)}")
    if proven["commit"]:
        say(f"To see it: git show {proven['commit'][:12]}")
    elif receipt := proven["receipt"]:
        say(f"To see it: strata diff {receipt}\nTo take it back: strata undo {receipt}")
    say(f"The proof is recorded as {proven['proof']}.", "dim")


def show_missing(missing: list[str]) -> None:
    for line in missing:
        say(f"Missing: {visible(line)}", "yellow")


def _draw(branches: Branches, parent: str, indent: str) -> None:
    causes = branches.get(parent, [])
    for place, (rank, cause) in enumerate(causes, 1):
        fork, stem = ("└─", "   ") if place == len(causes) else ("├─", "│  ")
        say(f"{indent}{fork} {rank}. {visible(cause['summary'])}")
        below = f"{indent}{stem}{'│' if cause['id'] in branches else ' '}  "
        say(f"{below}{visible(cause['why'])}", "dim")
        if cause["receipts"]:
            say(f"{below}{_evidence(cause)}", "dim")
        _draw(branches, cause["id"], indent + stem)


def _evidence(cause: Cause) -> str:
    return f"{cause['kind']} at {_when(cause)}, receipts {' '.join(cause['receipts'])}"


def _when(node: NodeJson) -> str:
    return to_second(node["time"]) if node["time"] else "no recorded time"
