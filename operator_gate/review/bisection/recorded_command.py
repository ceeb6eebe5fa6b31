"""Cut a recorded command down to what should run again.

An agent often edits, commits or installs in the call that runs the tests. The states already hold
those edits, and the copy has no repository.
"""

from collections.abc import Collection, Iterator, Sequence

from operator_gate.call import Shell, ToolCall
from operator_gate.effects import Run, Step
from operator_gate.records.outcomes.activity import paths_changed_by, steps_of
from operator_gate.records.outcomes.runners import installed_packages, known_check, other_check
from operator_gate.review.bisection.halving import Unproven
from operator_gate.shell import ShellSyntaxError, parse
from operator_gate.shell.nodes import AndOr, Node, Pipeline, Simple
from strata.record import Entry, Json
from strata.system import paths


def recorded_check(call: Entry, failed: Entry, changed: Collection[str], store: str) -> str:
    """Return the call's command, less what uses git, installs, or writes a `changed` file."""
    data, instead = call.record.data, "Give the check yourself, with --command."
    if data.get("abridged"):
        raise Unproven(f"Part of the recorded command was masked or cut. {instead}")
    if "powershell" in data["tool"].lower():
        raise Unproven(f"The check ran in PowerShell, and a bisection runs bash. {instead}")
    command: str = data["command"]
    root: str = failed.record.data["root"]
    check: Json = failed.record.data["failure"]["check"]

    def is_check(run: Run) -> bool:
        folder = paths.realpath(run.cwd or data["cwd"])
        return (known_check(run.argv, folder, root) or other_check(run.argv, folder, root)) == check

    def is_other_work(outermost: str, step: Step) -> bool:
        if isinstance(run := step.effect, Run):
            is_git = run.argv[0] == "git" and step.source == outermost
            return is_git or installed_packages(run.argv) is not None
        written = (paths.relpath(paths.realpath(path), root) for path in paths_changed_by(step))
        return any(path in changed for path in written)

    steps = list(_with_outermost_source(steps_of(ToolCall(Shell(command), data["cwd"]), store)))
    checks = {
        text for text, step in steps if isinstance(step.effect, Run) and is_check(step.effect)
    }
    others = {text for text, step in steps if is_other_work(text, step)} - checks
    return (checks and others and without(command, others, checks)) or command


def _with_outermost_source(steps: Sequence[Step]) -> Iterator[tuple[str, Step]]:
    sources = {step.command: step.source for step in reversed(steps)}
    for step in steps:
        *inner, _whole_call = step.command.lineage()
        if inner:
            yield sources.get(inner[-1], ""), step


def without(command: str, unwanted: set[str], wanted: set[str]) -> str | None:
    """Drop each pipeline with an unwanted simple command and no wanted one.

    Return None if the rest cannot be written out again, as when it has a loop or a heredoc.
    """
    try:
        statements = parse(command).commands
    except ShellSyntaxError:
        return None
    lines = []
    for statement in statements:
        kept: list[str] = []
        for operator, parts in _pipelines(statement):
            simple = [part for part in parts if isinstance(part, Simple)]
            sources = [part.source for part in simple]
            if wanted.isdisjoint(sources) and not unwanted.isdisjoint(sources):
                continue
            if len(simple) < len(parts) or any(map(_has_heredoc, simple)):
                return None
            kept += [operator, " | ".join(sources)]
        lines.append(" ".join(kept[1:]))
    return "; ".join(filter(None, lines))


def _pipelines(statement: Node) -> Iterator[tuple[str, list[Node]]]:
    """Yield the commands of each pipeline, with the `&&` or `||` before it."""
    chain = statement if isinstance(statement, AndOr) else AndOr(statement, [])
    for operator, node in [("", chain.first), *chain.rest]:
        yield operator, node.commands if isinstance(node, Pipeline) else [node]


def _has_heredoc(command: Simple) -> bool:
    return any(redirect.operator in ("<<", "<<-") for redirect in command.redirects)
