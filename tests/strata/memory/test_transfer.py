import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml
from hypothesis import given, reject
from hypothesis import strategies as st

from strata.errors import StrataError
from strata.memory import Memory

NOTE = """---
tags: [travel, no, 1.10]
aliases:
  - The Trip
type: decision
---
Go by train with [[People/Maya|her]]. #rail/night

```sh
[[ -f x ]] #not-a-tag
```
"""
RULES = """# Project

## Testing
- Run pytest.
  - Even for docs.
- Never skip.

Build like this:
- make
- make install

```sh
# not a heading

make
```
---
Last words.
"""
GRAPH = [
    {"type": "entity", "name": "Al_Li", "entityType": "person", "observations": ["Tall", "Kind"]},
    {"type": "entity", "name": "Bo\t", "entityType": "person", "observations": ["Tall"]},
    {"type": "relation", "from": "Al_Li", "to": "Acme", "relationType": "works_at"},
]
SAVED_AS = {
    "clean": lambda text: text,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: f"\n\n{text}\n\n",
}


def write(folder, files):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def everything(memory):
    """Return all memories, with each id replaced by its text."""
    found = memory.recall(scope="all", history=True, limit=1000)["memories"]
    dump = json.dumps([{k: v for k, v in each.items() if k != "imported"} for each in found])
    for each in found:
        dump = dump.replace(each["id"], json.dumps(each["text"])[1:-1])
    return json.loads(dump)


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_notes_lists_and_graphs_are_read(memory, tmp_path, texts, saved):
    graph = "\n".join(map(json.dumps, GRAPH))
    files = {"Trip.md": NOTE, "People/Maya.md": "A friend.", "CLAUDE.md": RULES, "m.jsonl": graph}
    vault = write(tmp_path, {name: saved(text) for name, text in files.items()})
    assert memory.import_files(vault)["skips"] == []
    (trip,) = memory.recall("note:the trip")["memories"]
    assert (trip["kind"], trip["tags"]) == ("decision", ["travel", "no", "1.10", "rail/night"])
    assert (trip["text"], trip["entities"]) == (
        NOTE.split("---\n")[2].strip(),
        ["note:Trip", "note:Maya"],
    )
    assert texts(memory.recall(trip["links"][0]["target"])) == ["A friend."]
    assert texts(memory.recall("note:CLAUDE", "testing"))[::-1] == [
        "Run pytest.\n  - Even for docs.",
        "Never skip.",
        "Build like this:\n- make\n- make install\n\n```sh\n# not a heading\n\nmake\n```",
        "Last words.",
    ]
    assert texts(memory.recall("person:Al Li")) == ["Al_Li works_at Acme", "Kind", "Tall"]
    assert texts(memory.recall("person:Bo")) == ["Tall"]


def test_a_dry_run_and_a_repeat_write_nothing(memory, tmp_path, texts):
    vault = write(tmp_path, {"Trip.md": NOTE, "Maya.md": "A friend.", "MEMORY.md": "- a\n- b\n- a"})
    assert memory.import_files(vault, dry_run=True)["imported"] == 4
    assert memory.ledger.head() is None
    assert memory.import_files(vault)["imported"] == 4
    memory.retract(memory.recall("note:MEMORY")["memories"][0]["id"])
    head = memory.ledger.head()
    assert (memory.import_files(vault)["imported"], memory.ledger.head()) == (0, head)
    for text in ("A close friend.", "A friend."):
        memory.import_files(write(vault, {"Maya.md": text}) / "Maya.md")
        assert [each for each in texts(memory.recall("note:Maya")) if "friend" in each] == [text]


def test_what_cannot_be_read_is_named_and_the_rest_goes_in(memory, tmp_path, refused):
    token = "ghp_" + "a1B2" * 9
    bad = {
        "a.md": (f"The token is {token}", "secret"),
        "b.md": ("---\na: [\n---\ntext", "YAML"),
        "c.md": (b"caf\xe9", "UTF-8"),
        "d.png": ("", "not a Markdown"),
        "e.md": ("\n", "no text"),
        "f.jsonl": ("[" * 100_000, "JSON"),
        "g.md": ("---\na: " + "[" * 50_000 + "\n---\ntext", "too deep"),
        "h.md": ("---\nstrata_id: 1\n---\ntext", "strata_id"),
    }
    files = {name: content for name, (content, _) in bad.items()}
    answer = memory.import_files(write(tmp_path, files | {"ok.md": "Fine.", ".trash/x.md": "No."}))
    assert (answer["imported"], answer["skipped"]) == (1, len(bad))
    for skip, (name, (_, why)) in zip(answer["skips"], bad.items(), strict=True):
        assert (name in skip["where"], why in skip["reason"]) == (True, True), skip
    assert token not in json.dumps(answer)
    refused("no_such_file", memory.import_files, tmp_path / "missing.md")


def test_an_export_comes_back_whole(memory, agent, repository, tmp_path, home):
    odd = "---\nstrata_id: no\n---\n[[link]] #tag\n\n  é \0 \x85 end"
    old = memory.remember(odd, tags=["../../evil", "no", "a, b", "/etc/x"], key="k", pin=True)["id"]
    memory.remember("New.", supersedes=old, key="k", kind="decision", pin=True)
    dinner = agent.remember("Ill.", entities=["person:P"], expires="9d")["id"]
    agent.remember("Allergy.", entities="person:P", attributes="a:b", caused_by=dinner)
    memory.promote(dinner, reason="It matters.", force=True)
    memory.done(memory.remember("Chore.", due="1d", derived_from=dinner)["id"])
    memory.retract(memory.remember("../../Wrong.", expires="2020-01-01")["id"])
    memory.alias("Pat", "person:P")
    folder = repository("api")
    Memory(cwd=folder).remember("Port 80.", tags="port")
    vault = tmp_path / "out" / "vault"
    assert memory.export(vault)["exported"] == 7
    assert {path.parent for path in (tmp_path / "out").rglob("*.md")} == {vault}
    assert all(yaml.safe_load(p.read_text().split("---\n")[1]) for p in vault.glob("*.md"))

    copy = Memory(tmp_path / "copy", cwd=home)
    assert copy.import_files(vault) == {"imported": 7, "skipped": 0, "skips": [], "dry_run": False}
    assert everything(copy) == everything(memory)
    assert copy.recall("Pat")["total"] == 2
    moved = Memory(tmp_path / "copy", cwd=folder.rename(tmp_path / "moved"))
    assert moved.recall("port")["total"] == 1
    for store in (memory, copy):
        head = store.ledger.head()
        assert (store.import_files(vault)["imported"], store.ledger.head()) == (0, head)


def test_export_touches_only_files_that_it_wrote(memory, tmp_path, refused):
    kept, erased = (memory.remember(text)["id"] for text in ("Kept.", "Erased."))
    write(tmp_path, {"Mine.md": "Mine.", "other/Strata.md": "Mine."})
    refused("file_exists", memory.export, tmp_path / "other")
    refused("unknown_scope", memory.export, tmp_path, scope="typo")
    memory.export(tmp_path)
    memory.forget(erased)
    assert memory.import_files(tmp_path / f"Erased {erased}.md")["imported"] == 0
    memory.pin(kept)
    memory.export(tmp_path)
    note = tmp_path / f"Kept {kept}.md"
    assert sorted(tmp_path.glob("*.md")) == [note, tmp_path / "Mine.md", tmp_path / "Strata.md"]
    assert "pinned: true" in note.read_text()
    note.write_text("Edited.")
    refused("file_exists", memory.export, tmp_path)
    assert note.read_text() == "Edited."


def through_export(source, tmp_path, name, cwd):
    source.export(tmp_path / f"{name}-vault")
    copy = Memory(tmp_path / name, cwd=cwd)
    copy.import_files(tmp_path / f"{name}-vault")
    return copy


def test_a_copy_of_a_copy_behaves_like_the_original(memory, agent, tmp_path, home, refused):
    memory.import_files(write(tmp_path / "notes", {"Maya.md": "A friend."}))
    memory.pin(agent.remember("Ask first.", tags="rule")["id"])
    memory.retract(memory.remember("Wrong.")["id"], reason="It moved.")
    memory.remember("Ill.", entities="person:P")
    memory.remember("Allergy.", entities="person:P", attributes="a:b")
    copy = through_export(through_export(memory, tmp_path, "b", home), tmp_path, "c", home)
    assert everything(copy) == everything(memory)

    assert memory.import_files(tmp_path / "c-vault")["imported"] == 0
    assert copy.backfill(copy.recall("a:b")["memories"][0]["id"])["changes"] == []
    copy.import_files(write(tmp_path / "notes", {"Maya.md": "A close friend."}))
    assert copy.recall("note:Maya")["total"] == 1
    copy.author = agent.author
    refused("owner_only", copy.unpin, copy.recall("rule")["memories"][0]["id"])


def test_an_export_follows_its_repository_and_not_the_folders_name(
    repository, git, tmp_path, texts
):
    api, stranger = repository("one/api"), repository("two/api", commits=0)
    git(tmp_path, "clone", api, "clone")
    source = Memory(cwd=api)
    source.remember("Port 80.", tags="port")
    for folder, seen in ((tmp_path / "clone", ["Here.", "Port 80."]), (stranger, ["Here."])):
        name = f"store-{folder.name}"
        Memory(tmp_path / name, cwd=folder).remember("Here.", tags="port")
        copy = through_export(source, tmp_path, name, folder)
        assert texts(copy.recall("port")) == seen
        assert Memory(tmp_path / name, cwd=api).recall("port")["total"] == len(seen)


NAMES = st.lists(st.text(min_size=1, max_size=8), max_size=3)
SCOPES = st.sampled_from(["user", "no", "1.10", "../a b", "é: #"])


@given(text=st.text(min_size=1), tags=NAMES, entities=NAMES, scope=SCOPES)
def test_whatever_can_be_saved_comes_back(text, tags, entities, scope):
    with TemporaryDirectory() as folder, Memory(f"{folder}/a", cwd=folder) as source:
        try:
            source.remember(text, tags=tags, entities=entities, scope=scope)
        except StrataError:
            reject()
        with through_export(source, Path(folder), "b", folder) as copy:
            assert everything(copy) == everything(source)
