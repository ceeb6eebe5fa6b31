"""Transcript files, read as one stream of distinct calls."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain

from operator_gate.call import Other, Shell, ToolCall
from strata.errors import StrataError
from strata.system import paths
from strata.times import parse_time
from strata_hooks.host import Host, Recorded
from strata_hooks.hosts import all_hosts
from strata_hooks.payload import tool_input
from strata_hooks.replay.folders import Whereabouts, as_posix, is_windows
from strata_hooks.replay.transcripts import unpacked
from strata_hooks.rows import Rows

_UNKNOWN_FOLDER = "/unknown/project"
_LAST_MILLISECOND = 10**14
_CALLS_PER_REPORT = 200


@dataclass(frozen=True, slots=True)
class PastCall:
    call: ToolCall
    judged: ToolCall  # the same, but for one from Windows
    time: int
    home: str
    project: str


class History:
    """Iterates over the calls in `files` since a time. What it passed over, it counts."""

    def __init__(self, files: list[str], since: int, report: Callable[[int, int], None]) -> None:
        self.transcripts = 0
        self.skipped_lines = 0
        self.skipped_files: list[str] = []
        self._older: set[str] = set()
        self._files, self._since, self._report = files, since, report
        self._hosts = all_hosts()
        self._sessions: dict[str, Whereabouts] = defaultdict(Whereabouts)
        self._seen: set[int] = set()  # resumed sessions and subagents repeat calls across files

    @property
    def older_transcripts(self) -> int:
        """Count the files that reach back before the time asked for."""
        return len(self._older)

    def __iter__(self) -> Iterator[PastCall]:
        sizes = [os.path.getsize(file) if os.path.isfile(file) else 0 for file in self._files]
        done, total = 0, sum(sizes)
        for file, size in zip(self._files, sizes, strict=True):
            try:
                with open(file, "rb") as stream, unpacked(stream) as plain:
                    for count, past in enumerate(self._read(file, Rows(plain))):
                        if size and count % _CALLS_PER_REPORT == 0:
                            self._report(done + stream.tell(), total)
                        yield past
            except OSError:
                self.skipped_files.append(file)
            done += size
            self._report(done, total)

    def _read(self, file: str, rows: Rows) -> Iterator[PastCall]:
        stream = iter(rows)
        known = ((host, row) for row in stream for host in self._hosts if host.wrote(row))
        host, first = next(known, (None, {}))
        if host is None:
            self.skipped_files.append(file)
            self.skipped_lines += rows.skipped
            return
        self.transcripts += 1
        time = _modified(file)
        if time < self._since:  # it was last written before then, so the rest need not be read
            self._older.add(file)
            return
        for recorded in host.past_calls(chain([first], stream), file):
            time = _moment(recorded.time) or time
            try:
                past = self._placed(host, recorded._replace(session=recorded.session or file), time)
            except StrataError:
                self.skipped_lines += 1
                continue
            if not self._is_new(past.call):
                continue
            if time < self._since:
                self._older.add(file)
            else:
                yield past
        self.skipped_lines += rows.skipped

    def _placed(self, host: Host, recorded: Recorded, time: int) -> PastCall:
        start = paths.normpath(paths.join("/", as_posix(recorded.cwd) or _UNKNOWN_FOLDER))
        call = _call(host, recorded, start)
        session = self._sessions[call.session]
        session.visit(start)
        session.visit(call.cwd)
        judged = _from_windows(call, host) if is_windows(recorded.cwd) else call
        command = judged.action.command if isinstance(judged.action, Shell) else ""
        home = session.home(command, on_windows=is_windows(recorded.cwd))
        return PastCall(call, judged, time, home, session.project(call.cwd))

    def _is_new(self, call: ToolCall) -> bool:
        # Some model servers number calls from 1 in every session, so the id is not enough.
        command = call.action.command if isinstance(call.action, Shell) else call.tool
        key = hash((call.host, call.call_id, command))
        is_new = not call.call_id or key not in self._seen
        self._seen.add(key)
        return is_new


def _call(host: Host, recorded: Recorded, start: str) -> ToolCall:
    tool, fields = recorded.tool, tool_input(recorded.input)
    try:
        action = host.action(tool, fields)
    except StrataError:
        action = Other()  # the model left out a field, and the host refused the call
    cwd = paths.normpath(paths.join(start, as_posix(host.workdir(tool, fields))))
    return ToolCall(action, cwd, tool, fields, host.name, recorded.session, recorded.call_id)


def _from_windows(call: ToolCall, host: Host) -> ToolCall:
    if not isinstance(call.action, Shell) or call.action.language == "powershell":
        return call
    return call._replace(action=Shell(call.action.command, host.windows_shell))


def _modified(file: str) -> int:
    return os.stat(file).st_mtime_ns // 1000


def _moment(stamp: object) -> int | None:
    if isinstance(stamp, int) and 0 < stamp < _LAST_MILLISECOND:
        return stamp * 1000  # milliseconds
    try:
        return parse_time(stamp) if isinstance(stamp, str) else None
    except StrataError:
        return None
