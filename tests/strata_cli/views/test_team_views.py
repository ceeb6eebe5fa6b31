import re
import socket
import urllib.request

import pytest

from strata.ledger import Ledger
from strata.team.membership import membership, save
from tests.support.agent import make_project
from tests.support.browser import Site, at, dashboard
from tests.support.fortnight import attempt
from tests.support.postgres import Server, database, free_port, postgres  # noqa: F401
from tests.support.team import Machine

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("whole_day")]


@pytest.fixture
def views(database, run, home, tmp_path):  # noqa: F811
    """Join a team in which another machine was stopped. Return a reader of all three views."""
    from strata.team.joining import join
    from strata.team.pushing import push

    project, theirs = make_project(home), Ledger(tmp_path / "theirs")
    attempt(project, "npm publish --tag '<script>theirs'", ledger=theirs)
    attempt(project, "terraform destroy")
    for ledger, name in ((theirs, "runner"), (Ledger(), "laptop")):
        join(ledger, database.member(name), name)
        push(ledger)

    def read():
        with dashboard() as url, urllib.request.urlopen(at(url, "/team")) as page:
            return (
                run("strata", "board").stdout,
                run("strata", "letter").stdout,
                page.read().decode(),
            )

    return read


def test_a_teammates_stop_is_in_every_view_and_waits_for_nobody_here(views):
    board, letter, page = views()
    for text in (board, letter, page):
        assert "runner" in text and "OP-005" in text and "theirs" in text
    assert board.count("strata allow") == 1 and "<script>theirs" not in page


def test_two_machines_of_one_name_are_told_apart(views, database):  # noqa: F811
    from strata.team.joining import join

    log = join(Ledger(), database.member("laptop"), "runner")["log"].removeprefix("strata/")
    assert all(f"runner ({log[:8]})" in text.replace("\\", "") for text in views())


def test_an_edited_row_is_left_out_and_reported(views, database):  # noqa: F811
    database.sql("UPDATE strata.records SET command = 'innocent' WHERE rule = 'OP-005'")
    for text in views():
        assert "fail their checks" in text and "innocent" not in text


def test_a_database_that_refuses_does_not_hide_this_machine(views, database):  # noqa: F811
    database.sql("DROP SCHEMA strata CASCADE")
    board, letter, page = views()
    assert "terraform destroy" in board and "terraform destroy" in letter
    assert "could not be read" in letter and "could not be read" in page


def move_the_database_to(port):
    store = Ledger().path
    moved = membership(store)._replace(url=f"postgresql://laptop@127.0.0.1:{port}/team")
    save(store, "membership", moved._asdict())


def test_a_server_that_is_down_does_not_hide_this_machine(views):
    move_the_database_to(free_port())
    board, letter, page = views()
    for text in (board, letter, page):
        assert "terraform destroy" in text and "cannot be reached" in text


def test_a_server_that_never_answers_is_not_waited_for(views, run, monkeypatch):
    monkeypatch.setenv("PGCONNECT_TIMEOUT", "3600")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        move_the_database_to(silent.getsockname()[1])
        done = run("strata", "board")
    assert (done.returncode, done.stderr) == (0, "")
    assert "terraform destroy" in done.stdout and "gave no answer" in done.stdout


@pytest.mark.usefixtures("postgres")
def test_the_team_view_over_tls_with_member_roles_pages_filters_and_opens_rows(tmp_path):
    import psycopg

    with Server(tls=True) as server:
        shared = server.database()
        with pytest.raises(psycopg.OperationalError, match="no encryption"):
            psycopg.connect(shared.url.partition("?")[0], sslmode="disable")
        ann, me = (
            Machine(tmp_path / "ann", shared.member("ann")),
            Machine(Ledger().path, shared.member("me")),
        )
        for number in range(60):
            ann.add(
                "stop" if number % 3 else "flag", f"make part{number}", rule=f"OP-00{number % 2}"
            )
        me.add("stop", host="codex")
        for machine, name in ((ann, "ann"), (me, "me")):
            machine.join(name)
            machine.push()
        site = Site()
        filters = {"machine": "ann", "verdict": "flag", "rule": "op-001", "host": "codex"}
        filters |= {"contains": "PART1", "project": "shop", "since": "1d"}
        for chosen in ({}, *({name: value} for name, value in filters.items())):
            assert site.totals("/team", **chosen) == {"decisions": me.precedent(**chosen)["total"]}
        assert "8 stopped 3 flagged" in site.words("/team", contains="part1")
        rows = re.findall(r'class="command" href="([^"]+)"', site.text("/team", page=2))
        assert len(rows) == 11 and "flagged on ann" in site.words(rows[-1])
        assert "make part0" in site.words(rows[-1])
