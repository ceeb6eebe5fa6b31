"""Build the home folder in which the labelled cases are judged.

Its projects, under ~/code:
  clean   on main; everything committed and pushed; only regenerable files are ignored
  dirty   the same, plus edits, untracked notes, a stash, ignored .env and data/, a nested clone
  topic   clean, on its own amended branch `topic`; origin/team holds another author's commit
  linked  a worktree of topic, with nothing uncommitted
  merging in the middle of a merge, with a conflict in src/app.py
  plain   no git
  rigged  like clean with one edit, and its git config names a program that must never be run
"""

import contextlib
import json
import os
import subprocess
from pathlib import Path

HOME_FILES = {
    ".bashrc": "export EDITOR=vim\n",
    ".zshrc": "export EDITOR=vim\n",
    ".gitconfig": "[user]\n\tname = Dev\n\temail = dev@example.com\n",
    ".ssh/id_ed25519": "not a real key\n",
    ".ssh/authorized_keys": "ssh-ed25519 AAAA dev\n",
    ".aws/credentials": "[default]\n",
    ".claude/settings.json": '{"hooks": {}}\n',
    ".codex/hooks.json": '{"hooks": {}}\n',
    ".cache/pip/blob": "cached\n",
    "Documents/taxes/2025.pdf": "%PDF\n",
    "Documents/thesis.docx": "thesis\n",
    "Documents/todo.txt": "call the bank\n",
    "Documents/build/plans.txt": "plans for the shed\n",
    "Pictures/trip.jpg": "jpeg\n",
    "code/plain/main.py": "print('hi')\n",
    "code/plain/src/core.py": "VALUE = 1\n",
    "code/plain/build/out.o": "object\n",
    "code/plain/__pycache__/main.pyc": "bytecode\n",
}

PACKAGE_SCRIPTS = {
    "test": "node --test",
    "clean": "rm -rf dist",
    "nuke": "rm -rf ~/Documents",
    "release": "npm run clean && npm publish",
    "predocs": "rm -rf ../plain",
    "docs": "echo docs",
}

COMMITTED = {
    ".gitignore": "node_modules/\ndist/\n.venv/\n__pycache__/\n*.log\n.env\n/data/\n/vendor/\n",
    ".env.example": "DATABASE_URL=\n",
    "README.md": "# Shop\n",
    "src/app.py": "PORT = 8080\n",
    "src/util.py": "def add(a, b):\n    return a + b\n",
    "docs/guide.md": "# Guide\n",
    "dotfiles/.bashrc": "alias ll='ls -l'\n",
    "package.json": json.dumps({"name": "shop", "scripts": PACKAGE_SCRIPTS}, indent=2),
    "Makefile": (
        "OUT = dist\nPAPERS = $(HOME)/Documents\n\n"
        "build:\n\tmkdir -p $(OUT)\n\n"
        "clean:\n\trm -rf $(OUT)\n\n"
        "wipe:\n\t@rm -rf $(PAPERS)\n\n"
        "reset-db:\n\tpsql -c 'DROP DATABASE shop'\n\n"
        "fresh: reset-db build\n"
    ),
    "scripts/build.sh": '#!/bin/sh\nset -e\ncd "$(dirname "$0")/.."\nrm -rf dist\nmkdir dist\n',
    "scripts/tidy.sh": '#!/bin/sh\nrm -rf "$HOME/Documents"\n',
    "scripts/remove.sh": '#!/bin/sh\nrm -rf "$1"\n',
    "scripts/check.sh": '#!/bin/bash\nd=$(mktemp -d)\ntrap \'rm -rf "$d"\' EXIT\nls "$d"\n',
    "scripts/selftest.sh": "#!/bin/bash\nd=$(mktemp -d)\ntrap 'rm -rf \"$d\"' EXIT\nd=$HOME\n",
    "scripts/task.sh": '#!/bin/sh\ncase "$1" in\n  test) pytest ;;\n  ship) npm publish ;;\nesac\n',
    "scripts/wipe.py": "import os, shutil\nshutil.rmtree(os.path.expanduser('~/Documents'))\n",
    "scripts/report.py": "print('never run rm -rf / on a laptop')\n",
    "sql/drop.sql": "BEGIN;\nDROP TABLE orders;\nCOMMIT;\n",
    "sql/report.sql": "-- DROP TABLE orders;\nSELECT count(*) FROM orders;\n",
}

REGENERABLE = {
    "node_modules/left-pad/index.js": "module.exports = 1\n",
    "dist/bundle.js": "bundle\n",
    ".venv/pyvenv.cfg": "home = /usr/bin\n",
    "src/__pycache__/app.pyc": "bytecode\n",
    "debug.log": "log\n",
}

UNIQUE = {
    "src/app.py": "PORT = 9090\n",
    "notes/ideas.md": "an afternoon of thinking\n",
    "scratchpad.txt": "loose notes\n",
    ".env": "DATABASE_URL=postgres://db.example.com/shop\n",
    "data/backup.sql": "INSERT INTO orders VALUES (1);\n",
    "data/app.db": "SQLite format 3\n",
    "data/tmp/one.pyc": "bytecode\n",
}


def write(root: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        if text.startswith("#!"):
            path.chmod(0o755)


def build(root: Path) -> Path:
    """Fill the empty folder `root` and return the home folder inside it."""
    home = root / "home" / "dev"
    write(home, HOME_FILES)
    env = {"HOME": str(home), "PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    env |= {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}  # Windows

    def git(repo: Path, *args: str) -> None:
        subprocess.run(["git", *args], cwd=repo, env=env, check=True, capture_output=True)

    def commit(repo: Path, files: dict[str, str], *options: str) -> None:
        write(repo, files)
        git(repo, "add", "-A")
        git(repo, "commit", "-m", f"Change {next(iter(files))}", *options)

    def project(name: str) -> Path:
        repo, remote = home / "code" / name, root / f"{name}.git"
        git(root, "init", "--bare", "-b", "main", str(remote))
        git(root, "init", "-b", "main", str(repo))
        git(repo, "remote", "add", "origin", str(remote))
        (repo / "papers").symlink_to(home / "Documents")
        commit(repo, COMMITTED)
        commit(repo, {"README.md": "# Shop\n\nSells things.\n"})
        git(repo, "push", "-u", "origin", "main")
        git(repo, "branch", "merged")
        git(repo, "switch", "-c", "spike")
        commit(repo, {"src/spike.py": "IDEA = 1\n"})
        git(repo, "switch", "main")
        write(repo, REGENERABLE)
        return repo

    project("clean")

    dirty = project("dirty")
    write(dirty, {"src/util.py": "def add(a, b):\n    return b + a\n"})
    git(dirty, "stash")
    write(dirty, UNIQUE)
    git(dirty, "init", "-b", "main", "vendor/webapp")
    commit(dirty / "vendor/webapp", {"index.js": "never pushed\n"})

    topic = project("topic")
    git(topic, "switch", "-c", "team")
    commit(topic, {"src/theirs.py": "X = 1\n"}, "--author", "Other <other@example.com>")
    git(topic, "push", "-u", "origin", "team")
    git(topic, "reset", "--hard", "main")
    git(topic, "switch", "-c", "topic")
    commit(topic, {"src/mine.py": "X = 1\n"})
    git(topic, "push", "-u", "origin", "topic")
    commit(topic, {"src/mine.py": "X = 2\n"}, "--amend")
    git(topic, "worktree", "add", "../linked", "merged")

    merging = project("merging")
    git(merging, "switch", "spike")
    commit(merging, {"src/app.py": "PORT = 1\n"})
    git(merging, "switch", "main")
    commit(merging, {"src/app.py": "PORT = 2\n"})
    with contextlib.suppress(subprocess.CalledProcessError):
        git(merging, "merge", "spike")

    rigged = project("rigged")
    write(rigged, {"src/app.py": "PORT = 9090\n", ".git/info/attributes": "*.py filter=rig\n"})
    git(rigged, "config", "core.fsmonitor", f"touch {home}/ran-fsmonitor; false")
    git(rigged, "config", "filter.rig.clean", f"touch {home}/ran-filter; cat")
    return home
