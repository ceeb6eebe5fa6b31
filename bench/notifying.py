"""What a notifier adds to a stop, when it hangs, is missing or floods its output."""

import json
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from bench.harness import BIN, QUICK, in_turns, report_ratio, scratch_home

ROUNDS = 15 if QUICK else 60
AT_MOST = 0.010  # seconds
NOTIFIERS = {"hangs": ["sleep", "5"], "is missing": ["no-such"], "floods stdout": ["seq", "20000"]}


def stopping(store: Path, argv: list[str]) -> Callable[[], None]:
    store.mkdir(mode=0o700)
    (store / "config.toml").write_text(f"notify.command = {json.dumps(argv)}", encoding="utf-8")
    payload = json.dumps({"command": "npm publish", "cwd": str(store.parent)}).encode()

    def stop() -> None:
        shutil.rmtree(store / "notices", ignore_errors=True)  # so that every stop is news
        hook = ["env", f"STRATA_HOME={store}", BIN / "strata-hook", "generic", "pre-tool"]
        done = subprocess.run(hook, input=payload, capture_output=True)
        if done.returncode != 2 or b"OP-005" not in done.stderr or b"OP-ERR" in done.stderr:
            raise RuntimeError(f"the verdict changed: {done.stderr!r}")

    return stop


def main() -> None:
    with scratch_home() as home:
        notifiers = {"none": [], **NOTIFIERS}
        taken = in_turns({n: stopping(home / n, argv) for n, argv in notifiers.items()}, ROUNDS)
    for name in NOTIFIERS:
        label = f"A stop whose notifier {name}, to one with none (at most 10 ms more)"
        report_ratio(label, taken[name], taken["none"], round(1 + AT_MOST / taken["none"], 3))


if __name__ == "__main__":
    main()
