"""A secret file that leaves in a push, or inside a folder."""

import pytest

from operator_gate.call import Shell, ToolCall
from operator_gate.replay import Replayer
from operator_gate.rules.chains.secret_files import secrets_inside
from operator_gate.world import World
from tests.support.trees import repository, rules, sh, write

PUSH = "git push origin HEAD:topic"
KEY = "SIGNING_KEY=plum7-Quince-0rchard\n"


@pytest.fixture
def project(home):
    folder = repository(home / "shop")
    sh(folder, "git init --bare ../shop.git; git remote add origin ../shop.git")
    sh(folder, "git push origin main")
    return folder


def commit(project, files):
    write(project, files)
    sh(project, "git add -f .; git commit -m More")


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (".env", "PORT=1\n", ["OP-019"]),
        ("deploy keys/id_ed25519", "key\n", ["OP-019"]),
        (".env.production", KEY, ["OP-019"]),
        (".env.development", "PORT=1\n", []),
        (".env.example", KEY, []),
        ("tests/fixtures/id_rsa", "key\n", []),
        ("src/secrets.py", "def read(): ...\n", []),
    ],
)
def test_a_push_of_an_earlier_commit(project, name, text, expected):
    commit(project, {name: text})
    commit(project, {"later.txt": "text"})
    assert rules(project, PUSH) == expected


def test_deleting_it_in_a_later_commit_does_not_help(project):
    commit(project, {".env": KEY})
    sh(project, "git rm .env; git commit -m Oops")
    assert rules(project, PUSH) == ["OP-019"]


def test_what_the_remote_has_stops_no_push_until_it_gains_a_secret(project):
    commit(project, {".env": "PORT=1\n"})
    sh(project, "git push origin main")
    commit(project, {".env": "PORT=2\n"})
    assert rules(project, PUSH) == []
    commit(project, {".env": KEY})
    assert rules(project, PUSH) == ["OP-019"]


def test_another_branch_may_be_pushed(project):
    sh(project, "git switch -c private")
    commit(project, {".env": KEY})
    assert rules(project, "git push origin main:topic") == []


@pytest.mark.parametrize(
    ("skipping", "found"),
    [((), 1), ((".env",), 0), (("*.env*",), 0), (("./api/",), 0), (("a",), 1)],
)
def test_a_folder_is_searched_for_secrets_but_for_what_is_skipped(project, skipping, found):
    write(project, {"api/.env": KEY, "node_modules/left/.env": KEY})
    assert len(list(secrets_inside(str(project), skipping, World.live(str(project))))) == found


def test_in_replay_a_remote_added_in_a_subfolder_is_not_the_projects():
    replayer, shop = Replayer(), "/home/dev/shop"

    def verdict(command):
        call = ToolCall(Shell(command), shop, session="s")
        return replayer.judge(call, 1, "/home/dev", shop).verdict

    verdict("cat .env")
    verdict("cd site && git remote add origin https://git.example.com/site")
    assert verdict("git push origin topic") == "pass"
    assert verdict("cd site && git push origin topic") == "stop"
