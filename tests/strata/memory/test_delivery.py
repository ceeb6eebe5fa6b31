"""Which memories a prompt, a file and a session's start bring."""

import re

import pytest

from strata.memory import Memory, places
from strata.memory.sessions import Session
from strata.memory.words import stem
from strata.times import DAY, now

NOTES = {
    "flaky": {"text": "Rerun with -p no:randomly first.", "tags": "flaky-tests"},
    "auth": {"text": "Sessions are signed cookies.", "tags": "auth"},
    "curry": {"text": "Keep curry picklable.", "entities": "file:toolz/functoolz.py"},
    "deploy": {"text": "Deploying is done from the main branch with make ship."},
    "bouncer": {"text": "pgbouncer runs in transaction mode, so nothing may be prepared."},
    "docs": {"text": "Use British spelling.", "tags": "docs"},
    "pool": {"text": "数据库连接池大小是二十"},
    "look": {"text": "Look at the whole file before you change the order of its lines."},
}


@pytest.fixture
def project(repository):
    with Memory(cwd=repository("shop")) as opened:
        yield opened


def session(project, name="s1"):
    return Session("claude", name, str(project.cwd))


def quoted(text):
    return [line[2:] for line in text.splitlines() if line.startswith("> ")]


@pytest.mark.parametrize(
    ("prompt", "name", "word"),
    [
        ("the test is flaky again", "flaky", "flaky"),
        ("add authentication", "auth", "authentication"),
        ("who is authorized here?", "auth", "authorized"),
        ("clean up functoolz.py", "curry", "functoolz.py"),
        ("see /home/me/toolz/functoolz.py:12", "curry", "toolz functoolz.py"),
        ("how do I deploy?", "deploy", "deploy"),
        ("the DEPLOYMENT failed", "deploy", "DEPLOYMENT"),
        (
            "why does pgbouncer drop connections under heavy load in staging?",
            "bouncer",
            "pgbouncer",
        ),
        ("update the documentation", "docs", "documentation"),
        ("连接池有多大", "pool", "连接"),
        ("see https://example.com/docs/pgbouncer?lang=en", "bouncer", "pgbouncer"),
        ("look at https://github.com/acme/shop/docs/12", None, None),
        ("rename docs-helper", None, None),
        (
            "Examine each manifest, list its runtime dependencies, scripts, engines, licence and "
            "entry points, compare the versions across workspaces, note duplicates or conflicts, "
            "and say whether anything is documented.",
            None,
            None,
        ),
        ("what is 2+2", None, None),
        ("who is the author?", None, None),
        ("look at this file", None, None),
        ("fix the test", None, None),
        ('" OR NEAR( * \0 \udc80', None, None),
    ],
)
def test_a_prompt_brings_its_memory_and_says_by_which_word(project, prompt, name, word):
    project.remember_many([*NOTES.values()])
    text = session(project).recall_for(prompt)
    assert quoted(text) == ([NOTES[name]["text"]] if name else [])
    assert re.findall(r'brought by "([^"]*)"', text) == ([word] if name else [])


@pytest.mark.parametrize(
    "family",
    [
        "deploy deploys deployed deploying deployment",
        "migrate migrations migrating",
        "cache caches cached caching",
        "retry retries retried",
        "commit committed commits",
        "config configuration configured",
        "fail failure failing",
        "serialise serialized serialization",
        "notify notifications",
        "alias aliases",
        "index indexes indices",
        "deliver delivery deliveries",
        "rechnung rechnungen",
        "spedizione spedizioni",
        "миграция миграции миграцию",
    ],
)
def test_the_forms_of_a_word_share_a_stem(family):
    assert len({*map(stem, family.split())}) == 1


@pytest.mark.parametrize(
    ("note", "needy", "idle"),
    [
        ("Wir haben keine Rechnungen mehr.", "Wo ist die Rechnung?", "Wir haben keine Zeit mehr"),
        ("Il ne faut pas changer l'horloge.", "règle une horloge", "il ne faut pas continuer"),
        ("Você não pode usar o simulador.", "abra o simulador", "você pode explicar isso?"),
        ("Faktur nie można usuwać, ale anuluj.", "anuluj to", "nie wiem, ale można spróbować"),
        ("Миграции запускать очень опасно.", "проверь миграцию", "это очень хорошо"),
        ("デプロイは金曜日に行わないでください。", "デプロイして", "続けてください"),
        ("我们不可以修改支付接口。", "支付接口在哪里", "我们可以继续吗"),
        ("The C++ part needs gcc 12.", "why is c++ used?", "write a C program"),
    ],
)
def test_only_a_subject_brings_a_memory_in_any_language(project, note, needy, idle):
    project.remember(note)
    sent = [quoted(session(project, prompt).recall_for(prompt)) for prompt in (needy, idle)]
    assert sent == [[note], []]


def test_a_prompt_gets_three_live_memories_of_its_own_scope(project, repository):
    project.remember_many([{"text": f"Note {n}.", "tags": "kafka"} for n in range(5)])
    project.retract(project.remember("zookeeper is retired")["id"])
    project.remember("zookeeper has expired", expires="2020-01-01")
    Memory(cwd=repository("other")).remember("zookeeper is elsewhere")
    assert quoted(session(project).recall_for("kafka zookeeper")) == [
        "Note 4.",
        "Note 3.",
        "Note 2.",
    ]


def at(project, path, name="s1"):
    path = f"{project.cwd}/{path}"
    names = places.names_for(path)
    is_noted = places.may_have_memories(project.ledger.path, names)
    return quoted(session(project, name).recall_at({path: names})) if is_noted else None


def test_a_file_brings_its_own_memories_then_its_folders_once(project):
    for text, handle in [
        ("folder", "dir:src/"), ("file", "file:src/pay/app.py"),
        ("line", "file:./src/pay/app.py:12"),
        ("absolute", f"file:{project.cwd}/src/pay/app.py"), ("inner", "path:src/pay/**"),
        ("neighbour", "file:src/pay/app.pyi"), ("other", "dir:sr"),
    ]:  # fmt: skip
        project.remember(text, entities=handle)
    project.remember("Never reformat pay/app.py.")
    given = at(project, "src/pay/app.py")
    assert {*given[:3]} == {"file", "line", "absolute"}
    assert given[3:] == ["inner", "folder", "Never reformat pay/app.py."]
    assert at(project, "src/pay/app.py") == []
    assert at(project, "README.md") is None  # the index is not even opened


def test_calls_made_side_by_side_do_not_both_bring_it(project):
    project.remember("About it.", entities="dir:src")
    hooks = [session(project), session(project)]  # each has read what was given so far
    assert [quoted(hook.recall_at({"": ["src"]})) for hook in hooks] == [["About it."], []]


def test_a_bare_name_means_the_file_at_the_top_if_there_is_one(project):
    project.remember("About it.", entities="file:setup.py")
    assert at(project, "vendor/setup.py") == ["About it."]
    (project.cwd / "setup.py").touch()
    assert at(project, "vendor/setup.py", "s2") is None


def test_the_filter_of_places_follows_tags_and_erasure_and_is_rebuilt(project, home):
    id_ = project.remember("About it.")["id"]
    project.tag(id_, entities="file:a.py")
    (home / ".strata/index/places").unlink()
    assert (at(project, "b.py"), at(project, "b.py"), at(project, "a.py")) == (
        [],
        None,
        ["About it."],
    )
    project.forget(id_)
    assert places.read_filter(project.ledger.path) == b""


def test_a_session_starts_with_the_focus_and_open_todos(project, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("strata.ledger.ledger.now", lambda: now() - 3 * DAY)
        project.remember("Old focus.", key="focus")
        project.remember("Ship checkout.", key="Focus", replace=True)
    project.remember_many([{"text": f"Todo {n}.", "kind": "todo"} for n in range(8)])
    project.done(project.remember("Done.", kind="todo")["id"])
    text = session(project).start(lambda: ["It changed 1 file: a.py."])
    todos = [f"Todo {n}." for n in (7, 6, 5, 4, 3)]
    assert quoted(text) == ["Ship checkout.", *todos, "It changed 1 file: a.py."]
    assert "focus, 3 days old" in text and "3 more open to-dos" in text


def test_lint_notes_an_old_inbox_and_an_idle_project(project, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("strata.ledger.ledger.now", lambda: now() - 40 * DAY)
        project.remember("Ship checkout.", key="focus")
        bare = project.remember("No handle.")["id"]
        project.remember("A pin needs none.", pin=True)
    assert [each["problem"] for each in project.lint()] == ["inbox", "idle"]
    project.tag(bare, "sorted")
    project.remember("Too new for the inbox to be old.", scope="user")
    session(project).leave_pointer()
    assert project.lint() == []
