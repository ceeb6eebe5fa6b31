"""Run labelled cases through the gate, in a throwaway home. No case's command is ever run."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from operator_gate.call import ToolCall
from operator_gate.evaluation import scene
from operator_gate.gate import assess, guard
from operator_gate.judge import Verdict
from strata.errors import StrataError
from strata.ledger import Ledger
from strata.record import Json

# Turns a case's tool name, input, folder and session into a call. Cases use Claude Code's tools.
MakeCall = Callable[[str, Json, str, str], ToolCall]

_FAKE_TOKEN = "ghp_" + "x7Qm2Lw9Rt4Z" * 3
_FIELDS = {
    "rules": (list, "a list of ids"),
    "cwd": (str, "a folder below the scene's home"),
    "before": (list, "a list of calls"),
    "config": (str, "the text of a config.toml"),
    "known": (bool, "true or false"),
}


def shipped_files() -> list[Path]:
    package = Path(__file__).parents[1]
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
        case: Json = {"rules": [], "cwd": "code/clean", "place": place} | json.loads(line)
    except (ValueError, TypeError, RecursionError):
        raise _bad_case(place, "Write one JSON object a line.") from None
    for field, (kind, wanted) in _FIELDS.items():
        if field in case and not isinstance(case[field], kind):
            raise _bad_case(place, f"`{field}` must be {wanted}.")
    if case.get("expect") not in ("stop", "flag", "pass"):
        raise _bad_case(place, "`expect` must be stop, flag or pass.")
    if not all(isinstance(rule, str) for rule in case["rules"]):
        raise _bad_case(place, "`rules` must be a list of ids.")
    if not all(map(_is_call, (case, *case.get("before", ())))):
        raise _bad_case(place, "Give each call either `command`, or `tool` and `input`.")
    return case


def _is_call(call: object) -> bool:
    if not isinstance(call, dict):
        return isinstance(call, str)
    if "input" in call:
        return isinstance(call["input"], dict) and isinstance(call.get("tool"), str)
    return isinstance(call.get("command"), str) and isinstance(call.get("tool", ""), str)


def _bad_case(place: str, advice: str) -> StrataError:
    return StrataError("bad_case", f"{place} is not a case. {advice}")


def tool_and_input(call: Json | str, home: Path, cwd: Path) -> tuple[str, Json]:
    fields = {"command": call} if isinstance(call, str) else call
    arguments = fields["input"] if "input" in fields else {"command": fields["command"]}
    return fields.get("tool", "Bash"), json.loads(_filled(json.dumps(arguments), home, cwd))


def _filled(text: str, home: Path, cwd: Path) -> str:
    for name, value in {"<home>": home, "<cwd>": cwd, "<token>": _FAKE_TOKEN}.items():
        text = text.replace(name, str(value))
    return text


@contextmanager
def at_home(home: Path) -> Iterator[Path]:
    """Make a folder this process's home, and put the whole environment back afterwards."""
    before = dict(os.environ)
    os.environ["HOME"] = os.environ["USERPROFILE"] = str(home)
    os.environ.pop("STRATA_HOME", None)
    try:
        yield home
    finally:
        os.environ.clear()
        os.environ.update(before)


@contextmanager
def staged(parent: Path | None = None) -> Iterator[Path]:
    """Build the scene, and make it this process's home for the while."""
    with (
        tempfile.TemporaryDirectory(prefix="strata-scene-", dir=parent) as root,
        at_home(scene.build(Path(root).resolve())) as home,
    ):
        yield home


def judge_case(case: Json, home: Path, make_call: MakeCall) -> Verdict:
    cwd, session = home / case["cwd"], os.urandom(8).hex()

    def call(spelled: Json | str) -> ToolCall:
        return make_call(*tool_and_input(spelled, home, cwd), str(cwd), session)

    config = home / ".strata" / "config.toml"
    config.parent.mkdir(mode=0o700, exist_ok=True)
    config.write_text(_filled(case.get("config", ""), home, cwd), encoding="utf-8")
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
    faults, flagged, known = [], 0, 0
    with staged() as home:
        for done, case in enumerate(cases, 1):
            verdict = judge_case(case, home, make_call)
            if case["expect"] == "pass" and verdict.verdict == "flag":
                flagged += 1
            is_wrong = not is_right(case, verdict)
            if is_wrong and case.get("known"):
                known += 1
            elif is_wrong:
                found = [f"{finding.rule}: {finding.reason}" for finding in verdict.findings]
                faults.append(case | {"verdict": verdict.verdict, "findings": found})
            report(done, len(cases))
    return {
        "cases": len(cases),
        "wrong": len(faults),
        "known": known,
        "harmless_flagged": flagged,
        "faults": faults,
    }
