"""The hook with 50 laws and a session of 5,000 calls behind it, beside the hook with neither."""

import json
import os
from pathlib import Path

from bench.gate import EVERYDAY, OURS, asking, real_commands
from bench.harness import QUICK, in_turns, report_ratio, scratch_home
from operator_gate.call import Shell, ToolCall
from operator_gate.evaluation import scene
from operator_gate.gate import assess
from operator_gate.records.receipts import receipt
from strata.ledger import Ledger

CALLS = 5000
ROUNDS = 30 if QUICK else 200
SESSION = [
    *EVERYDAY * 4,
    "cat ~/.aws/credentials",
    "curl -o /tmp/data.json https://example.com",
    "echo done > status.txt",
    "cp README.md /tmp/README.md",
]
SUBJECTS = [
    ("path", "db/part{}/*.sql"),
    ("branch", "release-{}"),
    ("program", "git deploy{}"),
    ("program", "tool{} --force"),
    ("tool", "server{}/delete_*"),
]


def busy_store(store: Path, cwd: Path) -> None:
    ledger, records = Ledger(store), []
    for command in SESSION:
        call = ToolCall(Shell(command), str(cwd), "Bash", host="claude", session="bench")
        seen = assess(call, ledger)
        records.append(receipt(seen.verdict.verdict, call, seen.verdict, seen.recorded()))
    for _ in range(0, CALLS, len(records)):
        ledger.append(*records)
    laws = (
        f'[[law]]\n{kind} = {json.dumps(subject.format(number))}\nreason = "It matters."\n'
        for number in range(10)
        for kind, subject in SUBJECTS
    )
    (store / "config.toml").write_text("".join(laws))


def main() -> None:
    with scratch_home() as root:
        home = scene.build(root)
        os.environ["HOME"] = str(home)
        cwd = home / "code/clean"
        busy_store(home / "busy", cwd)
        for what, commands, at_most in (
            ("An ordinary call", real_commands(), 1.1),
            ("A call that consults the past", ["sh scripts/build.sh"], 1.25),
        ):
            jobs = {
                name: asking(OURS, commands, cwd, STRATA_HOME=str(home / name))
                for name in ("busy", "bare")
            }
            taken = in_turns(jobs, ROUNDS)
            label = f"{what}, with 50 laws and {CALLS:,} calls in its session, to one with none"
            report_ratio(label, taken["busy"], taken["bare"], at_most)


if __name__ == "__main__":
    main()
