"""Any file is imported or skipped with a reason; and what was imported survives an export."""

import tempfile
from pathlib import Path

from strata.memory import Memory

SEEDS = [
    b"---\ntags: [a, b]\naliases: [c]\nkind: todo\ndue: 2030-01-01\n---\nText #tag [[Other|x]]\n",
    b"# Title\n\n- one\n  - nested\n\nRun:\n```sh\nmake\n```\n",
    b'{"type":"entity","name":"Al","entityType":"person","observations":["Tall"]}\n'
    b'{"type":"relation","from":"Al","to":"Bo","relationType":"knows"}',
    b"---\nstrata_id: 0123456789abcdef\nscope: api\ntime: 2026-01-01\nauthor: owner\nsalience: 2\n"
    b"status: superseded\nsuperseded_by: '[[x fedcba9876543210]]'\npinned: true\n"
    b"caused_by: [fedcba9876543210]\nkey: [k]\n---\nText\n",
    b"---\nstrata_aliases: [[a, b]]\nstrata_scopes: [{scope: api, path: /x}]\n---\n",
]


def texts(memory):
    found = memory.recall(scope="all", history=True, limit=1000)
    return found["total"], sorted(each["text"] for each in found["memories"] if not found["cursor"])


def check(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("Note.md", "CLAUDE.md", "graph.jsonl")]
        for file in files:
            file.write_bytes(data)
        with (
            Memory(f"{folder}/a", cwd=folder) as first,
            Memory(f"{folder}/b", cwd=folder) as second,
        ):
            imported = first.import_files(*files)["imported"]
            assert first.import_files(*files)["imported"] == 0
            assert first.export(f"{folder}/vault")["exported"] == imported
            assert second.import_files(f"{folder}/vault")["skips"] == []
            assert texts(second) == texts(first)
