"""This machine's agents, for Python programs. Methods return their command's `--json`."""

import os
from collections.abc import Sequence

from strata.api import Opened, Path
from strata.errors import StrataError
from strata.record import Json
from strata_hooks.doctor import doctor
from strata_hooks.replay import scoreboard
from strata_hooks.setup import changes
from strata_hooks.setup.launch import Launch
from strata_hooks.setup.summary import summary


class Hosts(Opened):
    """The agent hosts on this machine. Nothing here asks before it acts."""

    def replay(self, *paths: Path, days: int | None = scoreboard.DAYS) -> Json:
        """Score the transcripts under `paths`, or else this machine's. No `days` means all."""
        return scoreboard.replay([os.fspath(path) for path in paths], days, store=self._ledger.path)

    def init(
        self, hosts: Sequence[str] = (), *, guard: bool = False, dry_run: bool = False
    ) -> Json:
        """Set up the hosts named, or else those that are found."""
        known = [host.name for host in changes.configurable_hosts()]
        if not set(hosts) <= set(known):
            raise StrataError("unknown_host", f"Give a list of hosts from: {', '.join(known)}.")
        launch = Launch(guard, self._ledger.path)
        launch.check()
        plans = [changes.plan_init(host, launch) for host in changes.choose_hosts(hosts)]
        if plans and not dry_run:
            launch.make_store()
            plans = list(map(changes.carry_out, plans))
        return summary(plans)

    def uninstall(self) -> Json:
        """Take Strata's entries out of every host's settings."""
        launch = Launch(True, self._ledger.path)
        plans = (changes.plan_uninstall(host, launch) for host in changes.configurable_hosts())
        return summary([changes.carry_out(p) for p in plans if p.changes or p.problems])

    def doctor(self, *, cwd: Path = ".") -> Json:
        """Check the set-up as it applies in the project around `cwd`."""
        return doctor(self._ledger, os.path.abspath(cwd))
