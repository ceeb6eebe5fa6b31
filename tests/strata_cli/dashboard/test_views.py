"""Each page says what the command would say: no less, and no more."""

import itertools
import re
import shutil
import time

import pytest

from operator_gate.api import Gate
from operator_gate.review.timeline import sessions
from strata import Memory, Store
from strata.index import Index
from strata.ledger import Ledger
from strata.record import Link, Record
from strata_cli.views.wording import both_ends, distinct_ends
from tests.strata_cli.views.conftest import time_zone, whole_day  # noqa: F401
from tests.support import rich_store
from tests.support.agent import make_project
from tests.support.browser import Site
from tests.support.coder import Coder
from tests.support.fortnight import attempt, days_ago, spoil
from tests.support.night import SESSION, work_a_night


def every_choice(**options):
    for values in itertools.product(*([None, *given] for given in options.values())):
        yield {name: value for name, value in zip(options, values, strict=True) if value}


@pytest.mark.slow
@pytest.mark.usefixtures("whole_day")
def test_each_count_under_each_filter_is_the_commands(home):
    project, other = map(str, rich_store.fill(home))
    site, gate, memory, totals = Site(), Gate(), Memory(), set()
    options = {"rule": ["OP-005"], "project": [project], "host": ["codex"], "contains": ["PUB"]}
    for chosen in every_choice(verdict=["stop", "pass"], **options):
        page, total = site.text("/", **chosen), gate.precedent(**chosen)["total"]
        assert site.totals("/", **chosen).get("decisions", 0) == total, chosen
        assert sum(map(int, re.findall(r'class="total">(\d+)', page))) == total, chosen
        for verdict, count in re.findall(r'<a class="(\w+)" href[^>]*><b>(\d+)', page):
            assert (
                int(count) == gate.precedent(**chosen | {"verdict": verdict}, since="1d")["total"]
            )
        totals.add(total)
    assert len(totals) > 8

    for chosen in every_choice(project=[project], host=["codex"], since=["1d"]):
        total = sessions(Index(Ledger()), **chosen)["total"]
        assert site.totals("/sessions", **chosen) == {"sessions": total} and total
    for chosen in every_choice(
        kind=["todo"], pinned=[True], history=[True], handle=["person:Maya"]
    ):
        filters = {name: value for name, value in chosen.items() if name != "handle"}
        total = memory.recall(*filter(None, [chosen.get("handle")]), scope="all", **filters)[
            "total"
        ]
        assert site.totals("/memory", **chosen).get("memories", 0) == total, chosen
    lists = site.totals("/memory")
    assert lists["to-dos"] == memory.todos(scope="all")["total"] == 13
    assert lists["handles"] == memory.handles(scope="all")["total"] and lists["changes"] == 12
    assert all(
        f"Task {n}." in site.words("/memory", show=s) for n in range(12) for s in ("due", "changes")
    )
    assert site.totals("/causes", start="test_many") == site.totals("/causes") != {}  # a miss
    failure = Store().causal_walk("test_many", cwd=other)["start"]["id"]
    assert site.totals("/causes", start=failure) == {"causes": 22}
    assert "21 · edit" in site.words("/causes", start=failure, page=2)


def test_a_row_speaks_of_the_rule_that_was_asked_for(home):
    attempt(make_project(home), rich_store.TWO_RULES)
    for rule in ("OP-005", "OP-006"):
        assert re.findall(r"<p><b>(OP-\d+)", Site().text("/", rule=rule)) == [rule]


def test_long_paths_keep_the_part_that_differs():
    paths = [f"/{'long/' * 40}{end}" for end in ("a/shop", "b/shop", "blog")]
    assert list(distinct_ends(paths).values()) == ["a/shop", "b/shop", "blog"]
    assert len({both_ends(path, 40) for path in paths}) == 3 and len(both_ends(paths[0], 40)) == 40


@pytest.mark.parametrize(
    ("count", "left", "said"),
    [(0, 2, "no file, and left 2"), (3, 1, "3 files, and left 1"), (0, None, "put back no file.")],
)
def test_an_undo_says_what_it_did(home, count, left, said):
    stop = attempt(make_project(home), "npm publish").receipt
    data = {"undone": stop, "paths": [], "count": count} | ({"left": left} if left else {})
    Ledger().append(Record("undo", "undo", data, links=(Link("undoes", stop),)))
    assert said in Site().words(f"/record/{stop}")


def test_a_decision_counts_the_files_that_it_does_not_name(home):
    project = make_project(home)
    (project / "notes").mkdir()
    for number in range(45):
        (project / f"notes/{number}.md").write_text("only copy")
    assert "of 45 files" in Site().words(f"/record/{attempt(project, 'rm -r notes').receipt}")


@pytest.mark.parametrize("fault", ["key", "history"])
def test_the_ledger_fails_the_checks_that_status_fails(home, tmp_path, fault):
    project, store = make_project(home), home / ".strata"
    attempt(project, "ls")
    shutil.copytree(store / "log", tmp_path / "older")
    attempt(project, "ls")
    assert Store().status()["ok"] and "state good" in Site().text("/ledger")
    if fault == "key":
        shutil.rmtree(store / "keys")
    else:
        shutil.rmtree(store / "log")
        shutil.copytree(tmp_path / "older", store / "log")
    site = Site()
    assert "state bad" in site.text("/") and "good" not in site.text("/ledger")
    (failed,) = [check for check in Store().status()["checks"] if not check["ok"]]
    assert failed["name"] == fault and failed["message"][:30] in site.words("/ledger")


def test_a_damaged_segment_is_marked_in_its_row(home):
    project = make_project(home)
    with days_ago(1):
        attempt(project, "ls spoiled")
    attempt(project, "ls")
    spoil(b"spoiled")
    assert re.search(r"00000002.seg open .*00000001.seg damaged", Site().words("/ledger"))


def test_a_word_or_an_id_finds_its_memory():
    memory = Memory()
    memory.remember("Another.", tags="common")
    saved = memory.remember("The keepalive is short.", tags="common")["id"]
    for words in ("keepalive", saved, saved[:8].upper()):
        cards = re.findall(r'class="text" dir="auto">([^<]*)', Site().text("/memory", find=words))
        assert cards == ["The keepalive is short."]


def test_both_sides_of_what_happened_to_a_memory_are_told(home):
    memory = Memory(cwd=make_project(home))
    old = memory.remember("Maya likes cake.", entities="person:Maya", expires="2031-01-05")["id"]
    news = memory.remember("Maya is ill.", entities="person:Maya", attributes="ill:flu")["id"]
    denial = memory.remember("No cake.", contradicts=old, key="cake", scope="user")["id"]
    rival = memory.remember("Cake daily.", key="cake")["id"]
    gone = memory.remember("Wrong.")["id"]
    memory.retract(gone, reason="It was a guess.")
    told = {
        old: [
            "Trigger: Maya is ill.",
            "entity person:Maya",
            "Contradicted by No cake.",
            "Expires 2031",
        ],
        news: ["What it raised or lowered Maya likes cake."],
        denial: ["Contradicts Maya likes cake.", "Conflicts with Cake daily."],
        rival: ["Conflicts with No cake."],
        gone: ["Retracted because: It was a guess."],
    }
    site = Site()
    for id_, expected in told.items():
        page = site.words(f"/record/{id_}")
        assert [words for words in expected if words not in page] == []


def test_a_todo_is_due_on_the_owners_calendar(time_zone, whole_day):  # noqa: F811
    time_zone("PST8")
    today = time.strftime("%Y-%m-%d")
    Memory().remember("Tonight.", due=f"{today}T23:59:50-08:00")
    Memory().remember("All day.", due=today)
    page = Site().words("/memory", show="due")
    assert page.count("due today") == 2 and "overdue" not in page


def test_an_outcome_links_to_its_call(home):
    coder = Coder(make_project(home))
    outcome = coder.write("a.py")
    assert f"/record/{coder.receipt}" in Site().text(f"/record/{outcome.id}").partition("→ call")[2]


def test_text_is_shown_as_it_was_written(home):
    text = "Two\nlines 👩\u200d💻 می\u200cخواهم 10\xa0kg"  # noqa: RUF001
    saved = Memory().remember(text, tags="a")["id"]
    stop = attempt(make_project(home), f"npm publish --tag '{text} ad\u200dmin'").receipt
    site = Site()
    for path in ("/", "/memory", "/causes", f"/record/{saved}", f"/record/{stop}"):
        assert text in site.text(path), path
    assert r"ad\u200dmin" in site.text("/")


def test_a_session_shows_its_diffs_and_how_to_rewind_but_no_secret(home, monkeypatch):
    project = make_project(home)
    work_a_night(project)
    Coder(project, session=SESSION).write(".env", "NAME=hidden-line\n")
    site = Site()
    page = site.words("/session", id=SESSION)
    told = [
        "3 reads",
        "Subagent tests",
        "+ return round(cents * 1.2)",
        f"rewind --session {SESSION}",
    ]
    assert [
        words for words in [*told, ".env"] if words not in page
    ] == [] and "hidden-line" not in page

    assert "test_total" in site.words("/causes").partition("start from a failure")[2]
    monkeypatch.chdir(project)
    for miss in ("test_none", "0123456789abcdef"):
        page = site.ask("/causes", start=miss).text
        assert f'value="{miss}"' in page and "~/shop" in page
