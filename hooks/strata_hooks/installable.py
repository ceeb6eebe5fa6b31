"""A host together with its settings files: what `init` writes and `doctor` examines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from strata_hooks.host import Host, Obstacle

if TYPE_CHECKING:
    from collections.abc import Iterable

    from strata_hooks.setup.launch import Launch
    from strata_hooks.setup.settings_file import SettingsFile


class InstallableHost(Host):
    """By default the host's `layout` and `switches` say it all."""

    def settings(self, launch: Launch) -> list[SettingsFile]:
        """Return its user-level files, with what we want in them."""
        return self.files_in(self.home(), self.layout.hooks, self.layout.servers, launch)

    def files_in(self, folder: str, hooks: str, servers: str, launch: Launch) -> list[SettingsFile]:
        """Return the JSON files of these names for hooks and servers. Either may be empty."""
        from strata_hooks.setup.json_file import json_files

        return json_files(self, launch, *(name and f"{folder}/{name}" for name in (hooks, servers)))

    def obstacles(self, project: str) -> Iterable[Obstacle]:
        """Yield whatever would keep sound entries from running in `project`."""
        from strata_hooks.setup.switches import switched_off

        return switched_off(self, project)
