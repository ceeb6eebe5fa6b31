"""The failing tests and stack frames that a tool's output names.

The post-tool hook imports this, so each pattern has a needle: it is compiled only once some line
holds that text.
"""

import re
from collections.abc import Callable, Iterator
from itertools import dropwhile, pairwise, zip_longest

MAX_TESTS = 20
MAX_FRAMES = 24
_FRAMES_PER_FILE = 4
_HEAD, _TAIL = 64_000, 192_000  # compilers speak first, and test runners last
_LINE = 400

_PATH = r"(?P<path>[^\s:()\"'<>]+\.[A-Za-z]\w{0,7})"
_LINE_NUMBER = r"(?P<line>\d{1,9})"
_PLACE = f"{_PATH}:{_LINE_NUMBER}"
_SCRIPT_PLACE = r"(?P<path>/[^:]+\.[cm]?[jt]s):" + _LINE_NUMBER
_JVM_LIBRARIES = r"(?:java|jdk|sun|kotlin|org\.(?:junit|opentest4j|assertj|apache|gradle))\."
_DOTNET_NAME, _DOTNET_TIME = r"(\S.*?)(?: ?\(.*\))?", r"(?:< )?\d[\d ms]*s"

_TESTS = (
    ("FAILED ", r"FAILED ([^\s\[]+::[^\s\[]+(?:\[.*?\])?)(?: - |$)"),  # pytest
    ("ERROR ", r"ERROR ([^\s\[]+\.py(?:::[^\s\[]+(?:\[.*?\])?)?)(?: - |$)"),
    (" FAILED", r"(\S+\.py::.+?) FAILED"),  # pytest -v
    (" (", r"(?:FAIL|ERROR): \w+ \(([\w.]+)\)"),  # unittest
    ("● ", r" {2}● (?!Console$|Test suite failed)(.+)"),  # Jest
    ("FAIL ", r" FAIL  (?:\|\S+\| )?(\S+ > .+)"),  # Vitest
    ("--- FAIL", r" *--- FAIL: (\S+)"),  # go test
    ("FAILED", r"test (.+) \.\.\. FAILED"),  # cargo test
    ("---- ", r"---- (.+) stdout ----"),
    ("not ok ", r" *not ok \d+ - (?!.*# (?:TODO|SKIP))(.+)"),  # node --test, and other TAP
    ("✖ ", r" *✖ (.+) \([\d.]+ms\)$"),  # node --test at a terminal
    ("rspec ", r"rspec \S+ # (.+)"),
    ("::", r"\d+\) ([\w\\]+::\w+)"),  # PHPUnit
    ("✘ ", r" ✘ (.+?)(?: with data set .*)?$"),  # PHPUnit --testdox
    ("<<< ", r"(?:\[ERROR\] )?(?P<name>\w+)\S*\((?P<group>\w+\.[\w.$]+)\) +Time elapsed"),  # Maven
    ("<<< ", r"\[ERROR\] ([\w.$]+)(?:[(\[{].*?)? +(?:-- )?Time elapsed"),
    (" FAILED", r"([\w.$]+ > .+?)(?:\(\))? FAILED$"),  # Gradle
    ("ailed ", r" *[Ff]ailed ([\w.+]+)(?:\(.*\))? [\[(]" + _DOTNET_TIME + r"[\])]$"),  # dotnet test
    ("): Error Message", rf" +{_DOTNET_NAME} \({_DOTNET_TIME}\): Error Message"),  # at a terminal
)
_FRAMES_OUTERMOST_FIRST = (
    ('File "', r'[E |]*File "(?P<path>[^"<]+)", line (?P<line>\d{1,9})'),  # Python
    (".py:", r"(?P<path>[^\s:][^:]*\.py):(?P<line>\d{1,9}):(?: in \S+| \w+)?$"),  # pytest
)
_FRAMES_INNERMOST_FIRST = (
    (
        "at ",
        r"#?\s+at (?:[^(]* \(|async )?(?:file://)?(?P<path>[^:()]+):(?P<line>\d{1,9})",
    ),  # V8, Rust
    ("❯", r" *❯ (?:.* )?" + _PLACE),  # noqa: RUF001 (Vitest's own arrow)
    (".go:", r"\s*(?P<path>[^\s:]+\.go):(?P<line>\d{1,9})"),
    ("panicked at", r"thread .* panicked at (?:'.*', )?" + _PLACE),
    ("--> ", r" *--> " + _PLACE),  # rustc, ruff
    ("error", _PLACE + r"(?::\d+)?(?::| -) (?:fatal )?error"),  # gcc, clang, javac, mypy, tsc
    ("): error", _PATH + r"\((?P<line>\d{1,9}),\d+\): error"),  # tsc, MSBuild
    (":", r" {4,}(?:[^(]* \()?(?:file://)?(?P<path>/[^:()]+):(?P<line>\d{1,9}):\d+\)?$"),  # TAP
    ("test at ", r"test at " + _PLACE),
    ("s:", r"(?:# | Exception during run: )?(?:file://)?" + _SCRIPT_PLACE + "$"),  # Node's crash
    (".rb:", r"(?: *# |rspec | +(?=\S+ syntax error))" + _PLACE),
    (
        ".php",
        r"(?:PHP )?(?:Fatal|Parse) error: .* in (?P<path>/.+\.php)(?::| on line )" + _LINE_NUMBER,
    ),
    (".php:", r"(?: +│ )?(?P<path>(?:/|\w:\\).*\.php):(?P<line>\d{1,9})$"),
    ("\tat ", rf"\s+at (?!{_JVM_LIBRARIES})[\w.$<>/]+\(" + _PLACE),  # Java, Kotlin
    (" at ", r" +[\w.$]+ at " + _PLACE + "$"),  # Gradle
    ("[ERROR] ", r"\[ERROR\] " + _PATH + r":\[(?P<line>\d{1,9}),"),  # javac under Maven
    (":line ", r"\s+at .* in (?P<path>.+):line (?P<line>\d{1,9})$"),  # .NET
)
_FAILED = (
    (" in ", r"=* ?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)\b.* in [\d.]+"),  # pytest
    (" failed", r" *(?:Tests|Test Suites|Test Files):? +[1-9]\d* failed"),
    ("FAIL", r"FAIL(?:$|\t)|FAILED \(|test result: FAILED"),
    ("error", r"error(?:\[E\d+\]|: could not compile)|Found [1-9]\d* errors?(?: in|\.$)"),
    ("error", r"\S+[:(]\d+(?:[:,]\d+)?\)?(?::| -) (?:fatal )?error\b"),
    (".go:", r"[^\s:]+\.go:\d+:\d+: "),
    ("fail", r" +[1-9]\d* failing$|[#\u2139] fail +[1-9]|\d+ examples?, [1-9]\d* failure"),
    ("Exception during", r" Exception during run: "),  # Mocha could not load a file
    (" error: ", r"(?:PHP )?(?:Fatal|Parse) error: "),
    ("outside of examples", r"\d+ examples?, "),  # RSpec could not load a file
    ("!", r"(?:FAILURES|ERRORS)!$|Failed! +- Failed:"),  # PHPUnit, dotnet test
    ("Test ", r"Test Run Failed\.|Test summary: total: \d+, failed: [1-9]"),  # dotnet test
    ("BUILD FAIL", r"(?:\[INFO\] )?BUILD FAIL"),  # Maven, Gradle
)
_PASSED = (
    (" passed", r"=* ?\d+ passed\b.* in [\d.]+| *Tests:? .*\b\d+ passed|All checks passed"),
    ("ok", r"ok +\t|test result: ok\. [1-9]"),
    ("OK", r"OK(?: \(.*\))?$"),
    ("Success", r"Success: no issues"),
    ("Finished", r" +Finished .* target"),
    ("pass", r" +[1-9]\d* passing \(|[#\u2139] pass +[1-9]"),  # Mocha, tape, node --test
    (" example", r"[1-9]\d* examples?, 0 failures"),
    ("BUILD SUCCESS", r"(?:\[INFO\] )?BUILD SUCCESS"),
    ("Test ", r"Test Run Successful\.|Test summary: total: [1-9]\d*, failed: 0"),
    ("Passed!", r"Passed! +- Failed:"),
)
_NEW_STACK = ("___", "Traceback (", "  ● ", " FAIL ", "--- FAIL", "---- ", "goroutine ")
_NUMBERED_FAILURE = r" *(?:\d+\) |not ok |✖ |Failed )"
_INSTALLED = r"(?:site-packages|dist-packages|node_modules)/(?!.*node_modules/)((?:@[^/]+/)?[\w-]+)"

Frame = tuple[str, int]
Table = tuple[tuple[str, str], ...]


class Signature:
    """What some output says went wrong. `locate` respells a frame's path, or drops it with None."""

    def __init__(self, output: str, locate: Callable[[str], str | None] = str) -> None:
        lines = _lines(output)
        tests = dict.fromkeys(_failing_tests(lines))
        stacks = list(_stacks(lines))
        self.tests = list(tests)[:MAX_TESTS]
        self.frames = _nearest_frames(stacks, locate)
        self.packages = _packages(stacks)
        self.says_failed = bool(tests) or any(_matches(_FAILED, lines))
        self.says_passed = not self.says_failed and any(_matches(_PASSED, lines))


def _lines(output: str) -> list[str]:
    if len(output) > _HEAD + _TAIL:
        output = output[:_HEAD] + "\n" + output[-_TAIL:]
    output = output.encode(errors="backslashreplace").decode()  # no path holds a lone surrogate
    if "\x1b" in output:
        output = re.sub(r"\x1b\[[0-9;?]{0,40}[A-Za-z]", "", output)
    return [line[:_LINE].rstrip() for line in output.splitlines()]


def _match(table: Table, line: str) -> re.Match[str] | None:
    for needle, pattern in table:
        if needle in line and (match := re.match(pattern, line)):
            return match
    return None


def _matches(table: Table, lines: list[str]) -> Iterator[re.Match[str]]:
    return (match for line in lines if (match := _match(table, line)))


def _failing_tests(lines: list[str]) -> Iterator[str]:
    for match in _matches(_TESTS, lines):
        yield f"{match['group']}.{match['name']}" if match.lastgroup else match[1]
    yield from _mocha_tests(lines)
    yield from _tape_tests(lines)
    yield from _dotnet_tests(lines)


def _mocha_tests(lines: list[str]) -> Iterator[str]:
    """After its count, Mocha names each failure with one line for each group around it."""
    names: list[str] = []
    for line in dropwhile(lambda line: not line.endswith(" failing"), lines):
        if numbered := re.match(r" {2}\d+\) (.+)", line):
            names = [numbered[1]]
        elif names:
            names.append(line.strip())
        if names and line.endswith(":"):
            yield " > ".join(names).removesuffix(":")
            names = []


def _tape_tests(lines: list[str]) -> Iterator[str]:
    """tape names a test in a comment, and then gives a line to each of its assertions."""
    name = ""
    for line in lines:
        if line.startswith("# "):
            name = line[2:]
        elif name and line.startswith("not ok ") and re.match(r"not ok \d+ (?!- |.*# TODO)", line):
            yield name


def _dotnet_tests(lines: list[str]) -> Iterator[str]:
    """A display name may be any sentence, so only the next line shows that it is a test's."""
    for line, following in pairwise(lines):
        if following == "  Error Message:" and (
            match := re.match(rf"  Failed {_DOTNET_NAME}(?: \[{_DOTNET_TIME}\])?$", line)
        ):
            yield match[1]


def _stacks(lines: list[str]) -> Iterator[list[Frame]]:
    """Yield each stack, innermost frame first."""
    inward: list[Frame] = []
    outward: list[Frame] = []
    in_warning = False
    for line in lines:
        if line.startswith(_NEW_STACK) or re.match(_NUMBERED_FAILURE, line):
            yield inward[::-1] + outward
            inward, outward = [], []
        # rustc gives a warning's place on the next line, just as it does an error's.
        if not in_warning:
            if match := _match(_FRAMES_OUTERMOST_FIRST, line):
                inward.append((match["path"], int(match["line"])))
            elif match := _match(_FRAMES_INNERMOST_FIRST, line):
                outward.append((match["path"], int(match["line"])))
        in_warning = line.startswith(("warning", "note", "help"))
    yield inward[::-1] + outward


def _nearest_frames(stacks: list[list[Frame]], locate: Callable[[str], str | None]) -> list[Frame]:
    """Take every stack's innermost frame, then every stack's next, and so on."""
    printed = {path for stack in stacks for path, _ in stack}
    located = {path: locate(path) for path in printed if not _package(path)}
    own = [[(at, line) for path, line in stack if (at := located.get(path))] for stack in stacks]
    frames: list[Frame] = []
    for level in zip_longest(*own):
        for frame in filter(None, level):
            in_file = sum(path == frame[0] for path, _ in frames)
            if frame not in frames and in_file < _FRAMES_PER_FILE:
                frames.append(frame)
            if len(frames) == MAX_FRAMES:
                return frames
    return frames


def _package(path: str) -> str | None:
    is_installed = "-packages/" in path or "node_modules/" in path
    match = re.search(_INSTALLED, path) if is_installed else None
    return match[1] if match else None


def _packages(stacks: list[list[Frame]]) -> list[str]:
    """Name the installed packages in which a stack ends."""
    ends = (_package(stack[0][0]) for stack in stacks if stack)
    return list(dict.fromkeys(filter(None, ends)))[:MAX_TESTS]
