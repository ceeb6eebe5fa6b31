"""Find the files to import, and hand each to its reader."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from strata import system
from strata.errors import StrataError
from strata.memory.transfer import claude_code
from strata.memory.transfer.graph import read_graph
from strata.memory.transfer.items import Item, Note, Skipped
from strata.memory.transfer.markdown import read_markdown

MAX_FILE_BYTES = 64 << 20
_READERS = {
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".mdc": read_markdown,
    ".txt": read_markdown,
    ".jsonl": read_graph,
    ".json": read_graph,  # the server's file was once memory.json
}


def files_in(paths: Sequence[str]) -> list[str]:
    """Return each file once. Hidden files and folders, such as `.obsidian`, are not entered."""
    files = []
    for path in map(system.paths.expanduser, paths):
        if not os.path.exists(path):
            raise StrataError("no_such_file", f"{path} does not exist. Check the path.")
        files += [] if os.path.isdir(path) else [path]
        for folder, folders, names in os.walk(path):
            if claude_code.is_project(folder):  # all else there is transcripts
                folders[:], names[:] = {"memory"}.intersection(folders), []
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            files += [system.paths.join(folder, name) for name in sorted(names) if name[0] != "."]
    return list({system.paths.realpath(file): file for file in files}.values())


def read_file(path: str) -> Iterator[Item]:
    file = Path(path)
    if file.suffix.lower() not in _READERS or not file.is_file():
        yield Skipped(path, "It is not a Markdown or JSONL file.")
        return
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise StrataError("too_large", f"It is over {MAX_FILE_BYTES >> 20} MiB. Split it.")
        project = claude_code.project_of(path)
        for item in _READERS[file.suffix.lower()](path, file.read_text(encoding="utf-8-sig")):
            yield replace(item, project=project) if isinstance(item, Note) else item
    except UnicodeError:
        yield Skipped(path, "It is not UTF-8. Save it as UTF-8.")
    except OSError as error:
        yield Skipped(path, f"It cannot be read: {error.strerror}.")
    except StrataError as error:
        yield Skipped(path, error.message)
