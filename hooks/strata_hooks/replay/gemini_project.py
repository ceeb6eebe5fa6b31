"""Gemini's transcripts name their project only by the SHA-256 of its path."""

import hashlib
import json
import os
import re
from collections import Counter
from pathlib import Path

from strata import system
from strata.record import Json
from strata_hooks.payload import part, text
from strata_hooks.replay.folders import as_posix

_PATH = re.compile(r"(?<![\w.:/~-])/[\w.@+-]+(?:/[\w.@+-]+)+")
_NAME = re.compile(r"[^/\\]+")
_MAX_PATHS = 500
_MAX_TEXT = 1000


class GeminiProject:
    def __init__(self, transcript: str) -> None:
        self.digest = ""
        self._transcript = Path(transcript)
        self._mentioned: set[str] = set()
        self._implied: Counter[str] = Counter()
        self._worked_in: list[str] = []

    def notice(self, call: Json) -> None:
        if len(self._mentioned) > _MAX_PATHS:
            return
        told = " ".join(json.dumps(call.get(key))[:_MAX_TEXT] for key in ("args", "result"))
        paths = [path.rstrip(".") for path in _PATH.findall(told.replace("\\n", " "))]
        file = text(part(call, "args"), "file_path", "absolute_path")[:_MAX_TEXT]
        folder = text(part(call, "args"), "dir_path", "directory", "path")[:_MAX_TEXT]
        self._mentioned.update(paths, (file, folder))
        # A result spells out in full the path that the call gave relative to the project.
        ending = f"/{file}"
        self._implied.update(path.removesuffix(ending) for path in paths if path.endswith(ending))
        # Its tools refuse a path outside the project, but for their own temporary files.
        place = as_posix(folder) or os.path.dirname(as_posix(file))
        was_refused = call.get("status") == "error"
        if place.startswith("/") and "/.gemini/" not in f"{place}/" and not was_refused:
            self._worked_in.append(place)

    def folder(self) -> str:
        unknown = f"/unknown/gemini-{self.digest[:8]}"
        return self._marked() or self._hashed() or self._guessed() or unknown

    def _marked(self) -> str:
        for above in self._transcript.absolute().parents[1:3]:
            if (marker := above / ".project_root").is_file():
                return marker.read_text(encoding="utf-8-sig", errors="replace").strip()
        return ""

    def _hashed(self) -> str:
        folders = (path[: name.end()] for path in self._mentioned for name in _NAME.finditer(path))
        for folder in folders:
            if hashlib.sha256(folder.encode(errors="replace")).hexdigest() == self.digest:
                return folder
        return ""

    def _guessed(self) -> str:
        if self._implied:
            return self._implied.most_common(1)[0][0]
        return system.paths.commonpath(self._worked_in).rstrip("/") if self._worked_in else ""
