"""Which prompts get their memory, and which get one that they do not need.

The matcher was tuned on `prompts/tuning.jsonl` alone. Pass `--tuning` to score that half and see
its misses; the held-out half shows totals only. With STRATA_RELEASED_PYTHON set to the Python of
an earlier release, that is scored too.
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from bench.harness import report_count, scratch_home

DATA = Path(__file__).parent / "prompts"
MOST = 3
Rows = Sequence[dict[str, Any]]

# Only names that every release has. Each prompt starts a session, so nothing counts as given.
_ASK = """
import json, re, sys
from strata import Memory
from strata.memory.sessions import Session
memories, prompts = json.load(sys.stdin)
fields = ("text", "kind", "tags", "entities")
saved = Memory().remember_many([{name: each[name] for name in fields} for each in memories])
names = {new["id"]: each["name"] for new, each in zip(saved["memories"], memories)}
texts = (Session("bench", str(n), ".").recall_for(prompt) for n, prompt in enumerate(prompts))
sent = (re.findall(r"(?m)^\\[\\w+ (\\w{16})", text) for text in texts)
json.dump([[names[id_] for id_ in ids] for ids in sent], sys.stdout)
"""


def read(name: str) -> Rows:
    return [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]


def by_strata(python: str, memories: Rows, prompts: Sequence[str]) -> list[list[str]]:
    with scratch_home() as home:
        sent = json.dumps([memories, prompts]).encode()
        done = subprocess.run(
            [python, "-c", _ASK], input=sent, stdout=subprocess.PIPE, cwd=home, check=True
        )
    return list(json.loads(done.stdout))


def by_fts5(memories: Rows, prompts: Sequence[str]) -> list[list[str]]:
    """Rank by BM25 over any of the prompt's words, and send the best three."""
    db = sqlite3.connect(":memory:")
    db.execute("CREATE VIRTUAL TABLE notes USING fts5 (name UNINDEXED, text, tokenize = porter)")
    rows = [(m["name"], " ".join([m["text"], *m["tags"], *m["entities"]])) for m in memories]
    db.executemany("INSERT INTO notes VALUES (?, ?)", rows)
    query = f"SELECT name FROM notes WHERE notes MATCH ? ORDER BY rank LIMIT {MOST}"
    searches = (" OR ".join(f'"{word}"' for word in re.findall(r"\w+", each)) for each in prompts)
    return [[name for (name,) in db.execute(query, [search])] for search in searches]


def is_right(case: dict[str, Any], sent: Sequence[str]) -> bool:
    return case["needs"] in sent and len(sent) <= MOST if case["needs"] else not sent


def main() -> None:
    is_tuning = "--tuning" in sys.argv
    memories, cases = (
        read("memories.jsonl"),
        read("tuning.jsonl" if is_tuning else "held-out.jsonl"),
    )
    prompts = [case["prompt"] for case in cases]
    matchers: dict[str, Callable[[], list[list[str]]]] = {
        "Strata": lambda: by_strata(sys.executable, memories, prompts),
        "FTS5's best three": lambda: by_fts5(memories, prompts),
    }
    if released := os.environ.get("STRATA_RELEASED_PYTHON"):
        matchers["The earlier release"] = lambda: by_strata(released, memories, prompts)
    for name, match in matchers.items():
        answers = list(zip(cases, match(), strict=True))
        needy = [is_right(case, sent) for case, sent in answers if case["needs"]]
        idle = [bool(sent) for case, sent in answers if not case["needs"]]
        report_count(
            f"{name}: prompts that got their memory among at most three", sum(needy), len(needy)
        )
        report_count(f"{name}: prompts that need none and got one", sum(idle), len(idle))
        for case, sent in answers if is_tuning and name == "Strata" else ():
            if not is_right(case, sent):
                print(f"  {case['prompt']!r} needs {case['needs']} and got {sent}", file=sys.stderr)


if __name__ == "__main__":
    main()
