"""Claude Code's own memory: `projects/SLUG/memory/*.md`, beside that project's transcripts."""

import json
import os
import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path

from strata.system import paths

_SLUG = re.compile(r"(?:[A-Za-z]-)?-[A-Za-z0-9-]*")
_TRANSCRIPTS, _ROWS = 5, 50  # that are looked at for a project's folder


def is_project(folder: str) -> bool:
    """Say whether this is one project's folder of transcripts, by the name that it is given."""
    parent, name = os.path.split(paths.abspath(folder))
    return os.path.basename(parent) == "projects" and bool(_SLUG.fullmatch(name))


def project_of(note: str) -> str | None:
    """Return the folder in which Claude Code was working, if this is one of its notes."""
    for folder in Path(paths.abspath(note)).parents:
        if folder.name == "memory" and is_project(folder.parent.as_posix()):
            return _folder_for(folder.parent)
    return None


@lru_cache(maxsize=1)  # one project's notes are read together
def _folder_for(project: Path) -> str:
    """The slug is the path with `-` for all but letters and digits, so it cannot just be undone."""
    slug = project.name
    drive, _, rest = slug.partition("-")
    top, rest = (f"{drive}:/", rest[1:]) if drive else ("/", rest)
    return _in_transcripts(project) or _on_disk(top, rest)


def _in_transcripts(project: Path) -> str | None:
    for transcript in islice(project.glob("*.jsonl"), _TRANSCRIPTS):
        with suppress(OSError), transcript.open("rb") as rows:
            for row in islice(rows, _ROWS):
                with suppress(ValueError, LookupError, TypeError):
                    if _slug(cwd := json.loads(row)["cwd"]) == project.name:
                        return str(cwd).replace("\\", "/")
    return None


def _on_disk(folder: str, rest: str) -> str:
    """Follow the slug down from a folder as far as it exists. What is left is taken as one name."""
    try:
        names = os.listdir(folder)
    except OSError:
        names = []
    guesses = [paths.join(folder, rest)]
    for name in sorted(names, key=len, reverse=True):
        path = paths.join(folder, name)
        if f"{rest}-".startswith(f"{_slug(name)}-") and os.path.isdir(path):
            remainder = rest[len(name) + 1 :]
            guesses.append(_on_disk(path, remainder) if remainder else path)
    return max(guesses, key=lambda guess: (os.path.isdir(guess), guess.count("/")))


def _slug(path: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", "-", path)
