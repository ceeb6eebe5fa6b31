"""Real work trees for tests of loss and undo, and a way to ask the gate in this process."""

import os
import stat
import subprocess

from operator_gate.call import Shell, ToolCall
from operator_gate.judge import judge
from operator_gate.world import World


def sh(folder, script, *, check=True):
    """Really run a test's own script, in a folder that the test has made."""
    return subprocess.run(["sh", "-ec", script], cwd=folder, check=check, capture_output=True)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8", newline="")


def repository(folder, files=None):
    ignored = ".env\n/data/\ndist/\nnode_modules/\n*.secret\n"
    write(folder, {".gitignore": ignored, "src/app.py": "PORT = 1\n"} | (files or {}))
    sh(folder, "git init -b main; git add .; git commit -m Start")
    return folder


def verdict(folder, command):
    return judge(ToolCall(Shell(command), str(folder)), World.live(str(folder)))


def rules(folder, command):
    return sorted({finding.rule for finding in verdict(folder, command).findings})


def snapshot(folder, *, with_git=False):
    """Every name below the folder, with its mode and its bytes or target."""
    found = {}
    for top, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if with_git or name != ".git"]
        for path in (os.path.join(top, name) for name in folders + files):
            mode, content = os.lstat(path).st_mode, None
            if stat.S_ISLNK(mode):
                content = os.readlink(path)
            elif stat.S_ISREG(mode):
                with open(path, "rb") as file:
                    content = file.read()
            found[os.path.relpath(path, folder).replace(os.sep, "/")] = (mode, content)
    return found
