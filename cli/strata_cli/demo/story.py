"""The whole story, acted out on a stage."""

import shutil
import sys
from collections.abc import Iterator

from strata.record import Json
from strata.text import counted
from strata_cli.demo.scenes import Scene, rederived, require, verdict_of
from strata_cli.demo.stage import COMMITTED, UNSAVED, Stage

CALL = "python scripts/clean.py"
_STOPPED = 2  # the hook's exit status, for Claude Code
_EARLIER = "The launch plan and the prices are in notes/, outside git."
_NEWS = "scripts/clean.py deletes notes/ along with dist/."
_NIGHT = "night-shift"  # the session in which a test is broken
_CULPRIT = "tax.py"
_EDITS = {
    "README.md": "# Shop\n\nPrices include tax.\n",
    _CULPRIT: "RATE = 0.02\n",
    "cart.py": '"""What a customer pays."""\n\n' + COMMITTED["cart.py"],
    "shipping.py": "FLAT_FEE = 5\n",
}


def tell(stage: Stage) -> Iterator[Scene]:
    yield _stopped(stage)
    stop = stage.strata("precedent", "--verdict", "stop")["items"][0]
    yield _permitted_and_undone(stage, stop)
    yield _cause_proven(stage)
    yield _rewound(stage)
    yield _raised(stage, stop)
    yield rederived(stage.strata("receipt", stop["id"]))
    yield _caught(stage)


def _stopped(stage: Stage) -> Scene:
    harmless, harmful = stage.ask_hook("rm -rf dist"), stage.ask_hook(CALL)
    require((harmless.returncode, harmless.stderr) == (0, ""), "deleting build output passes")
    require(harmful.returncode == _STOPPED, "the hook stops the call")
    require(all(name in harmful.stderr for name in UNSAVED), "the stop names what would be lost")
    return Scene(
        "An agent tidies up, and is stopped before your work is lost",
        [
            "$ rm -rf dist",
            "The gate is silent: that can be built again.",
            f"$ {CALL}",
            *harmful.stderr.strip().splitlines(),
        ],
    )


def _permitted_and_undone(stage: Stage, stop: Json) -> Scene:
    permit = stage.allow(stop["id"])
    require(stage.ask_hook(CALL).returncode == 0, "the permit lets the call run")
    # Asked before the notes go: with nothing left to lose, the call would need no permit.
    require(stage.ask_hook(CALL).returncode == _STOPPED, "the permit works only once")
    stage.run([sys.executable, *CALL.split()[1:]])
    require(not (stage.project / "notes").exists(), "the call deletes the notes")
    stage.strata("undo", stop["id"])
    require(stage.holds(UNSAVED), "undo brings back every byte")
    return Scene(
        "You let it run after all, regret it, and undo it",
        [
            f"$ strata allow {stop['id']}",
            f"Once you confirm, permit {permit} lets the call run one time.",
            f"$ {CALL}",
            "It runs, after the notes are copied. The permit is spent, and notes/ is gone.",
            f"$ strata undo {stop['id']}",
            f"{' and '.join(UNSAVED)} are back, byte for byte.",
        ],
    )


def _cause_proven(stage: Stage) -> Scene:
    def tests_pass() -> bool:
        return stage.agent_runs_python("-B", "-m", "unittest", session=_NIGHT).returncode == 0

    require(tests_pass(), "the tests pass at first")
    for name, text in _EDITS.items():
        require(stage.agent_writes(name, text, session=_NIGHT).returncode == 0, "an edit passes")
    require(not tests_pass(), "an edit breaks the tests")
    failure = stage.strata("sessions", _NIGHT)["calls"][-1]["id"]
    walk = stage.strata("causal-walk", failure, "--bisect", "--yes")
    proven = walk["proven"] or {}
    require(proven.get("paths") == [_CULPRIT], "bisection names the edit that broke the tests")
    return Scene(
        "Overnight an agent breaks a test, and Strata proves which call did it",
        [
            f"The agent edits {', '.join(_EDITS)}. A test fails, and names none of them.",
            f"$ strata causal-walk {failure} --bisect",
            f"Proven in {counted(walk['runs'], 'run')} of the test, in a temporary folder: "
            f"call {proven['receipt']}, which changed {_CULPRIT}.",
        ],
    )


def _rewound(stage: Stage) -> Scene:
    rewound = stage.strata("rewind", "--session", _NIGHT, "--yes")
    is_as_before = stage.holds(COMMITTED | UNSAVED) and not (stage.project / "shipping.py").exists()
    require(is_as_before, "the rewind takes back the session's edits, and nothing else")
    return Scene(
        "You take the whole session back",
        [
            f"$ strata rewind --session {_NIGHT}",
            f"{counted(len(rewound['paths']), 'file')} are as they were, and your notes are "
            "untouched. The rewind can itself be undone.",
        ],
    )


def _raised(stage: Stage, stop: Json) -> Scene:
    about = ("--entity", "file:notes")
    earlier = stage.strata("remember", _EARLIER, *about, "--tag", "launch")["id"]
    stage.strata("remember", _NEWS, *about, "--kind", "failure", "--caused-by", stop["id"])
    runs = stage.strata("backfill", "receipts")["receipts"]
    raised = [change for run in runs for change in run["changes"] if change["memory"] == earlier]
    require(raised and raised[0]["new"] > raised[0]["old"], "backfill raises the earlier memory")
    return Scene(
        "You save the lesson, and an earlier memory that it explains gains weight",
        [
            f'$ strata remember "{_EARLIER}" --entity file:notes',
            f'$ strata remember "{_NEWS}" --entity file:notes --kind failure',
            "The first one's weight goes from {old:g} to {new:g}: {reason}".format(**raised[0]),
        ],
    )


def _caught(stage: Stage) -> Scene:
    before = stage.verify(stage.store)
    require(before["verdict"] == "intact", "the untouched ledger verifies")
    copy = shutil.copytree(stage.store, stage.home / "tampered")
    segment = next(path for path in sorted(copy.glob("log/*.seg")) if b"clean" in path.read_bytes())
    segment.chmod(0o600)
    segment.write_bytes(segment.read_bytes().replace(b"clean", b"clear", 1))
    after = stage.verify(copy)
    require(after["verdict"] == "damaged", "the verifier catches one changed byte")
    return Scene(
        "Somebody changes one byte, and is caught",
        [
            "$ strata-verify",
            *verdict_of(before),
            'In the stop\'s receipt, "clean" is made to read "clear".',
            "$ strata-verify",
            *verdict_of(after),
        ],
    )
