"""Transcript files, found and read as one stream of distinct calls."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from operator_gate.call import Shell, ToolCall
from strata.errors import StrataError
from strata.times import parse_time
from strata_hooks.hosts import all_hosts
from strata_hooks.replay.folders import home_around, project_around
from strata_hooks.rows import Rows

_CALLS_PER_REPORT = 200


@dataclass(frozen=True, slots=True)
class PastCall:
    call: ToolCall
    time: int
    home: str
    project: str


def find_transcripts(paths: Iterable[str]) -> list[str]:
    """Return the files named, and the JSON files under the folders named, each once."""
    found = []
    for path in paths:
        if os.path.isdir(path):
            for folder, _, names in sorted(os.walk(path)):
                files = (os.path.join(folder, name) for name in sorted(names))
                found += [
                    file
                    for file in files
                    if file.lower().endswith((".jsonl", ".json")) and os.path.isfile(file)
                ]
        elif os.path.exists(path):
            found.append(path)
        else:
            raise StrataError(
                "no_such_path", f"{path} does not exist. Name a transcript, or a folder of them."
            )
    return list({os.path.realpath(file): file for file in found}.values())


def local_transcripts() -> list[str]:
    places = (place for host in all_hosts() for place in host.transcripts())
    return find_transcripts(filter(os.path.exists, places))


class History:
    """Iterates over the calls in `files` since a time. What it passed over, it counts."""

    def __init__(self, files: list[str], since: int, report: Callable[[int, int], None]) -> None:
        self.transcripts = 0
        self.skipped_lines = 0
        self.skipped_files: list[str] = []
        self._older: set[str] = set()
        self._files, self._since, self._report = files, since, report
        self._hosts = all_hosts()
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
                with open(file, "rb") as stream:
                    for count, past in enumerate(self._read(file, Rows(stream))):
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
        time, home, projects = _modified(file), os.path.expanduser("~"), set[str]()
        if time < self._since:  # it was last written before then, so the rest need not be read
            self._older.add(file)
            return
        for call, stamp in host.past_calls(chain([first], stream), file):
            time = _moment(stamp) or time
            if call is None:
                self.skipped_lines += 1
                continue
            home = home_around(call.cwd) or home
            project = project_around(call.cwd, projects)
            if project != home:
                projects.add(project)
            if not self._is_new(call):
                continue
            if time < self._since:
                self._older.add(file)
            else:
                yield PastCall(call, time, home, project)
        self.skipped_lines += rows.skipped

    def _is_new(self, call: ToolCall) -> bool:
        # Some model servers number calls from 1 in every session, so the id is not enough.
        command = call.action.command if isinstance(call.action, Shell) else call.tool
        key = hash((call.host, call.call_id, command))
        is_new = not call.call_id or key not in self._seen
        self._seen.add(key)
        return is_new


def _modified(file: str) -> int:
    return os.stat(file).st_mtime_ns // 1000


def _moment(stamp: object) -> int | None:
    if isinstance(stamp, int) and 0 < stamp < 10**14:
        return stamp * 1000  # milliseconds
    try:
        return parse_time(stamp) if isinstance(stamp, str) else None
    except StrataError:
        return None
