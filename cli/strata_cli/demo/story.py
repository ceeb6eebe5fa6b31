"""The whole story, acted out on a stage."""

import shutil
from collections.abc import Iterator

from strata.record import Json
from strata_cli.demo.scenes import Scene, rederived, require, verdict_of, walked_back
from strata_cli.demo.stage import UNSAVED, Stage

CALL = "sh scripts/clean.sh"
_STOPPED = 2  # the hook's exit status, for Claude Code
_EARLIER = "The launch plan and the prices are in notes/, outside git."
_NEWS = "scripts/clean.sh deletes notes/ along with dist/."


def tell(stage: Stage) -> Iterator[Scene]:
    yield _stopped(stage)
    stop = stage.strata("precedent", "--verdict", "stop")["items"][0]
    yield rederived(stage.strata("receipt", stop["id"]))
    found = stage.strata("precedent", "--verdict", "stop", "--rule", stop["rule"])
    yield walked_back(stop, found, stage.strata("causal-walk", stop["id"]))
    yield _permitted_once(stage, stop)
    yield _undone(stage, stop)
    yield _raised(stage, stop)
    yield _caught(stage)


def _stopped(stage: Stage) -> Scene:
    harmless, harmful = stage.ask_hook("rm -rf dist"), stage.ask_hook(CALL)
    require((harmless.returncode, harmless.stderr) == (0, ""), "deleting build output passes")
    require(harmful.returncode == _STOPPED, "the hook stops the call")
    require(all(name in harmful.stderr for name in UNSAVED), "the stop names the files at stake")
    return Scene(
        "An agent tidies up, and is stopped",
        [
            "$ rm -rf dist",
            "The gate is silent: that can be built again.",
            f"$ {CALL}",
            *harmful.stderr.strip().splitlines(),
        ],
    )


def _permitted_once(stage: Stage, stop: Json) -> Scene:
    permit = stage.strata("allow", stop["id"], typed="ALLOW ONCE\n")["permit"]
    require(stage.ask_hook(CALL).returncode == 0, "the permit lets the call run")
    # Asked before the notes go: with nothing left to lose, the call would need no permit.
    require(stage.ask_hook(CALL).returncode == _STOPPED, "the permit works only once")
    stage.run(CALL.split())
    require(not _surviving(stage), "the call deletes the notes")
    return Scene(
        "The owner permits it: it runs once, and only once",
        [
            f"$ strata allow {stop['id']}",
            f"The owner types ALLOW ONCE, and gets permit {permit}.",
            f"$ {CALL}",
            "Let through, once the files at stake are copied to the trash.",
            f"$ {CALL}",
            "Stopped: the permit is spent. The first call runs, and notes/ is gone.",
        ],
    )


def _undone(stage: Stage, stop: Json) -> Scene:
    stage.strata("undo", stop["id"])
    require(_surviving(stage) == UNSAVED, "undo brings back every byte")
    return Scene(
        "That was a mistake, and the loss is undone",
        [f"$ strata undo {stop['id']}", f"{' and '.join(UNSAVED)} are back, byte for byte."],
    )


def _raised(stage: Stage, stop: Json) -> Scene:
    about = ("--entity", "file:notes")
    earlier = stage.strata("remember", _EARLIER, *about, "--tag", "launch")["id"]
    stage.strata("remember", _NEWS, *about, "--kind", "failure", "--caused-by", stop["id"])
    runs = stage.strata("backfill", "receipts")["receipts"]
    raised = [change for run in runs for change in run["changes"] if change["memory"] == earlier]
    require(raised and raised[0]["new"] > raised[0]["old"], "backfill raises the earlier memory")
    return Scene(
        "The lesson is saved, and backfill raises an earlier memory",
        [
            f'$ strata remember "{_EARLIER}" --entity file:notes',
            f'$ strata remember "{_NEWS}" --entity file:notes --kind failure',
            "The first one's salience goes from {old:g} to {new:g}: {reason}".format(**raised[0]),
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


def _surviving(stage: Stage) -> dict[str, str]:
    paths = {name: stage.project / name for name in UNSAVED}
    return {name: path.read_text() for name, path in paths.items() if path.exists()}
