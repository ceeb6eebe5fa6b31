"""Find git repositories, and ask git about them without running anything that they configure."""

import os
from collections.abc import Mapping

from strata.errors import StrataError
from strata.system import paths

# Settings under which a mere query would start a program of the repository's choosing.
_DISARMED = {
    "core.fsmonitor": "false",
    "core.hooksPath": os.devnull,
    "core.pager": "cat",
    "log.showSignature": "false",
    "protocol.allow": "never",  # a partial clone would fetch what it lacks
    "gc.auto": "0",
    "maintenance.auto": "false",
}
_QUIET = {
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_ALLOW_PROTOCOL": "",
    "GIT_TERMINAL_PROMPT": "0",
    "LC_ALL": "C",
}
_KEPT = ("GIT_CONFIG_NOSYSTEM", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_EXEC_PATH")


class GitError(StrataError):
    """Git could not answer."""


def find_root(folder: str) -> str | None:
    """Return the top of the work tree around `folder`."""
    while not os.path.exists(paths.join(folder, ".git")):
        folder, name = os.path.split(folder.rstrip("/"))
        if not name or not folder:
            return None
    return folder


def pointed_at(file: str) -> str | None:
    """Return the path that one of git's one-line files names."""
    if not os.path.isfile(file):
        return None
    try:
        with open(file, "rb") as source:
            line = os.fsdecode(source.readline(4096)).rstrip("\r\n").removeprefix("gitdir: ")
        return paths.realpath(paths.join(os.path.dirname(file), line))
    except (OSError, ValueError):
        return None


def git_folder(root: str) -> str:
    """Return the folder with this work tree's HEAD and index."""
    return pointed_at(root + "/.git") or root + "/.git"


def common_git_folder(root: str) -> str:
    """Return the folder with the history that this work tree shares with the others."""
    own = git_folder(root)
    return pointed_at(own + "/commondir") or own


def main_root(folder: str) -> str | None:
    """Like find_root, but a linked worktree answers with the checkout that it belongs to."""
    root = find_root(folder)
    common, marker, _ = git_folder(root).rpartition("/worktrees/") if root else ("", "", "")
    return common.removesuffix("/.git") if marker and os.path.isfile(f"{root}/.git") else root


def git_environment(
    settings: dict[str, str] | None = None, variables: Mapping[str, str] | None = None
) -> dict[str, str]:
    """Return an environment in which git takes no lock and starts no hook or monitor.

    It is built on the caller's `variables`, or where those are not known, on this process's.
    """
    config = _DISARMED | (settings or {})
    given = variables or os.environ
    env = {k: v for k, v in given.items() if not k.startswith("GIT_") or k in _KEPT}
    for number, (key, value) in enumerate(config.items()):
        env |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
    # Git before 2.31 reads only this form, in which a key cannot hold `=`.
    pairs = (
        f"{key}={value}".replace("'", "'\\''") for key, value in config.items() if "=" not in key
    )
    env["GIT_CONFIG_PARAMETERS"] = " ".join(f"'{pair}'" for pair in pairs)
    return env | _QUIET | {"GIT_CONFIG_COUNT": str(len(config))}


def git(
    folder: str,
    *args: str,
    stdin: bytes = b"",
    timeout: float = 120,
    env: dict[str, str] | None = None,
) -> bytes:
    """Run a query on history or the index.

    Filters and diff drivers have names of the repository's choosing, so they are not disarmed
    here: read the work tree only with an `env` from `git_environment` that blanks the filters, and
    pass `--no-ext-diff --no-textconv` for a patch.
    """
    import subprocess

    try:
        done = subprocess.run(
            ["git", "-C", folder, *args],
            input=stdin,
            env=env or git_environment(),
            capture_output=True,
            timeout=timeout,
        )
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        raise GitError("git_failed", f"git did not run ({error}). Check that it works.") from error
    if done.returncode:
        why = os.fsdecode(done.stderr).strip().partition("\n")[0] or f"exit {done.returncode}"
        raise GitError("git_failed", f"git {args[0]} failed in {folder}: {why}")
    return done.stdout
