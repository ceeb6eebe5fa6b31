"""Recall from an encrypted store, beside the same store in the clear. The key comes from `cat`."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable
from itertools import count
from pathlib import Path

from bench.harness import BIN, QUICK, in_turns, report_ratio, scratch_home
from bench.hooks import made_up
from strata import Memory

MEMORIES, ROUNDS = (1000, 10) if QUICK else (5000, 30)
TOPICS = MEMORIES // 20


def in_process(store: Path) -> Callable[[], object]:
    memory, numbers = Memory(store, cwd=store), count()
    return lambda: memory.recall(f"topic{next(numbers) % TOPICS}")["memories"][0]


def as_command(store: Path) -> Callable[[], object]:
    argv, environment = (
        [BIN / "strata", "recall", "topic1"],
        os.environ | {"STRATA_HOME": str(store)},
    )
    return lambda: subprocess.check_output(argv, cwd=store, env=environment)


def main() -> None:
    with scratch_home() as home:
        clear, encrypted = home / "clear", home / "encrypted"
        Memory(clear, cwd=home).remember_many([*made_up(MEMORIES)])
        shutil.copytree(clear, encrypted)
        (home / "key").write_text(os.urandom(32).hex())
        command = json.dumps(["cat", str(home / "key")])
        (encrypted / "config.toml").write_text(f"memory.key_command = {command}\n")
        Memory(encrypted).encrypt("on")
        for name, job, rounds in (("Recall", in_process, 20), ("`strata recall`", as_command, 1)):
            taken = in_turns({"clear": job(clear), "encrypted": job(encrypted)}, rounds * ROUNDS)
            what = f"{name} of 20 among {MEMORIES:,} encrypted memories, to clear ones"
            report_ratio(what, taken["encrypted"], taken["clear"], 2)


if __name__ == "__main__":
    main()
