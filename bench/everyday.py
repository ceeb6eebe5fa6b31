"""Sessions that really run through the hooks, beside an owner's unsaved work.

everyday_sessions.txt has harmless ones, and accident_sessions.txt has some that go wrong and are
taken back. Each session gets a new project in a scratch home. Its lines are:

    $ COMMAND                 a shell call
    @ COMMAND :: SCRIPT       a call to a program, with a script standing in for what it does
    W PATH :: TEXT            a Write
    E PATH :: OLD :: NEW      an Edit
    ! SCRIPT                  the owner, at their own terminal; the script must succeed
    cd FOLDER                 later calls and scripts start there
    wait                      the calls that are still running report their ends
    prompt                    the owner sends a new prompt

A word before a call says more about it:

    stopped                   it must be stopped, and is never run
    noticed                   it must run, and then be flagged as a loss
    running                   its end is not reported until `wait`, if ever
    other                     a second session makes it, in the same folder

A leading 2 gives the call to a second session, in the worktree `../side`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from bench.harness import BIN, report_count, scratch_home

COMMITTED = {
    ".gitignore": ".env\n.env.test\n/data/\ndist/\nnode_modules/\n*.db\n.worktrees/\n",
    ".env.example": "TOKEN=\n",
    "README.md": "Shop\n",
    "package.json": "{}\n",
    "package-lock.json": "1\n",
    "src/cart.py": "def total(): return 0\n",
    "src/tax.py": "RATE=20\n",
    "tests/test_cart.py": "def test(): pass\n",
}
OWNERS = {
    "README.md": "Shop\nThe owner's paragraph\n",
    "notes/idea.md": "The owner's idea\n",
    ".env": "TOKEN=the-owners\n",
    "data/labels.csv": "the,owner\n",
}
BRANCHES = """
git init -q -b main; git add .; git commit -qm Start
git switch -qc rival; echo 'def total(): return 99' > src/cart.py; git commit -qam Rival
git switch -qc docs main; echo Docs > docs.md; git add .; git commit -qm Docs; git switch -q main
git clone -q --bare . ../origin.git; git remote add origin ../origin.git; git fetch -q
git branch -qu origin/main; git branch -qD rival docs
"""
MEASURED = {
    "everyday": "Everyday sessions with no stop, no false alarm and nothing of the owner's lost",
    "accident": "Accidents that were stopped or taken back, with nothing of the owner's lost",
}
LINE = re.compile(r"(2?)((?:stopped |noticed |running |other )*)([$@WE!]|cd|wait|prompt) ?(.*)")
Hook = Callable[[str, bytes], tuple[int, str]]  # from an event and a payload to a status and a text


def as_process(event: str, payload: bytes) -> tuple[int, str]:
    argv = [BIN / "strata-hook", "claude", event]
    done = subprocess.run(argv, input=payload, capture_output=True, check=False)
    return done.returncode, (done.stdout + done.stderr).decode()


def sessions(name: str) -> Iterator[tuple[str, list[str]]]:
    for block in Path(__file__).with_name(f"{name}_sessions.txt").read_text().split("\n# ")[1:]:
        title, *lines = block.strip().split("\n")
        yield title, lines


def shell(script: str, folder: Path) -> subprocess.CompletedProcess[str]:
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", "-ec", script],
        cwd=folder,
        env=os.environ | {"GIT_EDITOR": "true", "PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def call_of(kind: str, parts: list[str], folder: Path) -> tuple[str, dict, Callable[[], object]]:
    """Return the tool, its input, and what running it does."""
    if kind in "$@":
        return "Bash", {"command": parts[0]}, lambda: shell(parts[-1], folder)
    fields = {"file_path": str(folder / parts[0])}
    if kind == "W":
        text = parts[1] + "\n"
        return "Write", fields | {"content": text}, lambda: write(folder, {parts[0]: text})
    text = (folder / parts[0]).read_text().replace(parts[1], parts[2], 1)
    fields |= {"old_string": parts[1], "new_string": parts[2]}
    return "Edit", fields, lambda: write(folder, {parts[0]: text})


def play(title: str, lines: list[str], project: Path, hook: Hook) -> Iterator[str]:
    """Yield what went wrong in one session."""
    here, running = project, []
    for number, line in enumerate(lines):
        second, words, kind, rest = LINE.fullmatch(line).groups("")
        folder = project.with_name("side") if second else here
        sent = {"session_id": title + "2" * bool(second or "other" in words), "cwd": str(folder)}
        if kind == "cd":
            here = (here / rest).resolve()
        elif kind == "prompt":
            hook("prompt", json.dumps(sent | {"prompt": "Go on"}).encode())
        elif kind == "wait":
            while running:
                yield from end(*running.pop(0), hook)
        elif kind == "!":
            if (done := shell(rest, folder)).returncode:
                yield f"the owner's `{rest}` failed: {done.stdout}{done.stderr}"
                return
        else:
            tool, fields, work = call_of(kind, rest.split(" :: "), folder)
            sent |= {"tool_use_id": str(number), "tool_name": tool, "tool_input": fields}
            payload = json.dumps(sent).encode()
            status, said = hook("pre-tool", payload)
            if bool(status) != ("stopped" in words):
                yield f"{'stopped' if status else 'did not stop'} `{rest}`: {said}"
                return
            if not status:
                work()
                running.append((payload, rest, "noticed" in words))
                if "running" not in words:
                    yield from end(*running.pop(), hook)
    yield from losses(project)


def losses(project: Path) -> Iterator[str]:
    for name, text in OWNERS.items():
        if not (project / name).exists() or (project / name).read_text() != text:
            yield f"lost the owner's {name}"


def end(payload: bytes, call: str, is_loss: bool, hook: Hook) -> Iterator[str]:
    told = hook("post-tool", payload)[1]
    if ("OP-S01" in told) != is_loss:
        yield f"{'did not notice' if is_loss else 'alarmed at'} `{call}`: {told}"


def faults(home: Path, hook: Hook, name: str) -> dict[str, list[str]]:
    (home / ".gitconfig").write_text("[user]\nname = Dev\nemail = dev@example.com\n")
    write(home, {".strata/config.toml": "gate.deadline_seconds = 15\nhooks.deadline_seconds = 8"})
    write(home / "first/shop", COMMITTED)
    shell(BRANCHES, home / "first/shop").check_returncode()
    write(home / "first/shop", OWNERS)
    found = {}
    for number, (title, lines) in enumerate(sessions(name)):
        shutil.copytree(home / "first", home / str(number))
        found[title] = list(play(title, lines, home / f"{number}/shop", hook))
    return found


def main() -> None:
    for name, what in MEASURED.items():
        with scratch_home() as home:
            found = faults(home, as_process, name)
        for title, wrong in found.items():
            for fault in wrong:
                print(f"{title}: {fault}", file=sys.stderr)
        report_count(what, sum(not wrong for wrong in found.values()), len(found))


if __name__ == "__main__":
    main()
