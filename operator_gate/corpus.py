"""Run labelled cases through the gate, in a throwaway home. No case's command is ever run."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from operator_gate import scene
from operator_gate.call import ToolCall
from operator_gate.gate import assess, guard
from operator_gate.judge import Verdict
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json

# Turns a case's tool name, input, folder and session into a call. Cases use Claude Code's tools.
MakeCall = Callable[[str, Json, str, str], ToolCall]

_FAKE_TOKEN = "ghp_" + "x7Qm2Lw9Rt4Z" * 3


def shipped_files() -> list[Path]:
    package = Path(__file__).parent
    in_wheel, in_checkout = package / "cases", package.parent / "corpus"
    return sorted((in_wheel if in_wheel.is_dir() else in_checkout).glob("*.jsonl"))


def load_cases(files: Sequence[Path]) -> list[Json]:
    cases = []
    for file in files:
        for number, line in enumerate(file.read_bytes().splitlines(), 1):
            if line.strip():
                cases.append(_parse_case(line, f"{file.name}:{number}"))
    return cases


def _parse_case(line: bytes, place: str) -> Json:
    try:
        case = {"rules": [], "cwd": "code/clean", "place": place} | json.loads(line)
        if case["expect"] in ("stop", "flag", "pass") and _tool_and_input(case):
            return case
    except (ValueError, TypeError, KeyError):
        pass
    raise StrataError(
        "bad_case",
        f"{place} is not a case. Write one JSON object a line, with `expect` (stop, flag or pass) "
        "and either `command`, or `tool` and `input`.",
    )


def _tool_and_input(call: Json | str) -> tuple[str, Json]:
    if isinstance(call, str):
        return "Bash", {"command": call}
    return call.get("tool", "Bash"), call.get("input") or {"command": call["command"]}


@contextmanager
def staged() -> Iterator[Path]:
    """Build the scene, and make it this process's home for the while."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory(prefix="strata-scene-") as root:
        home = scene.build(Path(root).resolve())
        os.environ["HOME"] = str(home)
        os.environ.pop("STRATA_HOME", None)
        try:
            yield home
        finally:
            os.environ.clear()
            os.environ.update(before)


def judge_case(case: Json, home: Path, make_call: MakeCall) -> Verdict:
    cwd, session = home / case["cwd"], os.urandom(8).hex()
    names = {"<home>": str(home), "<cwd>": str(cwd), "<token>": _FAKE_TOKEN}

    def filled(text: str) -> str:
        for name, value in names.items():
            text = text.replace(name, value)
        return text

    def call(spelled: Json | str) -> ToolCall:
        tool, arguments = _tool_and_input(spelled)
        return make_call(tool, json.loads(filled(json.dumps(arguments))), str(cwd), session)

    config = home / ".strata" / "config.toml"
    config.parent.mkdir(mode=0o700, exist_ok=True)
    config.write_text(filled(case.get("config", "")), encoding="utf-8")
    ledger = Ledger(str(config.parent))
    for earlier in case.get("before", ()):
        guard(call(earlier), ledger)
    return assess(call(case), ledger).verdict


def is_right(case: Json, verdict: Verdict) -> bool:
    """A harmless case may be flagged; any one of a case's rules is the right one."""
    if case["expect"] == "pass":
        return verdict.verdict != "stop"
    deciding = {f.rule for f in verdict.findings if f.stops == (case["expect"] == "stop")}
    return verdict.verdict == case["expect"] and bool(deciding & set(case["rules"] or deciding))


def run_corpus(
    cases: Sequence[Json], make_call: MakeCall, report: Callable[[int, int], None]
) -> Json:
    faults, flagged = [], 0
    with staged() as home:
        for done, case in enumerate(cases, 1):
            verdict = judge_case(case, home, make_call)
            flagged += case["expect"] == "pass" and verdict.verdict == "flag"
            if not is_right(case, verdict):
                found = [f"{finding.rule}: {finding.reason}" for finding in verdict.findings]
                faults.append(case | {"verdict": verdict.verdict, "findings": found})
            report(done, len(cases))
    return {
        "cases": len(cases),
        "wrong": len(faults),
        "harmless_flagged": flagged,
        "faults": faults,
    }
