"""Recognise test runners, compilers and installers from a program's arguments."""

import os

from operator_gate.programs.options import Options
from operator_gate.values import safe
from strata.record import Json
from strata.system import paths

_MAX_WORDS = 50

_PYTEST = (
    "-c -n -o -p -r -W --tb --maxfail --rootdir --color --durations --timeout --cov-report "
    "--junitxml --junit-xml --basetemp --import-mode --capture --dist --log-level --log-cli-level"
)
_JEST = "-c -w --config --reporter --reporters --maxWorkers --outputFile --testTimeout --env"
_CARGO = "-j --jobs --color --message-format --target-dir --test-threads"
_CARGO_FILTERS = "-p --package --test --bin --example --features -F --target --skip --exclude"
_CC = "-o -I -L -D -l -include -isystem"
_MOCHA = "-R --reporter -O -t --timeout -r --require -u --ui -s --slow -j --jobs --config --retries"
_NODE_TEST = "--test-reporter --test-reporter-destination --test-concurrency --import -r --require"
_RSPEC_FILTERS = "-e --example -E -t --tag -P --pattern --exclude-pattern"
_DOTNET = "-c --configuration -v --verbosity -l --logger -r --results-directory -s --settings"

# name: options that take a value and leave the selection alone, options that take one and
# narrow it, and flags that narrow it.
TEST_RUNNERS = {
    "pytest": (_PYTEST, "-k -m --deselect --ignore --ignore-glob", "--lf --last-failed --sw"),
    "unittest": ("-t", "-k -s -p", ""),
    "jest": (_JEST, "-t --testNamePattern --testPathPatterns --shard", "-o --onlyChanged"),
    "vitest": (_JEST, "-t --testNamePattern --project --shard --dir", "--changed"),
    "go test": ("-count -timeout -p -parallel -coverprofile -o", "-run -skip -tags", "-short"),
    "cargo test": (_CARGO, _CARGO_FILTERS, "--lib --doc --bins --ignored --no-run"),
    "mocha": (_MOCHA, "-g --grep -f --fgrep --ignore --exclude", "-i --invert"),
    "tape": ("-r --require", "-i --ignore --ignore-pattern", ""),
    "node --test": (_NODE_TEST, "--test-name-pattern --test-skip-pattern", "--test-only"),
    "rspec": (
        "-f --format -o --out -r --require -I --seed --order",
        _RSPEC_FILTERS,
        "--only-failures",
    ),
    "phpunit": ("-c --configuration --bootstrap --log-junit", "--filter --testsuite --group", ""),
    "dotnet test": (_DOTNET, "--filter -f --framework", ""),
    "mvn": ("-T -s --settings", "-Dtest -Dit.test -Dgroups -pl --projects -P -f", "-DskipTests"),
    "gradle": ("--console --max-workers", "--tests -x --exclude-task -p", ""),
}
_COMPILERS = {
    "go build": ("-o", "-tags", ""),
    "go vet": ("", "-tags", ""),
    "cargo build": (_CARGO, _CARGO_FILTERS, ""),
    "cargo check": (_CARGO, _CARGO_FILTERS, ""),
    "cargo clippy": (_CARGO, _CARGO_FILTERS, ""),
    "tsc": ("--outDir --target --module", "-p --project", ""),
    "mypy": ("--cache-dir --config-file --python-version", "-p -m", ""),
    "ruff check": ("--output-format --config", "--select", ""),
    **dict.fromkeys(("cc", "c++", "gcc", "g++", "clang", "clang++", "rustc"), (_CC, "", "")),
    "javac": ("-d -cp", "", ""),
}
_RUNNERS = TEST_RUNNERS | _COMPILERS
_RUNS_NOTHING = ("--help", "-h", "--version", "--co", "--collect-only", "--listTests", "-list")
_MODES = ("run", "discover")  # `vitest run` and `unittest discover` select nothing
_OTHER_NAMES = {"mvnw": "mvn", "gradlew": "gradle", "_mocha": "mocha", "phpunit.phar": "phpunit"}
# Maven and Gradle take goals in place of paths. Each of these runs all of the tests.
_TESTING_GOALS = {"mvn": "test verify package install", "gradle": "test check build"}

_NODE = "install i ci add update up upgrade remove rm uninstall"
_INSTALLERS = {
    **dict.fromkeys(("npm", "pnpm", "yarn", "bun"), _NODE),
    **dict.fromkeys(("pip", "pip3", "pipenv"), "install uninstall sync"),
    **dict.fromkeys(("uv", "poetry", "pdm"), "add remove sync install update"),
    **dict.fromkeys(("conda", "mamba", "micromamba"), "install update remove"),
    **dict.fromkeys(("cargo", "bundle", "composer"), "add remove update install require"),
    "go": "get tidy",
}
_INSTALL_OPTIONS = "-r -c -i -f -t -C --index-url --extra-index-url --registry --prefix --filter"


def known_check(argv: tuple[str, ...], cwd: str, root: str) -> Json | None:
    argv = _runner_first(argv)
    words = 1 if argv[0] in _RUNNERS else 2
    runner = " ".join(argv[:words])
    if runner not in _RUNNERS or any(arg in _RUNS_NOTHING for arg in argv):
        return None
    neutral, valued, flags = _RUNNERS[runner]
    args = [arg for arg in argv[words:] if arg != "--"]
    options = Options(args, f"{neutral} {valued}", clusters=not runner.startswith(("go ", "mvn")))
    narrowing = f"{valued} {flags}".split()
    filters = sorted(f"{name}={value or ''}" for name, value in options.given if name in narrowing)
    operands = [word for word in options.operands if word not in _MODES]
    if runner in _TESTING_GOALS:
        goals = [goal for goal in operands if goal.split(":")[-1] in _TESTING_GOALS[runner].split()]
        if not goals:
            return None
        filters += [goal for goal in goals if ":" in goal]  # the tests of one subproject
        targets = [_target(".", cwd, root)]
    elif runner.startswith("go "):
        targets = [_go_target(word, cwd, root) for word in operands or ["."]]
    else:
        targets = [_target(word, cwd, root) for word in operands or ["."]]
    return {"runner": runner, "targets": _kept(sorted(targets)), "filters": _kept(filters)}


def _runner_first(argv: tuple[str, ...]) -> tuple[str, ...]:
    """Respell `php vendor/bin/phpunit`, `./gradlew` or `node -r x --test` as the table has it."""
    if argv[0] == "node" and "--test" in argv:
        return "node", "--test", *(arg for arg in argv[1:] if arg != "--test")
    if argv[0] == "php" and argv[1:] and "phpunit" in os.path.basename(argv[1]):
        return "phpunit", *argv[2:]
    return _OTHER_NAMES.get(argv[0], argv[0]), *argv[1:]


def is_known_runner(name: str) -> bool:
    return name in _RUNNERS


def other_check(argv: tuple[str, ...], cwd: str, root: str) -> Json:
    """A program that is not known is the same check only when it is run in the same way.

    An argument with a space may be anybody's text, so only its length is kept.
    """
    words = [f"<{len(word)}>" if len(word.split()) > 1 else word for word in argv[:_MAX_WORDS]]
    how = _kept([_target(".", cwd, root), " ".join(words)])
    return {"runner": safe(argv[0], 100), "targets": ["."], "filters": how}


def _kept(words: list[str]) -> list[str]:
    return [safe(word, 200) for word in words[:_MAX_WORDS]]


def _target(word: str, cwd: str, root: str) -> str:
    path, colons, test = word.partition("::")
    return paths.relpath(paths.join(cwd, path), root) + colons + test


def _go_target(word: str, cwd: str, root: str) -> str:
    """`./cart/...` is a whole tree, and `./cart` only the files directly in it."""
    if word.endswith("/..."):
        return _target(word[:-4], cwd, root)
    return _target(word, cwd, root) + "/*.go"


def installed_packages(argv: tuple[str, ...]) -> list[str] | None:
    """Return the packages that an installer names, or None if this is no install."""
    if argv[0] not in _INSTALLERS or "--dry-run" in argv:
        return None
    operands = Options(argv[1:], _INSTALL_OPTIONS).operands
    if operands[:1] in (["pip"], ["mod"]):  # uv pip install, go mod tidy
        return installed_packages(("pip" if argv[0] == "uv" else "go", *operands[1:]))
    verb, *packages = operands or ["install" if argv == ("yarn",) else ""]
    return packages if verb in _INSTALLERS[argv[0]].split() else None
