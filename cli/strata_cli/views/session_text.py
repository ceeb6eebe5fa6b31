"""The list of sessions, and one session, drawn for a terminal."""

from collections.abc import Iterator, Sequence

from operator_gate.records.sessions import SessionList, SessionRow
from operator_gate.review.timeline import CheckResult, FileChange, SessionCall, Timeline
from strata.text import counted
from strata_cli.output import VERDICT_COLOURS, say, table
from strata_cli.views.session_rows import Row, line_counts, rewind_command, rows_of
from strata_cli.views.wording import PAST_TENSE, from_home, minute, one_line, relative_to

_FEW = 5  # files or tests under one call
_FILES = 30  # in the summary
_UNDER_CALL = " " * 20  # past the time and the id


def show_sessions(found: SessionList, offset: int = 0) -> None:
    if not found["total"]:
        say("No session fits. Loosen any filter, or run `strata init` to set up your agents.")
        return
    sessions_table(found["sessions"])
    shown = offset + len(found["sessions"])
    rest = f" For the next, add --offset {shown}." if shown < found["total"] else ""
    say(f"\n{len(found['sessions']):,} of {found['total']:,} shown.{rest}", "dim")
    say("`strata sessions ID` tells one; the start of an id will do.", "dim")


def sessions_table(rows: Sequence[SessionRow]) -> None:
    table(
        ["Session", "Host", "Project", "Last call", "Calls", "Stops", "Files"],
        (
            [
                row["id"],
                row["host"],
                from_home(row["project"]),
                minute(row["end"], "%Y-%m-%d %H:%M"),
            ]
            + [f"{count:,}" for count in (row["calls"], row["stops"], row["files"])]
            for row in rows
        ),
    )


def show_session(session: Timeline) -> None:
    say(f"{one_line(session['id'])}: {session['host']} in {from_home(session['project'])}", "bold")
    counts = f"{counted(session['total'], 'call')}, {session['stops']:,} stopped"
    say(f"{minute(session['start'])} to {minute(session['end'])}. {counts}.\n")
    _show_rows(rows_of(session), session["project"], "")
    if len(session["calls"]) < session["total"]:
        say(f"{len(session['calls']):,} of {session['total']:,} calls shown.", "dim")
    files = [*map(_change, session["files"][:_FILES])]
    if more := len(session["files"][_FILES:]):
        files.append(f"and {more:,} more: see `strata diff --session`, or add --json")
    _section(f"Changed {counted(len(session['files']), 'file')}", files)
    _section("Commits", [one_line(commit["summary"]) for commit in session["commits"]])
    _section("Still failing at its end", [*_failing(session["failing"])], "red")
    if session["memories_total"] is None:
        say(
            "\nMemory is locked, so what it saved is not shown. `strata recall` says why.", "yellow"
        )
    elif (more := session["memories_total"] - len(session["memories"])) > 0:
        say(f"\nIt saved {more:,} more memories. `strata recall --session` lists them all.")
    stops = [f"{one_line(s['excerpt'])}\n    {s['answer']}" for s in session["waiting"]]
    _section("Waiting for you", stops, "yellow")
    if any(change["change"] for change in session["files"]):
        say(f"\nTo take its changes back: {rewind_command(session)}", "dim")


def _section(heading: str, lines: list[str], style: str = "") -> None:
    if lines:
        say(f"\n{heading}", "bold")
    for line in lines:
        say(f"  {line}", style)


def _show_rows(rows: Sequence[Row], project: str, indent: str) -> None:
    for row in rows:
        start = f"{indent}{minute(row.time, '%H:%M:%S')}  "
        if row.note:
            lead = "saved a memory:" if row.kind == "memory" else "something other than an agent"
            say(f"{start}{row.note['id'][:8]}  {lead} {one_line(row.note['summary'], 100)}", "cyan")
        elif row.kind == "subagent":
            agent = one_line(row.calls[0]["agent"], 60)
            say(f"{start}subagent {agent}, {counted(len(row.calls), 'call')}", "bold")
            _show_rows(row.rows, project, indent + "  │ ")
        elif row.kind == "reads":
            reads = "; ".join(relative_to(project, call["command"]) for call in row.calls[:_FEW])
            say(f"{start}{len(row.calls):,} reads: {one_line(reads, 90)}", "dim")
        else:
            _show_call(row.calls[0], project, start, indent + _UNDER_CALL)


def _show_call(call: SessionCall, project: str, start: str, under: str) -> None:
    ending = f"  (exit {call['exit_code']})" if call["exit_code"] else "  (failed)" * call["failed"]
    ending += "  (not reported as run)" * call["unreported"]
    say(f"{start}{call['id'][:8]}  {one_line(relative_to(project, call['command']), 120)}{ending}")
    if call["verdict"] and call["verdict"] != "pass":
        why = one_line(f"{call['rule']} {call['reason']}", 160)
        verdict = "would stop" if call["shadowed"] else PAST_TENSE[call["verdict"]]
        say(f"{under}{verdict}: {why}", VERDICT_COLOURS[call["verdict"]])
    for loss in call["noticed"]:
        say(f"{under}noticed afterwards: {one_line(loss)}", "red")
    for line in _first_few([*map(_change, call["changes"])]):
        say(f"{under}{line}", "dim")
    for undo in call["undos"]:
        say(f"{under}since then, undo {undo['id'][:8]}: {one_line(undo['summary'])}", "cyan")
    for commit in call["commits"]:
        say(f"{under}committed {one_line(commit['summary'])}", "cyan")
    for check in call["checks"]:
        tests = ", ".join(_first_few(check["tests"]))
        result = "passed" if check["passed"] else f"failed: {tests}" if tests else "failed"
        say(f"{under}{check['runner']} {one_line(result)}", "green" if check["passed"] else "red")


def _change(change: FileChange) -> str:
    doubt = "(perhaps by another call)" if change.get("uncertain") else ""
    parts = (
        f"{change['change'] or 'wrote':<8}",
        one_line(change["path"]),
        line_counts(change),
        doubt,
    )
    return " ".join(filter(None, parts))


def _failing(checks: list[CheckResult]) -> Iterator[str]:
    for check in checks:
        yield from map(one_line, check["tests"] or [check["runner"]])
        yield f"  To find the cause: strata causal-walk {check['id'][:8]} --bisect"


def _first_few(lines: list[str]) -> list[str]:
    return lines[:_FEW] + [f"and {len(lines) - _FEW:,} more"] * (len(lines) > _FEW)
