"""Run each page's `console` and `python` blocks, in order, in a scratch home and repository."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.conftest import BIN
from tests.support.agent import make_project

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*(?:\n> ?.*)*)", re.M)


def name(page):
    return page.relative_to(ROOT).as_posix()


def script_of(page, folder):
    """One shell script for the page, so that a variable or a `cd` lasts from block to block."""
    lines, earlier_python = [], ""
    for number, (language, text) in enumerate(BLOCK.findall(page.read_text())):
        if language == "python":
            file = folder / f"block{number}.py"
            earlier_python += text
            file.write_text(text if re.search(r"^(from|import) ", text, re.M) else earlier_python)
            commands = [f"python {file}"]
        else:
            commands = [re.sub(r"\n> ?", "\n", command) for command in COMMAND.findall(text)]
        for command in commands:
            status = re.search(r"# exits (\d+)$", command)
            lines += [command, f"[ $? = {status[1] if status else 0} ] || exit 99"]
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("page", [p for p in PAGES if BLOCK.search(p.read_text())], ids=name)
def test_examples_run(page, home, tmp_path):
    done = subprocess.run(
        ["bash", "-xc", script_of(page, tmp_path)],
        cwd=make_project(home),
        env=os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout[-3000:]


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_is_short_and_lists_every_page():
    readme = PAGES[0].read_text()
    assert len(readme.splitlines()) <= 150
    assert [name(page) for page in PAGES[1:] if f"({name(page)})" not in readme] == []
