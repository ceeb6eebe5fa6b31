"""Install as a user would, and run the main job away from the checkout."""

import getpass
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import BIN
from tests.support.agent import make_project, payload
from tests.support.systems import posix_only

pytestmark = [pytest.mark.slow, posix_only]
ROOT = Path(__file__).parents[2]
# Installers need the real home's index settings and cache. Strata itself gets the scratch one.
INSTALLING = os.environ | {"HOME": os.path.expanduser(f"~{getpass.getuser()}")}


def output(*argv, **options):
    done = subprocess.run(list(map(str, argv)), text=True, capture_output=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    output(sys.executable, "-m", "build", "--outdir", dist, ROOT, env=INSTALLING)
    return {"wheel": next(dist.glob("*.whl")), "git": f"git+{ROOT.as_uri()}"}


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("installer", ["pip", "uv"])
def test_an_installed_copy_does_the_main_job(installer, source, sources, tmp_path, home):
    scripts = tmp_path / "venv/bin"
    output(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    install = {
        "pip": [BIN / "pip", "--python", scripts / "python", "install"],
        "uv": [BIN / "uv", "pip", "install", "--python", scripts / "python"],
    }
    output(*install[installer], sources[source], env=INSTALLING, cwd=tmp_path)

    output(scripts / "strata", "demo", cwd=home)
    assert os.listdir(home) == [".gitconfig"]
    assert json.loads(output(scripts / "strata", "replay", "--sample", "--json"))["stopped"] > 0
    stopped = subprocess.run(
        [scripts / "strata-hook", "claude", "pre-tool"],
        input=payload(make_project(home), "git push --force origin main"),
        cwd=home,
        text=True,
        capture_output=True,
    )
    assert (stopped.returncode, "OP-004" in stopped.stderr) == (2, True)
    report = json.loads(output(scripts / "strata-verify", "--json", cwd=home))
    assert (report["verdict"], report["frames"] > 0) == ("intact", True)
    without_extra = subprocess.run(
        [scripts / "strata", "dashboard"], text=True, capture_output=True
    )
    assert (without_extra.returncode, "[dashboard]" in without_extra.stderr) == (1, True)
