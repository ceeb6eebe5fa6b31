"""The home and project folders of a past call, worked out from the transcript alone."""

import hashlib
import json
import os
import re
from collections import Counter
from pathlib import Path, PurePosixPath

from strata.record import Json
from strata_hooks.payload import part, text

_HOME = re.compile(r"(?:/mnt/[a-z]/Users|/var/home|/home|/Users)/[^/]+|/root(?=/|$)")
_PATH = re.compile(r"(?<![\w.:/~-])/[\w.@+-]+(?:/[\w.@+-]+)+")
_MAX_PATHS = 500


def home_around(cwd: str) -> str | None:
    """Return the home folder that holds `cwd`: it may be another machine's."""
    own = os.path.expanduser("~")
    if own != "/" and f"{cwd}/".startswith(f"{own}/"):
        return own
    found = _HOME.match(cwd)
    return found[0] if found else None


def project_around(cwd: str, known: set[str]) -> str:
    """A session that steps into a subfolder is still in a project where it worked before."""
    folder, project = cwd, cwd
    while folder.strip("/"):
        project = folder if folder in known else project
        folder = os.path.dirname(folder)
    return project


class GeminiProject:
    """Gemini's transcripts name their project only by the SHA-256 of its path."""

    def __init__(self, transcript: str) -> None:
        self.digest = ""
        self._transcript = Path(transcript)
        self._paths: set[str] = set()
        self._implied: Counter[str] = Counter()

    def notice(self, call: Json) -> None:
        if len(self._paths) > _MAX_PATHS:
            return
        told = [json.dumps(call.get(key))[:1000] for key in ("args", "result")]
        paths = [path.rstrip(".") for path in _PATH.findall(" ".join(told).replace("\\n", " "))]
        self._paths.update(paths)
        # A result spells out in full the path that the call gave relative to the project.
        ending = "/" + text(part(call, "args"), "file_path")
        self._implied.update(path.removesuffix(ending) for path in paths if path.endswith(ending))

    def folder(self) -> str:
        for above in self._transcript.absolute().parents[1:3]:
            if (marker := above / ".project_root").is_file():
                return marker.read_text(encoding="utf-8-sig", errors="replace").strip()
        paths = map(PurePosixPath, self._paths)
        for folder in {str(each) for path in paths for each in (path, *path.parents)}:
            if hashlib.sha256(folder.encode()).hexdigest() == self.digest:
                return folder
        if self._implied:
            return self._implied.most_common(1)[0][0]
        return f"/unknown/gemini-{self.digest[:8]}"
