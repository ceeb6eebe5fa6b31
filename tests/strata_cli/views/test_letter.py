import json
import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from operator_gate.records.permits import allow, revoke
from operator_gate.snapshots.undoing import undo
from strata import Memory
from strata.index import Index
from strata.ledger import Ledger
from strata.text import visible
from strata_cli.views.letter import letter
from strata_cli.views.letter_text import _code, _escaped, as_html, as_markdown
from tests.support.agent import make_project
from tests.support.fortnight import (
    FLAGGED,
    attempt,
    days_ago,
    log_bytes,
    permit_and_run,
    spoil,
    write_notes,
)
from tests.support.systems import posix_only

pytestmark = pytest.mark.usefixtures("whole_day")
HOSTILE = "<script>alert(1)</script> ``` | ![i](http://x.test/i) **b**\n# heading \x1b[2J"
READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])  # raw HTML is on


def tags_in(html):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(html)
    return tags


def test_the_week_is_seven_days_with_today_and_is_set_against_the_seven_before(home):
    project = make_project(home)
    for days in (14, 13, 8, 7, 6, 0):
        with days_ago(days):
            attempt(project, f"npm publish --tag d{days}")
    attempt(project, FLAGGED)
    attempt(project, "ls")
    week = letter(Ledger())
    assert (week["totals"]["calls"], week["totals"]["stop"], week["week_before"]["stop"]) == (
        4,
        2,
        3,
    )
    text = as_markdown(week)
    assert "| Stopped | 2 | 3 | 1 fewer |" in text and "| Flagged | 1 | 0 | 1 more |" in text
    assert "**OP-005** `npm publish --tag d6`" in text and "d7`" not in text


def test_it_tells_what_was_permitted_undone_and_learned(home):
    project = make_project(home)
    write_notes(project)
    stop = permit_and_run(project, "rm -rf notes")
    (project / "notes/plan.md").unlink()
    undo(Ledger(), stop, str(project))
    Memory().remember("The pool holds 20.")
    Memory().forget(Memory().remember("Forget me.")["id"])
    text = as_markdown(letter(Ledger()))
    told = [
        "You issued 1 permit",
        "An undo put back 1 file",
        "`~/shop/notes/plan.md`",
        "The pool holds 20.",
    ]
    assert [words for words in told if words not in text] == []
    assert "Forget me" not in text and "1 memory was saved" in text


@pytest.mark.parametrize(
    ("command", "still_stopped"),
    [
        ("npm publish", "cargo publish"),
        ("git push --force origin main", "git push --force origin master"),
        ('rm -rf "my notes"', "rm -rf other"),
        ("cd . && terraform destroy", "npm publish"),
    ],
)
def test_the_proposed_exception_ends_that_stop_and_no_other(home, command, still_stopped):
    project = make_project(home)
    for name in ("my notes", "other"):
        write_notes(project, name)
    for _ in range(3):
        assert letter(Ledger())["proposals"] == []
        permit_and_run(project, command)
    (exception,) = re.findall(r"```toml\n(.*?)```", as_markdown(letter(Ledger())), re.S)
    (home / ".strata/config.toml").write_text(exception)
    assert not attempt(project, command).stop
    assert attempt(project, still_stopped).stop
    assert letter(Ledger())["proposals"] == []


def test_revoked_permits_and_old_habits_propose_nothing(home):
    project = make_project(home)
    for _ in range(3):
        with days_ago(9):
            permit_and_run(project, "terraform destroy")
    for _ in range(3):
        allow(Ledger(), Index(Ledger()).get(attempt(project, "npm publish").receipt))
        revoke(Ledger())
    assert letter(Ledger())["proposals"] == []


def test_it_ends_with_a_checkpoint_that_the_verifier_takes(run, home):
    attempt(make_project(home), "npm publish")
    before = log_bytes()
    note = re.search(r"```text\n([^`]*)```\n\Z", run("strata", "letter").stdout)[1]
    (home / "kept").write_text(note)
    assert run("strata-verify", "--against", "kept").returncode == 0
    assert log_bytes() == before


def test_a_damaged_ledger_is_said_and_gets_no_checkpoint(home):
    project = make_project(home)
    for command in ("git status", "npm publish", "ls"):
        attempt(project, command)
    assert letter(Ledger())["checkpoint"]
    spoil(b"git status")
    text = as_markdown(letter(Ledger()))
    assert "The ledger is damaged" in text and "npm publish" in text and "```text" not in text


def test_an_empty_store_gets_a_letter_and_is_not_created(run, home):
    done = run("strata", "letter")
    assert done.returncode == 0 and "strata init" in done.stdout
    assert not (home / ".strata").exists()


@posix_only
def test_hostile_text_stays_text(home):
    project = make_project(home, "a|`<img src=x>")
    attempt(project, f"psql -h db -c 'DROP TABLE \"<b>x\"' # {HOSTILE}", "<i>|host")
    Memory().remember(HOSTILE.replace("\x1b", ""))
    week = letter(Ledger())
    markdown = as_markdown(week)
    assert "\x1b" not in markdown
    for html in (as_html(week), READER.render(markdown)):
        tags = tags_in(html)
        assert not {"script", "img", "a", "b", "i"} & set(tags) and tags.count("h1") == 1
        assert html.count("&lt;script&gt;alert(1)&lt;/script&gt;") == 2
        assert "<code>~/a|`&lt;img src=x&gt;</code></td>" in html


@given(st.text(st.sampled_from("`*_[]()<>!\\&#;|~:/ \na1"), max_size=30))
def test_any_text_reads_back_from_its_markdown(text):
    text = f"({text})"
    (prose,) = READER.parseInline(_escaped(text))[0].children
    (code,) = READER.parseInline(_code(text))[0].children
    assert (prose.type, prose.content) == ("text", visible(text))
    assert (code.type, code.content) == ("code_inline", text.replace("\n", " ↵ "))


def test_html_is_one_private_file_that_replaces_only_a_letter(run, home):
    attempt(make_project(home), "npm publish")
    for _ in range(2):
        assert run("strata", "letter", "--html", "week.html").returncode == 0
    page = home / "week.html"
    assert "OP-005" in page.read_text() and page.stat().st_mode & 0o077 == 0
    assert not {"link", "script", "img"} & set(tags_in(page.read_text()))
    page.write_text("my thesis")
    refused = run("strata", "letter", "--html", "week.html", "--json")
    assert json.loads(refused.stdout)["error"] == "file_exists" and page.read_text() == "my thesis"
