"""Judge every call in a history, and count the verdicts. Nothing is run or recorded."""

import os
from collections import Counter
from collections.abc import Callable, Sequence

from operator_gate.call import Shell, ToolCall
from operator_gate.judge import Verdict
from operator_gate.records.receipts import changed_paths
from operator_gate.records.redaction import describe
from operator_gate.replay import Replayer
from operator_gate.values import safe
from strata import system
from strata.record import Json
from strata.times import DAY, format_time, now
from strata_hooks.replay.history import History, PastCall
from strata_hooks.replay.transcripts import find_transcripts, local_transcripts

SAMPLE = system.paths.join(os.path.dirname(__file__), "sample")
DAYS = 30
_MAX_COMMAND = 2000


def replay(
    paths: Sequence[str] = (),
    days: int | None = DAYS,
    report: Callable[[int, int], None] = lambda done, total: None,
    store: str | None = None,
) -> Json:
    """Score the transcripts under `paths`, or else this machine's. No `days` means all time.

    `report` is told how many bytes have been read, and of how many. The laws are those of `store`.
    """
    files = find_transcripts(paths) if paths else local_transcripts()
    history = History(files, now() - days * DAY if days else 0, report)
    replayer = Replayer(store)
    counts: Counter[str] = Counter()
    hosts: Counter[str] = Counter()
    sessions, projects = set(), set()
    listed: dict[str, list[Json]] = {"stopped": [], "flagged": []}
    for past in history:
        verdict = replayer.judge(past.judged, past.time, past.home, past.project)
        outcome = _outcome(verdict)
        counts[outcome] += 1
        may_stop = replayer.depends_on_the_disk(past.judged, verdict)
        counts["depends_on_disk"] += may_stop
        if _is_shell_call(past.call):
            counts["shell_calls"] += 1
        hosts[past.call.host] += 1
        sessions.add((past.call.host, past.call.session))
        projects.add(past.project)
        if outcome in listed:
            listed[outcome].append(_row(past, verdict) | {"depends_on_disk": may_stop})
    return {
        "days": days,
        "sample": list(paths) == [SAMPLE],
        "calls": hosts.total(),
        "shell_calls": counts["shell_calls"],
        "sessions": len(sessions),
        "projects": len(projects),
        "hosts": dict(hosts.most_common()),
        **{name: counts[name] for name in ("stopped", "flagged", "undecided", "read_only")},
        "depends_on_disk": counts["depends_on_disk"],  # these are among the flagged
        "transcripts": history.transcripts,
        "older_transcripts": history.older_transcripts,
        "skipped_lines": history.skipped_lines,
        "skipped_files": history.skipped_files,
        "stops": sorted(listed["stopped"], key=lambda row: row["time"]),
        "flags": sorted(listed["flagged"], key=lambda row: row["time"]),
    }


def replay_sample() -> Json:
    """Score the small made-up history that ships with Strata."""
    return replay([SAMPLE], days=None)


def _is_shell_call(call: ToolCall) -> bool:
    """Some other tools, such as one that fetches several pages, are only judged as a command."""
    return isinstance(call.action, Shell) and not {"command", "cmd"}.isdisjoint(call.input or ())


def _outcome(verdict: Verdict) -> str:
    if verdict.findings:
        return "stopped" if verdict.verdict == "stop" else "flagged"
    return "read_only" if verdict.read_only else "undecided"


def _row(past: PastCall, verdict: Verdict) -> Json:
    finding = verdict.findings[0]
    return {
        "time": format_time(past.time),
        "project": safe(past.project),
        "host": past.call.host,
        "session": safe(past.call.session),
        "rule": finding.rule,
        "reason": safe(finding.reason),
        "command": safe(describe(past.call, verdict.steps, changed_paths(verdict)), _MAX_COMMAND),
    }
