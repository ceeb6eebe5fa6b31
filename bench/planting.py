"""Real packages from PyPI and npm, and edits to them: slips that their tests notice, and others."""

import itertools
import json
import os
import random
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from bench import mutations
from bench.harness import BIN
from operator_gate.records.outcomes import CallResult
from tests.support.coder import git

TIMEOUT = 60  # seconds: a slip may make an endless loop
PYTEST = "pytest -q -W ignore -o addopts= --maxfail=5"


class Kind(NamedTuple):
    sources: tuple[str, ...]  # globs
    command: str  # the tests that run without further dependencies
    installs: tuple[str, ...] = ()  # into node_modules, or into a .venv of its own


PACKAGES = {
    "toolz==1.0.0": Kind(("toolz/**/*.py",), f"python -m {PYTEST} toolz"),
    "fast-uri@3.0.6": Kind(("index.js", "lib/*.js"), "npm test", ("tape@5.9.0",)),
    "h11==0.16.0": Kind(("h11/**/*.py",), f"python -m {PYTEST} h11"),
    "click==8.1.8": Kind(("src/**/*.py",), f".venv/bin/{PYTEST} tests", ("pytest", "-e", ".")),
    "sqlparse==0.5.3": Kind(("sqlparse/**/*.py",), f"python -m {PYTEST} tests"),
    "find-my-way@9.3.0": Kind(
        ("index.js", "lib/**/*.js"),
        "node --test test/methods.test.js test/constraint.host.test.js test/pretty-print.test.js",
        ("rfdc@1.4.1",),
    ),
    "jinja2==3.1.6": Kind(
        ("src/**/*.py",), f"PYTHONPATH=src {PYTEST} tests '--ignore-glob=*async*'"
    ),
}
_NPM_TEST = "tape test/equal.test.js test/parse.test.js test/resolve.test.js test/serialize.test.js"


class Package:
    def __init__(self, requirement: str, kind: Kind, home: Path) -> None:
        self.command, self._clock = kind.command, itertools.count(1)
        self.root = fetch(requirement, home)
        (_pip_install if "==" in requirement else _npm_install)(self.root, kind.installs)
        (self.root / ".gitignore").write_text("node_modules\n.venv\n__pycache__\n.pytest_cache\n")
        author = ("-c", "user.name=Dev", "-c", "user.email=dev@example.com")
        for words in (["init"], ["add", "-A"], [*author, "commit", "-m", "Start"]):
            git(self.root, *words)
        found = (
            path.relative_to(self.root) for glob in kind.sources for path in self.root.glob(glob)
        )
        self.sources = {
            str(path): (self.root / path).read_text()
            for path in sorted(found)
            if "tests" not in path.parts
        }
        self.passing = self.test(10 * TIMEOUT)
        if self.passing.exit_code:
            raise RuntimeError(f"{requirement} fails as it is:\n{self.passing.output}")

    def write(self, name: str, text: str) -> CallResult:
        (self.root / name).write_text(text)
        # Python would take bytecode from the same second for current.
        os.utime(self.root / name, (0, next(self._clock)))
        return CallResult(0)

    def test(self, seconds: int = TIMEOUT) -> CallResult:
        limited = ["timeout", "-s", "KILL", str(seconds), "sh", "-c"]
        done = subprocess.run(
            [*limited, f"ulimit -d 2000000; {self.command}"],
            cwd=self.root,
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return CallResult(done.returncode, output=done.stdout.decode(errors="replace"))

    def breaking_edit(self, chance: random.Random) -> tuple[str, str, CallResult]:
        """Try slips at random until the tests notice one. Return it with that failing run."""
        while True:
            name = chance.choice(list(self.sources))
            if broken := mutations.with_a_slip(name, self.sources[name], chance):
                self.write(name, broken)
                result = self.test()
                self.write(name, self.sources[name])
                if 0 < result.exit_code < 128:
                    return name, broken, result


def environment() -> dict[str, str]:
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": path, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


def _run(*argv: object, cwd: Path) -> str:
    return subprocess.run(
        [*map(str, argv)], cwd=cwd, check=True, capture_output=True, text=True
    ).stdout


def _unpack(archive: Path) -> None:
    with tarfile.open(archive) as opened:
        opened.extractall(archive.parent, filter="data")


def fetch(requirement: str, home: Path) -> Path:
    """Unpack the source of `name==version` from PyPI, or of `name@version` from npm."""
    if "==" not in requirement:
        _unpack(home / _run("npm", "pack", "--silent", requirement, cwd=home).strip())
        return (home / "package").rename(home / requirement.replace("@", "-"))
    download = ("pip", "download", "--no-deps", f"--no-binary={requirement.partition('=')[0]}")
    _run(sys.executable, "-m", *download, requirement, cwd=home)
    root = home / requirement.replace("==", "-")
    _unpack(Path(f"{root}.tar.gz"))
    return root


def _pip_install(root: Path, installs: tuple[str, ...]) -> None:
    if installs:
        _run(sys.executable, "-m", "venv", ".venv", cwd=root)
        _run(".venv/bin/pip", "install", *installs, cwd=root)


def _npm_install(root: Path, installs: tuple[str, ...]) -> None:
    manifest = json.loads((root / "package.json").read_text())
    manifest |= {"devDependencies": {}, "scripts": {"test": _NPM_TEST}}
    (root / "package.json").write_text(json.dumps(manifest))
    _run("npm", "install", "--ignore-scripts", *installs, cwd=root)
