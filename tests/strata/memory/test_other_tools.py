"""Importing what Claude Code and server-memory really write."""

import json
import re

import pytest

from strata.memory import Memory
from strata_cli import import_offer

NOTE = """---
name: No mocks: use the real database
description: "Real" tests: they hit Postgres, see #12 and don't mock
{type}
---

A mocked test once hid a broken migration.
"""


def claude_notes(home, project, text="type: feedback", cwd_is_known=False):
    folder = home / ".claude/projects" / re.sub(r"[^A-Za-z0-9]", "-", str(project))
    (folder / "memory").mkdir(parents=True)
    (folder / "memory/no_mocks.md").write_text(NOTE.format(type=text))
    (folder / "memory/MEMORY.md").write_text(
        f"- [No mocks](no_mocks.md) — real tests hit Postgres\n- Only in {project.name}.\n", "utf-8"
    )
    (folder / "a.jsonl").write_text(
        json.dumps({"cwd": str(project)} if cwd_is_known else []) + "\n"
    )


@pytest.mark.parametrize("type_", ["type: feedback", "metadata:\n  type: feedback"])
def test_a_note_keeps_its_description_and_type(memory, home, type_):
    claude_notes(home, home, type_)
    done = memory.import_files(home / ".claude/projects")
    assert [skip["reason"] for skip in done["skips"]] == ["It only points at another note."]
    (note,) = memory.recall("feedback")["memories"]
    assert note["text"].split("\n\n") == [
        '"Real" tests: they hit Postgres, see #12 and don\'t mock',
        "A mocked test once hid a broken migration.",
    ]
    assert note["kind"] == "correction"


def test_each_projects_notes_go_to_its_own_scope(home, repository, tmp_path, texts):
    projects = [
        repository("my-api.v2"),
        repository("my/web_app"),
        tmp_path / "plain",
        tmp_path / "old.one",
    ]
    projects[2].mkdir()
    for project in projects:
        claude_notes(home, project, cwd_is_known=not project.exists())
    memory = Memory(cwd=repository("current"))
    planned = memory.import_files(home / ".claude/projects", dry_run=True)
    assert memory.ledger.head() is None
    assert memory.import_files(home / ".claude/projects") == planned | {"dry_run": False}
    assert memory.recall()["total"] == 0
    repository("old.one")  # it was gone, and is cloned again
    for project in projects:
        assert texts(Memory(cwd=project).recall("note:MEMORY")) == [f"Only in {project.name}."]
    assert memory.import_files(home / ".claude/projects")["imported"] == 0


def test_records_that_share_a_line_are_all_read(memory, home):
    rows = [{"type": "entity", "name": name, "observations": [f"{name} }}{{"]} for name in "abc"]
    a, b, c = map(json.dumps, rows)
    (home / "memory.jsonl").write_text(f"{a}{b}\n{c} {a[:20]}")
    done = memory.import_files(home / "memory.jsonl")
    assert (done["imported"], [skip["where"][-2:] for skip in done["skips"]]) == (3, [":2"])


def test_init_offers_only_what_is_new(home, monkeypatch, memory):
    assert import_offer.hint() == ""
    claude_notes(home, home)
    (home / "graph.jsonl").write_text('{"type": "entity", "name": "Ann"}')
    server = {"env": {"MEMORY_FILE_PATH": "~/graph.jsonl"}}
    (home / ".claude.json").write_text(json.dumps({"mcpServers": {"memory": server}}))
    assert [line.count("strata import") for line in import_offer.hint().splitlines()] == [1, 1]
    monkeypatch.setattr("click.confirm", lambda *_, **__: True)
    import_offer.offer()
    assert (memory.recall(scope="all")["total"], import_offer.hint()) == (3, "")
