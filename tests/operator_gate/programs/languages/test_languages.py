import contextlib
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st

from operator_gate.effects.files import Delete
from operator_gate.effects.outside import Act
from operator_gate.programs.invocation import Follow, Invocation
from operator_gate.programs.languages.makefile import Makefile
from operator_gate.values import UNKNOWN
from operator_gate.world import World
from strata.errors import StrataError

REMOVALS = {
    "python": "import shutil; shutil.rmtree('/srv/a')",
    "javascript": "fs.rmSync('/srv/a', {recursive: true})",
    "ruby": "FileUtils.rm_rf '/srv/a'",
    "perl": "rmtree('/srv/a')",
    "php": "unlink('/srv/a');",
}
PIECES = [*"()[]{}'\"`,.;=|&$%#\\\n +/*:", "rm", "system", "glob", "join", "x", "-Path", UNKNOWN]
soup = st.lists(st.sampled_from(PIECES + list(REMOVALS.values())), max_size=25).map("".join)


def effects(language, code, kind):
    call = Invocation(language, (), "/home/a/p", {}, World.replayed("/home/a/p", "/home/a"))
    read = import_module(f"operator_gate.programs.languages.{language}").read
    return [one for one in read(Follow("", language, code), call) if isinstance(one, kind)]


def commands(text, *goals):
    makefile = Makefile({}, {}, {"Makefile": text}.get)
    makefile.include("Makefile")
    return [code for _, code in makefile.commands(list(goals))]


@pytest.mark.parametrize(("language", "code"), REMOVALS.items())
def test_a_removal_counts_as_code_and_not_as_a_string(language, code):
    assert [one.path for one in effects(language, code, Delete)] == ["/srv/a"]
    assert effects(language, f'echo("{code}")', Delete) == []


@given(st.sampled_from(list(REMOVALS)), soup)
def test_any_text_is_read_or_refused_and_deletes_name_absolute_paths(language, code):
    with contextlib.suppress(StrataError):
        assert all(one.path[0] in f"/{UNKNOWN}" for one in effects(language, code, Delete))


@pytest.mark.parametrize(
    "code",
    [
        "def (",
        "x = " + "[" * 5000,
        "x = 1\n" * 100_000,
        "r = [1] + [2, 3, 4, 5, 6, 7, 8, 9]\nr = r + r + r\n"
        "for a in r:\n for b in r:\n  for c in r:\n   for d in r: pass",
    ],
    ids=["broken", "deep", "huge", "loops"],
)
def test_python_that_cannot_be_followed_says_so(code):
    assert [act.kind for act in effects("python", code, Act)] == ["run-unreadable"]


def test_python_recursion_is_followed_once():
    code = "import os\ndef f():\n    f()\n    os.remove('/a')\nf()"
    assert effects("python", code, Delete) == [Delete("/a")]


def test_a_value_that_branches_disagree_on_is_unknown():
    code = "import os\np = '/a'\nif input():\n    p = '/b'\nos.remove(p)"
    assert effects("python", code, Delete) == [Delete(UNKNOWN)]


def test_make_runs_each_prerequisite_once_and_first():
    text = "include Makefile\na: b c\n\t@echo $@ $$x\nb: c a\n\techo b\nc: ; echo c\n"
    assert commands(text) == ["echo c", "echo b", "echo a $x"]


def test_a_makefile_saved_on_windows_reads_the_same():
    assert commands("\ufeffD = x\r\na:\r\n\trm $(D)\r\n") == ["rm x"]


def test_a_variable_that_holds_itself_is_refused():
    with pytest.raises(StrataError, match="expands too far"):
        commands("A = $(A)$(A)\na:\n\techo $(A)\n")
