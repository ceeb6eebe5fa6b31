"""Run a check on a rebuilt copy of a project, with the dependencies that the project has now."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence

from operator_gate.call import Shell, ToolCall
from operator_gate.effects import Run
from operator_gate.gate import assess
from operator_gate.judge import Verdict
from operator_gate.records.outcomes.runners import installed_packages
from operator_gate.records.receipts import changed_paths
from operator_gate.review.bisection.halving import Trial, Unproven
from operator_gate.snapshots.rebuilding import Past, Tree
from operator_gate.world.paths import within
from strata import system
from strata.ledger import Ledger
from strata.system import paths

_PYTHON_STARTUP = paths.join(os.path.dirname(__file__), "python_startup")
_SEARCH_PATHS = ("PATH", "PYTHONPATH", "NODE_PATH", "RUBYLIB")
_PROGRAM_FOLDERS = (".venv/bin", ".venv/Scripts", "venv/bin", "node_modules/.bin")
_LEAVE_DEPENDENCIES_ALONE = {"PYTHONDONTWRITEBYTECODE": "1", "UV_NO_SYNC": "1", "PIP_NO_INDEX": "1"}
# The check must not begin while an interruption could still leave it running.
_WAIT_FOR_A_LINE = "read -r _ || exit; exec </dev/null; "
_GIVE_ANOTHER = "Give only the check, with --command."


class RebuiltCopy:
    """A temporary folder, in which each state is built afresh so that no run affects the next."""

    def __init__(self, ledger: Ledger, past: Past, root: str, scratch: str) -> None:
        self._ledger, self._past, self._root, self._scratch = ledger, past, root, scratch
        self._precious = False
        self._copy = paths.join(scratch, os.path.basename(root))
        self.missing: set[str] = set()  # from some state that was built
        self.withheld: set[str] = set()

    def include_precious(self) -> None:
        self._precious = True
        self.withheld.clear()

    def build(self, tree: Tree, other: Tree | None = None, taken: Sequence[str] = ()) -> None:
        """Build `tree`, with the paths `taken` from an `other` state."""
        self._clear()
        built = [self._past.write(tree, self._copy, precious=self._precious)]
        if other is not None and taken:
            built.append(self._past.write(other, self._copy, precious=self._precious, only=taken))
        for each in built:
            self.missing.update(each.missing)
            self.withheld.update(each.withheld)
        for folder, subfolders, files in list(os.walk(self._copy)):
            original = self._root + folder.removeprefix(self._copy)
            for name in (*subfolders, *files):
                self._repoint_link(paths.join(folder, name), original)
            self._link_dependencies(folder, original)

    def run(self, command: str, cwd: str, seconds: float) -> Trial:
        """Run in the copy a command that was written for the project."""
        command, cwd = self._respelled(command), self._in_copy(cwd)
        os.makedirs(cwd, exist_ok=True)
        # An old state may have other scripts, so the gate reads the command in each.
        self._refuse_if_it_reaches_the_project(judged(command, cwd, self._ledger))
        with tempfile.TemporaryFile(dir=self._scratch) as output:
            process = subprocess.Popen(
                [shutil.which("bash") or "sh", "-c", _WAIT_FOR_A_LINE + command],
                cwd=cwd,
                env=self._environment(cwd),
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
            try:
                process.communicate(b"\n", seconds)
                exit_code: int | None = process.returncode
            except subprocess.TimeoutExpired:
                exit_code = None
            finally:
                system.end_process_tree(process.pid)
                process.wait()
            output.seek(0)
            # A test may be named by its file's full path, which the record has from the project.
            printed = output.read().decode(errors="replace").replace(self._copy, self._root)
            return Trial.of(exit_code, printed)

    def _clear(self) -> None:
        """Move the last copy into a folder that can be removed even if a run made it read-only."""
        if os.path.exists(self._copy):
            with tempfile.TemporaryDirectory(dir=self._scratch) as waste:
                system.replace(self._copy, paths.join(waste, "copy"))
        os.mkdir(self._copy)

    def _in_copy(self, path: str) -> str:
        real = paths.realpath(path)
        return self._copy + real.removeprefix(self._root) if within(real, self._root) else path

    def _respelled(self, command: str) -> str:
        """Turn `cd /path/of/project && pytest` into the same for the copy."""
        home, spellings = paths.expanduser("~"), [self._root]
        if within(self._root, home) and self._root != home:
            spellings += [
                name + self._root.removeprefix(home) for name in ("~", "$HOME", "${HOME}")
            ]
        spellings += [each.replace(" ", "\\ ") for each in spellings]
        pattern = rf"(?<![\w/.-])(?:{'|'.join(map(re.escape, spellings))})(?![\w.-])"
        escaped = self._copy.replace(" ", "\\ ")
        return re.sub(pattern, lambda at: escaped if "\\ " in at[0] else self._copy, command)

    def _refuse_if_it_reaches_the_project(self, verdict: Verdict) -> None:
        runs = [step.effect for step in verdict.steps if isinstance(step.effect, Run)]
        if any(installed_packages(run.argv) is not None for run in runs):
            raise Unproven(
                "The command installs packages, which would change those that the project uses. "
                + _GIVE_ANOTHER
            )
        for path in [*changed_paths(verdict), *(run.cwd for run in runs if run.cwd)]:
            if within(paths.realpath(path), self._root):
                raise Unproven(
                    f"The command would work in {path}, and not in the copy. {_GIVE_ANOTHER}"
                )

    def _environment(self, cwd: str) -> dict[str, str]:
        lists = {name: os.environ.get(name, "").split(os.pathsep) for name in _SEARCH_PATHS}
        lists = {
            name: [self._in_copy(at) if paths.isabs(at) else at for at in found]
            for name, found in lists.items()
        }
        # The agent's shell had the project's own programs on its PATH, and this one may not.
        lists["PATH"][:0] = [
            f"{top}/{sub}" for top in (cwd, self._copy) for sub in _PROGRAM_FOLDERS
        ]
        lists["PYTHONPATH"].insert(0, _PYTHON_STARTUP)
        joined = {name: os.pathsep.join(filter(None, found)) for name, found in lists.items()}
        places = {"STRATA_ORIGINAL": self._root, "STRATA_COPY": self._copy, "PWD": cwd}
        # GIT_DIR and its like would lead a test's own git commands back to the project.
        kept = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        return kept | {k: v for k, v in joined.items() if v} | places | _LEAVE_DEPENDENCIES_ALONE

    def _repoint_link(self, link: str, original_folder: str) -> None:
        """A link by full path would lead a run back into the project, and one by `..` nowhere."""
        if os.path.islink(link) and not within(paths.realpath(link), self._copy):
            target = self._in_copy(paths.join(original_folder, os.readlink(link)))
            system.remove(link)
            os.symlink(target, link, target_is_directory=os.path.isdir(target))

    def _link_dependencies(self, folder: str, original: str) -> None:
        """Snapshots leave out what can be installed again, so the copy borrows it."""
        for name in os.listdir(original) if os.path.isdir(original) else ():
            source, link = paths.join(original, name), paths.join(folder, name)
            if os.path.lexists(link):
                continue
            if name == "node_modules":
                self._link_packages(source, link)
            elif name == "vendor" or os.path.isfile(paths.join(source, "pyvenv.cfg")):
                os.symlink(source, link, target_is_directory=True)

    def _link_packages(self, modules: str, target: str) -> None:
        """Link each package apart, so that caches stay in the copy and a workspace's packages
        are the copy's own."""
        os.mkdir(target)
        for name in os.listdir(modules):
            source, link = paths.join(modules, name), paths.join(target, name)
            real = paths.realpath(source)
            if name.startswith("@"):
                self._link_packages(source, link)
            elif within(real, self._root) and "/node_modules/" not in real.removeprefix(self._root):
                os.symlink(self._in_copy(real), link, target_is_directory=True)
            elif name == ".bin" or not name.startswith("."):
                os.symlink(source, link, target_is_directory=os.path.isdir(source))


def judged(command: str, cwd: str, ledger: Ledger) -> Verdict:
    """Put the command to the gate, and go on only if it would let it run."""
    verdict = assess(ToolCall(Shell(command), cwd), ledger).verdict
    if stop := next((finding for finding in verdict.findings if finding.stops), None):
        raise Unproven(f"The gate stops the command ({stop.rule}: {stop.reason}). {_GIVE_ANOTHER}")
    return verdict
