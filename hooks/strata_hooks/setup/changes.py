"""Plan what `init` and `uninstall` do to each file, and then do it."""

import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import unified_diff
from pathlib import Path

from strata.errors import StrataError
from strata.secrets import mask
from strata.system import paths
from strata.text import shorten
from strata_hooks.hosts import all_hosts
from strata_hooks.installable import InstallableHost
from strata_hooks.setup import via_mcp
from strata_hooks.setup.launch import Launch
from strata_hooks.setup.project import ProjectLaunch
from strata_hooks.setup.settings_file import BOM, BadSettings, SettingsFile, read_text, write_text

BACKUP_SUFFIX = ".before-strata"
_LONGEST_LINE = 600


@dataclass(frozen=True)
class Change:
    """Here and below, None stands for a file that does not exist."""

    path: str
    before: str | None
    after: str | None
    own: str | None  # the file without our entries
    mode: int = 0o600  # for a new file
    keeps_backup: bool = True  # a project's files have git for that

    def diff(self) -> str:
        old, new = ((text or "").splitlines() for text in (self.before, self.after))
        lines = list(unified_diff(old, new, n=1, lineterm=""))[2:]
        return "\n".join(shorten(mask(line), _LONGEST_LINE) for line in lines)


@dataclass(frozen=True)
class Plan:
    host: InstallableHost
    changes: tuple[Change, ...] = ()
    problems: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()  # what the host has afterwards
    warnings: tuple[str, ...] = ()  # why it would still not run our hooks


def configurable_hosts() -> list[InstallableHost]:
    return [host for host in all_hosts() if host.home()]


def is_installed(host: InstallableHost) -> bool:
    return os.path.isdir(host.home()) or bool(host.program and shutil.which(host.program))


def files_for(host: InstallableHost, launch: Launch) -> list[SettingsFile]:
    """Return the project's files or the user's, whichever the launch is for."""
    if not isinstance(launch, ProjectLaunch):
        return host.settings(launch)
    layout = host.layout
    return host.files_in(launch.root, layout.project_hooks, layout.project_servers, launch)


def current_text(file: SettingsFile) -> str:
    return (read_text(file.path) or "").removeprefix(BOM)


def is_disabled(file: SettingsFile) -> bool:
    """Say whether a script of ours has lost the mode that lets its host run it."""
    is_ours = file.is_executable and bool(file.programs(current_text(file)))
    return is_ours and not os.access(file.path, os.X_OK)


def is_guarded(host: InstallableHost, launch: Launch) -> bool:
    return any(file.guards(current_text(file)) for file in files_for(host, launch))


def plan_init(host: InstallableHost, launch: Launch) -> Plan:
    """A host is set up whole or not at all. A guard that is there stays, and as it is."""
    if not launch.guard and not isinstance(launch, ProjectLaunch):
        launch = replace(launch, via_mcp=launch.via_mcp or via_mcp.is_in_use(host))
    try:
        launch = replace(launch, guard=launch.guard or is_guarded(host, launch))
    except BadSettings as error:
        return Plan(host, problems=(error.message,))
    plan = _plan(host, launch, installing=True)
    if plan.problems:
        return replace(plan, changes=())
    lacks = {"guard": not launch.guard}
    lacks["MCP tools"] = isinstance(launch, ProjectLaunch) and not host.layout.project_servers
    covers = (offer for offer in host.offers if not lacks.get(offer))
    return replace(plan, covers=tuple(covers))


def plan_uninstall(host: InstallableHost, launch: Launch) -> Plan:
    return _plan(host, launch, installing=False)


def _plan(host: InstallableHost, launch: Launch, *, installing: bool) -> Plan:
    changes, problems = [], []
    other = replace(launch, guard=not launch.guard)  # an earlier `init` may have chosen this
    for file, twin in zip(files_for(host, launch), files_for(host, other), strict=True):
        try:
            before = read_text(file.path)
            own = _own_text((file, twin), before)
            after = _keeping_mark(file.with_ours, before or "") if installing else own
            shared = isinstance(launch, ProjectLaunch)
            mode = 0o700 if file.is_executable else 0o644 if shared else 0o600
            if (after != before and (after or not installing)) or is_disabled(file):
                changes.append(Change(file.path, before, after, own, mode, not shared))
        except BadSettings as error:
            problems.append(error.message)
    return Plan(host, tuple(changes), tuple(problems))


def _own_text(forms: Sequence[SettingsFile], text: str | None) -> str | None:
    """Return the file without our entries: its very bytes of old, unless it was edited since."""
    if text is None or "strata" not in text.lower():
        return text
    left = _keeping_mark(forms[0].without_ours, text)
    if left == text:
        return text
    for file in forms:
        if (backup := _backup_that_leaves(left, file)) is not None:
            return backup
    return left if left.removeprefix(BOM) else None


def _backup_that_leaves(left: str, file: SettingsFile) -> str | None:
    """Return the backup, if adding our entries to it and taking them out again gives `left`."""
    try:
        backup = read_text(file.path + BACKUP_SUFFIX)
        if backup is None or file.programs(backup.removeprefix(BOM)):
            return None
        installed = _keeping_mark(file.with_ours, backup)
        return backup if _keeping_mark(file.without_ours, installed) == left else None
    except BadSettings:
        return None  # a spoiled backup costs only the original spacing


def _keeping_mark(edit: Callable[[str], str], text: str) -> str:
    return (BOM if text.startswith(BOM) else "") + edit(text.removeprefix(BOM))


def carry_out(plan: Plan) -> Plan:
    """Write the changes. Return the plan as it went, with a problem for each that failed."""
    done, problems = [], list(plan.problems)
    for change in plan.changes:
        try:
            _write(change, plan.host.home())
            done.append(change)
        except StrataError as error:
            problems.append(error.message)
        except OSError as error:
            fix = "Fix its folder's permissions or free some space, and run this again."
            problems.append(f"{change.path} cannot be written ({error.strerror}). {fix}")
    if problems or not plan.covers:
        return Plan(plan.host, tuple(done), tuple(problems))
    obstacles = plan.host.obstacles(paths.abspath("."))
    warnings = (f"{each.wrong}. {each.fix}" for each in obstacles if each.check != "trust")
    return replace(plan, warnings=tuple(warnings))  # trust is the host's next step


def _write(change: Change, host_home: str) -> None:
    path, backup = change.path, change.path + BACKUP_SUFFIX
    if read_text(path) != change.before:
        raise BadSettings(path, "changed after the preview: run this again")
    if change.before is not None and not os.access(path, os.W_OK):
        raise BadSettings(path, "is read-only: make it writable, and run this again")
    if change.keeps_backup and change.own is not None and change.own != change.after:
        write_text(backup, change.own, like=path)
    if change.after is not None:
        is_script = change.mode & 0o100
        write_text(path, change.after, like="" if is_script else path, mode=change.mode)
        if os.path.isfile(backup) and Path(backup).read_bytes() == change.after.encode():
            os.unlink(backup)
        return
    os.unlink(paths.realpath(path))
    for folder in Path(path).parents:
        if Path(host_home) not in folder.parents or folder.is_symlink() or any(folder.iterdir()):
            break
        folder.rmdir()
