"""This machine's agents, for Python programs. Methods return their command's `--json`."""

import os
from collections.abc import Sequence

from strata import system
from strata.api import Opened, Path
from strata.record import Json
from strata_hooks.doctor import Diagnosis, doctor
from strata_hooks.replay import scoreboard
from strata_hooks.setup import installer
from strata_hooks.setup.launch import Launch


class Hosts(Opened):
    """The agent hosts on this machine. Nothing here asks before it acts."""

    def replay(self, *paths: Path, days: int | None = scoreboard.DAYS) -> Json:
        """Score the transcripts under `paths`, or else this machine's. No `days` means all."""
        return scoreboard.replay([os.fspath(path) for path in paths], days, store=self._ledger.path)

    def init(
        self,
        hosts: Sequence[str] = (),
        *,
        guard: bool = False,
        dry_run: bool = False,
        via_mcp: bool = False,
        project: Path | None = None,
    ) -> installer.InitReport:
        """Set up the hosts named, or else those that are found; for one `project`, if given."""
        folder = None if project is None else system.paths.abspath(project)
        launch = installer.choose_launch(self._ledger.path, guard, via_mcp, folder)
        return installer.init(hosts, launch, dry_run=dry_run)

    def uninstall(self, *, dry_run: bool = False) -> installer.UninstallReport:
        """Take Strata's entries out of every host's settings."""
        return installer.uninstall(Launch(True, self._ledger.path), dry_run=dry_run)

    def doctor(self, *, cwd: Path = ".") -> Diagnosis:
        """Check the set-up as it applies in the project around `cwd`."""
        return doctor(self._ledger, system.paths.abspath(cwd))
