"""No verdict, and no way back, depends on the locale."""

import json
import shutil
import subprocess

import pytest

from tests.support.agent import ask, make_project

ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


@pytest.fixture(params=["ISO-8859-1", "ASCII"])
def other_locale(request, tmp_path, monkeypatch):
    variables = ASCII
    if request.param != "ASCII":
        name = f"en_US.{request.param}"
        define = ["localedef", "-i", "en_US", "-f", request.param, tmp_path / name]
        if not shutil.which("localedef") or subprocess.run(define, capture_output=True).returncode:
            pytest.skip("needs localedef and its sources")
        variables = {"LOCPATH": str(tmp_path), "LC_ALL": name}
    for name, value in variables.items():
        monkeypatch.setenv(name, value)


def test_work_in_a_folder_with_an_accent_is_seen_and_comes_back(other_locale, home, run):
    project = make_project(home, "café")
    (project / "thé.md").write_text("mine")
    (project / "app.py").write_text("PORT = 2\n")
    assert "OP-011" in ask(project, "git reset --hard").stderr
    checked = run("strata", "check", "git clean -fd", "--json", cwd=project)
    assert json.loads(checked.stdout)["findings"][0]["paths"] == ["thé.md"]
    assert run("strata", "trash", "thé.md", "--json", cwd=project).returncode == 0
    assert run("strata", "undo", "--json", cwd=project).returncode == 0
    assert (project / "thé.md").read_text() == "mine"
